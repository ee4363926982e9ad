"""Player mats: a name, marked boxes, a track and a few words, on a sheet that fits them."""

import math
from collections.abc import Iterator, Mapping

from pnp.base.problems import Fault
from pnp.base.units import PT, Size
from pnp.draw.brush import Brush
from pnp.draw.emblem import reverse
from pnp.draw.faces import draw_front
from pnp.draw.fittings import headed, marked_box, numbered
from pnp.draw.studio import Studio
from pnp.game.component import Design, Faced
from pnp.game.frame import MarkedBox
from pnp.game.record import NOTHING, key
from pnp.game.track import Ring
from pnp.scene.geometry import Box
from pnp.scene.items import Group, Item
from pnp.scene.page import Piece

_MARGIN, _BAND, _GAP = 6.0, 18.0, 4.0
_USUAL = Size(190.0, 125.0)
_WIDEST = 262.0  # still one sheet of A4 or Letter


class Spec(Faced):
    NOUN = "mat"
    IN_PLAY = False

    size: Size | None = key("By default, just enough for what is on it.", default=None)
    boxes: Mapping[str, MarkedBox] = key("Places for cards and pieces.", default=NOTHING)
    track: Ring | None = key("A numbered track along its foot.", default=None)


def draw(component: Spec, design: Design, studio: Studio) -> Iterator[Piece]:
    brush = Brush(component, design, studio)
    if brush.has_layout and not (component.boxes or component.track):
        size = component.size or _USUAL
        front = draw_front(component, design, size, "token", studio)
    else:
        size, front = _furnished(brush, component)
    back = reverse(brush, size, "rectangle", front)
    yield brush.piece(size, front)._replace(role="board", back=back)


def _shelves(mat: Spec, width: float) -> list[list[str]]:
    """The boxes' names, row by row."""
    rows: list[list[str]] = []
    used = math.inf
    for name, box in mat.boxes.items():
        if used + box.size.width > width + 1e-6:
            rows.append([])
            used = 0.0
        rows[-1].append(name)
        used += box.size.width + _GAP
    return rows


def _furnished(brush: Brush, mat: Spec) -> tuple[Size, Group]:
    widths = [box.size.width for box in mat.boxes.values()]
    wanted = sum(widths) + _GAP * (len(widths) - 1) + 2 * _MARGIN
    least = max(widths, default=0.0) + 2 * _MARGIN
    width = mat.size.width if mat.size else max(min(wanted, _WIDEST), least, _USUAL.width)
    room, y = width - 2 * _MARGIN, _BAND + _MARGIN
    items: list[Item] = []
    for row in _shelves(mat, room):
        sizes = [mat.boxes[name].size for name in row]
        gap = (room + 2 * _GAP - sum(size.width for size in sizes)) / (len(row) + 1)
        gap = max(gap, _GAP)
        x = (width - sum(size.width + gap for size in sizes) + gap) / 2
        for name, size in zip(row, sizes, strict=True):
            items.append(marked_box(brush, name, mat.boxes[name], Box(x, y, *size)))
            x += size.width + gap
        y += max(size.height for size in sizes) + _GAP
    if text := brush.fields["text"]:
        block = brush.block(text, 10 * PT, Size(room, math.inf), brush.ink)
        box = Box(_MARGIN, y, room, block.height)
        items.append(brush.text(text, box, 10 * PT, brush.ink, align="left", valign="top"))
        y += block.height + _GAP
    count, cell = (
        (len(mat.track.numbers(brush.scope)), mat.track.cell) if mat.track else (0, _USUAL)
    )
    rows = math.ceil(count / max(int(room // cell.width), 1))
    needed = Size(max(width, least), y + rows * cell.height + _MARGIN - _GAP * (not rows))
    size = mat.size or (needed if items or rows else _USUAL)
    if needed.width > size.width + 0.01 or needed.height > size.height + 0.01:
        message = f"What is on the mat needs {needed}, and it is {size}"
        raise Fault("bad-value", message, mat.place("size"), "Leave `size` out, or enlarge it.")
    if mat.track:
        across, top = math.ceil(count / rows), size.height - _MARGIN - rows * cell.height
        step = min(room / across, cell.width * 1.5)
        left = (width - step * across) / 2
        places = (divmod(index, across) for index in range(count))
        boxes = [Box(left + c * step, top + r * cell.height, step, cell.height) for r, c in places]
        items += numbered(brush, mat.track, boxes)
    return size, brush.over(Group((*headed(brush, size, _BAND, _MARGIN), *items)), size)
