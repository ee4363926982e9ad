# Pale, so that the two pawns stand out from the earth and the caves.
extends: cave
background: "{{ piece.color }}"
elements:
  - {id: floor, shape: rect, anchor: bottom, height: 9.5mm, fill: primary}
