background: primary
safe: 1mm
elements:
  - {pattern: grid, color: white opacity 18%, spacing: 4mm}
  - {icon: "{{ icon }}", anchor: top, y: 3mm, size: 17mm, color: white}
  - {shape: rect, y: 23mm, fill: accent}
  - {text: "{{ name }}", y: 23mm, margin: 0mm 1.2mm, align: center, valign: middle, size: 9pt, bold: true, wrap: false}
