# The tuck box's front: a card back with the game's name on it.
extends: file
elements:
  - {icon: shield-key, anchor: top, y: 20mm, size: 24mm, color: white}
  - {id: words, text: "{{ game.title }}", y: 62.5mm, height: 12mm, align: center, valign: middle, font: display, size: 21pt, uppercase: true}
  - {text: "2 players · {{ game.time }} · {{ game.age }}", anchor: bottom, y: 5mm, bold: true, color: white}
