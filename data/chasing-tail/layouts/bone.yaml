background: "{{ player.color }}"
elements:
  - {icon: bone, anchor: center, size: 16mm, rotate: -40, color: paper, outline: ink}
  - {icon: "{{ player.symbol }}", anchor: bottom-right, margin: 1.4mm, size: 4.2mm, color: "on {{ player.color }}"}
