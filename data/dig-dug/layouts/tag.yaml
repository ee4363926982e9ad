# It lies on the Battle cards that Dig Dug has left at the Stone of that name.
background: secondary
elements:
  - {icon: stone, anchor: top, y: 2mm, size: 10mm}
  - {text: "{{ piece.name }}", anchor: bottom, y: 2.5mm, font: display, size: 9pt, uppercase: true, color: white}
