# The colour and the corner sign match the Thought that runs to it.
settings: {stays: false}
safe: 1mm
background: "{{ type | lower }}"
elements:
  - {pattern: stripes, when: type == 'Bystander', color: white opacity 60%, spacing: 4mm}
  - {shape: rect, margin: 0.6mm, radius: 1.5mm, stroke: white}
  - {path: "{{ blot }}", x: 6mm, y: 2.5mm, width: 15mm, height: 14.5mm, fill: white}
  - {icon: "{{ icon }}", x: 8mm, y: 4mm, size: 11.5mm}
  - {icon: "{{ signs[type] }}", x: 1.3mm, y: 1.3mm, size: 5.5mm}
  - {icon: pin, when: stays, x: 1.3mm, y: 11.5mm, size: 5mm}
  - {text: "{{ name }}", font: display, size: 8.5pt, min_size: 8pt, align: center, valign: middle, y: 17.2mm, height: 4.4mm, margin: 0 1mm}
