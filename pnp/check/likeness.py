"""Whether two drawings look the same, however their items are grouped."""

from collections.abc import Iterator
from typing import Any

from pnp.scene.geometry import Matrix, Outline, transformed
from pnp.scene.items import GlyphRun, Group, Image, Path

_STILL = Matrix()


def look_alike(one: Group | None, other: Group | None, colors: bool = True) -> bool:
    """No drawing at all is blank paper."""
    one, other = one or Group(()), other or Group(())
    return one == other or list(_marks(one, _STILL, colors)) == list(_marks(other, _STILL, colors))


def _rounded(outline: Outline, matrix: Matrix) -> list[Any]:
    return [(op, [round(v, 2) for v in at]) for op, at in transformed(outline, matrix)]


def _marks(group: Group, matrix: Matrix, colors: bool) -> Iterator[Any]:
    matrix = group.transform.then(matrix) if group.transform else matrix
    where = [round(value, 3) for value in matrix]
    veiled = group.clip or group.opacity != 1
    if veiled:
        yield _rounded(group.clip or (), matrix), group.opacity
    for item in group.items:
        if isinstance(item, Group):
            yield from _marks(item, matrix, colors)
        elif isinstance(item, Path):
            yield _rounded(item.outline, matrix), colors and item[1:]
        elif isinstance(item, GlyphRun):
            paint = colors and (item.color, item.stroke)
            yield item.font.key, [round(v, 2) for v in item[1:4]], item.text, where, paint
        elif isinstance(item, Image):
            yield item.picture.digest, item.box, where
    if veiled:
        yield None
