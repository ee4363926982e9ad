# What digging turns up: a Pooka or a Stone.
background: primary
elements:
  - {id: floor, shape: rect, anchor: bottom, height: 9.5mm, fill: secondary}
  - {icon: "{{ piece.icon }}", anchor: top, y: 2.5mm, size: 23mm}
  - {text: "{{ piece.name }}", anchor: bottom, y: 3.2mm, font: display, size: 9pt, uppercase: true, color: white}
