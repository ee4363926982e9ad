"""The proof: a game checked and drawn, with nothing written."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pnp.base.problems import Log, Problem
from pnp.base.units import Size
from pnp.check.ledger import Ledger, run_ledger
from pnp.check.printed import check_print
from pnp.draw.kinds import KINDS
from pnp.draw.pieces import draw_pieces
from pnp.draw.studio import Studio
from pnp.game.model import Game
from pnp.load.game import read_game
from pnp.scene.page import Piece

if TYPE_CHECKING:
    from pnp.rulebook.book import Book

A4 = Size(210.0, 297.0)


class Proof(NamedTuple):
    ledger: Ledger
    pieces: tuple[Piece, ...]
    book: "Book | None"
    studio: Studio

    @property
    def game(self) -> Game:
        """With every `count: auto` worked out."""
        return self.ledger.game

    @property
    def problems(self) -> tuple[Problem, ...]:
        """All so far: a later stage adds its own to the studio's log."""
        return self.studio.log.problems


def open_game(path: Path, allow: Iterable[Path] = ()) -> Game:
    """As much of the game as loads. Raises GameError if that is nothing."""
    return read_game(path, KINDS, allow)


def prove(game: Game, paper: Size = A4) -> Proof:
    """`paper` is the size of the rulebook's pages."""
    log = Log(game.problems)
    ledger = run_ledger(game, log)
    studio = Studio(ledger.game, log)
    pieces = tuple(draw_pieces(studio))
    check_print(pieces, studio)
    book = None
    if game.rules:
        from pnp.rulebook.book import make_book

        with log.catching():
            book = make_book(ledger, pieces, paper, studio)
    return Proof(ledger, pieces, book, studio)
