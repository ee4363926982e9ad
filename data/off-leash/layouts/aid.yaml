# The turn, on the front of the player aid. The back swaps in other words.
background: paper
parts:
  heading:
    - {polygon: "0 30%, 98% 5%, 100% 85%, 2% 100%", fill: "{{ pen }}"}
    - {text: "{{ words }}", font: display, size: 13pt, x: 2mm, valign: middle}
elements:
  - {pattern: grid, color: primary lighter 90%, spacing: 4mm}
  - id: words
    margin: 4mm
    gap: 1mm
    justify: between
    align: start
    column:
      - {use: heading, with: {words: 1. Walk, pen: chase}, height: 7mm}
      - {size: 8.5pt, text: "You may step 1 space, not onto a Bystander. Reach your own dog to leash it: **{{ catch }} points**."}
      - {use: heading, with: {words: 2. Think, pen: smell}, height: 7mm}
      - {size: 8.5pt, text: "Draw a Thought for any dog.\n**Over its room?** Remove all of its least numerous type.\n**2 or more, and one type ahead?** That is its Heart's Desire: it must run to a target in range."}
      - {use: heading, with: {words: 3. Add a tile, pen: lick}, height: 7mm}
      - {size: 8.5pt, text: "Draw a park tile for an empty space. This moves no dog."}
      - {size: 8.5pt, text: "**The end:** all {{ dogs_each }} of one player's dogs are leashed. Most points wins."}
