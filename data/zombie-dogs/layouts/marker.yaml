# A flag or a points marker: what it is, over whose it is.
background: "{{ player.color }}"
elements:
  - {icon: "{{ piece.icon }}", anchor: top, y: 9%, size: 44%, color: "on {{ player.color }}"}
  - {icon: "{{ player.symbol }}", anchor: bottom, y: 10%, size: 36%, color: "on {{ player.color }}"}
