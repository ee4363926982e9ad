background: "{{ player.color }}"
safe: 1mm
elements:
  - {shape: arch, x: 1.3mm, y: 1.5mm, width: 16.4mm, height: 21.5mm, fill: paper}
  - {image: art/lady.svg, fit: contain, anchor: top, y: 3.6mm, width: 15.5mm, height: 19.4mm}
  - anchor: bottom
    y: 1.3mm
    height: 4.6mm
    justify: center
    gap: 0.7mm
    row:
      - {icon: "{{ player.symbol }}", size: 4mm, color: "on {{ player.color }}"}
      - {text: Lady, font: display, size: 10pt, color: "on {{ player.color }}"}
