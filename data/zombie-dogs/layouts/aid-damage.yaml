extends: aid
settings: {heading: Units destroyed}
elements:
  - id: body
    margin: 15mm 4mm 3.5mm 4mm
    justify: between
    column:
      - repeat: damage
        height: 5.7mm
        padding: 0mm 1.5mm
        fill: "{{ 'secondary lighter 85%' if index is odd else 'paper' }}"
        row:
          - {text: "{{ item.hand }}", grow: 1, size: 9pt, valign: middle}
          - {text: "{{ item.destroys }}", font: display, size: 11pt, uppercase: true, color: secondary}
      - {text: "If both have only a high card, the higher one destroys 1.", size: 8pt, align: center}
