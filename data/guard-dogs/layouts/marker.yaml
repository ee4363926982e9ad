# A clone or a gadget. Each edge has one heart fewer than the last, so turning it counts its wounds.
settings: {tone: secondary, pips: accent, label: ""}
background: "{{ tone }}"
safe: 1mm
elements:
  # Dark corners show where to cut.
  - {repeat: 4, rotate: "{{ 90 * index }}", polygon: "0% 0%, 12% 0%, 0% 12%", fill: "{{ tone }} darker 45%"}
  - repeat: stamina
    as: edge
    rotate: "{{ 90 * (index - 1) }}"
    group:
      - y: 1mm
        height: 3.2mm
        justify: center
        row:
          - {repeat: stamina + 1 - edge, icon: heart, size: 3.2mm, color: "{{ pips }}"}
  - {icon: "{{ icon }}", anchor: top, y: 4.5mm, size: 9mm, color: "on {{ tone }}"}
  - {text: "{{ label }}", anchor: top, y: 13.2mm, size: 8pt, bold: true, color: "on {{ tone }}"}
