"""Checks on what is drawn."""

from collections.abc import Sequence

from pnp.draw.studio import Studio
from pnp.scene.page import Piece


def check_print(pieces: Sequence[Piece], studio: Studio) -> None:
    """Logs to the studio's log."""
