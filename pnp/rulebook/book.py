"""rules.md to pages."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.base import limits
from pnp.base.problems import Place
from pnp.base.units import PT, Size
from pnp.check.ledger import Ledger
from pnp.draw.studio import Studio
from pnp.load.encoding import decode
from pnp.scene.geometry import Box
from pnp.scene.page import Page, Piece


class Book(NamedTuple):
    pages: tuple[Page, ...]


def make_book(ledger: Ledger, pieces: Sequence[Piece], paper: Size, studio: Studio) -> Book | None:
    """None for a game without rules. Problems go to the studio's log."""
    game = ledger.game
    if not game.rules:
        return None
    at = Place(game.folder.label(game.rules))
    text = decode(game.folder.read(game.rules, at, limits.TEXT_BYTES), at.file)
    text += "".join(f"\n{each.counted(each.total)}" for each in game.components.values())
    body = studio.label(
        text, Box(0, 0, *paper).grown(-18), studio.style(), 11 * PT, at, "left", "top"
    )
    return Book((Page(*paper, body),))
