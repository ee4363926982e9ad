# Drawn over the board: its title, between some of the runaways.
elements:
  - {polygon: "0 25%, 98% 0, 100% 80%, 2% 100%", anchor: top, y: 7mm, width: 64mm, height: 10mm, fill: accent}
  - {text: "{{ game.title }}", font: display, size: 30pt, color: secondary, anchor: top, y: 3.5mm, rotate: -2}
  - {repeat: "dogs.name[:4]", image: "art/{{ item | lower }}.svg", x: "{{ 14 * index - 7 }}mm", y: 5mm, size: 12mm}
  - {repeat: "dogs.name[4:]", image: "art/{{ item | lower }}.svg", anchor: top-right, x: "{{ 14 * index - 7 }}mm", y: 5mm, size: 12mm}
