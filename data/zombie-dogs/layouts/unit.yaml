# A Generic shows its side's face. The others show their type, with the face in a corner.
background: "{{ player.color }}"
safe: 0.8mm
elements:
  - {icon: "{{ player.symbol }}", when: not icon, anchor: top, y: 1.4mm, size: 11mm, color: "on {{ player.color }}"}
  - when: icon
    group:
      - {shape: circle, anchor: top-right, margin: 1.2mm, size: 11mm, fill: paper, stroke: primary}
      - {icon: "{{ icon }}", anchor: top-right, margin: 2.7mm, size: 8mm}
      - {icon: "{{ player.symbol }}", x: 1mm, y: 1.2mm, size: 4.6mm, color: "on {{ player.color }}"}
  - text: ":shoe-print:{{ move }}  :cards:{{ cards }}"
    anchor: bottom
    y: 1mm
    height: 4mm
    valign: middle
    font: display
    size: 9pt
    line_height: 1
    color: "on {{ player.color }}"
  # Tokens of one colour share their cuts: this shows where.
  - {shape: rect, stroke: primary, stroke_width: 0.3mm}
