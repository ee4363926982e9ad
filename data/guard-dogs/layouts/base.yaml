# Drawn over the map: the rooms' names on their walls, and the way north.
parts:
  plate:
    - {shape: rect, fill: primary, stroke: white, radius: 1mm}
    - {text: "{{ room }}", anchor: center, font: display, size: 16pt, uppercase: true, color: white}
elements:
  - {pattern: grid, x: 6mm, y: 20mm, size: 345mm, spacing: 5.75mm, color: primary opacity 7%}
  - {use: plate, with: {room: Control room}, anchor: top-left, x: 12mm, y: 140.5mm, width: 57mm, height: 12mm}
  - {use: plate, with: {room: Canteen}, anchor: top-right, x: 12mm, y: 140.5mm, width: 57mm, height: 12mm}
  - {use: plate, with: {room: Laboratory}, anchor: top-left, x: 12mm, y: 232.5mm, width: 57mm, height: 12mm}
  - {use: plate, with: {room: Stores}, anchor: top-right, x: 12mm, y: 232.5mm, width: 57mm, height: 12mm}
  - {text: ":navigation: North", anchor: top-left, x: 8mm, y: 8mm, font: display, size: 16pt, color: primary}
  - {text: "Top secret", anchor: top-right, x: 8mm, y: 8mm, font: display, size: 16pt, uppercase: true, color: alarm}
