"""The set-up, played for every player count, variant and choice."""

from pnp.base.problems import Log
from pnp.check.setup.results import Ledger, Placement, Play, Stock
from pnp.game.model import Game

__all__ = ["Ledger", "Stock", "run_ledger", "sample_table"]


def run_ledger(game: Game, log: Log) -> Ledger:
    plays = []
    for variant in [game.variant] if game.variant else game.variants or [""]:
        seen = game.for_variant(variant)
        for players in game.players:
            stock = tuple(
                Stock(id, players, c.total, 0, variant) for id, c in seen.components.items()
            )
            plays.append(Play(players, variant, seen, seen.scope(players), stock=stock))
    return Ledger(game, tuple(plays))


def sample_table(
    ledger: Ledger, players: int | None = None, variant: str = "", seed: int = 0
) -> tuple[Placement, ...]:
    return ()
