"""Boards: a grid, printed or only a place on the table."""

from collections.abc import Mapping

from pnp.base import limits
from pnp.base.problems import Fault
from pnp.base.units import Size
from pnp.game.cells import Row
from pnp.game.component import Component
from pnp.game.formula import Expr
from pnp.game.grid import Grid, GridShape, Space, parse_space
from pnp.game.record import NOTHING, key
from pnp.game.scope import Scope


class Board(Component):
    IN_PLAY = False

    grid: GridShape = key("The shape of its cells.", default="square")
    across: Expr = key("How many cells across.", spelled="columns")
    down: Expr = key("How many cells down.", spelled="rows")
    cell: Size = key("The size of a cell. A hex measures across its flats.")
    printed: bool = key("False for a grid that is only a place on the table.", default=True)
    sets: Mapping[str, tuple[Expr, ...]] = key("Named sets of cells.", default=NOTHING)

    def lay_out(self, scope: Scope) -> Grid:
        across, down = self.across.whole(scope), self.down.whole(scope)
        limits.CELLS.hold(across * down, self.at)
        if not across * down:
            raise Fault(
                "bad-value", "The grid has no cells", self.at, "Give it a row and a column."
            )
        spaces = {Space(column, row): Row({}) for row in range(down) for column in range(across)}
        sets = {
            name: frozenset(filter(None, (parse_space(each.source) for each in chosen)))
            for name, chosen in self.sets.items()
        }
        return Grid(self.grid, self.cell, spaces, sets)
