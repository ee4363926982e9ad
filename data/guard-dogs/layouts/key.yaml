# The player aid's back.
extends: aid
elements:
  - {id: heading, text: On the map, x: 4mm, y: 3.3mm, font: display, size: 15pt}
  - id: words
    margin: 14.5mm 4mm 4mm 4mm
    justify: between
    align: start
    column:
      - text: "**Move** by steps to empty spaces, never diagonally."
      - text: "**Range** needs a clear straight line, diagonals included."
      - text: "**Splash Range** counts steps, round corners and past pieces."
      - text: "**Push** straight away from you, through empty spaces."
      - text: "**Shed:** a Defender who enters regains all Actions, once a turn."
      - text: "**Damage:** turn a marker so that its Stamina points north."
