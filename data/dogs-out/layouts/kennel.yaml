background: "{{ player.color }}"
elements:
  - {shape: rect, margin: 0.7mm, radius: 1mm, stroke: "{{ player.color }} darker 35%"}
  - {path: "M50 9 L92 45 L86 52 L82 48 V90 H18 V48 L14 52 L8 45 Z", fill: white, stroke: ink}
  - {icon: "{{ player.symbol }}", anchor: bottom, y: 3.4mm, size: 9.5mm, color: "{{ player.color }}", outline: ink, outline_width: 0.25mm}
