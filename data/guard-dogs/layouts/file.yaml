# The cards' backs: an emblem on graph paper, over a strip of hazard tape.
background: "{{ piece.color or 'primary' }}"
elements:
  - {pattern: grid, color: white opacity 18%, spacing: 4mm}
  - {shape: circle, anchor: top, y: 11mm, size: 42mm, stroke: white, dash: 1.5mm}
  - {shape: circle, anchor: top, y: 14mm, size: 36mm, fill: black opacity 35%, stroke: white, stroke_width: 0.7mm}
  - {icon: "{{ piece.icon }}", anchor: top, y: 20mm, size: 24mm, color: white}
  - {shape: rect, y: 60mm, height: 17mm, fill: accent}
  - {pattern: stripes, y: 60mm, height: 17mm, spacing: 4mm}
  - {shape: rect, y: 62.5mm, height: 12mm, fill: accent}
  - {id: words, text: "{{ piece.text }}", y: 62.5mm, height: 12mm, align: center, valign: middle, font: display, size: 21pt, uppercase: true}
