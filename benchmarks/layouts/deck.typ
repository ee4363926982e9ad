// With the input `single`, one card to a page, for PNGs.
#set text(font: "DejaVu Sans", size: 7.5pt)
#set par(leading: 3.3pt)
#let (wide, high) = (63mm, 88mm)
#let (side, head) = (10.5mm, 16.5mm)
#let put(x, y, body) = place(top + left, dx: x, dy: y, body)

#let face(card) = block(width: wide, height: high, {
  let tone = rgb(card.color)
  let cost = align(center + horizon, text(10pt, white, weight: "bold", card.cost))
  put(2mm, 2mm, rect(width: wide - 4mm, height: high - 4mm, radius: 3mm, stroke: 1mm + tone))
  put(5mm, 7.3mm, text(10pt, weight: "bold", card.title))
  put(51mm, 4.5mm, circle(radius: 4mm, inset: 0pt, fill: tone, cost))
  put(6mm, 14mm, image(card.art, width: 51mm))
  put(5mm, 50.5mm, block(width: 53mm, height: 26mm, card.rules))
  put(51mm, 76mm, image(card.icon, width: 8mm))
})

#let crop-marks = for cut in range(4) {
  for y in (head - 6mm, head + 3 * high + 1mm) {
    put(side + cut * wide, y, line(length: 5mm, angle: 90deg, stroke: .25pt))
  }
  for x in (side - 6mm, side + 3 * wide + 1mm) {
    put(x, head + cut * high, line(length: 5mm, stroke: .25pt))
  }
}

#let sheet(nine) = page("a4", margin: 0mm, {
  crop-marks
  for (n, card) in nine.enumerate() {
    put(side + wide * calc.rem(n, 3), head + high * calc.quo(n, 3), face(card))
  }
})

#let cards = csv("cards.csv", row-type: dictionary)
#if "single" in sys.inputs {
  for card in cards { page(width: wide, height: high, margin: 0mm, face(card)) }
} else {
  for nine in cards.chunks(9) { sheet(nine) }
}
