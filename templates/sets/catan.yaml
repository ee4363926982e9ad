# The base game for 3-4 players. Its sea is left out: some editions have hexes and some a frame.
name: a Catan box
parts:
  hex:
    name: land hex
    data:
      - {terrain: forest, count: 4}
      - {terrain: pasture, count: 4}
      - {terrain: fields, count: 4}
      - {terrain: hills, count: 3}
      - {terrain: mountains, count: 3}
      - {terrain: desert, count: 1}
  number:
    name: number counter
    data:
      - {number: 2, count: 1}
      - {number: 3, count: 2}
      - {number: 4, count: 2}
      - {number: 5, count: 2}
      - {number: 6, count: 2}
      - {number: 8, count: 2}
      - {number: 9, count: 2}
      - {number: 10, count: 2}
      - {number: 11, count: 2}
      - {number: 12, count: 1}
  robber: 1
  die: 2
  road: {count: 15, colors: 4}
  settlement: {count: 5, colors: 4}
  city: {count: 4, colors: 4}
