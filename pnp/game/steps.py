"""The steps of the set-up."""

from collections.abc import Mapping

from pnp.game.formula import Expr, Template
from pnp.game.players import PlayerCounts
from pnp.game.record import NOTHING, Record, key

Amount = Expr | Mapping[PlayerCounts, Expr]


class Step(Record):
    when: Expr | None = key("Do it only if this is true.", default=None)
    say: Template | None = key("The rulebook's wording for this step.", default=None)
    silence: Mapping[str, str] = key("Warnings to leave out, each with a reason.", default=NOTHING)


class Take(Step):
    """A step that takes pieces from components or piles."""

    sources: tuple[str, ...] = ()
    count: Amount | None = key("How many: an expression, a table or `all`.", default=None)
    where: Expr | None = key("Only pieces for which this is true.", default=None)


class Give(Take):
    TAG = "give"
    sources: tuple[str, ...] = key("A component or a pile.", spelled="give")
    to: str = key("`each` or a role. Without it, the common supply.", default="")


class Remove(Take):
    TAG = "remove"
    sources: tuple[str, ...] = key("What goes back to the box.", spelled="remove")


class Shuffle(Take):
    TAG = "shuffle"
    sources: tuple[str, ...] = key("What to shuffle: all that is left of it.", spelled="shuffle")
    into: str = key("The pile.")


class Put(Take):
    TAG = "place"
    sources: tuple[str, ...] = key("What to place.", spelled="place")
    onto: str = key("The board.")
    use_all: bool = key("Nothing may be left over.", default=False)


class Need(Take):
    TAG = "need"
    sources: tuple[str, ...] = key("What play may use up.", spelled="need")
    why: str = key("The reason for the figure.", default="")


AnyStep = Give | Remove | Shuffle | Put | Need
