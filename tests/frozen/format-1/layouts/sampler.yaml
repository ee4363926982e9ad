settings: {tone: ink, tides: [ebb, flow], tones: {reed: teal}}
background: {gradient: [white, "{{ tone }} lighter 50%"], radial: true}
elements:
  - {image: art/sea.svg, bleed: 3mm, opacity: 0.2}
  - {shape: circle, repeat: anchors, as: side, anchor: "{{ side }}", margin: 2mm, size: 3mm, fill: danger}
  - grid:
      - {shape: "{{ item }}", repeat: shapes, fill: "{{ tone }} darker {{ index * 5 }}%"}
    columns: 5
    gap: 1mm
    x: 7mm
    y: 7mm
    width: 49mm
    height: 17mm
  - {polygon: "0 100%, 50% 0, 100% 100%", x: 7mm, y: 27mm, size: 12mm, fill: accent}
  - {line: "0 0, 50% 100%, 100% 0", x: 25mm, y: 27mm, size: 12mm, stroke: "#c33"}
  - {path: "M0 100 Q50 -100 100 100 Z", x: 43mm, y: 27mm, size: 20%w, fill: "{{ tones.reed }}"}
  - group: [{pattern: stripes, color: secondary, spacing: 3mm}]
    outline: star
    clip: true
    fill: white
    x: 7mm
    y: 48mm
    size: 20%h
  - {text: Faint, x: 30mm, y: 52mm, color: white, silence: {low-contrast: it is a watermark}}
  - row: [{text: "{{ item }}", repeat: [1, 2]}, {text: "{{ item }}", repeat: tides}]
    justify: between
    anchor: bottom
    margin: 8mm
    height: 8mm
