# The icon and the words on a medal.
extends: back
elements:
  - {id: emblem, shape: circle, anchor: center, size: 78%, stroke: accent, stroke_width: 0.6%}
  - id: medal
    anchor: center
    size: 70%
    outline: circle
    fill: paper
    stroke: accent
    stroke_width: 2.4%
    padding: 15%
    justify: center
    align: center
    column:
      - {icon: "{{ emblem or not piece.text and 'star-four-points' or '' }}", grow: 1, min_height: 35%, color: "{{ tone }} darker 15%"}
      - {text: "{{ piece.text }}", font: display, size: 11%, line_height: 1, color: "{{ tone }} darker 45%"}
