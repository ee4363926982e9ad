"""Where elements go: by their anchors, or along rows, columns and grids."""

import math
from collections.abc import Iterator
from typing import get_args

from pnp.base.problems import Fault, Log
from pnp.base.units import Margins
from pnp.draw.easel import Easel
from pnp.draw.lettering import set_text
from pnp.draw.presence import Child, children_of
from pnp.game.formula import Setting, setting
from pnp.game.layout import Across, Anchor, Down, Element, Flow, Holder, Icon, Text, Tiled, Use
from pnp.game.scope import Scope
from pnp.scene.geometry import Box

_SHARES = {"start": 0.0, "end": 1.0}
_ANCHORS = {name: (i % 3 / 2, i // 3 / 2) for i, name in enumerate(get_args(Anchor))}
_NO_MARGINS = (0.0, 0.0, 0.0, 0.0)
_SLACK = 0.01  # millimetres


def _sides(given: Setting[Margins] | None, scope: Scope, room: Box) -> tuple[float, ...]:
    margins = given and given.get(scope)
    if not margins:
        return _NO_MARGINS
    _, _, width, height = room
    return tuple([side.within(width, height) for side in margins])


def inset(box: Box, given: Setting[Margins] | None, scope: Scope, room: Box | None = None) -> Box:
    if given is None:
        return box
    top, right, bottom, left = _sides(given, scope, room or box)
    return Box(box.x + left, box.y + top, box.width - left - right, box.height - top - bottom)


def _given_size(element: Element, scope: Scope, room: Box) -> tuple[float | None, float | None]:
    _, _, across, down = room
    kind = type(element)
    both = None if kind is Text else element.size and element.size.get(scope)
    wide = element.width and element.width.get(scope)
    high = element.height and element.height.get(scope)
    side = both.within(across, down) if both else None
    width = wide.across(across, down) if wide else side
    height = high.down(across, down) if high else side
    if kind is Icon:
        return height if width is None else width, width if height is None else height
    return width, height


def _along(
    start: float, room: float, size: float | None, offset: float, share: float
) -> tuple[float, float]:
    if size is None:
        size = room - (2 * abs(offset) if share == 0.5 else offset)
    return start + (room - size) * share + (-offset if share == 1 else offset), size


def anchored(
    child: Child, slot: Box, room: Box | None = None, default: tuple[float, float] = (0, 0)
) -> Box:
    """An element's box within its slot. Percentages are of `room`: the slot, unless given."""
    element, scope = child
    slot = inset(slot, element.margin, scope, room)
    room = room or slot
    width, height = _given_size(element, scope, room)
    dx = element.x and element.x.get(scope)
    dy = element.y and element.y.get(scope)
    if width is None and height is None and not dx and not dy:
        return slot
    anchor = element.anchor and element.anchor.get(scope)
    across, down = _ANCHORS[anchor] if anchor else default
    x, width = _along(slot.x, slot.width, width, dx.across(*room[2:]) if dx else 0.0, across)
    y, height = _along(slot.y, slot.height, height, dy.down(*room[2:]) if dy else 0.0, down)
    return Box(x, y, width, height)


def _least(child: Child, room: Box, down: bool) -> float:
    element, scope = child
    given = element.min_height if down else element.min_width
    least = given and given.get(scope)
    return (least.down if down else least.across)(*room[2:]) if least else 0.0


def _natural(
    child: Child, room: Box, down: bool, easel: Easel, breadth: float | None = None
) -> float | None:
    """Its length along a column or a row, margins included. None if it takes what it is given."""
    element, scope = child
    top, right, bottom, left = _sides(element.margin, scope, room)
    width, height = _given_size(element, scope, room)
    length = height if down else width
    if length is None:
        wide = width or (room.width if breadth is None else breadth) - left - right
        high = height or room.height - top - bottom
        if element.rotate and setting(element.rotate, scope, 0.0) % 180 == 90:
            length = _content_length(child, Box(0, 0, high, wide), not down, easel)
        else:
            length = _content_length(child, Box(0, 0, wide, high), down, easel)
    if length is None:
        return None
    return max(length + (top + bottom if down else left + right), _least(child, room, down))


def _content_length(child: Child, room: Box, down: bool, easel: Easel) -> float | None:
    element, scope = child
    if isinstance(element, Icon):
        return None if down else room.height
    if not isinstance(element, Text | Holder | Use):
        return None
    key = (element, id(scope), down, round(room.width, 6))
    if isinstance(element, Text):
        if key not in easel.lengths:
            easel.lengths[key] = _text_length(element, scope, room.width, down, easel)
        return easel.lengths[key]
    children = children_of(child, easel)
    easel.spend(len(children), element.at)
    easel.descend(element.at)
    try:
        if isinstance(element, Use):
            return _longest([_natural(each, room, down, easel) for each in children])
        return _holder_length(element, children, scope, room, down, easel)
    finally:
        easel.depth -= 1


def _text_length(text: Text, scope: Scope, width: float, down: bool, easel: Easel) -> float:
    try:
        block, _ = set_text(text, width, math.inf, scope, easel, Log())
    except Fault as fault:
        easel.report(text, fault)
        return 0.0
    return block.height if down else block.width


def _longest(lengths: list[float | None]) -> float | None:
    return max([length for length in lengths if length is not None], default=None)


def _holder_length(
    holder: Holder, children: list[Child], scope: Scope, room: Box, down: bool, easel: Easel
) -> float | None:
    inside = inset(room, holder.padding, scope)
    padding = room.height - inside.height if down else room.width - inside.width
    lengths = [_natural(each, inside, down, easel) for each in children]
    longest = _longest(lengths)
    if longest is None:
        return None if children or not holder.children else padding
    if isinstance(holder, Across | Tiled) and down:
        # Sharing the width makes texts longer. An icon with no size is as tall as the rest.
        slots, _ = _slots(holder, children, inside._replace(height=longest), scope, easel)
        shared = zip(children, slots, strict=True)
        longest = _longest([_natural(c, inside, down, easel, s.width) for c, s in shared]) or 0.0
    gap = _gap(holder, inside, scope) if isinstance(holder, Flow) else 0.0
    if isinstance(holder, Tiled):
        columns = _columns(holder, len(children), scope)
        cells = math.ceil(len(children) / columns) if down else min(columns, len(children))
        return padding + cells * (longest + gap) - gap
    if not isinstance(holder, Down if down else Across):
        return padding + longest
    known = [length for length in lengths if length is not None]
    return padding + sum(known) + gap * (len(known) - 1) if known == lengths else None


def _gap(flow: Flow, box: Box, scope: Scope) -> float:
    gap = flow.gap and flow.gap.get(scope)
    return gap.within(box.width, box.height) if gap else 0.0


def _columns(grid: Tiled, count: int, scope: Scope) -> int:
    if grid.columns is None:
        return math.ceil(count / math.ceil(count / 4))
    return max(grid.columns.whole(scope, "A number of columns"), 1)


def _lengths(children: list[Child], box: Box, down: bool, room: float, easel: Easel) -> list[float]:
    """Shares a row's or a column's length. What grows takes the rest; texts give way."""
    lengths, grows = [], []
    for child in children:
        grow = child.element.grow
        natural = (
            None if grow and not _fixed(child, box, down) else _natural(child, box, down, easel)
        )
        lengths.append(_least(child, box, down) if natural is None else natural)
        grows.append(max(grow, 0.0) or float(natural is None))
    spare = room - sum(lengths)
    if spare >= 0:
        share = spare / (sum(grows) or 1)
        return [length + share * grow for length, grow in zip(lengths, grows, strict=True)]
    floors = [
        length if _fixed(child, box, down) else _least(child, box, down)
        for child, length in zip(children, lengths, strict=True)
    ]
    return _squeezed(lengths, floors, room)


def _squeezed(lengths: list[float], floors: list[float], room: float) -> list[float]:
    """The longest give way first, so that a title keeps its size above a long rule."""

    def capped(most: float) -> list[float]:
        return [max(min(n, most), floor) for n, floor in zip(lengths, floors, strict=True)]

    low, high = 0.0, max(lengths, default=0.0)
    while high - low > _SLACK / 10:
        middle = (low + high) / 2
        low, high = (low, middle) if sum(capped(middle)) > room else (middle, high)
    return capped(low)


def _fixed(child: Child, box: Box, down: bool) -> bool:
    return _given_size(*child, box)[down] is not None


def _slots(
    flow: Flow, children: list[Child], box: Box, scope: Scope, easel: Easel
) -> tuple[list[Box], float]:
    """A box for each, and the room that is left."""
    gap = _gap(flow, box, scope)
    justify = (flow.justify and flow.justify.get(scope)) or "start"
    if isinstance(flow, Tiled):
        columns = _columns(flow, len(children), scope)
        return list(_cells(len(children), columns, box, gap, justify)), 0.0
    down = isinstance(flow, Down)
    room = (box.height if down else box.width) - gap * (len(children) - 1)
    lengths = _lengths(children, box, down, room, easel)
    spare = room - sum(lengths)
    position = spare * _SHARES.get(justify, 0.5)
    if justify in ("between", "around") and len(children) > 1:
        share = spare / (len(children) - (justify == "between"))
        position, gap = 0.0 if justify == "between" else share / 2, gap + share
    slots = []
    for length in lengths:
        if down:
            slots.append(Box(box.x, box.y + position, box.width, length))
        else:
            slots.append(Box(box.x + position, box.y, length, box.height))
        position += length + gap
    return slots, spare


def _cells(count: int, columns: int, box: Box, gap: float, justify: str) -> Iterator[Box]:
    rows = math.ceil(count / columns) or 1
    width, height = (box.width + gap) / columns, (box.height + gap) / rows
    for index in range(count):
        row, column = divmod(index, columns)
        absent = max((row + 1) * columns - count, 0) * _SHARES.get(justify, 0.5)
        yield Box(
            box.x + (column + absent) * width, box.y + row * height, width - gap, height - gap
        )


def flowed(flow: Flow, box: Box, scope: Scope, easel: Easel) -> Iterator[tuple[Child, Box]]:
    """The elements of a row, column or grid that are present, each with its box."""
    children = children_of(Child(flow, scope), easel)
    if not children:
        return
    down, tiled = isinstance(flow, Down), isinstance(flow, Tiled)
    share = _SHARES.get((flow.align and flow.align.get(scope)) or "center", 0.5)
    slots, spare = _slots(flow, children, box, scope, easel)
    if spare < -_SLACK:
        message = f"What is in this {flow.TAG} needs {-spare:.1f} mm more than it has"
        hint = f"Make them smaller, or the {flow.TAG} larger."
        easel.log.error("layout-overflow", message, flow.at, hint)
    for child, slot in zip(children, slots, strict=True):
        own = anchored(child, slot, None if tiled else box, (share, 0.5) if down else (0.5, share))
        if child.element.grow and not tiled:
            x, y, width, height = inset(slot, child.element.margin, child.scope, box)
            own = Box(own.x, y, own.width, height) if down else Box(x, own.y, width, own.height)
        yield child, own
