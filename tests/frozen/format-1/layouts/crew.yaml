extends: frame
elements:
  - {id: heading, text: "{{ name }}", anchor: top, y: 4mm, height: 9mm, font: display, size: 18pt,
    uppercase: true, letter_spacing: 0.1, wrap: false, color: white, outline: ink, outline_width: 0.3mm}
  - {image: art/sea.svg, x: 4mm, y: 14mm, width: 100% - 8mm, height: 20%, fit: cover, focus: 50% 30%, radius: 2mm}
  - {icon: buoy, x: 6mm, y: 17mm, size: 10mm, color: accent, outline: white, outline_width: 0.5mm, rotate: 20}
  - {image: art/fish.svg, anchor: top-right, x: 6mm, y: 17mm, size: 12mm, fit: contain, opacity: 70%}
  - column:
      - {text: "Plain **bold** *italic* ***both***", font: letter, size: 8pt, min_height: 6mm}
      - {text: "A Storm drove {{ name }} out of {{ port }}, with {{ room }} {{ 'berth' | plural(room) }} to spare and no map.",
        font: narrow, size: 10pt, min_size: 7pt, align: justify, valign: top, line_height: 1.1, keywords: true, grow: 1}
      - row:
          - {text: Room, bold: true, italic: true, min_width: 14mm}
          - {id: slot, shape: circle, size: 6mm, repeat: room}
        gap: 1mm
        justify: start
        align: end
        height: 8mm
      - {text: Second face, font: second, size: 7pt}
    margin: 34mm 4mm 16mm 4mm
    padding: 1.5mm
    gap: 1mm
    fill: white opacity 60%
    radius: 2mm
  - {use: badge, with: {figure: "{{ room }}", paint: "{{ tone }}"}, anchor: bottom-left, margin: 4mm, size: 10mm}
  - {use: corner, anchor: bottom-right, margin: 4mm, size: 8mm}
