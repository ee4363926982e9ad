extends: card-parts
settings: {tone: primary, framed: true}
background: {gradient: [white, mist], angle: 45}
safe: 2.5mm
parts:
  badge:
    - {shape: circle, fill: "{{ paint }}"}
    - {text: "{{ figure }}", anchor: center, font: display, size: 14pt, color: "on {{ paint }}"}
elements:
  - {id: heading, text: Replace me, anchor: top, y: 4mm}
  - {shape: rect, when: framed, margin: 1.5mm, stroke: "{{ tone }}", stroke_width: 0.4mm, dash: 2mm, radius: 3mm}
