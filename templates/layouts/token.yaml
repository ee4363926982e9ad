# A plain token to extend: an icon over a name, on the piece's colour.
settings:
  tone: "{{ piece.color or 'primary' }}"
background: "{{ tone }}"
elements:
  - id: icon
    icon: "{{ piece.icon or piece.symbol or 'star-four-points' }}"
    anchor: top
    y: 14%
    size: 46%
    color: "on {{ tone }}"
  - id: name
    text: "{{ piece.name }}"
    anchor: top
    y: 61%
    width: 70%
    height: 20%
    size: 16%
    font: display
    align: center
    valign: middle
    color: "on {{ tone }}"
