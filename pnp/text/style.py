"""Styled text, before it is set."""

from collections.abc import Callable
from typing import NamedTuple

from pnp.base.colors import BLACK, Color
from pnp.scene.items import Group, Stroke
from pnp.text.fonts import Typeface


class Symbol(NamedTuple):
    """An icon, drawn in the square from (0, 0) to (1, 1) in any colour."""

    name: str
    draw: Callable[[Color], Group]


class Style(NamedTuple):
    """All but the size, so that shrinking a text shapes nothing again."""

    typeface: Typeface
    color: Color = BLACK
    bold: bool = False
    italic: bool = False
    scale: float = 1.0  # of the paragraph's size
    letter_spacing: float = 0.0  # in ems
    outline: Stroke | None = None
    link: str = ""  # reported back with the boxes that it covers


class Span(NamedTuple):
    text: str
    style: Style
    symbol: Symbol | None = None  # drawn instead of the text
