extends: aid
settings: {heading: 2 · Fight for it}
elements:
  - id: body
    margin: 16mm 4mm 4mm 4mm
    justify: between
    align: start
    column:
      - {size: 9.5pt, text: "**Move** up to {{ moves }} units, diagonally too, never through a unit."}
      - {size: 9.5pt, text: "**Attack** once, with a chain that touches an enemy unit."}
      - {size: 9.5pt, text: "**Draw** your chain's :cards: and show your best poker hand."}
      - {size: 9.5pt, text: "**Destroy** units in turn. The better hand picks first."}
      - {size: 9.5pt, text: "**Full tie?** Both chains step back 1."}
      - {size: 9.5pt, text: "**Shuffle** your cards back in."}
