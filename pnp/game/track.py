"""Tracks: a run of numbered spaces, by itself or round a board."""

from collections.abc import Mapping
from typing import Literal

from pnp.base.limits import Limit
from pnp.base.problems import Fault
from pnp.base.units import Size
from pnp.game.component import Faced
from pnp.game.formula import Expr, Template
from pnp.game.record import NOTHING, Record, key
from pnp.game.scope import Scope

SPACES = Limit(2_000, "spaces on a track or dial")


class Numbers(Record):
    """The numbers along a track or round a dial."""

    first: Expr | None = key("Its first number; 0 by default.", default=None, spelled="from")
    last: Expr | None = key("Its last number.", default=None, spelled="to")
    step: Expr | None = key("From one number to the next; 1 by default.", default=None)
    marks: Mapping[str, Template] = key("A word or :icon: for some numbers.", default=NOTHING)

    def numbers(self, scope: Scope) -> range:
        """In the order printed, which may count down."""
        if self.last is None:
            raise Fault("missing-key", "'to' is missing", self.at, "Add `to:` and its last number.")
        first, last = (_integer(each, scope) for each in (self.first, self.last))
        step = abs(_integer(self.step, scope)) if self.step else 1
        if not step or (last - first) % step:
            message = f"Steps of {step} do not lead from {first} to {last}"
            raise Fault("bad-value", message, self.place("step"), "Change `step` or `to`.")
        SPACES.hold(abs(last - first) // step + 1, self.place("to"))
        return range(first, last + 1, step) if last >= first else range(first, last - 1, -step)

    def marked(self, scope: Scope) -> dict[int, Template]:
        numbers = self.numbers(scope)
        known = {str(number): number for number in numbers}
        for name, mark in self.marks.items():
            if name not in known:
                hint = f"Its numbers run from {numbers[0]} to {numbers[-1]}."
                raise Fault("outside-grid", f"There is no space {name} to mark", mark.at, hint)
        return {known[name]: mark for name, mark in self.marks.items()}


def _integer(expression: Expr | None, scope: Scope) -> int:
    value = expression.value(scope) if expression else 0
    if expression and (not isinstance(value, int | float) or value % 1):
        message = f"'{expression}' is not a whole number"
        raise Fault("bad-value", message, expression.at, "Write one such as 0, 20 or -5.")
    return int(value)


class Ring(Numbers):
    """A track round the edge of a board."""

    SHORT = "to"

    cell: Size = key("The least size of a space.", default=Size(14.0, 14.0))


class Track(Faced, Numbers):
    NOUN = "track"
    IN_PLAY = False

    cell: Size = key("The size of a space.", default=Size(16.0, 16.0))
    path: Literal["straight", "snake", "loop"] | None = key(
        "How it runs: straight if that fits a page, or else a snake.", default=None
    )
    across: int = key("Spaces in a row of a snake or loop.", default=0, spelled="columns")
