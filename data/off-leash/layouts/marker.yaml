# The dog's face, ringed in its owner's colour.
settings: {ring: "#5b35b0", symbol: star}
safe: 1mm
background: "{{ ring }}"
elements:
  - {shape: circle, margin: 1.4mm, fill: white}
  - {image: "art/{{ name | lower }}.svg", fit: contain, anchor: top, y: 2.8mm, size: 12.5mm}
  - {icon: "{{ symbol }}", anchor: left, x: 1.8mm, size: 3.6mm, color: "{{ ring }}"}
  - {icon: "{{ symbol }}", anchor: right, x: 1.8mm, size: 3.6mm, color: "{{ ring }}"}
  - {text: "{{ name }}", font: display, size: 8.5pt, anchor: top, y: 15mm}
