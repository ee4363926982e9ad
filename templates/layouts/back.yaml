# The back of anything that names no layout for it.
settings:
  tone: "{{ piece.color or player.color or 'primary' }}"
background: {gradient: ["{{ tone }}", "{{ tone }} darker 35%"], radial: true}
elements:
  - {pattern: "{{ piece.pattern }}", color: white opacity 10%}
  - column:
      - {icon: "{{ piece.icon }}", size: 55%, color: "on {{ tone }}"}
      - {text: "{{ piece.text }}", font: display, size: 14%w, color: "on {{ tone }}", align: center}
    justify: center
    margin: 10%
