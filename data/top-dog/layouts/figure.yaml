# Dogs and Owners: a portrait on the team's colour, over a navy name plate.
background: "{{ player.color }}"
safe: 0.8mm
elements:
  - {icon: "{{ player.symbol }}", anchor: top, y: 1.2mm, size: 4.4mm, color: "on {{ player.color }}"}
  - {icon: "{{ piece.icon }}", anchor: center, size: 80%w, color: "on {{ player.color }}"}
  - {shape: rect, anchor: bottom, height: 5.2mm, fill: primary}
  - text: "{{ player.name if piece.name == 'Dog' else piece.name }}"
    anchor: bottom
    height: 5.2mm
    align: center
    valign: middle
    font: display
    uppercase: true
    color: white
