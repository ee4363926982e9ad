"""Tracks: straight, snaking, or in a loop."""

import math
from collections.abc import Iterator

from pnp.base.limits import LENGTH
from pnp.base.problems import Fault
from pnp.base.units import PT, Size
from pnp.draw.brush import Brush
from pnp.draw.emblem import reverse
from pnp.draw.fittings import heading, numbered
from pnp.draw.studio import Studio
from pnp.game.component import Design
from pnp.game.frame import round_trip
from pnp.game.track import Track
from pnp.scene.geometry import Box, polyline, rectangle
from pnp.scene.items import Group, Item, Path, Stroke
from pnp.scene.page import BLEED, Piece

Spec = Track

_MARGIN, _TITLE, _TEXT = 4.0, 11.0, 8.0
_PAGE = Size(185.0, 255.0)  # what A4 and Letter both hold, less the margins


def places_of(track: Track, count: int) -> tuple[str, list[tuple[int, int]]]:
    """How it runs, and each space's column and row."""
    fits = count * track.cell.width <= _PAGE.height and not track.across
    path = track.path or ("straight" if fits else "snake")
    if path == "straight":
        return path, [(index, 0) for index in range(count)]
    if path == "snake":
        across = track.across or max(min(int(_PAGE.width // track.cell.width), 10), 2)
        rows = (divmod(index, across) for index in range(count))
        return path, [(across - 1 - i if row % 2 else i, row) for row, i in rows]
    around = max(math.ceil(count / 2) + 2, 7)  # its columns and rows together
    across = track.across or max(math.ceil(around * 0.55), 4)
    if not 3 <= across <= around - 3:
        message = f"A loop of {count} spaces cannot be {across} across"
        raise Fault("bad-value", message, track.place("columns"), f"Use 3 to {around - 3}.")
    return path, round_trip(across, around - across)[:count]


def draw(component: Track, design: Design, studio: Studio) -> Iterator[Piece]:
    brush, (width, height) = Brush(component, design, studio), component.cell
    path, places = places_of(component, len(component.numbers(brush.scope)))
    words = _TEXT * bool(brush.fields["text"])
    top = _MARGIN + (0 if path == "loop" else _TITLE + words)
    pitch = height * (1.22 if path == "snake" else 1)  # rows lie apart, so that the turns show
    columns, rows = (max(each) + 1 for each in zip(*places, strict=True))
    size = Size(max(columns * width, 44) + 2 * _MARGIN, top + (rows - 1) * pitch + height + _MARGIN)
    LENGTH.hold(max(size), component.place("to"))
    left = (size.width - columns * width) / 2
    boxes = [Box(left + x * width, top + y * pitch, width, height) for x, y in places]
    title = Box(_MARGIN + 1, _MARGIN - 1, size.width - 2 * _MARGIN - 2, _TITLE - 1)
    if path == "loop":
        hole = Box(left + width, top + height, (columns - 2) * width, (rows - 2) * height).grown(-2)
        tall = max(min(14.0, hole.height - words), 3.0)
        title = hole._replace(y=hole.center[1] - (tall + words) / 2, height=tall)
    trim, align = Box(0.0, 0.0, *size), "center" if path == "loop" else "left"
    ribbon = Stroke(brush.tint(0.6), min(width, height) * 0.4, round=True)
    under = title._replace(y=title.bottom, height=_TEXT)
    items: list[Item] = [
        Path(rectangle(trim.grown(BLEED)), brush.tint(0.12)),
        *([brush.pattern(trim.grown(BLEED), brush.tint(0.2))] if brush.fields["pattern"] else []),
        *([brush.picture(trim)] if brush.fields["image"] else []),
        Path(polyline(box.center for box in boxes), None, ribbon),
        *numbered(brush, component, boxes),
        heading(brush, design.name, title, brush.deep, align),
        brush.text(brush.fields["text"], under, 8.5 * PT, brush.ink, align=align, valign="top"),
    ]
    front = brush.over(Group(tuple(items)), size)
    seams = tuple(sorted({box.x for box in boxes})), tuple(sorted({box.y for box in boxes}))
    back = reverse(brush, size, "rectangle", front)
    yield brush.piece(size, front)._replace(role="board", back=back, seams=seams)
