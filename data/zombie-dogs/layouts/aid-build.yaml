extends: aid
settings: {heading: 1 · Build the town}
elements:
  - id: body
    margin: 16mm 4mm 4mm 4mm
    justify: between
    align: start
    column:
      - {size: 8.5pt, color: secondary, text: "**Refill to {{ hand_size }} tiles. Then do any {{ actions }}:**"}
      - {size: 8.5pt, text: "**Lay** a tile. The inner places open once the ring has been complete."}
      - {size: 8.5pt, text: "**Place** a Generic on an empty square."}
      - {size: 8.5pt, text: "**Move** a Generic to an adjacent tile."}
      - {size: 8.5pt, text: "**Slide** a tile that you control."}
      - {size: 8.5pt, text: "**Rotate** a tile that you control."}
      - {size: 8.5pt, text: "*No horde left? Lay at least one tile.*"}
      - size: 8.5pt
        color: secondary
        text: "**After the last tile,** score your lead + Z on each tile that you control, and 1 for each Generic that you cash."
