"""Tokens: small flat pieces."""

from collections.abc import Iterator

from pnp.base.units import Size
from pnp.draw.flat import draw_flat
from pnp.draw.studio import Studio
from pnp.game.component import Design, Flat
from pnp.scene.page import Piece


class Spec(Flat):
    NOUN = "token"
    SIZE = Size(20.0, 20.0)
    SHAPE = "circle"


def draw(component: Spec, design: Design, studio: Studio) -> Iterator[Piece]:
    yield draw_flat(component, design, "token", "token", 1.0, studio)
