"""The figures of a shortage: what is asked, what there is, and how many more would do."""

from typing import NamedTuple

from pnp.check.setup.figures import Figures, lowest
from pnp.check.setup.matching import Matching
from pnp.check.setup.moves import REMOVED, Move, bits, opening, union
from pnp.check.setup.outline import Outline
from pnp.check.setup.search import FOR_A_FIGURE, works
from pnp.check.setup.verdict import Failure, turns_with
from pnp.check.setup.wording import owners

_AMPLE = 1_000  # copies; if so many more do not help, none will


class Gap(NamedTuple):
    move: Move  # the one to blame
    wanted: int
    found: int
    mask: int
    counts: dict[int, int]  # by line: the sum behind `wanted`
    removed: int = 0

    @property
    def lacking(self) -> int:
        return max(1, self.wanted + self.removed - self.found)


class Cure(NamedTuple):
    """So many more of one row, in each of its colours, get the set-up past a failure."""

    more: int
    designs: tuple[int, ...]


def gap_of(failure: Failure, figures: Figures) -> Gap:
    """A later `need` that wants still more of the same pieces gives the figure that counts."""
    gap = _own_gap(failure, figures)
    if failure.how != "always":
        return gap
    later = failure.run[failure.position + 1 :]
    needs = [m for m in later if m.way in ("need", "floor") and m.reach == gap.mask and not m.per]
    if not needs:
        return gap
    removals = [m for m in failure.run if m.to == REMOVED and not m.reach & ~gap.mask]
    removed, found = sum(m.count or 0 for m in removals), figures.copies(gap.mask)
    gaps = (
        Gap(m, m.count, found, gap.mask, {m.line: m.count}, removed * (m.way == "need"))
        for m in needs
        if m.count
    )
    return max([gap, *gaps], key=lambda each: each.lacking)


def _own_gap(failure: Failure, figures: Figures) -> Gap:
    move = failure.move
    counts: dict[int, int] = {}
    for each in _fellows(failure, figures):
        counts[each.line] = counts.get(each.line, 0) + (figures.worst(each).count or 0)
    count = sum(counts.values())
    if not move.reach:
        return Gap(move, count, 0, 0, counts)
    loss = failure.loss if failure.loss and failure.loss.move.reach == move.reach else None
    if move.way == "need":
        removed = loss.found if loss else 0
        return Gap(move, count, figures.copies(move.mask), move.reach, counts, removed)
    if move.takes and (gap := _overdrawn(failure, figures)):
        return gap
    if loss and loss.wanted > loss.found:
        return Gap(move, loss.wanted, loss.found, move.reach, counts)
    return Gap(move, count, max(0, count - 1), move.reach, counts)


def _fellows(failure: Failure, figures: Figures) -> list[Move]:
    """The failing move for every seat. Those that can reach nothing are in runs of their own."""
    script, move = figures.script, failure.move
    if move.reach or not move.takes or any(each.per for each in owners(script, 0, move)):
        return [failure.run[position] for position in turns_with(failure, script)]
    script.effort.spend(len(script.moves) // 4)
    ours = script.lines[move.line].action[:2]  # its step and source
    empty = (each for each in script.moves if each.takes and not each.reach)
    return [each for each in empty if script.lines[each.line].action[:2] == ours]


def _overdrawn(failure: Failure, figures: Figures) -> Gap | None:
    """The pieces that are too few however they are shared out, and all that is asked of them."""
    moves = [figures.worst(move)._replace(record=None) for move in failure.run if move.takes]
    last = sum(move.takes for move in failure.run[: failure.position])
    outline = Outline(moves, opening(moves, figures.copies, figures.effort), figures.effort)
    matching = Matching(outline.supply.numbers, figures.effort)
    so_far = (demand for demand in outline.demands if demand.position <= last)
    first = next((demand for demand in so_far if matching.meet(demand.maybe, demand.low)), None)
    if first is None:
        return None
    tight, counts = matching.tight, dict[int, int]()
    inside = [d for d in outline.demands if d is first or (d.maybe and not d.maybe & ~tight)]
    # Pieces that only pass from one of these piles to another are counted once.
    passing = union(outline.made[demand] for demand in inside) & tight
    for demand in inside:
        if not outline.made[demand] & passing:
            line = moves[demand.position].line
            counts[line] = counts.get(line, 0) + demand.low
    mask = union(moves[demand.position].reach for demand in inside)
    return Gap(failure.move, sum(counts.values()), outline.supply(tight & ~passing), mask, counts)


def cure_of(failure: Failure, gap: Gap, figures: Figures) -> Cure | None:
    """Proved, since a draw that took four aces may take a fifth as well."""
    designs, copies = figures.script.catalog.designs, figures.copies
    start = [move for move in failure.run[: failure.position + 1] if move.way != "cap"]
    reach = list(bits(failure.move.reach))

    def enough(cure: Cure) -> bool:
        figures.effort.spend(len(copies.numbers) // 4)
        more = copies.but({index: copies.numbers[index] + cure.more for index in cure.designs})
        return works(start, more, figures.effort, FOR_A_FIGURE)

    def least(row: tuple[int, ...]) -> Cure | None:
        if enough(cure := Cure(gap.lacking, row)):
            return cure
        if not enough(Cure(most := gap.lacking + _AMPLE, row)):
            return None
        return Cure(lowest(lambda more: enough(Cure(more, row)), gap.lacking + 1, most), row)

    for tried in dict.fromkeys(reach[:1] + reach[-1:]):
        if cure := least(tuple(i for i in reach if designs[i].row is designs[tried].row)):
            return cure
    return None
