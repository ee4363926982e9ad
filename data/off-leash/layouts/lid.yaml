# The front of the tuck box: the whole pack.
background: paper
elements:
  - {pattern: grid, color: primary lighter 75%, spacing: 4mm}
  - {polygon: "0 25%, 98% 0, 100% 80%, 2% 100%", x: 4mm, y: 9mm, width: 57mm, height: 12mm, fill: accent}
  - {text: "{{ game.title }}", font: display, size: 29pt, color: secondary, anchor: top, y: 7mm, rotate: -3}
  - margin: 25mm 4mm 5mm 4mm
    columns: 3
    gap: 1.5mm
    grid:
      - {repeat: dogs.name, image: "art/{{ item | lower }}.svg", fit: contain, rotate: "{{ 6 if index is odd else -6 }}"}
      - {image: art/walker.svg, fit: contain}
