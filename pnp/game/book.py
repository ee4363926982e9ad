"""How the rulebook is laid out."""

from pnp.base.units import Length
from pnp.game.record import Record, key


class BookSettings(Record):
    columns: int | None = key("1 or 2. By default 2 on a wide page.", default=None)
    cover: bool | None = key("A cover page, in place of the title block.", default=None)
    contents: bool | None = key("A list of contents. By default from 5 pages on.", default=None)
    text_size: Length | None = key("The size of its text, from 8pt to 18pt.", default=None)
    image: str = key("A picture for the cover or the title block.", default="")
