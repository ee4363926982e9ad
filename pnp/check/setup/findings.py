"""A failure of the proof as something a designer can act on."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from pnp.base.problems import Note, Problem
from pnp.base.words import listed
from pnp.check.setup.figures import Figures
from pnp.check.setup.matching import Matching
from pnp.check.setup.moves import Move, opening, union
from pnp.check.setup.outline import Outline
from pnp.check.setup.search import Loss
from pnp.check.setup.verdict import Failure
from pnp.check.setup.wording import briefly, pieces
from pnp.game.component import Component
from pnp.game.steps import AnyStep, Need

_MOST_NOTES = 8


class Finding(NamedTuple):
    """A problem in one play. Those with the same key are one problem."""

    key: Hashable
    problem: Problem
    lacking: int = 0
    components: tuple[Component, ...] = ()
    seats: frozenset[int] = frozenset()  # the colours that it is about


class Gap(NamedTuple):
    wanted: int
    found: int
    mask: int
    counts: dict[int, int]  # by line: the sum behind `wanted`
    removed: int = 0


def finding(failure: Failure, figures: Figures) -> Finding:
    script, move = figures.script, failure.run[failure.position]
    at = script.step(move).at
    if failure.how == "unproved":
        hint = "There are too many outcomes to try. Add spares, or simplify overlapping filters."
        message = "it could not be proved that this step always works, nor that it can fail"
        about = tuple(each.id for each in script.catalog.components(move.reach))
        return Finding(("unproved", about), Problem("unproved", message, at, hint))
    luck = _luck(failure.loss, figures) if failure.how == "sometimes" else []
    example = f", if {listed(note.text for note in luck[:3])}" if luck else ""
    if move.way == "cap":
        return _left_over(failure, figures, example)
    gap = _gap(failure, figures)
    components = tuple(script.catalog.components(gap.mask))
    lacking = max(1, gap.wanted + gap.removed - gap.found)
    what = pieces(script, gap.mask, gap.wanted, move)
    designs = script.catalog.listing(gap.mask)
    seats = frozenset(design.seat for design in designs if design.seat is not None)
    if len(seats) == 1:
        what += " of one colour"
    if gap.found == figures.copies(gap.mask):
        has = f"the box has {gap.found:,}"
    else:
        has = f"only {gap.found:,} to take" if gap.found else "none to take"
        has = f"but finds {has}"
    if gap.removed:
        has += f" and the set-up removes {gap.removed:,}"
    notes = [*_sum(gap, figures), *luck]
    notes += [Note(c.at, f"the box has {_in_box(c, gap.mask, figures)}") for c in components]
    message = f"needs {what}, {has} ({lacking:,} short){example}"
    only = components[0].id if len(components) == 1 else ""
    if failure.how == "always":
        problem = Problem("short", message, at, notes=tuple(notes), component=only)
    else:
        problem = Problem("may-be-short", message, at, notes=tuple(notes), component=only)
    rows = frozenset((design.component, design.row) for design in designs)
    return Finding((problem.code, rows or at), problem, lacking, components, seats)


def _in_box(component: Component, mask: int, figures: Figures) -> str:
    return f"{figures.copies(mask & figures.script.catalog.masks[component.id]):,}"


def _left_over(failure: Failure, figures: Figures, example: str) -> Finding:
    script, move, loss = figures.script, failure.run[failure.position], failure.loss
    action, left = (
        script.lines[move.line].action,
        loss.found if loss and loss.move.way == "cap" else 0,
    )
    what = pieces(script, move.reach, left) if left else f"some of '{action.source}'"
    message = f"ends with {what} left over{example}"
    hint = f"Take {left or 'them'} out of the box, use more, or leave out `use_all`."
    notes = tuple(
        Note(each.at, f"the box has {_in_box(each, move.reach, figures)}")
        for each in script.catalog.components(move.reach)[:_MOST_NOTES]
    )
    problem = Problem("left-over", message, action.step.at, hint, notes=notes)
    return Finding(("left-over", action.step.at, action.source), problem)


def _gap(failure: Failure, figures: Figures) -> Gap:
    move = failure.run[failure.position]
    count = figures.worst(move).count or 0
    loss = failure.loss if failure.loss and failure.loss.move.reach == move.reach else None
    if move.way == "need":
        removed = loss.found if loss else 0
        return Gap(count, figures.copies(move.mask), move.reach, {move.line: count}, removed)
    if move.takes and (gap := _overdrawn(failure, figures)):
        return gap
    if loss and loss.wanted > loss.found:
        return Gap(loss.wanted, loss.found, move.reach, {move.line: count})
    return Gap(count, max(0, count - 1), move.reach, {move.line: count})


def _overdrawn(failure: Failure, figures: Figures) -> Gap | None:
    """The pieces that are too few however they are shared out, and all that is asked of them."""
    taking = [
        (i, figures.worst(m)._replace(record=None)) for i, m in enumerate(failure.run) if m.takes
    ]
    moves = [move for _, move in taking]
    outline = Outline(moves, opening(moves, figures.copies, figures.effort), figures.effort)
    matching = Matching(outline.supply.numbers, figures.effort)
    for first in outline.demands:
        if taking[first.position][0] > failure.position:
            return None
        if matching.meet(first.maybe, first.low):
            break
    else:
        return None
    tight, counts = matching.tight, dict[int, int]()
    inside = [d for d in outline.demands if d is first or (d.maybe and not d.maybe & ~tight)]
    for demand in inside:
        line = moves[demand.position].line
        counts[line] = counts.get(line, 0) + demand.low
    mask = union(moves[demand.position].reach for demand in inside)
    return Gap(sum(counts.values()), outline.supply(tight), mask, counts)


def _sum(gap: Gap, figures: Figures) -> Iterator[Note]:
    by_step: dict[AnyStep, dict[int, int]] = {}
    for line, count in gap.counts.items():
        by_step.setdefault(figures.script.lines[line].action.step, {})[line] = count
    for step, counts in list(by_step.items())[:_MOST_NOTES]:
        why = f" ({step.why})" if isinstance(step, Need) and step.why else ""
        verb = "needs" if isinstance(step, Need) else "takes"
        yield Note(step.at, f"{verb} {figures.working(counts)}{why}")


def _luck(loss: Loss | None, figures: Figures) -> list[Note]:
    return [_outcome(move, pick, figures) for move, pick in loss.luck[:_MOST_NOTES]] if loss else []


def _outcome(move: Move, pick: dict[tuple[int, int], int], figures: Figures) -> Note:
    at = figures.script.step(move).at
    taken = [briefly(figures.script, kind & move.reach, n) for (_, kind), n in pick.items() if n]
    taken[6:] = ["more"] * bool(taken[6:])
    verb = "picks" if move.way == "choice" else "draws"
    return Note(at, f"line {at.line} {verb} {listed(taken)}")
