# Drawn over the board: a banner between each pair of ready boxes, and the fountain's statue.
parts:
  key:
    - column:
        - group:
            - {shape: circle, fill: paper}
            - {icon: "{{ thing }}", margin: 2mm}
          size: 18mm
        - {text: "{{ thing }}", font: display, size: 10pt, uppercase: true, color: white, align: center}
      gap: 1.5mm
      justify: center
elements:
  - anchor: top
    y: 6mm
    width: 100% - 90mm
    height: 35mm
    radius: 3mm
    fill: primary
    clip: true
    group:
      - {pattern: stripes, color: primary lighter 7%, spacing: 12mm}
      - justify: center
        gap: 5mm
        row:
          - {icon: shepherd, size: 27mm, outline: white, outline_width: 0.8mm}
          - {icon: lab, size: 27mm, outline: white, outline_width: 0.8mm}
          - {text: TOP DOG, width: 140mm, font: display, size: 92pt, line_height: 1, align: center, color: accent}
          - {icon: poodle, size: 27mm, outline: white, outline_width: 0.8mm}
          - {icon: beagle, size: 27mm, outline: white, outline_width: 0.8mm}

  # The key lies left of the join between the sheets, and the awards right of it.
  - {shape: rect, anchor: bottom, y: 6mm, width: 100% - 90mm, height: 35mm, radius: 3mm, fill: primary}
  - anchor: bottom-left
    x: 50mm
    y: 6mm
    width: 128mm
    height: 35mm
    row:
      - {text: "Each Mark scores 1", width: 28mm, font: display, size: 14pt, uppercase: true, color: accent}
      - {use: key, repeat: "['bench', 'tree', 'lamppost', 'bush', 'hydrant']", as: thing, width: 20mm, height: 30mm}
  - anchor: bottom-right
    x: 50mm
    y: 6mm
    width: 122mm
    height: 35mm
    gap: 3mm
    row:
      - {text: "Every {{ period }} rounds, each region scores", grow: 1, font: display, size: 14pt, uppercase: true, color: accent}
      - repeat: awards
        width: 22mm
        justify: center
        gap: 1.5mm
        column:
          - {size: 18mm, outline: circle, fill: accent, group: [{text: "{{ item }}", anchor: center, font: display, size: 30pt, color: primary}]}
          - {text: "{{ ['Most', 'Second', 'Third'][index - 1] }}", font: display, size: 10pt, uppercase: true, color: white, align: center}

  - {anchor: center, size: 23mm, outline: circle, fill: paper, stroke: primary, stroke_width: 1.2mm, group: [{icon: fountain, margin: 3mm}]}
