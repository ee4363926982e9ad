# Water almost to the cut: no dog or fence ever goes here.
background: "#7fa356"
elements:
  - {shape: hex, margin: 2.3mm 2mm, fill: lane}
  - outline: hex
    margin: 5.2mm 4.5mm
    fill: {gradient: ["#5aa5c9", "#9ed2e2"], radial: true}
    stroke: "#3f83a6"
    stroke_width: 0.7mm
    clip: true
    group:
      - {pattern: water, color: white opacity 55%, spacing: 12mm}
  - {icon: duck, x: 24mm, y: 29mm, size: 21mm, color: paper, outline: "#2c6585"}
  - {icon: duck, x: 46mm, y: 44mm, size: 11mm, color: accent, outline: "#2c6585"}
  - {icon: duck, x: 35mm, y: 53mm, size: 10mm, color: accent, outline: "#2c6585"}
  - {icon: grass, x: 7mm, y: 51mm, size: 15mm, color: secondary}
  - {icon: grass, x: 56mm, y: 20mm, size: 13mm, color: secondary}
