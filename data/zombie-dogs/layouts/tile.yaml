# Drawn over the tile's grid: firm lines, a picture on each blocked square, and the tile's edge.
elements:
  - columns: 3
    gap: 0mm
    grid:
      - repeat: map | replace('/', '') | list
        as: sign
        grow: 1
        stroke: primary lighter 35%
        stroke_width: 0.35mm
        group:
          - {icon: "{{ obstacles.get(sign, '') }}", anchor: center, size: 14mm, color: "#a9a3b5"}
          - when: sign == 'Z'
            margin: 1.8mm
            stroke: accent
            stroke_width: 0.4mm
            radius: 1mm
            group:
              - {text: "Z{{ z }}", anchor: top, y: 0.8mm, height: 11mm, font: display, size: 26pt, line_height: 1, color: accent}
              - {text: "{{ name }}", anchor: bottom, y: 1.3mm, font: display, size: 8pt, uppercase: true, wrap: false, color: paper}
  - {shape: rect, stroke: primary, stroke_width: 1.4mm}
