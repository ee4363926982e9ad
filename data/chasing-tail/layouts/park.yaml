# Drawn over the board: a picture and the title, in the room beside the basket.
elements:
  - {image: art/park.svg, x: 6mm, y: 6mm, width: 133mm, height: 44mm}
  - text: "{{ game.title }}"
    x: 11mm
    y: 8mm
    font: display
    size: 38pt
    color: secondary
    outline: paper
    outline_width: 1mm
