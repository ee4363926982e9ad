"""Patterns: a motif repeated over a box, centred on it so that both halves look alike."""

import math
from collections.abc import Callable
from functools import lru_cache

from pnp.base.colors import Color
from pnp.scene.geometry import Box, Outline, circle, polygon, polyline, rectangle, shift
from pnp.scene.items import Group, Item, Path, Stroke
from pnp.text.style import Symbol

_MOST = 40_000  # repeats; a finer pattern than that is made coarser


def _filled(*outlines: Outline) -> Callable[[Color], Item]:
    return lambda color: Path(sum(outlines, ()), color)


def _lined(width: float, *outlines: Outline) -> Callable[[Color], Item]:
    return lambda color: Path(sum(outlines, ()), None, Stroke(color, width))


# Each motif tiles the unit square.
MOTIFS: dict[str, Callable[[Color], Item]] = {
    "dots": _filled(circle(0.25, 0.25, 0.11), circle(0.75, 0.75, 0.11)),
    "stripes": _filled(polygon([(0, 1), (1, 0), (1.4, 0), (0.4, 1)])),
    "checks": _filled(rectangle(Box(0, 0, 0.5, 0.5)), rectangle(Box(0.5, 0.5, 0.5, 0.5))),
    "diamonds": _filled(polygon([(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)])),
    "grid": _lined(0.05, polyline([(0, 0.5), (1, 0.5)]), polyline([(0.5, 0), (0.5, 1)])),
}


@lru_cache(maxsize=256)
def draw_pattern(motif: str | Symbol, box: Box, center: Box, spacing: float, color: Color) -> Group:
    """Covers `box`. A repeat lies on the middle of `center`."""
    spacing = max(spacing, math.sqrt(box.width * box.height / _MOST), max(box[2:]) / 1000)
    solid = color._replace(opacity=1.0)
    if isinstance(motif, str):
        tile = Group((MOTIFS[motif](solid),))
    else:
        icon = motif.draw(solid)
        tile = Group(
            (Group((icon,), shift(0.29, 0.29, 0.42)), Group((icon,), shift(0.79, 0.79, 0.42)))
        )
    x, y = (middle - spacing / 2 for middle in center.center)
    columns = range(math.floor((box.x - x) / spacing) - 1, math.ceil((box.right - x) / spacing))
    rows = range(math.floor((box.y - y) / spacing) - 1, math.ceil((box.bottom - y) / spacing))
    row = Group(tuple(Group((tile,), shift(column, 0)) for column in columns))
    sheet = Group(tuple(Group((row,), shift(0, each)) for each in rows), shift(x, y, spacing))
    return Group((sheet,), clip=rectangle(box), opacity=color.opacity, label="pattern")
