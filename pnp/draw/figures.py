"""Elements that are outlines: shapes, polygons, lines, paths and panels."""

import math
import re

from pnp.base.colors import mix
from pnp.base.problems import Fault
from pnp.base.units import Measure, parse_margins
from pnp.draw.easel import Easel
from pnp.game.formula import Template, bad_value, setting
from pnp.game.layout import Blend, Drawing, Line, Painted, Polygon, Shape
from pnp.game.scope import Scope
from pnp.scene import geometry
from pnp.scene.geometry import Box, Matrix, Outline, Point
from pnp.scene.items import Gradient, Item, Paint, Path, Stroke

_NO_LENGTH = Measure()
_HAIR = Measure(0.3)


def paint_of(fill: Template | Blend | None, box: Box, scope: Scope, easel: Easel) -> Paint | None:
    if not isinstance(fill, Blend):
        color = easel.color(fill, scope)
        return color if color and color.opacity else None
    colors = [color for each in fill.gradient if (color := easel.color(each, scope))]
    if len(colors) < 2:
        return colors[0] if colors else None
    # A fade to nothing keeps its hue, or it would pass through grey.
    seen = next((color for color in colors if color.opacity), colors[0])
    stops = tuple(color if color.opacity else mix(color, seen, 1) for color in colors)
    x, y = box.center
    if fill.radial:
        return Gradient(stops, (x, y), (box.right, box.bottom), radial=True)
    cos, sin = math.cos(math.radians(fill.angle)), math.sin(math.radians(fill.angle))
    reach = (abs(cos) * box.width + abs(sin) * box.height) / 2
    return Gradient(stops, (x - cos * reach, y - sin * reach), (x + cos * reach, y + sin * reach))


def painted(
    element: Painted, outline: Outline, box: Box, scope: Scope, easel: Easel, pen: str = ""
) -> list[Path]:
    """`pen` is the colour of the edge if the element gives neither a fill nor a stroke."""
    fill = paint_of(element.fill, box, scope, easel)
    stroke = None
    if color := easel.color(element.stroke, scope, "" if element.fill or element.stroke else pen):
        width = setting(element.stroke_width, scope, _HAIR).within(*easel.trim[2:])
        dash = (element.dash, element.dash) if element.dash else ()
        soft = isinstance(element, Line | Drawing) and not dash
        stroke = Stroke(color, width, dash, soft) if width > 0 and color.opacity else None
    return [Path(outline, fill, stroke)] if fill or stroke else []


def shape_outline(element: Painted, name: str, box: Box, scope: Scope, easel: Easel) -> Outline:
    radius = setting(element.radius, scope, _NO_LENGTH).within(box.width, box.height)
    if name == "rect" and not radius and not element.rotate:
        box = easel.bled(box)
    return geometry.named_shape(name, box, radius)


def draw_shape(element: Shape, box: Box, scope: Scope, easel: Easel) -> list[Item]:
    outline = shape_outline(element, element.shape.get(scope) or "rect", box, scope, easel)
    return [*painted(element, outline, box, scope, easel, "ink")]


def points_of(template: Template, box: Box, scope: Scope) -> list[Point]:
    """`0 0, 100% 0, 50% 100%-2mm` in a box."""
    points = []
    for pair in filter(str.strip, template.text(scope).split(",")):
        if len(re.sub(r"\s+([+-])\s+", r"\1", pair).split()) != 2:
            hint = "Write each point as two lengths, with commas between points: 0 0, 100% 50%."
            raise Fault("bad-value", f"'{pair.strip()}' is not a point", template.at, hint)
        try:
            x, y, _, _ = parse_margins(pair)
        except ValueError as error:
            raise bad_value(error, template.at) from None
        points.append((box.x + x.across(*box[2:]), box.y + y.down(*box[2:])))
    return points


def draw_polygon(element: Polygon, box: Box, scope: Scope, easel: Easel) -> list[Item]:
    points = points_of(element.polygon, box, scope)
    radius = setting(element.radius, scope, _NO_LENGTH).within(box.width, box.height)
    if not radius and not element.rotate:
        points = _into_bleed(points, easel)
    outline = geometry.polygon(points, radius)
    return [*painted(element, outline, box, scope, easel, "ink")] if points else []


def _into_bleed(points: list[Point], easel: Easel) -> list[Point]:
    """Sides that lie along the cut are pushed out, and the shape inside it stays as it is."""

    def out(point: Point) -> Point:
        reach = easel.bled(Box(*point, 0, 0))
        x, y = point
        return reach.x if reach.x < x else reach.right, reach.y if reach.y < y else reach.bottom

    def along(one: Point, other: Point) -> bool:
        return any(out(one)[i] == out(other)[i] != one[i] for i in (0, 1))

    result = []
    for before, point, after in zip(
        points[-1:] + points, points, points[1:] + points[:1], strict=False
    ):
        arrives, leaves = along(before, point), along(point, after)
        result += [out(point)] * arrives + [point] * (not (arrives and leaves))
        result += [out(point)] * (leaves and not arrives)
    return result


def draw_line(element: Line, box: Box, scope: Scope, easel: Easel) -> list[Item]:
    points = points_of(element.line, box, scope)
    return (
        [*painted(element, geometry.polyline(points), box, scope, easel, "ink")] if points else []
    )


def draw_path(element: Drawing, box: Box, scope: Scope, easel: Easel) -> list[Item]:
    from pnp.draw.path_data import parse_path

    try:
        outline = parse_path(element.path.text(scope))
    except ValueError as error:
        raise bad_value(error, element.path.at) from None
    over_box = Matrix(box.width / 100, 0, 0, box.height / 100, box.x, box.y)
    return [*painted(element, geometry.transformed(outline, over_box), box, scope, easel, "ink")]
