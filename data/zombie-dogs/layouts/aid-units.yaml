extends: aid
settings: {heading: Units}
elements:
  - id: body
    margin: 15mm 3.5mm 3.5mm 3.5mm
    justify: between
    align: start
    column:
      - repeat: units
        align: start
        gap: 0.7mm
        column:
          - row:
              - {text: ":{{ item.icon or 'zombie' }}: {{ item.name }}", grow: 1, font: display, size: 10pt, uppercase: true, color: secondary}
              - {text: ":brain:{{ item.cost }}  :shoe-print:{{ item.move }}  :cards:{{ item.cards }}", font: display, size: 10pt}
          - {text: "{{ item.ability }}", size: 8pt, line_height: 1.1}
      - {text: ":brain: cost   :shoe-print: move   :cards: battle cards", size: 8pt, color: secondary}
