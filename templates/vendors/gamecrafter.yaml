# From third-party copies of The Game Crafter's catalogue. Check them against its own pages.
# The piece is centred on the upload, so a metric product has a wider bleed.
name: The Game Crafter
dpi: 300
products:
  PokerDeck: {size: 2.5x3.5in, width: 825, height: 1125}
  EuroPokerDeck: {size: 63x88mm, width: 825, height: 1125}
  BridgeDeck: {size: 2.25x3.5in, width: 750, height: 1125}
  USGameDeck: {size: 56x87mm, width: 750, height: 1125}
  MiniDeck: {size: 1.75x2.5in, width: 600, height: 825}
  MicroDeck: {size: 1.25x1.75in, width: 450, height: 600}
  TarotDeck: {size: 2.75x4.75in, width: 900, height: 1500}
  JumboDeck: {size: 3.5x5.5in, width: 1125, height: 1725}
  SmallSquareDeck: {size: 2.5in, width: 825, height: 825}
  EuroSquareDeck: {size: 70mm, width: 900, height: 900}
  SquareDeck: {size: 3.5in, width: 1125, height: 1125}
  CircleDeck: {size: 3.5in, shape: circle, width: 1125, height: 1125}
  HexDeck: {size: 3.75x3.25in, shape: hex, width: 1200, height: 1050}
  SmallSquareChit: {size: 0.5in, width: 225, height: 225}
  MediumSquareChit: {size: 0.75in, width: 300, height: 300}
  LargeSquareChit: {size: 1in, width: 375, height: 375}
  SmallCircleChit: {size: 0.5in, shape: circle, width: 225, height: 225}
  MediumCircleChit: {size: 0.75in, shape: circle, width: 300, height: 300}
  LargeCircleChit: {size: 1in, shape: circle, width: 375, height: 375}
  QuadFoldBoard: {size: 18in, width: 5475, height: 5475}
