# Strata of earth: both sides of a Dust card, and the back of all that hides among them.
background: ochre lighter 25%
elements:
  - {shape: rect, y: 35%, fill: ochre}
  - {shape: rect, y: 70%, fill: "#d68d35"}
  - {path: M0 36v-6h15v-5h20v5h10v5h15v-5h15v-5h15v5h10v6z, fill: ochre}
  - {path: M0 71v-6h10v-5h15v5h25v-5h10v-5h15v5h10v5h15v6z, fill: "#d68d35"}
  # Grit
  - {path: M15 10h5v5h-5zM55 15h10v5h-10zM80 5h5v5h-5zM30 45h10v5h-10zM85 42h5v5h-5z, fill: "#d68d35"}
  - {path: M10 80h10v5h-10zM45 87h5v5h-5zM70 75h10v10h-15v-5h5z, fill: secondary}
  - {path: M10 42h5v5h-5zM58 42h5v5h-5zM32 72h5v5h-5zM87 88h5v5h-5z, fill: ochre lighter 65%}
