# Drawn over the plan: what each place is for.
elements:
  - margin: 5mm
    columns: 4
    gap: 0mm
    grid:
      - repeat: "('oooo' ~ 'o..o' ~ 'o..o' ~ 'oooo') | list"
        as: sign
        margin: 3mm
        stroke: secondary lighter 45%
        dash: 2mm
        radius: 2mm
        justify: center
        gap: 1.5mm
        column:
          - {icon: "{{ 'grave-stone' if sign == 'o' else 'lock' }}", size: 20mm, color: secondary lighter 50%}
          - {text: "{{ 'Outer ring' if sign == 'o' else 'Inner place' }}", font: display, size: 15pt, uppercase: true, align: center, letter_spacing: 0.08, color: secondary}
          - {text: "Closed until the ring\nhas been complete", when: sign == '.', align: center, color: secondary}
