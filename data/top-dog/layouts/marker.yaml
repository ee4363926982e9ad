# Square, so that a few straight cuts free all eighty.
background: "{{ player.color }}"
elements:
  - {icon: "{{ player.symbol }}", anchor: center, size: 66%, color: "on {{ player.color }}"}
  - {shape: rect, margin: 1.3mm, radius: 2mm, stroke: "on {{ player.color }}", stroke_width: 0.35mm}
