safe: 1mm
background: "{{ name | lower }}"
elements:
  - {icon: "{{ signs[name] }}", anchor: top, y: 1.6mm, size: 7.6mm}
  - {text: "{{ name }}", font: display, size: 8pt, anchor: top, y: 9.3mm}
