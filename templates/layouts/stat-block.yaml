# A portrait over a table of figures, for monsters, heroes and trumps.
extends: card-parts
background: "{{ tone }} darker 35%"
elements:
  - {id: pattern, pattern: "{{ piece.pattern }}", color: white opacity 6%, spacing: 9%}
  - id: body
    margin: 3.5mm
    radius: 2.2mm
    clip: true
    fill: paper
    column:
      - {use: picture, grow: 1, min_height: 16%w+4mm, with: {radius: 0}}
      - fill: "{{ tone }}"
        padding: 1.3mm 2.2mm
        gap: 1.5mm
        row:
          - {text: "{{ piece.name }}", grow: 1, min_width: 55%, font: display, size: 7.5%, line_height: 1, color: "on {{ tone }}"}
          - {text: "{{ piece.type }}", size: 4%, italic: true, keywords: false, color: "on {{ tone }}"}
      - repeat: piece.stats
        as: stat
        fill: "{{ tone }} lighter {{ 86 if index is odd else 96 }}%"
        padding: 0.6mm 2.2mm
        gap: 1.5mm
        row:
          - {text: "{{ stat.label }}", grow: 1, min_width: 35%, size: 4.6%}
          - {text: "{{ stat.value }}", font: display, size: 5.6%, align: right}
      - {use: rules, margin: 1.8mm 2.2mm, with: {text_size: 4.5%}}
  - {id: index, use: index, margin: 1.5mm}
  - {id: symbol, use: symbol, margin: 1.5mm}
