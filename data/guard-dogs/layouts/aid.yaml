# The player aid's front. Its back, key.yaml, replaces the heading and the words.
background: paper
elements:
  - {shape: rect, height: 12mm, fill: accent}
  - {pattern: stripes, y: 10.2mm, height: 1.8mm, spacing: 4mm}
  - {id: heading, text: A game turn, x: 4mm, y: 3.3mm, font: display, size: 15pt}
  - id: words
    margin: 14.5mm 4mm 4mm 4mm
    justify: between
    align: start
    column:
      - text: "**1. Defender.** Each Defender and gadget acts. From turn 2, you win if no clone is then on the map."
      - text: "**2. Attacker.** Each clone acts. Then spawn in the other three start zones."
      - text: "**3. Clock.** Gain any Spawning Actions shown, then move on."
      - text: "**A move or an attack** costs 1 Action; an asset, its :hexagon: number."
      - text: "**The Attacker wins** on entering the victory space or removing every Defender within the limit."
