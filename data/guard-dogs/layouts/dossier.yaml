# What both sides' cards share: a portrait on graph paper, five stats and two panels.
settings: {tone: primary, side: Defender}
background: paper
parts:
  hazard:
    - {shape: rect, fill: accent}
    - {pattern: stripes, color: ink, spacing: 4mm}
  stat:
    - fill: white
      stroke: "{{ tone }} lighter 50%"
      stroke_width: 0.25mm
      radius: 1mm
      padding: 0.8mm 0mm
      justify: between
      column:
        - {icon: "{{ sign }}", size: 3.8mm, color: "{{ hue }}"}
        - {text: "{{ figure }}", font: display, size: 17pt, line_height: 1, align: center, color: "{{ hue }}"}
        - {text: "{{ word }}", size: 7pt, line_height: 1, align: center}
  # A heading with its Action Cost in a yellow hexagon.
  priced:
    - gap: 1.5mm
      row:
        - size: 6mm
          group:
            - {shape: hex, fill: accent, stroke: ink, stroke_width: 0.25mm}
            - {text: "{{ price }}", anchor: center, font: display, size: 11pt}
        - {text: "{{ heading }}", grow: 1, font: display, size: 10pt, wrap: false, color: "{{ tone }}"}
elements:
  - {shape: rect, height: 24mm, fill: "{{ tone }}"}
  - {pattern: grid, height: 24mm, color: white opacity 18%, spacing: 4mm}
  - {use: hazard, y: 24mm, height: 1.8mm}
  - x: 3.5mm
    y: 3.5mm
    size: 17.5mm
    group:
      - {shape: circle, fill: "{{ tone }} darker 35%", stroke: white, stroke_width: 0.5mm}
      - {icon: "{{ icon }}", margin: 2.8mm, color: white}
  - x: 23mm
    y: 3.5mm
    width: 37mm
    height: 17.5mm
    align: start
    justify: center
    gap: 0.5mm
    column:
      - {text: "{{ side }}", size: 7pt, bold: true, uppercase: true, letter_spacing: 0.15, color: accent}
      - {text: "{{ name }}", font: display, size: 19pt, line_height: 1.1, wrap: false, color: white}
      - {text: "“{{ motto }}”", size: 8pt, italic: true, color: white}
  - y: 27.6mm
    height: 15mm
    margin: 0mm 3mm
    gap: 0.6mm
    columns: 5
    grid:
      - {use: stat, with: {word: Stamina, sign: heart, figure: "{{ stamina }}", hue: alarm}}
      - {use: stat, with: {word: Attack, sign: sword, figure: "{{ attack }}", hue: "{{ tone }}"}}
      - {use: stat, with: {word: Range, sign: target, figure: "{{ row.range }}", hue: "{{ tone }}"}}
      - {use: stat, with: {word: Move, sign: shoe-print, figure: "{{ move }}", hue: "{{ tone }}"}}
      - {use: stat, with: {word: Action, sign: hexagon, figure: "{{ action }}", hue: "{{ tone }}"}}
  - {use: priced, with: {price: "{{ asset_cost }}", heading: "{{ asset }}"}, x: 3.5mm, y: 44.5mm, width: 56mm, height: 6mm}
  - {text: "{{ effect }}", x: 11mm, y: 50.4mm, width: 49mm, height: 12.6mm, size: 9pt, line_height: 1.2}
  # The foot, on which each side's layout writes.
  - {shape: rect, y: 64mm, fill: "{{ tone }} lighter 86%"}
