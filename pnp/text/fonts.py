"""Finding fonts, and choosing among them letter by letter."""

import json
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from hashlib import blake2b
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from pnp.base import limits
from pnp.base.folder import Folder
from pnp.base.problems import Fault, suggest
from pnp.base.words import slug
from pnp.game.theme import FontChoice
from pnp.scene.font import Font

BUNDLED = (
    "Noto Sans", "Bitter", "Fredoka", "Oswald", "Lilita One", "Black Ops One", "Permanent Marker",
    "Press Start 2P",
)  # fmt: skip
LAST_RESORT = FontChoice(font="Noto Sans")

Variants = Callable[[bool, bool], Font]  # bold, italic


@lru_cache(maxsize=64)
def _face(data: bytes, index: int) -> tuple[Any, str]:
    face = hb.Face(hb.Blob(data), index)
    name = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
    return face, f"{name}-{blake2b(data[:4096], digest_size=4).hexdigest()}"


@lru_cache(maxsize=256)
def _font(data: bytes, index: int, weight: int, width: int) -> Font:
    face, key = _face(data, index)
    wanted = {"wght": weight, "wdth": width}
    axes = {
        axis.tag: min(max(wanted.get(axis.tag, axis.default_value), axis.min_value), axis.max_value)
        for axis in face.axis_infos
    }
    return Font(face, key, axes)


@cache
def _packaged(family: str, italic: bool) -> bytes | None:
    spec = find_spec(f"fontpkg_{slug(family)}")
    if not spec or not spec.origin:
        return None
    package = Path(spec.origin).parent
    files = json.loads((package / "metadata.json").read_bytes())["files"]
    best = max(files, key=lambda file: (file["style"] == "italic") == italic)
    return (package / str(best["path"])).read_bytes()


def find_variants(choice: FontChoice, folder: Folder) -> Variants:
    if choice.font.lower().endswith((".ttf", ".otf", ".ttc")):
        upright = slanted = folder.read(choice.font, choice.at, limits.ASSET_BYTES)
    elif not (upright := _packaged(choice.font, False) or b""):
        hint = suggest(choice.font, BUNDLED)
        raise Fault("missing-font", f"There is no font '{choice.font}'", choice.at, hint)
    else:
        slanted = b""

    @cache
    def variant(bold: bool, italic: bool) -> Font:
        weight = choice.weight or 400
        data = (slanted or _packaged(choice.font, True) or upright) if italic else upright
        return _font(data, choice.face, max(weight, 700) if bold else weight, choice.width or 100)

    return variant


class Typeface:
    """A font and its fallbacks, in every weight and slant."""

    def __init__(self, choices: Sequence[FontChoice], folder: Folder) -> None:
        self._chain = [find_variants(choice, folder) for choice in (*choices, LAST_RESORT)]

    def first(self, bold: bool, italic: bool) -> Font:
        return self._chain[0](bold, italic)

    def covering(self, text: str, bold: bool, italic: bool) -> Font | None:
        """The first font that has all of the text."""
        for variants in self._chain:
            font = variants(bold, italic)
            if all(map(font.has, text)):
                return font
        return None
