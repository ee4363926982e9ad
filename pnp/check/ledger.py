"""The set-up, played for every player count."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from pnp.base.problems import Log, suggest
from pnp.game.board import Board
from pnp.game.model import Game
from pnp.game.steps import AnyStep, Give, Need, Put, Shuffle


class Stock(NamedTuple):
    """One component at one player count. For a per-player component, of one colour."""

    component: str
    players: int
    in_box: int
    needed: int


class Ledger(NamedTuple):
    game: Game  # with every `count: auto` worked out
    stock: tuple[Stock, ...]


def run_ledger(game: Game, log: Log) -> Ledger:
    stock = []
    for players in game.players:
        held = Counter({id: each.total for id, each in game.components.items()})
        for step in game.setup:
            with log.catching():
                _play(step, players, held, game, log)
        stock += [
            Stock(id, players, c.total, c.total - held[id]) for id, c in game.components.items()
        ]
    return Ledger(game, tuple(stock))


def _play(step: AnyStep, players: int, held: Counter[str], game: Game, log: Log) -> None:
    scope = game.scope(players)
    for source in step.sources:
        if source not in held:
            log.error(
                "unknown-component", f"There is no '{source}'", step.at, suggest(source, held)
            )
            continue
        amount = step.count
        if isinstance(amount, Mapping):
            amount = next(each for counts, each in amount.items() if players in counts)
        count = amount.whole(scope) if amount else held[source] if isinstance(step, Shuffle) else 1
        if (
            isinstance(step, Put)
            and not amount
            and isinstance(board := game.components[step.onto], Board)
        ):
            count = len(board.lay_out(scope).spaces)
        count *= players if isinstance(step, Give) and step.to == "each" else 1
        if count > held[source]:
            log.error(
                "short", f"{players} players: needs {count} {source}", step.at, players=(players,)
            )
        if not isinstance(step, Need):
            held[source] -= count
        if isinstance(step, Shuffle):
            held[step.into] += count
