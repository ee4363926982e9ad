background: paper
elements:
  - {shape: rect, height: 17mm, fill: "{{ color }}"}
  - {pattern: planks, height: 17mm, color: "{{ color }} darker 18%", spacing: 9mm}
  - {icon: "{{ icon }}", anchor: top-right, x: 4mm, y: 3.5mm, size: 10mm, color: accent}
  - {text: "{{ name }}", x: 4.5mm, y: 4mm, font: display, size: 19pt, color: paper}
  - {text: "{{ when }}", x: 4.5mm, y: 11mm, size: 8.5pt, bold: true, color: paper}
  - margin: 19.5mm 4mm 12mm 4.5mm
    justify: around
    gap: 1.2mm
    align: start
    column:
      - {text: "{{ item }}", repeat: "[first, second, third]", size: 9.5pt, min_size: 8.5pt}
  - {shape: rect, anchor: bottom, height: 10mm, fill: accent}
  - text: "{{ last }}"
    anchor: bottom
    y: 4mm
    size: 9pt
    bold: true
