# A dog under its thought cloud, which has a slot for each point of room.
background: paper
parts:
  slot:
    - {id: slot, shape: circle, fill: white, stroke: primary, dash: 1mm}
elements:
  - {pattern: grid, color: primary lighter 88%, spacing: 4mm}
  - path: >-
      M13 16 Q16 1 33 6 Q48 -4 64 5 Q82 0 87 16 Q101 22 97 38 Q104 52 97 63 Q101 80 86 85
      Q81 101 64 95 Q49 104 35 95 Q17 100 13 85 Q-1 79 3 62 Q-4 50 3 38 Q-1 21 13 16 Z
    x: 2.5mm
    y: 2.5mm
    width: 58mm
    height: 52mm
    fill: "{{ habit | lower }} lighter 72%"
    stroke: ink
    stroke_width: 0.6mm
  # Rows of 2 and 2, of 3 and 2, or 2, 3 and 2 like a honeycomb.
  - repeat: "{{ [2, 3, 2] if room == 7 else [ceil(room / 2), room // 2] }}"
    as: across
    y: "{{ 14.9 * index - 9.5 if room == 7 else 17.4 * index - 5.8 }}mm"
    height: 16.4mm
    justify: center
    gap: 0.8mm
    row:
      - {use: slot, repeat: across, size: 16.4mm}
  - {shape: circle, x: 4.5mm, y: 52mm, size: 3.4mm, fill: white, stroke: ink, stroke_width: 0.5mm}
  - {image: "art/{{ name | lower }}.svg", fit: contain, x: 3.5mm, y: 56mm, size: 24mm, rotate: -5}
  - {polygon: "0 20%, 98% 0, 100% 80%, 3% 100%", x: 29mm, y: 59mm, width: 30mm, height: 5.5mm, fill: "{{ habit | lower }}"}
  - {text: "{{ name }}", font: display, size: 20pt, x: 30mm, y: 55mm, width: 29mm, height: 10mm, valign: middle}
  - {text: "Speed {{ speed }}", font: display, size: 14pt, x: 30mm, y: 65mm, height: 7mm, color: secondary}
  - {text: "{{ breed }}, room {{ room }}\nHabit: {{ habit }}", size: 8pt, x: 30mm, y: 71.6mm, width: 30mm, line_height: 1.25}
  - {text: "{{ quirk }}", italic: true, size: 8pt, anchor: bottom, y: 3.2mm}
