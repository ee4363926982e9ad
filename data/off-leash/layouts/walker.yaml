background: "{{ player.color }}"
elements:
  - {path: "{{ blot }}", margin: 1mm, fill: white}
  - {image: art/walker.svg, fit: contain, margin: 3mm 2mm}
  - {icon: "{{ player.symbol }}", anchor: center, size: 4.6mm, color: "{{ player.color }}"}
