# A night sky over the earth: the back of a Battle card and the front of each box.
settings: {label: Battle}
background: primary
elements:
  - {path: M10 6h2v1.5h-2zM34 3h2v1.5h-2zM62 7h2v1.5h-2zM88 4h2v1.5h-2zM8 42h2v1.5h-2zM90 38h2v1.5h-2zM80 47h2v1.5h-2z, fill: white}
  - {use: dust, anchor: bottom, height: 34%}
  - {text: "{{ game.title }}", anchor: top, y: 15%, font: display, size: 11%, uppercase: true, color: accent}
  - {text: "{{ label }}", anchor: top, y: 28%, font: display, size: 8%, uppercase: true, color: white}
  - {icon: digger, anchor: bottom-left, x: 8%, y: 33%, size: 28%h}
  - {icon: wyrm, anchor: bottom-right, x: 8%, y: 33%, size: 28%h}
