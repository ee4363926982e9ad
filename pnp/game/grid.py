"""Square and hex grids: one model for drawing boards and for checking them."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from pnp.base.units import Size
from pnp.game.cells import Row

GridShape = Literal["square", "hex", "hex-flat"]
Point = tuple[float, float]


class Space(NamedTuple):
    """A cell of a grid, from 0 at the top left. It is written `A1`: column, then row."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{column_letters(self.column)}{self.row + 1}"


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def parse_space(text: str) -> Space | None:
    found = re.fullmatch(r"([A-Z]{1,4})([0-9]{1,6})", text.strip().upper())
    if not found:
        return None
    column = sum((ord(letter) - 64) * 26**i for i, letter in enumerate(reversed(found[1])))
    return Space(column - 1, int(found[2]) - 1)


class Spot(NamedTuple):
    """Somewhere a piece can lie: a cell, an edge or a corner. Positions are in millimetres."""

    name: str
    x: float
    y: float
    spaces: tuple[Space, ...]  # the cells that it touches
    angle: float = 0.0  # of an edge, in degrees clockwise


@dataclass(frozen=True, eq=False)
class Grid:
    """Every second row of a `hex` grid is shifted right, and column of a `hex-flat` down."""

    shape: GridShape
    cell: Size  # the box around one cell
    spaces: Mapping[Space, Row]  # in reading order, each with its fields (terrain, region...)
    sets: Mapping[str, frozenset[Space]] = field(default_factory=dict)
    blocked: frozenset[Space] = frozenset()
    walls: frozenset[frozenset[Space]] = frozenset()  # pairs of cells with a wall between
    diagonal: bool = False  # whether a step on a square grid may cross a corner

    def center(self, space: Space) -> Point:
        (column, row), (width, height) = space, self.cell
        if self.shape == "hex":
            return (column + 0.5 + row % 2 / 2) * width, (0.5 + row * 0.75) * height
        if self.shape == "hex-flat":
            return (0.5 + column * 0.75) * width, (row + 0.5 + column % 2 / 2) * height
        return (column + 0.5) * width, (row + 0.5) * height

    def outline(self, space: Space) -> tuple[Point, ...]:
        """The cell's corners, clockwise."""
        x, y = self.center(space)
        width, height = self.cell
        return tuple((x + dx * width, y + dy * height) for dx, dy in _CORNERS[self.shape])

    @cached_property
    def size(self) -> Size:
        centers = [self.center(space) for space in self.spaces]
        return Size(
            max(x for x, _ in centers) + self.cell.width / 2,
            max(y for _, y in centers) + self.cell.height / 2,
        )

    def around(self, space: Space) -> tuple[Space, ...]:
        """The place beyond each side of `outline`, whether or not the grid has a cell there."""
        column, row = space
        if self.shape == "hex":
            s = row % 2
            steps = [(s, -1), (1, 0), (s, 1), (s - 1, 1), (-1, 0), (s - 1, -1)]
        elif self.shape == "hex-flat":
            s = column % 2
            steps = [(0, -1), (1, s - 1), (1, s), (0, 1), (-1, s), (-1, s - 1)]
        else:
            steps = [(0, -1), (1, 0), (0, 1), (-1, 0)]
        return tuple(Space(column + across, row + down) for across, down in steps)

    def neighbors(self, space: Space) -> tuple[Space, ...]:
        """The cells that share a side with it."""
        return tuple(each for each in self.around(space) if each in self.spaces)

    def distance(self, one: Space, other: Space) -> int:
        """Steps between two cells if nothing were in the way."""
        if self.shape == "square":
            across, down = abs(one.column - other.column), abs(one.row - other.row)
            return max(across, down) if self.diagonal else across + down
        (a, b), (c, d) = (s if self.shape == "hex" else s[::-1] for s in (one, other))
        across, down = (a - b // 2) - (c - d // 2), b - d
        return (abs(across) + abs(down) + abs(across + down)) // 2

    def _passes(self, one: Space, other: Space) -> bool:
        free = other in self.spaces and other not in self.blocked
        return free and frozenset((one, other)) not in self.walls

    def moves(self, space: Space) -> Iterator[Space]:
        """One step away, past no wall. A diagonal step may not cut an obstacle's corner."""
        yield from (each for each in self.around(space) if self._passes(space, each))
        if self.diagonal and self.shape == "square":
            for across, down in ((1, -1), (1, 1), (-1, 1), (-1, -1)):
                goal = Space(space.column + across, space.row + down)
                ways = Space(goal.column, space.row), Space(space.column, goal.row)
                if all(self._passes(space, way) and self._passes(way, goal) for way in ways):
                    yield goal

    def steps_from(self, starts: Iterable[Space]) -> dict[Space, int]:
        """The length of the shortest path round the obstacles to every cell that has one."""
        steps = dict.fromkeys(starts, 0)
        waiting = deque(steps)
        while waiting:
            space = waiting.popleft()
            for each in self.moves(space):
                if each not in steps:
                    steps[each] = steps[space] + 1
                    waiting.append(each)
        return steps

    @cached_property
    def cells(self) -> tuple[Spot, ...]:
        return tuple(Spot(str(space), *self.center(space), (space,)) for space in self.spaces)


_CORNERS: dict[GridShape, tuple[Point, ...]] = {
    "square": ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)),
    "hex": ((0, -0.5), (0.5, -0.25), (0.5, 0.25), (0, 0.5), (-0.5, 0.25), (-0.5, -0.25)),
    "hex-flat": ((-0.25, -0.5), (0.25, -0.5), (0.5, 0), (0.25, 0.5), (-0.25, 0.5), (-0.5, 0)),
}
