"""Every printed design of a game, drawn."""

from collections.abc import Iterator

from pnp.draw.kinds import module_of
from pnp.draw.studio import Studio
from pnp.scene.page import Piece


def draw_pieces(studio: Studio) -> Iterator[Piece]:
    for component in studio.game.components.values():
        if component.provided:
            continue
        draw = module_of(component.kind).draw
        for design in component.designs:
            with studio.log.catching():
                yield from draw(component, design, studio)
