# A line that starts with # is a comment. Remove the # to use what follows it.
format: 1
title: My game
# players: 2-4

# Also: meadow, ocean, parchment, midnight, candy, stencil, marker and arcade.
theme: classic

components:
  DECK:
    kind: card
    size: poker # or bridge, mini, tarot, square, poker-landscape, 63x88mm...
    data: FILE
    # layouts/card.yaml is yours to edit. Or try illustrated, text-only, stat-block or trading.
    layout: card
    # Which column is used for what. Other short columns are shown as stats.
    columns: COLUMNS
    # back: {layout: back-medallion, text: "{{ game.title }}"}
