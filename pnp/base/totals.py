"""Running totals of the work in one pass over a game, however deep in the code it is done."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_totals: ContextVar[dict[Hashable, float]] = ContextVar("totals")


@contextmanager
def running_totals() -> Iterator[None]:
    token = _totals.set({})
    try:
        yield
    finally:
        _totals.reset(token)


def add_to_total(work: Hashable, amount: float) -> float:
    """The total so far. Outside any pass, nothing is counted."""
    if (totals := _totals.get(None)) is None:
        return 0
    totals[work] = total = totals.get(work, 0) + amount
    return total
