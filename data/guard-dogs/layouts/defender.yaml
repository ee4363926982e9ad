# A dossier whose foot shows the gadget, looked up in gadgets.csv.
extends: dossier
elements:
  - use: priced
    with: {price: "{{ gadget_types[gadget].action_cost }}", heading: "Build a {{ gadget }}"}
    x: 3.5mm
    y: 65.5mm
    width: 56mm
    height: 6mm
  - {text: "{{ gadget_types[gadget].effect }}", x: 11mm, y: 71.3mm, width: 49mm, height: 8mm, size: 8.5pt, line_height: 1.2}
  - x: 11mm
    y: 79.8mm
    width: 48.5mm
    height: 5mm
    gap: 0.8mm
    row:
      - {repeat: gadgets, size: 5mm, fill: accent, radius: 0.6mm, padding: 0.5mm, group: [{icon: "{{ gadget_types[gadget].icon }}"}]}
      - {text: "× {{ gadgets }}", bold: true}
      - {text: ":heart: Stamina {{ gadget_types[gadget].stamina }}", grow: 1, align: right, size: 8.5pt, bold: true, color: alarm}
