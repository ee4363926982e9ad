"""Letters to glyphs, by HarfBuzz."""

import re
from functools import lru_cache

import uharfbuzz as hb

from pnp.scene.font import Font
from pnp.scene.items import Glyph, Shaped

# These steer breaking and direction, and have done their work before shaping.
_SPENT = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]")
_JOINED = {"Arab", "Syrc", "Mong", "Nkoo", "Deva", "Beng", "Guru"}  # spacing would tear them apart


@lru_cache(maxsize=8192)
def script_of(char: str) -> str:
    """Its four-letter code; nothing for figures, punctuation and accents, which suit any script."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char)])
    buffer.guess_segment_properties()
    return buffer.script or ""


def shape(
    font: Font,
    text: str,
    spacing: float = 0.0,
    language: str = "",
    rtl: bool = False,
    between: tuple[str, str] = ("", ""),
) -> Shaped:
    """`between` is the text on either side, which decides how Arabic letters join."""
    text = _SPENT.sub("", text)
    if not text:
        return Shaped("", ())
    before, after = between
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, before + text + after)), len(before), len(text))
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.direction = "rtl" if rtl else "ltr"
    # Left unset, the language would be the computer's, and the output would vary with it.
    buffer.language = language if language.isascii() and language[:1].isalpha() else "und"
    buffer.guess_segment_properties()
    spacing = 0.0 if buffer.script in _JOINED else spacing
    hb.shape(font.shaper, buffer, {"liga": False, "clig": False} if spacing else None)
    infos, em = buffer.glyph_infos, font.units
    starts = sorted({info.cluster - len(before) for info in infos})
    texts = {a: text[a:b] for a, b in zip(starts, [*starts[1:], len(text)], strict=False)}
    glyphs = tuple(
        Glyph(
            info.codepoint,
            at.x_advance / em + (spacing if at.x_advance else 0),
            at.x_offset / em,
            at.y_offset / em,
            texts.pop(info.cluster - len(before), ""),
        )
        for info, at in zip(infos, buffer.glyph_positions or (), strict=True)
    )
    return Shaped(text, glyphs)
