# What the built-in card layouts share. `piece` holds the row's fields, whatever its columns are called.
# Sizes in % follow the card, so each layout serves every card size.
settings:
  tone: "{{ piece.color or 'primary' }}"
  picture: "{{ piece.image or piece.icon }}"
  words: "{{ piece.text or piece.flavor }}"
  corner: "{{ piece.index or piece.icon }}"
  badge: "{{ piece.image and piece.index and piece.icon }}" # an icon with nowhere else to go
  text_size: 5%
  type_color: "{{ tone }} darker 50%"
  radius: 1.6mm
background: paper
parts:
  band:
    - {shape: rect, fill: "{{ tone }}"}
    - {pattern: "{{ piece.pattern }}", color: "on {{ tone }} opacity 7%", spacing: 9%}
  picture:
    - {image: "{{ piece.image }}", radius: "{{ radius }}"}
    - when: badge
      group: [{icon: "{{ piece.icon }}", margin: 16%, color: "{{ tone }} darker 15%"}]
      outline: circle
      fill: paper
      anchor: bottom-right
      size: 8mm
      margin: 1.2mm
    - when: not piece.image
      group: [{icon: "{{ piece.icon or 'star-four-points' }}", margin: 10%, color: "{{ tone }} darker 15%"}]
      fill: {gradient: ["{{ tone }} lighter 93%", "{{ tone }} lighter 72%"], radial: true}
      radius: "{{ radius }}"
  type:
    - text: "{{ piece.type }}"
      size: 4.2%
      bold: true
      uppercase: true
      letter_spacing: 0.14
      keywords: false
      color: "{{ type_color }}"
      anchor: center
  rules:
    - column:
        - {text: "{{ piece.text }}", size: "{{ text_size }}"}
        - {text: "{{ piece.flavor }}", size: 4.5%, italic: true, color: ink lighter 25%}
      align: center
      justify: center
      gap: 1.6mm
  stats:
    - gap: 1mm
      justify: end
      column:
        - gap: 1mm
          justify: center
          grid:
            - repeat: piece.stats
              as: stat
              when: not stat.wordy
              column:
                - {text: "{{ stat.value }}", font: display, size: 7%, line_height: 1}
                - {text: "{{ stat.label }}", size: 3.6%, line_height: 1.1, color: ink lighter 15%}
              align: center
              padding: 0.9mm 0.4mm
              radius: 1.4mm
              fill: "{{ tone }} lighter 84%"
        - repeat: piece.stats
          as: stat
          when: stat.wordy
          row:
            - {text: "{{ stat.label }}", size: 3.8%, color: ink lighter 15%}
            - {text: "{{ stat.value }}", size: 4.2%, bold: true, align: right}
          justify: between
          gap: 1.5mm
          padding: 0.5mm 1.6mm
          radius: 1.2mm
          fill: "{{ tone }} lighter 84%"
  # The index sits where a fanned hand shows it.
  index:
    - when: corner
      margin: 2.8mm
      size: 15%+0.8mm
      outline: circle
      fill: accent
      group:
        - {text: "{{ piece.index }}", font: display, size: 10%, color: on accent, anchor: center, margin: 0.4mm 20%-1mm}
        - {icon: "{{ piece.icon }}", when: not piece.index, color: on accent, margin: 17%}
  # The cost, as the first thing in a row.
  cost:
    - when: piece.cost
      group: [{text: "{{ piece.cost }}", font: display, size: 6.5%, color: on accent, anchor: center}]
      fill: accent
      radius: 3mm
      padding: 0 1.8mm
      height: 6mm
      anchor: left
  symbol:
    - when: piece.symbol
      group: [{icon: "{{ piece.symbol }}", margin: 16%, color: "{{ tone }} darker 20%"}]
      outline: circle
      fill: paper
      anchor: top-right
      margin: 3mm
      size: 11%
