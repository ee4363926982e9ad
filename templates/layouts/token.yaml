# The layout of a token that names none.
settings:
  tone: "{{ piece.color or player.color or 'primary' }}"
background: "{{ tone }}"
elements:
  - {icon: "{{ piece.icon or player.symbol or 'star' }}", margin: 18%, color: "on {{ tone }}"}
