"""Boards."""

from collections.abc import Iterator

from pnp.draw.studio import Studio
from pnp.game.board import Board
from pnp.game.component import Design
from pnp.scene.geometry import Box, polygon, rectangle
from pnp.scene.items import Group, Path, Stroke
from pnp.scene.page import Piece

Spec = Board


def draw(component: Board, design: Design, studio: Studio) -> Iterator[Piece]:
    if not component.printed:
        return
    grid = component.lay_out(studio.scope)
    stroke = Stroke(studio.game.palette["ink"], 0.2)
    cells = tuple(Path(polygon(grid.outline(space)), None, stroke) for space in grid.spaces)
    outline = rectangle(Box(0, 0, *grid.size))
    yield Piece(
        component.id,
        design.number,
        design.name,
        design.copies,
        component.at,
        "board",
        *grid.size,
        outline,
        Group(cells),
    )
