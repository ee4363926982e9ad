"""Quick proofs from an outline. Each is sound; between them lie the cases left to the search."""

from typing import NamedTuple

from pnp.check.setup.matching import Matching
from pnp.check.setup.moves import Effort, Tally, union
from pnp.check.setup.outline import Demand, Drain, Outline

_TESTS = ("floor", "cap")
Plan = dict[int, dict[int, int]]  # by move: how many to take from each lot


class Bounds(NamedTuple):
    verdict: bool | None
    doubt: int  # the move that fails, or the first that might
    plan: Plan  # for the picks by hand


def judge(outline: Outline, effort: Effort) -> Bounds:
    effort.spend(len(outline.demands) ** 2 // 2 + len(outline.masks))
    matching = Matching(outline.supply.numbers, effort)
    failing = _hopeless(outline, matching)
    plan = {
        demand.position: matching.draw(demand.maybe, demand.low)
        for demand in outline.demands
        if demand.way == "hand" and demand.maybe in matching.shares
    }
    if failing is not None:
        return Bounds(False, failing, plan)
    doubts = _doubts(outline, plan)
    for demand in doubts:
        effort.spend(len(outline.demands))
        if _beaten(outline, demand):
            return Bounds(False, demand.position, plan)
    if doubts:
        return Bounds(None, doubts[0].position, plan)
    return Bounds(outline.complete or None, len(outline.extents) - 1, plan)


def _hopeless(outline: Outline, matching: Matching) -> int | None:
    """The first move that fails even if every draw and choice goes as well as it can."""
    drain = Drain(outline.supply)
    for demand in outline.demands:
        if demand.way == "cap":
            fails = drain.least(demand.sure) > demand.high
        elif demand.way == "floor":
            fails = drain.most(demand.maybe) < demand.low
        else:
            fails = matching.meet(demand.maybe, demand.low) > 0
            drain.add(demand)
        if fails:
            return demand.position
    return None


def _doubts(outline: Outline, plan: Plan) -> list[Demand]:
    """The demands that might fail if hands follow the plan where nothing can upset it."""
    left = list(outline.supply.numbers)
    unsettled, watched = [], 0
    for demand in outline.demands:
        picks = plan[demand.position] if demand.way == "hand" else None
        safe = demand.sure & ~watched if demand.low == demand.high else 0
        if picks and not union(1 << lot for lot in picks) & ~safe:
            for lot, count in picks.items():
                left[lot] -= count
        elif demand.high or demand.way in _TESTS:
            unsettled.append(demand)
            watched |= demand.maybe
    drain, doubts = Drain(Tally(left)), []
    for demand in unsettled:
        if demand.way == "cap":
            fails = drain.most(demand.maybe) > demand.low
        else:
            fails = drain.least(demand.sure) < demand.high
        if fails:
            doubts.append(demand)
        if demand.way not in _TESTS:
            drain.add(demand)
    return doubts


def _beaten(outline: Outline, target: Demand) -> bool:
    """Whether earlier draws and choices can take away what a demand needs, whatever hands do."""
    if target.way == "cap":
        return False
    left = outline.supply(target.maybe)
    for demand in outline.demands:
        if demand is target:
            break
        inside = demand.maybe and not demand.maybe & ~target.maybe
        covers = demand.way != "hand" and not demand.loose and not target.maybe & ~demand.sure
        if demand.way not in _TESTS and (inside or covers):
            left -= demand.low
    return max(left, 0) < target.low
