extends: aid
elements:
  - id: words
    margin: 4mm
    gap: 1mm
    justify: between
    align: start
    column:
      - {use: heading, with: {words: Range, pen: chase}, height: 7mm}
      - {size: 8.5pt, text: "**Thoughts of that type + speed.**\nRun to a matching tile, by any path. Walkers count as Lick."}
      - {use: heading, with: {words: Mischief, pen: smell}, height: 7mm}
      - {size: 8.5pt, text: "The owner's **rival** scores **1** for each :alert: Bystander crossed and **1** for the tile reached. Return those tiles and {{ spent }} Thoughts of that type."}
      - {use: heading, with: {words: And then, pen: lick}, height: 7mm}
      - {size: 8.5pt, text: "If it stops on its own walker, its owner may leash it: **{{ catch }} points**.\nIf it still has a Heart's Desire and a target, it runs again."}
