# A Battle card. The names in {{ }} are columns of battle.csv.
background: "{{ color }}"
parts:
  # A box with its corners notched, like a window in an arcade game.
  window:
    - path: M3 0H97V{{ notch }}H100V{{ 100 - notch }}H97V100H3V{{ 100 - notch }}H0V{{ notch }}H3z
      fill: "{{ tone }}"
elements:
  - {pattern: checks, color: black opacity 8%, spacing: 6.35mm}
  # The small icon shows in a fanned hand.
  - {icon: "{{ icon }}", x: 3.8mm, y: 3.7mm, size: 9.5mm, color: white}
  - {text: "{{ name }}", x: 15mm, y: 4.5mm, height: 8mm, valign: middle, font: display, size: 20pt, uppercase: true, color: white}
  - {use: window, with: {tone: primary, notch: 3.5}, anchor: top, y: 16mm, width: 54.5mm, height: 47mm}
  - {icon: "{{ icon }}", anchor: top, y: 19.5mm, size: 42mm, color: "{{ color }}"}
  - {icon: "{{ icon }}", anchor: top, y: 18mm, size: 42mm, color: "{{ glow }}"}
  - {use: window, with: {tone: paper, notch: 9}, anchor: bottom, y: 4.5mm, width: 54.5mm, height: 18.5mm}
  - anchor: bottom
    y: 4.5mm
    height: 18.5mm
    justify: center
    gap: 1mm
    column:
      - {text: "Beats {{ beats }}", size: 14pt, bold: true, align: center}
      - {text: "Loses to {{ loses_to }}", size: 10pt, align: center}
