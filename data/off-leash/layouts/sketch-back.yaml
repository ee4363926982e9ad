# Squared paper with a blot. It shows nothing of the row, so all backs match.
background: paper
elements:
  - {pattern: grid, color: primary lighter 55%, spacing: 4mm}
  - {path: "{{ blot }}", anchor: center, size: 76%, fill: "{{ piece.color }}"}
  - anchor: center
    size: 76%
    justify: center
    column:
      - {icon: "{{ piece.icon }}", size: 62%w}
      - {text: "{{ piece.text }}", font: display, size: 17pt, align: center, color: secondary, rotate: -5}
