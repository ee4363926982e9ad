background: "{{ player.color }}"
safe: 1.5mm
elements:
  - {icon: hammer, anchor: top, y: 3.5mm, size: 9.5mm, color: "on {{ player.color }}"}
  - {text: BUILD, anchor: center, y: 1mm, font: display, size: 14pt, color: "on {{ player.color }}"}
  - {icon: "{{ player.symbol }}", anchor: bottom, y: 4mm, size: 6mm, color: "on {{ player.color }}"}
