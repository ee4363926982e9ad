"""Icons by name."""

from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path as FilePath

import uharfbuzz as hb

from pnp.base.colors import Color
from pnp.base.problems import Log
from pnp.game.model import Game
from pnp.scene.font import Font
from pnp.scene.geometry import shift, transformed
from pnp.scene.items import Group, Path
from pnp.text.style import Symbol

_BASELINE = 0.875  # the icon font's square, from its top


@cache
def _font() -> Font:
    spec = find_spec("fonticon_mdi7")
    assert spec and spec.origin
    file = FilePath(spec.origin).parent / "fonts" / "materialdesignicons-webfont.ttf"
    return Font(hb.Face(hb.Blob(file.read_bytes())), "icons", {})


@cache
def _drawn(glyph: int, color: Color) -> Group:
    return Group((Path(transformed(_font().outline(glyph), shift(0, _BASELINE)), color),))


@cache
def built_in(name: str) -> Symbol | None:
    glyph = _font().shaper.get_glyph_from_name(name.lower().replace("_", "-").replace(" ", "-"))
    return Symbol(name, partial(_drawn, glyph)) if glyph else None


class Icons:
    """The game's own icons, then the built-in ones."""

    def __init__(self, game: Game, log: Log) -> None:
        self._used = False

    def find(self, name: str) -> Symbol | None:
        self._used = True
        return built_in(name)

    def hint(self, name: str) -> str:
        return f"Search with `pnp icons {name}`."

    def credits(self) -> tuple[str, ...]:
        """A line for each set that has been drawn from."""
        return ("Icons: Material Design Icons by Pictogrammers, Apache 2.0",) if self._used else ()
