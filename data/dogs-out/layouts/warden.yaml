background: secondary
safe: 1.5mm
elements:
  - {shape: arch, margin: 2mm 2mm 9mm 2mm, fill: accent}
  - {icon: account-cowboy-hat, anchor: bottom, y: 8.2mm, size: 19mm}
  - {text: Warden, anchor: bottom, y: 3mm, font: display, size: 13pt, color: paper}
