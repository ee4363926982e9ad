# A framed card in the manner of collectible games: name plate, picture, type line and text box.
extends: card-parts
background: "#1b1b1f"
elements:
  - id: frame
    margin: 2.6mm
    radius: 2.4mm
    clip: true
    fill: {gradient: ["{{ tone }} lighter 15%", "{{ tone }} darker 30%"]}
    group: [{pattern: "{{ piece.pattern }}", color: white opacity 10%, spacing: 6%}]
  - id: body
    margin: 4mm
    column:
      - fill: "{{ tone }} lighter 85%"
        stroke: "{{ tone }} darker 55%"
        radius: 2mm
        padding: 1mm 1.2mm
        gap: 1.2mm
        row:
          - use: cost
          - {text: "{{ piece.name }}", grow: 1, margin: 0.7mm 0.5mm, font: display, size: 6.5%, line_height: 1}
          - {icon: "{{ piece.symbol }}", size: 4.5mm, color: "{{ tone }} darker 30%"}
      - {use: picture, grow: 1, min_height: 20%, margin: 0 1.2mm, with: {radius: 0}}
      - when: piece.type
        group: [{text: "{{ piece.type }}", size: 4.4%, bold: true, keywords: false}]
        fill: "{{ tone }} lighter 85%"
        stroke: "{{ tone }} darker 55%"
        radius: 1.6mm
        padding: 1.1mm 1.8mm
      - fill: paper
        min_height: 36%
        margin: 0 1.2mm 0.5mm 1.2mm
        padding: 1.6mm
        gap: 1.3mm
        justify: around
        align: start
        column:
          - {text: "{{ piece.text }}", size: 4.7%}
          - {text: "{{ piece.flavor }}", size: 4.3%, italic: true, color: ink lighter 25%}
          - use: stats
