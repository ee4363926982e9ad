# One large figure or icon, with its index in two corners, for shedding and trick-taking games.
settings:
  tone: "{{ piece.color or 'primary' }}"
  figure: "{{ piece.index or ('' if piece.icon else piece.name) }}"
background: {gradient: ["{{ tone }} lighter 8%", "{{ tone }} darker 18%"]}
parts:
  corner:
    - x: 3.2mm
      y: 3.5mm
      size: 19%
      group:
        - {text: "{{ piece.index }}", font: display, size: 16%, color: "on {{ tone }}", anchor: center}
        - {icon: "{{ piece.icon }}", when: not piece.index, margin: 10%, color: "on {{ tone }}"}
    - {icon: "{{ piece.icon or piece.symbol }}", when: piece.index, x: 3.2mm+4%w, y: 3.5mm+19%w, size: 11%, color: "on {{ tone }}"}
elements:
  - {id: pattern, pattern: "{{ piece.pattern }}", color: "on {{ tone }} opacity 8%", spacing: 11%}
  - {id: halo, shape: circle, anchor: center, size: 76%, fill: white opacity 25%}
  - id: focus
    anchor: center
    size: 68%
    outline: circle
    fill: paper
    padding: 14%
    justify: center
    align: center
    column:
      - {text: "{{ figure }}", font: display, size: 42%, line_height: 1, color: "{{ tone }} darker 25%"}
      - {icon: "{{ piece.icon }}", when: not figure, grow: 1, color: "{{ tone }} darker 25%"}
      - {text: "{{ piece.name }}", when: piece.name != figure, size: 5%, bold: true}
      - {text: "{{ piece.text }}", size: 4.2%}
  - {id: top_corner, use: corner}
  - {id: bottom_corner, use: corner, rotate: 180}
