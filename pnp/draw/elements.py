"""Draws a layout's elements. One that looks as it did on an earlier face is not drawn again."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from pnp.base import limits
from pnp.base.problems import Fault, Log, Problem
from pnp.draw import arrange, figures, lettering, pictures
from pnp.draw.arrange import Child
from pnp.draw.easel import Easel
from pnp.game import layout
from pnp.game.cells import Unknown
from pnp.game.formula import Path, follow, setting
from pnp.game.layout import Element, Flow, Holder, Use
from pnp.game.record import Record
from pnp.game.scope import Scope
from pnp.scene.geometry import Box, turn
from pnp.scene.items import Group, Item

_UNSET = object()


def draw_elements(elements: Iterable[Element], box: Box, scope: Scope, easel: Easel) -> list[Item]:
    """Each element by its own anchor in the box."""
    items: list[Item] = []
    for element in elements:

        def draw(element: Element = element) -> list[Item]:
            children = arrange.instances(element, scope, easel)
            return [
                item
                for each in children
                for item in _draw(each, arrange.anchored(each, box), easel)
            ]

        items += _remembered(element, box, scope, easel, draw)
    return items


def _remembered(
    element: Element, box: Box, scope: Scope, easel: Easel, draw: Callable[[], list[Item]]
) -> list[Item]:
    reads = _reads(element, easel)
    key = (element, easel.layout, box, easel.trim, *[_stamp(scope, path) for path in reads])
    memory = easel.studio.drawn
    if key in memory:
        return memory[key]  # type: ignore[no-any-return]
    outer, troubles = (easel.log, easel.element), len(easel.found)
    easel.log, easel.element = Log(), element
    items: list[Item] = []
    try:
        items = draw()
    except Fault as fault:
        if fault.problem.code == "limit":
            raise
        easel.log.add(fault.problem)
    finally:
        easel.found += [(element, problem) for problem in _unsilenced(easel.log.problems, element)]
        easel.log, easel.element = outer
    if len(items) != 1 or not isinstance(items[0], Group):
        items = [Group(tuple(items))] if items else []
    if len(easel.found) == troubles:
        memory[key] = items
    return items


def _unsilenced(problems: Iterable[Problem], element: Element) -> Iterator[Problem]:
    return (p for p in problems if p.severity == "error" or p.code not in element.silence)


def _stamp(scope: Scope, path: Path) -> Any:
    try:
        return _hashable(follow(scope, path))
    except (Unknown, Fault):
        return _UNSET  # a name that the element itself gives, or one that drawing will report


def _hashable(value: Any) -> Any:
    if isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return (str(value),)  # 007 and 7 are equal but print differently
    if isinstance(value, tuple | list):
        return (*map(_hashable, value), None)
    if isinstance(value, Mapping) and type(value).__hash__ is not object.__hash__:
        return _hashable(list(value.items()))
    return value


def _reads(element: Element, easel: Easel) -> tuple[Path, ...]:
    """Every name that the element or anything in it depends on."""
    memory, key = easel.studio.drawn, (element, easel.layout)
    if key not in memory:
        paths, parts = map(set, own_reads(element))
        seen: set[Any] = set()
        while parts:
            seen.add(name := parts.pop())
            try:
                found = easel.layout.parts.get(name) or easel.studio.layout(name, element.at)  # type: ignore[call-overload,arg-type]
            except Fault:
                continue
            for record in found if isinstance(found, tuple) else (found,):
                more, uses = own_reads(record)
                paths |= more
                parts |= uses - seen
        memory[key] = tuple(paths)
    return memory[key]  # type: ignore[no-any-return]


@lru_cache(maxsize=4096)
def own_reads(record: Record) -> tuple[frozenset[Path], frozenset[str]]:
    """The names that a record's formulas read, and the parts that it uses."""
    paths: set[Path] = set()
    parts = {record.use} if isinstance(record, Use) else set()
    waiting = [value for name, value in vars(record).items() if name not in ("at", "places")]
    while waiting:
        value = waiting.pop()
        if isinstance(value, Record):
            more, uses = own_reads(value)
            paths |= more
            parts |= uses
        elif isinstance(value, tuple | Mapping):
            waiting += value.values() if isinstance(value, Mapping) else value
        else:
            paths |= getattr(value, "reads", set())
    return frozenset(paths), frozenset(parts)


def _draw(child: Child, box: Box, easel: Easel) -> list[Item]:
    element, scope = child
    angle = setting(element.rotate, scope, 0.0) % 360
    if angle % 180 == 90:  # the box is where it lands, so a turned text runs along its long side
        x, y = box.center
        box = Box(x - box.height / 2, y - box.width / 2, box.height, box.width)
    if min(box.width, box.height) <= 0 and not isinstance(
        element, layout.Text | layout.Line | Holder | Use
    ):
        if isinstance(element, layout.Icon | layout.Art):
            hint = "Give it a size, or make its neighbours smaller."
            raise Fault(
                "layout-overflow", f"There is no room left for the {element.TAG}", element.at, hint
            )
        return []
    easel.depth += 1
    try:
        limits.NESTING.hold(easel.depth, element.at)
        items = _DRAWERS.get(type(element), _draw_holder)(element, box, scope, easel)
    finally:
        easel.depth -= 1
    opacity = min(max(setting(element.opacity, scope, 1.0), 0.0), 1.0)
    if items and (angle or opacity < 1):
        return [Group(tuple(items), turn(angle, box.center) if angle else None, opacity=opacity)]
    return items


def _draw_use(element: Use, box: Box, scope: Scope, easel: Easel) -> list[Item]:
    elements, scope = arrange.part_of(element, scope, easel)
    return draw_elements(elements, box, scope, easel)


def _draw_holder(element: Holder, box: Box, scope: Scope, easel: Easel) -> list[Item]:
    inside = arrange.inset(box, element.padding, scope)
    if isinstance(element, Flow):
        items: list[Item] = []
        for child, own in arrange.flowed(element, inside, scope, easel):

            def draw(child: Child = child, own: Box = own) -> list[Item]:
                return _draw(child, own, easel)

            items += _remembered(child.element, own, child.scope, easel, draw)
    else:
        items = draw_elements(element.children, inside, scope, easel)
    if not (element.fill or element.stroke or element.clip) or min(box.width, box.height) <= 0:
        return items
    name = (element.outline and element.outline.get(scope)) or "rect"
    outline = figures.shape_outline(element, name, box, scope, easel)
    panel = figures.painted(element, outline, box, scope, easel)
    if not element.clip:
        return [*panel, *items]
    # The edge goes over what is clipped, or the clip would cover half of it.
    edge = [path._replace(fill=None) for path in panel if path.stroke]
    return [*panel, Group(tuple(items), clip=outline), *edge]


_DRAWERS: dict[type[Element], Callable[[Any, Box, Scope, Easel], list[Item]]] = {
    layout.Shape: figures.draw_shape,
    layout.Polygon: figures.draw_polygon,
    layout.Line: figures.draw_line,
    layout.Drawing: figures.draw_path,
    layout.Text: lettering.draw_text,
    layout.Icon: pictures.draw_icon,
    layout.Art: pictures.draw_image,
    layout.Pattern: pictures.draw_pattern,
    layout.Use: _draw_use,
}
