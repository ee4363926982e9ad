# The layout of a card that names none. It shows whatever the row has, and closes up the rest.
extends: card-parts
settings:
  bare: "{{ not words and not piece.stats }}"
elements:
  # With a picture, the name is a band across the top.
  - {id: band, use: band, when: picture, width: 100%, size: 15%+6.2mm}
  - id: title
    when: picture
    width: 100%
    size: 15%+6.2mm
    padding: 3mm 3.4mm 2.2mm 3.8mm
    row:
      - {group: [], when: corner, width: 100%h+0.8mm}
      - text: "{{ piece.name }}"
        grow: 1
        font: display
        size: 7.8%
        line_height: 1.05
        color: "on {{ tone }}"
      - {group: [], when: piece.symbol, width: 80%h}
  - id: body
    when: picture and not piece.landscape
    margin: 15%+8.7mm 4mm 4mm 4mm
    gap: 1.8mm
    column:
      - {use: picture, grow: 1, min_height: 22%, with: {radius: 1.6mm}}
      - {use: type, with: {color: "{{ tone }} darker 50%"}}
      - {use: rules, min_height: "{{ piece.stats and '18%' or '38%' }}"}
      - use: stats
  - id: wide_body
    when: picture and piece.landscape
    margin: 15%+8.7mm 4mm 4mm 4mm
    gap: 2.5mm
    row:
      - {use: picture, grow: 2, with: {radius: 1.6mm}}
      - when: piece.type or not bare
        grow: 3
        gap: 1.6mm
        justify: center
        column: [{use: type, with: {color: "{{ tone }} darker 50%"}}, use: rules, use: stats]

  # Without one, the name is the focus, on a field of colour.
  - {id: field, use: band, when: not picture}
  - id: label
    when: not picture
    width: 100%
    size: 15%+6.2mm
    padding: 3mm 3.4mm 2.2mm 3.8mm
    row:
      - {group: [], when: corner, width: 100%h+0.8mm}
      - text: "{{ piece.type }}"
        grow: 1
        size: 4.2%
        bold: true
        uppercase: true
        letter_spacing: 0.14
        keywords: false
        color: "on {{ tone }}"
      - {group: [], when: piece.symbol, width: 80%h}
  - id: poster
    when: not picture
    margin: "{{ bare and '15%+4mm 0' or '15%+4mm 0 0 0' }}"
    column:
      - text: "{{ piece.name }}"
        grow: 1
        min_height: 20%
        margin: "{{ bare and '0 5mm' or '0 5mm 9% 5mm' }}"
        anchor: center
        font: display
        size: "{{ bare and '22%' or '12.5%' }}"
        line_height: 1.05
        color: "on {{ tone }}"
      - {shape: rect, fill: accent, height: 0.9mm, when: not bare}
      - when: not bare
        min_height: "{{ piece.name and '55%' or '90%' }}"
        fill: paper
        padding: 2.5mm 4mm 4mm 4mm
        gap: 2mm
        justify: around
        column:
          - {use: rules, with: {text_size: "{{ piece.name and '5.5%' or '8%' }}"}}
          - use: stats

  - {id: index, use: index}
  - {id: symbol, use: symbol}
