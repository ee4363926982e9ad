background: "{{ player.color }}"
elements:
  - {image: art/pup.svg, fit: contain, anchor: top, y: 2.2mm, width: 13.5mm, height: 10mm}
  - {icon: "{{ player.symbol }}", anchor: bottom, y: 1.2mm, size: 4.2mm, color: "on {{ player.color }}"}
