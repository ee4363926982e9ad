"""How the rulebook is laid out."""

from pnp.game.record import Record


class BookSettings(Record):
    pass
