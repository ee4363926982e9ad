# What the four player aids share. Each gives its own `heading` and `body`.
settings: {heading: ""}
background: paper
elements:
  - {shape: rect, height: 13mm, fill: primary}
  - {text: "{{ heading }}", anchor: top, y: 3.5mm, font: display, size: 15pt, uppercase: true, color: accent}
  - {id: body, group: []}
