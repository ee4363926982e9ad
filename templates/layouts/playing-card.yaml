# The standard deck. It needs the columns `rank` (A, 2 to 10, J, Q, K or Joker) and `suit`.
settings:
  face: "{{ rank | string | upper | replace('JOKER', '*') | replace('ACE', 'A') | replace('JACK', 'J')
    | replace('QUEEN', 'Q') | replace('KING', 'K') }}"
  pip: "{{ {'s': 'cards-spade', 'h': 'heart', 'd': 'cards-diamond', 'c': 'cards-club',
    '♠': 'cards-spade', '♥': 'heart', '♦': 'cards-diamond', '♣': 'cards-club'}.get(
    (suit | string | lower)[:1], 'star') }}"
  red: "#c1272d"
  black: "#1d1d22"
  tone: "{{ piece.color or (red if pip in ('heart', 'cards-diamond') or suit | lower == 'red' else black) }}"
  robe: "{{ '#24476b' if tone == red else red }}"
  skin: "#f7dfc2"
  gold: "#e5ad35"
background: white
parts:
  corner:
    - x: 3mm
      y: 3.6mm
      width: 13%
      column:
        - {text: "{{ face }}", when: face != '*', font: display, size: 11.5%, letter_spacing: -0.06, color: "{{ tone }}", wrap: false}
        - {text: "J\nO\nK\nE\nR", when: face == '*', font: display, size: 7%, line_height: 1, color: "{{ tone }}"}
        - {icon: "{{ pip }}", size: 92%, color: "{{ tone }}"}
      align: center
  # Half of a court figure, from the crown to the waist.
  court:
    - {path: M24 34 C18 52 20 62 16 70 L84 70 C80 62 82 52 76 34 Z, when: face == 'Q', fill: "{{ gold }} darker 25%"}
    - {path: M29 32 C24 46 25 56 31 60 L69 60 C75 56 76 46 71 32 Z, when: face != 'Q', fill: "{{ '#d9d9de' if face == 'K' else '#7d5233' }}"}
    - {path: M3 100 C5 76 20 67 40 64 L60 64 C80 67 95 76 97 100 Z, fill: "{{ robe }}"}
    - {path: M30 66 L40 64 L60 64 L70 66 L62 100 L38 100 Z, fill: "{{ gold }}"}
    - {path: M39 64 L61 64 L56 100 L44 100 Z, fill: "{{ tone }}"}
    - {path: M12 100 C14 86 19 79 27 75 M88 100 C86 86 81 79 73 75, stroke: white, stroke_width: 0.8%}
    - {path: M43 56 L57 56 L58 66 C54 72 46 72 42 66 Z, fill: "{{ skin }} darker 8%"}
    - {shape: ellipse, x: 34%, y: 26%, width: 32%, height: 37%, fill: "{{ skin }}"}
    - {path: M34 47 C34 64 44 70 50 77 C56 70 66 64 66 47 C62 54 56 51 50 51 C44 51 38 54 34 47 Z, when: face == 'K', fill: "#e9e9ee", stroke: "#9a9aa3", stroke_width: 0.3%}
    - {path: M40 42 C42 44 44 44 46 42 M54 42 C56 44 58 44 60 42 M50 44 L49 49 L51 49, stroke: "{{ black }}", stroke_width: 0.5%}
    - {path: M46 55 C48 58 52 58 54 55 Z, fill: "{{ red }}"}
    - {path: M31 35 L26 11 L39 22 L50 6 L61 22 L74 11 L69 35 Z, when: face == 'K', fill: "{{ gold }}"}
    - {path: M32 35 L28 19 C34 24 38 24 40 15 C44 21 47 19 50 9 C53 19 56 21 60 15 C62 24 66 24 72 19 L68 35 C58 31 42 31 32 35 Z, when: face == 'Q', fill: "{{ gold }}"}
    - {path: M58 26 C60 12 72 6 84 8 C80 18 72 24 58 26 Z, when: face == 'J', fill: "{{ gold }}"}
    - {path: M31 36 C18 28 30 16 50 16 C70 16 82 28 69 36 C58 32 42 32 31 36 Z, when: face == 'J', fill: "{{ robe }}"}
    - {shape: diamond, x: 47%, y: 23%, width: 6%, height: 8%, fill: "{{ 'white' if face == 'J' else tone }}"}
    - {icon: "{{ pip }}", x: 2%, y: 3%, size: 23%, color: "{{ tone }}"}
elements:
  - {id: top_corner, use: corner}
  - {id: bottom_corner, use: corner, rotate: 180}
  # Each pip's place, in percent across and down. Those in the lower half stand on their heads.
  - id: pips
    margin: 11%h 18%w
    group:
      - repeat: >-
          ([(0, 0), (100, 0), (0, 100), (100, 100)] if face in ('4', '5', '6', '7', '8', '9', '10') else [])
          + ([(0, 50), (100, 50)] if face in ('6', '7', '8') else [])
          + ([(0, 33.3), (100, 33.3), (0, 66.7), (100, 66.7)] if face in ('9', '10') else [])
          + ([(50, 50)] if face in ('3', '5', '9') else [])
          + {'2': [(50, 0), (50, 100)], '3': [(50, 0), (50, 100)], '7': [(50, 25)],
          '8': [(50, 25), (50, 75)], '10': [(50, 16.7), (50, 83.3)]}.get(face, [])
        as: at
        icon: "{{ pip }}"
        color: "{{ tone }}"
        width: 36%
        height: 22%
        x: "{{ at[0] * 0.64 }}%"
        y: "{{ at[1] * 0.78 }}%"
        rotate: "{{ 180 if at[1] > 50 else 0 }}"
  - {id: ace, icon: "{{ pip }}", when: "face in ('A', '1')", anchor: center, size: 56%, color: "{{ tone }}"}
  - {id: joker, icon: drama-masks, when: face == '*', anchor: center, size: 58%, color: "{{ tone }}"}
  - id: other
    text: "{{ face }}"
    when: face not in 'A 1 2 3 4 5 6 7 8 9 10 J Q K *'.split()
    anchor: center
    margin: 20%
    font: display
    size: 40%
    color: "{{ tone }}"
  - id: court
    when: face in ('J', 'Q', 'K')
    margin: 10%h 13%w+4mm
    radius: 1.5mm
    clip: true
    fill: "#fdf6e4"
    stroke: "{{ tone }}"
    group:
      - {use: court, height: 50%}
      - {use: court, height: 50%, anchor: bottom, rotate: 180}
      - {shape: rect, anchor: center, height: 3%, fill: "{{ gold }}"}
