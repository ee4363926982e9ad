# A picture in an arch with its name beneath, for characters, roles and tarot.
extends: card-parts
background: {gradient: ["{{ tone }} darker 45%", "{{ tone }} darker 70%"], radial: true}
elements:
  - {id: pattern, pattern: stars, color: accent opacity 12%, spacing: 17%}
  - id: body
    margin: 7% 8%
    gap: 1.5mm
    align: center
    column:
      - grow: 1
        min_height: 28%
        width: 88%
        outline: arch
        clip: true
        stroke: accent
        stroke_width: 0.7mm
        fill: {gradient: ["{{ tone }} lighter 20%", "{{ tone }} darker 30%"]}
        group:
          - {image: "{{ piece.image }}"}
          - {icon: "{{ piece.icon or 'star-four-points' }}", when: not piece.image, margin: 16%, color: accent lighter 45%}
      - {text: "{{ piece.name }}", font: display, size: 9.5%, line_height: 1, color: accent lighter 35%, margin: 1mm 0 0 0}
      - {use: type, with: {type_color: white}}
      - {text: "{{ piece.text }}", size: 4.8%, color: white}
      - {text: "{{ piece.flavor }}", size: 4.4%, italic: true, color: white darker 15%}
      - use: stats
  - {id: index, use: index, when: piece.index}
  - {id: symbol, use: symbol}
