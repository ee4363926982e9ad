"""Pages as SVG, in true millimetres. Letters are outlines, so no font need be installed."""

import re
from base64 import b64encode
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

from svgwrite import Drawing

from pnp.base.colors import Color
from pnp.export.numbers import number, numbers
from pnp.export.reuse import repeated
from pnp.scene.geometry import Outline, shift, transformed
from pnp.scene.items import GlyphRun, Gradient, Group, Image, Item, Paint, Path, Stroke
from pnp.scene.page import Page

_EM = 1000  # glyphs are defined large, where three decimals lose nothing
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def svg_of(page: Page, title: str = "", prefix: str = "", validate: bool = False) -> str:
    """`prefix` keeps ids apart where several drawings share one HTML page."""
    width, height = number(page.width), number(page.height)
    drawing = Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=validate
    )
    if title:
        drawing.set_desc(title=_NOT_XML.sub("", title))
    drawing.add(_Writer(drawing, repeated([page.scene]), prefix).item(page.scene))
    return str(drawing.tostring())


@lru_cache(maxsize=4096)
def path_data(outline: Outline) -> str:
    return " ".join([f"{op} {numbers(at)}".strip() for op, at in outline]) or "M 0 0"


class _Writer:
    def __init__(self, drawing: Any, again: set[str], prefix: str) -> None:
        self.drawing, self.again, self.prefix = drawing, again, prefix
        self.ids: dict[Hashable, str] = {}

    def define(self, key: Hashable, make: Callable[[], Any]) -> str:
        if key not in self.ids:
            element = make()
            element["id"] = self.ids[key] = f"{self.prefix}d{len(self.ids)}"
            self.drawing.defs.add(element)
        return f"#{self.ids[key]}"

    def item(self, item: Item) -> Any:
        if isinstance(item, Group):
            if item.digest in self.again:
                return self.drawing.use(self.define(item.digest, lambda: self.group(item)))
            return self.group(item)
        if isinstance(item, Path):
            rule = {"fill_rule": "evenodd"} if item.even_odd else {}
            return self.drawing.path(
                path_data(item.outline), **self.fill(item.fill), **_pen(item.stroke), **rule
            )
        return self.text(item) if isinstance(item, GlyphRun) else self.image(item)

    def group(self, group: Group) -> Any:
        element = self.drawing.g()
        element.elements += [self.item(item) for item in group.items]
        if group.transform:
            element["transform"] = f"matrix({numbers(group.transform, 6)})"
        if group.opacity < 1:
            element["opacity"] = number(group.opacity)
        if (clip := group.clip) is not None:
            element["clip-path"] = f"url({self.define(('clip', clip), lambda: self.clip(clip))})"
        return element

    def clip(self, outline: Outline) -> Any:
        clip = self.drawing.clipPath()
        clip.add(self.drawing.path(path_data(outline)))
        return clip

    def fill(self, paint: Paint | None) -> dict[str, str]:
        if isinstance(paint, Gradient):
            return {"fill": f"url({self.define(paint, lambda: self.gradient(paint))})"}
        return _color("fill", paint) if paint else {"fill": "none"}

    def gradient(self, gradient: Gradient) -> Any:
        colors, start, end, radial = gradient
        if radial:
            reach = abs(complex(*end) - complex(*start))
            element = self.drawing.radialGradient(start, reach, gradientUnits="userSpaceOnUse")
        else:
            element = self.drawing.linearGradient(start, end, gradientUnits="userSpaceOnUse")
        for index, color in enumerate(colors):
            element.add_stop_color(
                number(index / (len(colors) - 1)), color.hex, number(color.opacity)
            )
        return element

    def text(self, run: GlyphRun) -> Any:
        font, scale = run.font, run.size / _EM
        uses = []
        for id, x, y in run.placed():
            if outline := font.outline(id):
                shape = self.define((font, id), lambda o=outline: self.drawing.path(_glyph_data(o)))  # type: ignore[misc]
                at = (number((x - run.x) / scale, 1), number((y - run.y) / scale, 1))
                uses.append(self.drawing.use(shape, at))
        element = self.drawing.g(transform=f"matrix({numbers(shift(run.x, run.y, scale), 7)})")
        element.set_desc(desc=_NOT_XML.sub("", run.text))
        if run.stroke:
            wide = run.stroke._replace(width=run.stroke.width / scale)
            element.add(self.drawing.g(fill="none", **_pen(wide))).elements += uses
        element.add(self.drawing.g(**_color("fill", run.color))).elements += uses
        return element

    def image(self, image: Image) -> Any:
        picture, (x, y, width, height) = image

        def embedded() -> Any:
            address = f"data:image/{picture.format};base64,{b64encode(picture.data).decode()}"
            return self.drawing.image(
                address, size=(picture.width, picture.height), preserveAspectRatio="none"
            )

        matrix = numbers((width / picture.width, 0, 0, height / picture.height, x, y), 8)
        return self.drawing.use(
            self.define(picture.digest, embedded), transform=f"matrix({matrix})"
        )


@lru_cache(maxsize=4096)
def _glyph_data(outline: Outline) -> str:
    large = transformed(outline, shift(0, 0, _EM))
    return " ".join([f"{op} {numbers(at, 1)}".strip() for op, at in large])


def _color(name: str, color: Color) -> dict[str, str]:
    opacity = {f"{name}_opacity": number(color.opacity)} if color.opacity < 1 else {}
    return {name: color.hex, **opacity}


def _pen(stroke: Stroke | None) -> dict[str, str]:
    if stroke is None:
        return {}
    pen = {**_color("stroke", stroke.color), "stroke_width": number(stroke.width)}
    if stroke.dash:
        pen["stroke_dasharray"] = numbers(stroke.dash)
    if stroke.round:
        pen.update(stroke_linecap="round", stroke_linejoin="round")
    return pen
