# The face of a card. Elements are drawn in order, each over the last.
# {{ name }} is the card's cell in the column Name, and so on for every column.
background: paper
elements:
  # A band along the top. What touches the edge runs into the bleed by itself.
  - {shape: rect, height: 16mm, fill: "{{ color }}"}
  - text: "{{ name }}"
    x: 16mm
    y: 3.5mm
    width: 100% - 20mm
    height: 10mm
    valign: middle
    font: display
    size: 15pt # it shrinks if it must
    color: "on {{ color }}" # white or black, whichever reads better

  # The cost, in the corner that a fanned hand shows.
  - group: [{text: "{{ cost }}", anchor: center, font: display, size: 17pt}]
    outline: circle
    fill: accent
    x: 3.5mm
    y: 3.5mm
    size: 10mm

  # A column shares its height among its elements. `grow` takes what the others leave.
  - column:
      - group:
          - {pattern: waves, color: white opacity 60%, spacing: 8mm}
          - {icon: "{{ icon }}", margin: 5mm, color: "{{ color }}"}
        fill: "{{ color }} lighter 82%"
        radius: 2mm
        clip: true
        grow: 1
      - {text: "{{ text }}", size: 11pt, anchor: center, min_height: 22mm}
    margin: 19mm 4mm 4mm 4mm # top, right, bottom, left
    gap: 2mm
