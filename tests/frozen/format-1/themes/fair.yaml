extends: ocean
colors: {primary: "#14505c", danger: "#b3261e", mist: primary lighter 85%}
pattern: waves
# The test puts these files into its copy of the game.
fonts:
  display: {font: Oswald, weight: 600}
  narrow: {font: Noto Sans, width: 75}
  letter: {font: fonts/plain.ttf, bold: fonts/bold.ttf, italic: fonts/italic.ttf, bold_italic: fonts/both.ttf}
  second: {font: fonts/pair.ttc, face: 1}
fallback: [Bitter]
uppercase_headings: true
