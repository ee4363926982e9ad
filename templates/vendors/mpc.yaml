# Second-hand figures for MakePlayingCards. Check them against its own pages.
# Its bleed is 36 pixels a side, not an eighth of an inch.
name: MakePlayingCards
dpi: 300
most_pieces: 612
products:
  Poker: {size: 2.5x3.5in, width: 822, height: 1122}
  Standard: {size: 63x88mm, width: 816, height: 1110}
  # These follow from the same bleed.
  Bridge: {size: 2.25x3.5in, width: 747, height: 1122}
  Mini: {size: 1.75x2.5in, width: 597, height: 822}
  Tarot: {size: 2.75x4.75in, width: 897, height: 1497}
