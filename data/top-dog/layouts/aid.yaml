# The six actions, on a card in each team's colour.
background: paper
parts:
  action:
    - align: start
      column:
        - row:
            - {text: "{{ action }}", font: display, size: 10pt, uppercase: true, color: secondary, wrap: false}
            - {text: "{{ needs }}", italic: true, size: 8pt, align: right, grow: 1}
          gap: 1mm
        - {text: "{{ effect }}", size: 8pt, line_height: 1.15}
elements:
  - row:
      - {icon: "{{ player.name | lower }}", size: 11mm}
      - {text: "{{ player.name }}", font: display, size: 18pt, uppercase: true, color: "on {{ player.color }}", grow: 1}
      - {icon: "{{ player.symbol }}", size: 6mm, color: "on {{ player.color }}"}
    height: 15mm
    padding: 2mm 3.5mm 1mm 3.5mm
    gap: 2mm
    fill: "{{ player.color }}"
  - margin: 17mm 3.5mm 18.5mm 3.5mm
    justify: between
    column:
      - {use: action, with: {action: Throw, needs: Owner has the Frisbee, effect: "Roll, counting at least {{ shortest_throw }}. Frisbee and Dog land up to that far from the Owner."}}
      - {use: action, with: {action: Mark, needs: "on a landmark, marker ready", effect: "Remove any rival's marker from the game. Place yours and score 1."}}
      - {use: action, with: {action: Fetch, needs: Dog has the Frisbee, effect: Dog and Frisbee return to the Owner.}}
      - {use: action, with: {action: Walk, needs: always, effect: "The Owner moves up to {{ walk }}. A Dog on the same hex may come or stay."}}
      - {use: action, with: {action: Fountain, needs: always, effect: "The Dog goes to the nearest fountain hex. Refill your ready box to {{ ready }}."}}
      - {use: action, with: {action: Showdown, needs: "rival Dog here, marker ready", effect: "All here roll. The lowest sends ready markers to pool, and Dog to Owner."}}
  - {shape: rect, anchor: bottom, height: 16.5mm, fill: primary}
  - text: "**Each turn:** one action.\n**Every {{ period }} rounds:** regions score {{ awards | join(', ') }}.\n**Last round:** an empty pool, {{ last_ready }} or fewer ready."
    anchor: bottom
    margin: 3mm 3.5mm
    height: 12mm
    line_height: 1.2
    valign: middle
    size: 8pt
    color: white
