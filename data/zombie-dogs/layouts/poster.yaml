# A film poster, for backs: rays, a monster against the moon, and a word or two.
background: "{{ piece.color }}"
elements:
  - clip: true
    group:
      - repeat: 9
        polygon: 0 45.6%, 100% 54.4%, 100% 45.6%, 0 54.4%
        anchor: center
        y: -10%
        size: 150mm
        rotate: "{{ index * 20 }}"
        fill: "{{ piece.color }} darker 25%"
  - {shape: circle, anchor: center, y: -10%, size: 64%, fill: paper, stroke: primary, stroke_width: 1.2mm}
  - {icon: "{{ piece.icon }}", anchor: center, y: -10%, size: 46%, color: primary}
  - text: "{{ piece.text }}"
    anchor: bottom
    y: 7%
    height: 16mm
    valign: middle
    font: display
    size: 17%
    uppercase: true
    rotate: -5
    color: accent
    outline: primary
    outline_width: 1.2mm
