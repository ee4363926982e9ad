"""Where elements go: by their anchors, or along rows, columns and grids."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pnp.base import limits
from pnp.base.problems import Fault, Log
from pnp.base.units import Measure
from pnp.draw.easel import Easel
from pnp.draw.lettering import set_text
from pnp.game.cells import Row, Table
from pnp.game.formula import Setting, Template, setting
from pnp.game.layout import (
    Across,
    Art,
    Down,
    Element,
    Flow,
    Holder,
    Icon,
    Pattern,
    Text,
    Tiled,
    Use,
)
from pnp.game.scope import Scope
from pnp.scene.geometry import Box

_ZERO = Measure()
_SHARES = {"left": 0.0, "top": 0.0, "start": 0.0, "right": 1.0, "bottom": 1.0, "end": 1.0}
_NO_MARGINS = (0.0, 0.0, 0.0, 0.0)


class Child(NamedTuple):
    element: Element
    scope: Scope


def _content(element: Element) -> Template | None:
    if isinstance(element, Text | Icon | Art | Pattern):
        return getattr(element, element.TAG)  # type: ignore[no-any-return]
    return None


def instances(element: Element, scope: Scope, easel: Easel) -> Iterator[Child]:
    """The element once for each repeat, unless it is switched off or has nothing to show."""
    for each in _repeats(element, scope) if element.repeat else (scope,):
        easel.count += 1
        limits.ELEMENTS.hold(easel.count, element.at)
        if element.when and not element.when.value(each):
            continue
        content = _content(element)
        if content is None or content.text(each).strip():
            yield Child(element, each)


def _repeats(element: Element, scope: Scope) -> Iterator[Scope]:
    assert element.repeat
    items: Any = element.repeat.value(scope)
    if isinstance(items, str) and items:
        items = [item.strip() for item in items.split(",") if item.strip()]
    elif not isinstance(items, tuple | list | Table | Mapping) or isinstance(items, Row):
        items = range(1, element.repeat.whole(scope, "A repeat") + 1)
    for index, item in enumerate(items, 1):
        yield scope.child({element.item: item, "index": index})


def children_of(holder: Holder, scope: Scope, easel: Easel) -> list[Child]:
    return [child for each in holder.children for child in instances(each, scope, easel)]


def part_of(use: Use, scope: Scope, easel: Easel) -> tuple[Sequence[Element], Scope]:
    """The elements that `use` stands for, and the names that they see."""
    given = {name: template.value(scope) for name, template in use.given.items()}
    if use.use in easel.layout.parts:
        return easel.layout.parts[use.use], scope.child(given)
    try:
        layout = easel.studio.layout(use.use, use.at)
    except Fault as fault:
        if easel.layout.parts and fault.problem.code == "unknown-layout":
            hint = f"{fault.problem.hint} This layout's parts are: {', '.join(easel.layout.parts)}."
            fault.problem = fault.problem._replace(hint=hint)
        raise
    scope = scope.child(given)
    for name, template in layout.settings.items():
        if name not in given:
            scope[name] = template.value(scope)
    return layout.elements, scope


def _sides(given: Setting[Any] | None, scope: Scope, room: Box) -> tuple[float, ...]:
    margins = given and given.get(scope)
    return (
        tuple(side.within(room.width, room.height) for side in margins) if margins else _NO_MARGINS
    )


def inset(box: Box, given: Setting[Any] | None, scope: Scope, room: Box | None = None) -> Box:
    if given is None:
        return box
    top, right, bottom, left = _sides(given, scope, room or box)
    return Box(box.x + left, box.y + top, box.width - left - right, box.height - top - bottom)


def _given_size(element: Element, scope: Scope, room: Box) -> tuple[float | None, float | None]:
    _, _, across, down = room
    both = None if isinstance(element, Text) else element.size and element.size.get(scope)
    wide = element.width and element.width.get(scope)
    high = element.height and element.height.get(scope)
    side = both.within(across, down) if both else None
    width = wide.across(across, down) if wide else side
    height = high.down(across, down) if high else side
    if isinstance(element, Icon):
        return width or height, height or width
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
    across, down = default
    if anchor := element.anchor and element.anchor.get(scope):
        across = _SHARES[anchor.split("-")[-1]] if anchor.endswith(("left", "right")) else 0.5
        down = _SHARES[anchor.split("-")[0]] if anchor.startswith(("top", "bottom")) else 0.5
    dx = setting(element.x, scope, _ZERO).across(room.width, room.height)
    dy = setting(element.y, scope, _ZERO).down(room.width, room.height)
    x, width = _along(slot.x, slot.width, width, dx, across)
    y, height = _along(slot.y, slot.height, height, dy, down)
    return Box(x, y, width, height)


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
        length = _content_length(child, Box(0, 0, wide, height or room.height), down, easel)
    return None if length is None else length + (top + bottom if down else left + right)


def _content_length(child: Child, room: Box, down: bool, easel: Easel) -> float | None:
    element, scope = child
    if isinstance(element, Text):
        block, _ = set_text(element, room.width, math.inf, scope, easel, Log())  # drawing reports
        return block.height if down else block.width
    if isinstance(element, Icon):
        return None if down else room.height
    if not isinstance(element, Holder | Use):
        return None
    easel.depth += 1
    try:
        limits.NESTING.hold(easel.depth, element.at)
        if isinstance(element, Use):
            elements, scope = part_of(element, scope, easel)
            inner = [each for part in elements for each in instances(part, scope, easel)]
            return max(filter(None, (_natural(c, room, down, easel) for c in inner)), default=None)
        return _holder_length(element, scope, room, down, easel)
    finally:
        easel.depth -= 1


def _holder_length(
    holder: Holder, scope: Scope, room: Box, down: bool, easel: Easel
) -> float | None:
    children = children_of(holder, scope, easel)
    inside = inset(room, holder.padding, scope)
    padding = room.height - inside.height if down else room.width - inside.width
    if isinstance(holder, Across | Tiled) and down:
        breadths = [slot.width for slot in _slots(holder, children, inside, scope, easel)]
    else:
        breadths = [inside.width] * len(children)
    lengths = [_natural(c, inside, down, easel, b) for c, b in zip(children, breadths, strict=True)]
    known = [length for length in lengths if length is not None]
    if not known:
        return None
    gap = _gap(holder, inside, scope) if isinstance(holder, Flow) else 0.0
    if isinstance(holder, Tiled):
        columns = _columns(holder, scope)
        cells = math.ceil(len(children) / columns) if down else min(columns, len(children))
        return padding + cells * (max(known) + gap) - gap
    if isinstance(holder, Down if down else Across):
        return padding + sum(known) + gap * (len(known) - 1) if known == lengths else None
    return padding + max(known)


def _gap(flow: Flow, box: Box, scope: Scope) -> float:
    return setting(flow.gap, scope, _ZERO).within(box.width, box.height)


def _columns(grid: Tiled, scope: Scope) -> int:
    return max(grid.columns.whole(scope, "A number of columns"), 1)


def _lengths(children: list[Child], box: Box, down: bool, room: float, easel: Easel) -> list[float]:
    """Shares a row's or a column's length. What grows takes the rest; texts give way."""
    naturals = [
        0.0 if c.element.grow and not _fixed(c, box, down) else _natural(c, box, down, easel)
        for c in children
    ]
    grows = [c.element.grow or float(n is None) for c, n in zip(children, naturals, strict=True)]
    lengths = [natural or 0.0 for natural in naturals]
    spare = room - sum(lengths)
    if spare >= 0:
        return [n + spare * g / (sum(grows) or 1) for n, g in zip(lengths, grows, strict=True)]
    # The longest gives most, so that a title keeps its size above a long rule.
    gives = [0.0 if _fixed(c, box, down) else n * n for c, n in zip(children, lengths, strict=True)]
    if not any(gives):
        return lengths
    return [max(n + spare * g / sum(gives), 0.0) for n, g in zip(lengths, gives, strict=True)]


def _fixed(child: Child, box: Box, down: bool) -> bool:
    return _given_size(*child, box)[down] is not None


def _slots(flow: Flow, children: list[Child], box: Box, scope: Scope, easel: Easel) -> list[Box]:
    gap = _gap(flow, box, scope)
    justify = (flow.justify and flow.justify.get(scope)) or "start"
    if isinstance(flow, Tiled):
        return list(_cells(len(children), _columns(flow, scope), box, gap, justify))
    down = isinstance(flow, Down)
    room = (box.height if down else box.width) - gap * (len(children) - 1)
    lengths = _lengths(children, box, down, room, easel)
    spare = room - sum(lengths)
    if spare < -0.01:
        what = "column" if down else "row"
        message = f"What is in this {what} needs {-spare:.1f} mm more than it has"
        easel.log.error(
            "layout-overflow", message, flow.at, f"Make them smaller, or the {what} larger."
        )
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
    return slots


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
    children = children_of(flow, scope, easel)
    share = _SHARES.get((flow.align and flow.align.get(scope)) or "center", 0.5)
    default = (share, 0.5) if isinstance(flow, Down) else (0.5, share)
    for child, slot in zip(children, _slots(flow, children, box, scope, easel), strict=True):
        own = anchored(child, slot, None if isinstance(flow, Tiled) else box, default)
        if child.element.grow and not isinstance(flow, Tiled):
            full = inset(slot, child.element.margin, child.scope, box)
            grown = (
                {"y": full.y, "height": full.height}
                if isinstance(flow, Down)
                else {"x": full.x, "width": full.width}
            )
            own = own._replace(**grown)
        yield child, own
