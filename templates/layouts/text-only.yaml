# Large words on a plain ground, for party games, quizzes and events. It takes little ink.
extends: card-parts
settings:
  text_size: 9%
background: white
elements:
  - {id: edge, shape: rect, fill: "{{ tone }}", anchor: bottom, width: 100%, size: 12%+3mm}
  - id: body
    margin: 5mm 5mm 12%+6mm 5mm
    gap: 2.5mm
    align: start
    column:
      - when: words
        gap: 2mm
        row:
          - use: cost
          - {text: "{{ piece.name }}", font: display, size: 6.5%, line_height: 1.05, color: "{{ tone }} darker 45%"}
      - {text: "{{ piece.cost }}", when: not words, font: display, size: 9%, color: "{{ tone }} darker 45%"}
      - {text: "{{ piece.text if words else piece.name }}", size: "{{ text_size }}", line_height: 1.2}
      - {text: "{{ piece.flavor }}", size: 5%, italic: true, color: ink lighter 25%}
      - {group: [], grow: 1}
      - use: stats
  - id: footer
    anchor: bottom
    width: 100%
    size: 12%+3mm
    padding: 1.2mm 5mm 3mm 5mm
    gap: 1.5mm
    row:
      - {icon: "{{ piece.icon }}", color: "on {{ tone }}"}
      - {text: "{{ piece.type or game.title }}", grow: 1, size: 4.2%, bold: true, uppercase: true,
         letter_spacing: 0.14, keywords: false, color: "on {{ tone }}"}
      - {icon: "{{ piece.symbol }}", color: "on {{ tone }}"}
