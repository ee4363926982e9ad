# The automatic layout of a round, hexagonal or triangular card, which has no corner for an index.
extends: card-parts
elements:
  - {id: field, use: band}
  - id: disc
    shape: "{{ 'ellipse' if piece.shape == 'circle' else piece.shape }}"
    fill: paper
    margin: "{{ '9% 8% 4.5% 8%' if piece.shape == 'triangle' else '6%' }}"
  - id: body
    margin: "{{ '42% 33% 7% 33%' if piece.shape == 'triangle' else '15% 21% 17% 21%' }}"
    gap: 1mm
    justify: center
    align: center
    column:
      - {use: picture, when: picture, grow: 1, min_height: 22%, width: 60%}
      - row:
          - {icon: "{{ piece.symbol }}", size: 4mm, color: "{{ tone }} darker 20%"}
          - use: cost
          - {text: "{{ piece.name }}", font: display, size: 8%, line_height: 1, align: center, color: "{{ tone }} darker 45%"}
        justify: center
        gap: 1.2mm
      - use: type
      - use: rules
      - use: stats
