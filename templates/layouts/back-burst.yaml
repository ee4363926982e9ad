# Rays from the middle.
extends: back
background: {gradient: ["{{ tone }} lighter 12%", "{{ tone }} darker 35%"], radial: true}
elements:
  - id: pattern
    clip: true
    group:
      - repeat: 12
        polygon: 0 46.7%, 100% 53.3%, 100% 46.7%, 0 53.3%
        anchor: center
        size: 100%w+100%h+10mm
        rotate: "{{ index * 15 + 7.5 }}"
        fill: "{{ 'white opacity 13%' if index is odd else 'black opacity 6%' }}"
