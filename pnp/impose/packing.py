"""Rectangles on sheets, in blocks of one size that straight cuts set free."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush, nlargest
from typing import NamedTuple

from pnp.base.units import EPSILON, Size
from pnp.scene.geometry import Box

_MOST_GAPS = 200  # only the largest are remembered, which bounds the work for each size


class Lot(NamedTuple):
    """Things of one size."""

    cell: Size
    members: list[int]
    alone: bool = False  # each is a block to itself


class Block(NamedTuple):
    """A grid, filled row by row. Only its last row can be short."""

    members: list[int]
    room: Box  # the gap that it was put in; it lies in the top left corner
    cell: Size  # as it lies
    across: int
    turned: bool

    @property
    def down(self) -> int:
        return -(-len(self.members) // self.across)

    @property
    def box(self) -> Box:
        width, height = self.cell
        return Box(self.room.x, self.room.y, self.across * width, self.down * height)


class Sheet(NamedTuple):
    area: Box
    blocks: list[Block]


class Habit(NamedTuple):
    """One way to pack."""

    gutter: float  # between blocks
    tidy: bool = False  # a size takes one block a sheet
    columns: bool = False  # what a block leaves is cut down the page first


def times(room: float, cell: float, gap: float = 0.0) -> int:
    """How often a cell goes into the room."""
    return max(int((room + gap + EPSILON) / (cell + gap)), 0)


def fits(cell: Size, room: Box) -> bool:
    """Either way up."""
    return min(cell) <= min(room[2:]) + EPSILON and max(cell) <= max(room[2:]) + EPSILON


class Packer:
    def __init__(self, habit: Habit) -> None:
        self.habit = habit
        self.sheets: list[Sheet] = []
        self._gaps: list[tuple[int, Box]] = []  # with the sheet that each is on

    def has_room(self, cell: Size) -> bool:
        """Whether it goes on a sheet that is in use already."""
        return any(fits(cell, gap) for _, gap in self._gaps)

    def add(self, lot: Lot, area: Box) -> None:
        """Fills the gaps that hold most first, then new sheets of that area, which it must fit."""
        usable: list[tuple[int, int, Box]] = []
        others = []
        for number, gap in self._gaps:
            if fits(lot.cell, gap):
                usable.append((-max(self._holds(lot, gap)), number, gap))
            else:
                others.append((number, gap))
        heapify(usable)
        done = 0
        while done < len(lot.members):
            if usable:
                _, number, room = heappop(usable)
            else:
                number, room = len(self.sheets), area
                self.sheets.append(Sheet(area, []))
            block = self._block(lot, done, room)
            self.sheets[number].blocks.append(block)
            done += len(block.members)
            for gap in self._left_by(block):
                if (lot.alone or not self.habit.tidy) and fits(lot.cell, gap):
                    heappush(usable, (-max(self._holds(lot, gap)), number, gap))
                else:
                    others.append((number, gap))
        self._gaps = others + [(number, gap) for _, number, gap in usable]
        if len(self._gaps) > _MOST_GAPS:
            self._gaps = nlargest(_MOST_GAPS, self._gaps, lambda gap: min(gap[1][2:]))

    def _holds(self, lot: Lot, room: Box) -> tuple[int, int]:
        """Upright, and sideways."""
        gap = self.habit.gutter if lot.alone else 0.0
        width, height = lot.cell
        return (
            times(room.width, width, gap) * times(room.height, height, gap),
            times(room.width, height, gap) * times(room.height, width, gap),
        )

    def _block(self, lot: Lot, first: int, room: Box) -> Block:
        upright, sideways = self._holds(lot, room)
        turned = sideways > upright and (lot.alone or upright < len(lot.members))
        cell = Size(*lot.cell[::-1]) if turned else lot.cell
        most = 1 if lot.alone else sideways if turned else upright
        members = lot.members[first : first + most]
        return Block(members, room, cell, min(times(room.width, cell.width), len(members)), turned)

    def _left_by(self, block: Block) -> Iterator[Box]:
        room, box, gutter = block.room, block.box, self.habit.gutter
        x, y = box.right + gutter, box.bottom + gutter
        columns = self.habit.columns
        gaps = [
            Box(x, room.y, room.right - x, room.height if columns else box.height),
            Box(room.x, y, box.width if columns else room.width, room.bottom - y),
        ]
        if short := len(block.members) % block.across:
            x, y = box.x + short * block.cell.width + gutter, y - block.cell.height
            gaps.append(Box(x, y, box.right - x, box.bottom - y))
        return (gap for gap in gaps if gap.width >= 1 and gap.height >= 1)
