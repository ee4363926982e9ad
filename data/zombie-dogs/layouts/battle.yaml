# The standard deck, with the side's own monster as its court.
extends: playing-card
settings:
  red: "#b81d3c"
  black: "#26232b"
  tone: "{{ red if suit in ('hearts', 'diamonds') else black }}"
  gold: "{{ player.color }}"
parts:
  court:
    - {shape: rect, fill: primary}
    - {shape: circle, anchor: bottom, y: 1mm, size: 24mm, fill: "{{ player.color }}"}
    - {icon: "{{ player.symbol }}", anchor: bottom, y: 4mm, size: 18mm, color: "on {{ player.color }}"}
    - {icon: "{{ {'J': 'hat-fedora', 'Q': 'chess-queen', 'K': 'crown'}[face] }}", anchor: top, y: 1.5mm, size: 10mm, color: paper}
    - {shape: circle, x: 1.5mm, y: 1.5mm, size: 8mm, fill: white}
    - {icon: "{{ pip }}", x: 2.5mm, y: 2.5mm, size: 6mm, color: "{{ tone }}"}
