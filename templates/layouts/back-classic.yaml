# Fine lattice and a lozenge. Without words or an icon it looks the same either way up.
extends: back
background: "{{ tone }}"
elements:
  - {id: pattern, pattern: lattice, color: "on {{ tone }} opacity 45%", spacing: 10%}
  - {id: emblem, shape: diamond, anchor: center, width: 84%, height: 66%, radius: 1mm, fill: "{{ tone }}", stroke: "on {{ tone }}", stroke_width: 1.2%}
  - {id: inner, shape: diamond, anchor: center, width: 74%, height: 58%, stroke: "on {{ tone }}", stroke_width: 0.4%}
  - id: words
    anchor: center
    width: 44%
    height: 26%
    justify: center
    align: center
    column:
      - {icon: "{{ emblem or not piece.text and 'flare' or '' }}", grow: 1, min_height: 35%, color: "on {{ tone }}"}
      - {text: "{{ piece.text }}", font: display, size: 9%, line_height: 1, color: "on {{ tone }}"}
