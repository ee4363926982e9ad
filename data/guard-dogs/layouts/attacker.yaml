# A dossier whose foot shows the price of a clone, and a figure for each that may be on the map.
extends: dossier
settings: {tone: secondary, side: Attacker}
elements:
  - {use: priced, with: {price: "{{ spawn_cost }}", heading: Spawn a clone}, x: 3.5mm, y: 65.5mm, width: 56mm, height: 6mm}
  - {text: "Pay {{ spawn_cost }} Spawning Action{{ 's' if spawn_cost > 1 else '' }}.", x: 11mm, y: 71.3mm, size: 9pt}
  - x: 11mm
    y: 79.8mm
    width: 48.5mm
    height: 5mm
    gap: 0.8mm
    row:
      - {repeat: spawn_limit, size: 5mm, fill: secondary, radius: 0.6mm, padding: 0.5mm, group: [{icon: "{{ icon }}", color: white}]}
      - {text: "Spawn Limit {{ spawn_limit }}", grow: 1, align: right, size: 8.5pt, bold: true}
