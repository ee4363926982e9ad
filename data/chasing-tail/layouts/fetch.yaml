# A tennis ball that shows what it is worth.
background: "#cfe23f"
elements:
  - {path: M 14 14 C 34 32 34 68 14 86 M 86 14 C 66 32 66 68 86 86, stroke: white, stroke_width: 1mm}
  - {text: "{{ fetch_points }}", anchor: center, font: display, size: 22pt, color: primary darker 20%}
