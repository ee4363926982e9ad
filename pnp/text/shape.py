"""Spans to words: cut where a line may break, and shaped by HarfBuzz once for each style."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import uharfbuzz as hb

from pnp.scene.font import Font
from pnp.scene.items import Glyph, Shaped
from pnp.text.style import Span, Style, Symbol

SYMBOL_SIZE = 1.2  # ems; icons have a margin of their own
_TOKEN = re.compile(r"\n|[^ \n]*?[^\W\d][-–—/](?=[^\W\d])|[^ \n]+ *| +")


class Look:
    """A style in one font. Neighbouring words with the same look are drawn as one run."""

    __slots__ = ("font", "style", "symbol")

    def __init__(self, style: Style, font: Font, symbol: Symbol | None = None) -> None:
        self.style, self.font, self.symbol = style, font, symbol


class Word:
    """A word or a part of one, with the spaces after it. Widths are in the paragraph's ems."""

    __slots__ = ("breaks", "ends", "ink", "look", "missing", "shaped", "width")

    def __init__(self, look: Look, shaped: Shaped, breaks: bool, missing: str = "") -> None:
        self.look = look
        self.shaped = shaped
        self.breaks = breaks  # a line may end after it
        self.ends = shaped.text == "\n"  # a line must end here
        self.missing = missing  # its characters that no font has
        self.width = (SYMBOL_SIZE if look.symbol else shaped.width) * look.style.scale
        spaces = sum(glyph.advance for glyph in shaped.glyphs if glyph.text == " ")
        self.ink = self.width - spaces * look.style.scale


def shape(font: Font, text: str, spacing: float = 0.0) -> Shaped:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char) for char in text])
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer, {"liga": False, "clig": False} if spacing else None)
    infos, em = buffer.glyph_infos, font.units
    starts = sorted({info.cluster for info in infos})
    texts = {a: text[a:b] for a, b in zip(starts, [*starts[1:], len(text)], strict=False)}
    glyphs = tuple(
        Glyph(
            info.codepoint,
            at.x_advance / em + (spacing if at.x_advance else 0),
            at.x_offset / em,
            at.y_offset / em,
            texts.pop(info.cluster, ""),
        )
        for info, at in zip(infos, buffer.glyph_positions or (), strict=True)
    )
    return Shaped(text, glyphs)


class _Case(dict[str, tuple[Word, ...]]):
    """The words of one style, shaped when first asked for."""

    def __init__(self, style: Style) -> None:
        self.style = style
        self.first = style.typeface.first(style.bold, style.italic)
        self.looks: dict[Font, Look] = {}

    def __missing__(self, token: str) -> tuple[Word, ...]:
        breaks = token[-1] in " \n-–—/"
        parts = list(self._by_font(token))
        self[token] = tuple(
            self._word(font, text, breaks and index == len(parts))
            for index, (font, text) in enumerate(parts, 1)
        )
        return self[token]

    def _by_font(self, token: str) -> Iterator[tuple[Font | None, str]]:
        typeface, bold, italic = self.style.typeface, self.style.bold, self.style.italic
        if token == "\n" or all(map(self.first.has, token)):
            yield self.first, token
            return
        for font, chars in groupby(token, lambda char: typeface.covering(char, bold, italic)):
            yield font, "".join(chars)

    def _word(self, font: Font | None, text: str, breaks: bool) -> Word:
        missing = "" if font else "".join(c for c in text if unicodedata.category(c) != "Cf")
        font = font or self.first
        look = self.looks.setdefault(font, Look(self.style, font))
        shaped = Shaped(text, ()) if text == "\n" else shape(font, text, self.style.letter_spacing)
        return Word(look, shaped, breaks, missing)


_case = lru_cache(maxsize=512)(_Case)


def words_of(spans: Sequence[Span]) -> list[Word]:
    words: list[Word] = []
    for text, style, symbol in spans:
        case = _case(style)
        if symbol:
            words.append(Word(Look(style, case.first, symbol), Shaped(text, ()), breaks=False))
        else:
            words += [word for token in _TOKEN.findall(text) for word in case[token]]
    return words
