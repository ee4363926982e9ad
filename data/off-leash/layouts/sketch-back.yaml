# Squared paper with a yellow blot. It shows nothing of the row, so all backs match.
background: paper
elements:
  - {pattern: grid, color: primary lighter 55%, spacing: 4mm}
  - {path: "M8 30 Q18 2 55 2 Q98 6 99 48 Q100 94 52 99 Q-6 98 8 30 Z", anchor: center, size: 76%, fill: accent}
  - anchor: center
    size: 76%
    justify: center
    column:
      - {icon: "{{ piece.icon }}", size: 70%w}
      - {text: "{{ piece.text }}", font: display, size: 20pt, color: secondary, rotate: -5}
