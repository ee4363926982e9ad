"""Cards."""

from collections.abc import Iterator

from pnp.draw.flat import draw_flat
from pnp.draw.studio import Studio
from pnp.game.component import Design, Flat
from pnp.scene.page import Piece


class Spec(Flat):
    NOUN = "card"


def draw(component: Spec, design: Design, studio: Studio) -> Iterator[Piece]:
    yield draw_flat(component, design, "card", "auto", 3.0, studio)
