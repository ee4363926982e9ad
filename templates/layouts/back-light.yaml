# A pale back that takes little ink.
extends: back
background: white
elements:
  - {id: pattern, pattern: "{{ piece.pattern }}", color: "{{ tone }} lighter 86%", spacing: 3mm+7%}
  - id: emblem
    justify: center
    align: center
    margin: 10%
    gap: 3%
    column:
      - {icon: "{{ emblem }}", size: 50%, color: "{{ tone }} darker 10%"}
      - {text: "{{ piece.text }}", font: display, size: 15%, line_height: 1.05, color: "{{ tone }} darker 40%"}
