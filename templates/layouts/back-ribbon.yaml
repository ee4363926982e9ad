# The words on a ribbon across the card.
extends: back
elements:
  - id: emblem
    justify: center
    gap: 5%
    column:
      - {icon: "{{ emblem }}", size: 36%, color: "on {{ tone }}"}
      - {shape: rect, fill: accent, height: 0.6mm, margin: 0 0 -3.5% 0}
      - fill: accent
        padding: 2.5mm 4mm
        group:
          - {text: "{{ piece.text or game.title }}", font: display, size: 13%, line_height: 1.05, color: on accent, anchor: center}
      - {shape: rect, fill: accent, height: 0.6mm, margin: -3.5% 0 0 0}
      - {icon: "{{ emblem }}", size: 36%, color: "on {{ tone }}", rotate: 180}
