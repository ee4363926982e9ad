# Round and white in the middle, so that it is never taken for a marker.
background: "{{ player.color }}"
elements:
  - {shape: circle, anchor: center, size: 80%, stroke: "on {{ player.color }}", stroke_width: 0.4mm}
  - {shape: circle, anchor: center, size: 60%, fill: white}
  - {icon: "{{ player.symbol }}", anchor: center, size: 44%, color: primary}
