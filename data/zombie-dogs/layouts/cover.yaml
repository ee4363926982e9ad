# The front of a tuck box.
background: primary
elements:
  - {shape: circle, anchor: top, y: 7mm, size: 42mm, fill: "{{ player.color }}"}
  - {icon: "{{ player.symbol }}", anchor: top, y: 12mm, size: 31mm, color: "on {{ player.color }}"}
  - y: 53mm
    height: 24mm
    rotate: -5
    column:
      - {text: Attack of the, font: display, size: 14pt, uppercase: true, align: center, letter_spacing: 0.12, color: paper}
      - {text: Zombie Dogs, font: display, size: 28pt, uppercase: true, align: center, line_height: 1.1, color: accent}
  - {text: "{{ game.subtitle }}", anchor: bottom, y: 7mm, size: 8pt, italic: true, color: paper}
