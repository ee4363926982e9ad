# One pip for each way to roll the number.
background: paper
safe: 1.5mm
elements:
  - {shape: circle, margin: 1.2mm, stroke: wood, stroke_width: 0.5mm}
  - text: "{{ number }}"
    anchor: center
    y: -1.6mm
    font: display
    size: 34pt
    color: "{{ 'primary' if number in [6, 8] else 'ink' }}"
  - anchor: bottom
    y: 4.2mm
    height: 1.6mm
    justify: center
    gap: 0.6mm
    row:
      - {shape: circle, size: 1.6mm, fill: wood, repeat: 6 - abs(7 - number)}
