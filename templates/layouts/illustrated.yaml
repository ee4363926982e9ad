# The picture fills the card to its edges, and the words sit on a plate over it.
extends: card-parts
background: {gradient: ["{{ tone }} lighter 25%", "{{ tone }} darker 30%"]}
elements:
  - {id: pattern, pattern: "{{ piece.pattern }}", when: not piece.image, color: white opacity 8%, spacing: 9%}
  - {id: picture, image: "{{ piece.image }}"}
  - id: body
    margin: 3.5mm
    justify: end
    column:
      - grow: 1
        min_height: 25%
        group:
          - {icon: "{{ piece.icon or 'star-four-points' }}", when: not piece.image, margin: 14%, color: "on {{ tone }}"}
      - radius: 2.2mm
        clip: true
        fill: paper opacity 94%
        column:
          - fill: "{{ tone }} darker 12%"
            padding: 1.6mm 2mm
            group:
              - {text: "{{ piece.name }}", font: display, size: 8%, line_height: 1.05, color: "on {{ tone }}", anchor: center}
          - {shape: rect, fill: accent, height: 0.6mm}
          - padding: 1.8mm 2.2mm 2.2mm 2.2mm
            gap: 1.3mm
            column:
              - use: type
              - {use: rules, with: {text_size: 4.7%}}
              - use: stats
  - {id: index, use: index}
  - {id: symbol, use: symbol}
