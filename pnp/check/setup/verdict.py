"""Finds each first thing that goes wrong in a run of moves, and nothing that follows from it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pnp.check.setup.figures import lowest
from pnp.check.setup.moves import Effort, Move, Tally, strands
from pnp.check.setup.search import Loss, Undecided, loss_in, works


class Failure(NamedTuple):
    run: Sequence[Move]
    position: int  # of the first move that cannot be counted on
    how: Literal["always", "sometimes", "unproved"]
    loss: Loss | None = None  # an example


def failures(moves: Sequence[Move], copies: Tally, effort: Effort) -> Iterator[Failure]:
    for index, move in reversed(list(enumerate(moves))):
        if move.way == "void":
            moves = [*moves[:index], *_unspoiled(moves[index + 1 :], move)]
    waiting = strands(moves, effort)[::-1]
    while waiting:
        run = waiting.pop()
        if works(run, copies, effort):
            continue
        failure = _first(run, copies, effort)
        yield failure
        before, move, after = (
            run[: failure.position],
            run[failure.position],
            run[failure.position + 1 :],
        )
        rest = _unspoiled(after, move)
        if rest and failure.how != "unproved":
            waiting += strands([*before, *rest], effort)[::-1]


def _first(run: Sequence[Move], copies: Tally, effort: Effort) -> Failure:
    length = lowest(lambda length: not works(run[:length], copies, effort), 1, len(run))
    start = run[:length]
    try:
        loss = loss_in(start, copies, effort)
    except Undecided:
        loss = None
    if not loss:
        return Failure(run, length - 1, "unproved")
    try:
        always = bool(loss_in(start, copies, effort, kind=True))
    except Undecided:
        always = False
    try:
        example = loss_in(start, copies, effort, explain=True)
    except Undecided:
        example = None
    return Failure(run, length - 1, "always" if always else "sometimes", example)


def _unspoiled(moves: Sequence[Move], failed: Move) -> list[Move]:
    """The moves that can still be judged once nothing is known of what one took."""
    kept, pools = [], {failed.to, failed.record}
    unsure = failed.reach  # these may be too many, and the spoiled ones too few
    spoiled = 0 if failed.way == "cap" else failed.reach
    for move in moves:
        fed = not pools.isdisjoint(move.reads) and move.way != "need"
        if move.count is None and not fed:
            kept.append(move)
        elif fed or move.concerns & (unsure if move.way == "cap" or move.per else spoiled):
            unsure |= move.reach
            pools.update([move.to, move.record])
        else:
            kept.append(move)
    return kept
