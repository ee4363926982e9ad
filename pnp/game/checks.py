"""What a game states about itself, for the checker to prove."""

from pnp.game.record import Record


class Check(Record):
    pass


AnyCheck = Check
