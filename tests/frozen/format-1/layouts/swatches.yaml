elements:
  - grid:
      - {pattern: "{{ item }}", repeat: patterns, spacing: 5mm}
    columns: 4
    gap: 1mm
    margin: 4mm
