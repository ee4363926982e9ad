# One large icon on a plain colour.
background: "{{ piece.color }}"
elements:
  - {icon: "{{ piece.icon }}", anchor: center, size: 76%, color: "on {{ piece.color }}"}
