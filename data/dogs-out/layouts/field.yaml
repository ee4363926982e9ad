# A crop inside a lane. The fences lie on the lane, and the number counter in the ring.
background: lane
elements:
  - outline: hex
    margin: 4mm 3.46mm
    fill: "{{ ground }}"
    stroke: "{{ ground }} darker 30%"
    stroke_width: 0.7mm
    clip: true
    group:
      - {pattern: "{{ texture }}", color: "{{ ground }} darker 16%", spacing: 9mm}
  - {shape: circle, anchor: center, size: 27mm, fill: "{{ ground }} lighter 40%"}
  - {shape: circle, anchor: top, y: 11mm, size: 16mm, fill: "{{ ground }}"}
  - {icon: "{{ sight }}", anchor: top, y: 12.5mm, size: 13mm, color: "{{ ground }} darker 48%"}
