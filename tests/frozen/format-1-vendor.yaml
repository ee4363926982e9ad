name: Corner Shop
dpi: 100
most_pieces: 10
products:
  Mini: {size: mini, width: 200, height: 275}
  Chit: {size: 16mm, shape: circle, width: 80, height: 80}
  Hex: {size: 18mm, shape: hex, width: 90, height: 100}
  Tag: {size: 30x15mm, shape: rectangle, width: 138, height: 79}
