# Whitewashed rails and pickets, with the owner's sign between them.
background: "{{ player.color }}"
parts:
  rails:
    - {shape: rect, repeat: "[6, 9.5]", y: "{{ item }}mm", height: 1.3mm, fill: white, stroke: ink, stroke_width: 0.2mm}
    - polygon: 0 22%, 50% 0, 100% 22%, 100% 100%, 0 100%
      repeat: "[1.3, 5.9]"
      x: "{{ item }}mm"
      y: 2.3mm
      width: 2.8mm
      height: 10.4mm
      fill: white
      stroke: ink
      stroke_width: 0.2mm
elements:
  - {shape: rect, margin: 0.7mm, radius: 1mm, stroke: "{{ player.color }} darker 35%"}
  - {use: rails, x: 2mm, width: 10mm}
  - {use: rails, x: 24mm, width: 10mm}
  - {icon: "{{ player.symbol }}", anchor: center, size: 10mm, color: white, outline: ink, outline_width: 0.25mm}
