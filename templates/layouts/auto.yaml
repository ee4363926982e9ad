# The layout of a card that names none.
settings:
  tone: "{{ piece.color or player.color or 'primary' }}"
background: "{{ tone }}"
elements:
  - column:
      - row:
          - group: [{text: "{{ piece.cost }}", font: display, size: 13pt, align: center, valign: middle}]
            when: piece.cost != ''
            outline: circle
            fill: accent
            size: 10mm
          - {text: "{{ piece.name }}", font: display, size: 8%w, color: "on {{ tone }}", grow: 1, valign: middle}
        gap: 2mm
        height: 13%
      - column:
          - {image: "{{ piece.image }}", grow: 1, radius: 1mm}
          - {icon: "{{ piece.icon }}", color: "{{ tone }}", grow: 1}
          - {text: "{{ piece.text }}", align: center}
          - {text: "{{ piece.flavor }}", italic: true, size: 8pt, align: center}
        fill: paper
        radius: 2mm
        padding: 2.5mm
        gap: 2mm
        justify: center
        grow: 1
    margin: 3.5mm
    gap: 1.5mm
