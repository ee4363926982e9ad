"""The easel: what an element may know about the face that it is drawn on."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.base.colors import Color
from pnp.base.problems import Log, Place, Problem
from pnp.draw.studio import Studio
from pnp.game.formula import Template
from pnp.game.layout import Element, Layout
from pnp.game.scope import Scope
from pnp.scene.geometry import Box
from pnp.scene.page import BLEED

_TOUCH = 0.01  # millimetres


class Lettering(NamedTuple):
    """Labels the group of a text element, for the print checks."""

    element: Element
    box: Box  # what the letters cover
    size: float
    color: Color
    bold: bool
    outlined: bool


@dataclass(slots=True)
class Easel:
    studio: Studio
    layout: Layout
    trim: Box
    log: Log
    element: Element | None = None  # the one being drawn
    found: list[tuple[Element, Problem]] = field(default_factory=list)
    count: int = 0
    depth: int = 0

    def color(self, template: Template | None, scope: Scope, default: str = "") -> Color | None:
        text = (template.text(scope).strip() if template else "") or default
        if not text:
            return None
        return self.studio.color(text, template.at if template else self.at)

    def ink(self, template: Template | None, scope: Scope) -> Color:
        return self.color(template, scope) or self.studio.game.palette["ink"]

    @property
    def at(self) -> Place:
        return self.element.at if self.element else self.layout.at

    def bled(self, box: Box) -> Box:
        """The box, run out into the bleed wherever it reaches the cut."""
        left = min(box.x, -BLEED) if box.x <= _TOUCH else box.x
        top = min(box.y, -BLEED) if box.y <= _TOUCH else box.y
        right, bottom = box.right, box.bottom
        if right >= self.trim.width - _TOUCH:
            right = max(right, self.trim.width + BLEED)
        if bottom >= self.trim.height - _TOUCH:
            bottom = max(bottom, self.trim.height + BLEED)
        return Box(left, top, right - left, bottom - top)
