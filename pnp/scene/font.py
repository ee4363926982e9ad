"""One font at one weight: what a glyph run needs in order to be drawn or embedded."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import uharfbuzz as hb

from pnp.scene.geometry import Outline, Segment


class Font:
    """Lengths are in ems. `key` names the font the same way on every machine and in every run."""

    def __init__(self, face: Any, key: str, axes: Mapping[str, float]) -> None:
        self.face = face
        self.axes = axes
        self.key = key + "".join(f"-{tag}{value:g}" for tag, value in sorted(axes.items()))
        self.shaper = hb.Font(face)
        self.shaper.set_variations(dict(axes))
        self.units: int = face.upem
        self._outlines: dict[int, Outline] = {}

    def has(self, char: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(char)))

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.units)

    @cached_property
    def cap_height(self) -> float:
        glyph = self.shaper.get_nominal_glyph(ord("H"))
        extents = self.shaper.get_glyph_extents(glyph) if glyph else None
        return float(extents.y_bearing / self.units) if extents and extents.y_bearing else 0.7

    def outline(self, glyph: int) -> Outline:
        """From the glyph's origin on the baseline, with y running down as in a scene."""
        if glyph not in self._outlines:
            pen = _Pen(self.units)
            self.shaper.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = tuple(pen.segments)
        return self._outlines[glyph]

    def __repr__(self) -> str:
        return f"Font({self.key})"


class _Pen:
    def __init__(self, units: int) -> None:
        self.units = units
        self.segments: list[Segment] = []
        self.at = (0.0, 0.0)

    def _add(self, op: str, *points: tuple[float, float]) -> None:
        self.segments.append((op, tuple(v / self.units for x, y in points for v in (x, -y))))
        self.at = points[-1]

    def moveTo(self, point: tuple[float, float]) -> None:
        self._add("M", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._add("L", point)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._add("C", *points)

    def qCurveTo(self, handle: tuple[float, float], end: tuple[float, float]) -> None:
        near = [((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self.at, end)]
        self._add("C", *near, end)

    def closePath(self) -> None:
        self.segments.append(("Z", ()))
