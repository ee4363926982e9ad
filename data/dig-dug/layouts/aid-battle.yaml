# The other side of the player aid.
extends: aid
elements:
  - {id: title, text: A BATTLE, anchor: top, y: 5mm, font: display, size: 12pt, color: accent}
  - id: body
    margin: 16mm 4mm 4mm 4mm
    justify: between
    align: start
    column:
      - {repeat: battle, text: "{{ item.name }} beats {{ item.beats }}", size: 11pt, align: center}
      - {shape: rect, height: 0.7mm, fill: ochre}
      - {text: "**1.** Each lays {{ round_cards }} cards face down, or as many as the smaller hand holds.", size: 8pt}
      - {text: "**2.** Turn them up in pairs. Most pairs wins. A draw? Go again with unused cards; with none, nobody loses.", size: 8pt}
      - {text: "**3.** The loser loses a :life: and goes back to his start. A Pooka is removed.", size: 8pt}
      - {text: "**4.** Take back your cards.", size: 8pt}
