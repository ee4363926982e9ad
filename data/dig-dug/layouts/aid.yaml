# The player aid. Its numbers are the game's values.
background: paper
elements:
  - {shape: rect, height: 13mm, fill: primary}
  - {id: title, text: YOUR TURN, anchor: top, y: 5mm, font: display, size: 12pt, color: accent}
  - id: body
    margin: 15.5mm 4mm 4mm 4mm
    gap: 2mm
    align: start
    column:
      - {text: "**1. Dig Dug only:** take a :timer: off each Stone. Last one? Cards back.", size: 8.5pt}
      - {text: "**2. Roll and move** that far, with one change of direction at most. Turn up each card; remove Dust.", size: 8.5pt}
      - {text: DIG DUG MEETS, font: display, size: 9pt, color: secondary, margin: 2mm 0 0 0}
      - {text: "**Stone:** stop, put {{ stone_turns }} :timer: on it and {{ stone_cards }} Battle cards under its tag.\n**Pooka or Fygar:** stop and battle.", size: 8.5pt}
      - {text: FYGAR MEETS, font: display, size: 9pt, color: secondary, margin: 2mm 0 0 0}
      - {text: "**Hidden Stone:** remove it, go on.\n**Pooka:** remove it, gain a :life:, go on.\n**Beside a Stone with :timer::** take its cards, remove it, go on.", size: 8.5pt}
