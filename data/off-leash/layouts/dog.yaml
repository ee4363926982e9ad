# A dog under its thought cloud, which has a slot for each point of room.
background: paper
parts:
  slot:
    - {id: slot, shape: circle, fill: white, stroke: primary, dash: 1mm}
elements:
  - {pattern: grid, color: primary lighter 88%, spacing: 4mm}
  - path: >-
      M15 14 Q20 -1 38 1 Q46 1 50 5 Q55 0 64 1 Q81 0 85 14 Q101 19 97 38 Q103 50 97 62 Q101 81 85 86
      Q80 101 62 99 Q54 99 50 95 Q45 100 36 99 Q19 100 15 86 Q-1 81 3 62 Q-3 50 3 38 Q-1 19 15 14 Z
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
  - {image: "art/{{ name | lower }}.svg", fit: contain, x: 3.5mm, y: 56.5mm, size: 24mm, rotate: -5}
  - {polygon: "0 20%, 98% 0, 100% 80%, 3% 100%", x: 29mm, y: 57.5mm, width: 30mm, height: 7mm, fill: "{{ habit | lower }}"}
  - {text: "{{ name }}", font: display, size: 20pt, x: 30mm, y: 55mm, width: 29mm, height: 10mm, valign: middle}
  - {text: "Speed {{ speed }}", font: display, size: 14pt, x: 30mm, y: 65mm, height: 7mm, color: secondary}
  - {text: "{{ breed }}, room {{ room }}\nHabit: {{ habit }}", size: 8pt, x: 30mm, y: 71.6mm, width: 30mm, line_height: 1.25}
  - {text: "{{ quirk }}", italic: true, size: 8pt, anchor: bottom, y: 3.2mm}
