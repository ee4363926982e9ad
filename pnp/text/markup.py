"""The markup of cells and texts: **bold**, *italic*, :icon: and keywords. All else is as typed."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from pnp.base.colors import BLACK, WHITE, Color, contrast, mix
from pnp.text.breaks import base_language
from pnp.text.style import Span, Style, Symbol

# An icon's name starts with a letter, so 10:30:45 is a time.
_TOKEN = re.compile(r"\\([*:])|(\*+)|:(?=([^\W\d_][\w/-]{0,80}):)")
# Of scripts that put spaces between words. In the others, anything may touch a letter.
_LETTER = r"[^\W\d_](?<=[\0-\u0dff\u0f00-\u2e7f])"
_KEYWORD_SPACE = 0.15  # ems
_GREEK_CAPITALS = str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ")


class KeywordStyle(NamedTuple):
    bold: bool
    italic: bool
    color: Color | None
    symbol: Symbol | None


class _Stars:
    """A run of stars, and how it changes the depth of bold and of italics."""

    def __init__(self, count: int) -> None:
        self.left = count  # these print as typed
        self.opens = False
        self.bold = self.italic = 0


class Markup:
    def __init__(
        self, symbol: Callable[[str], Symbol | None], keywords: Mapping[str, KeywordStyle]
    ) -> None:
        self._symbol = symbol
        self._keywords = keywords
        words = "|".join(map(_whole_word, sorted(filter(None, keywords), key=len, reverse=True)))
        self._keyword = re.compile(f"({words})") if words else None

    def spans(
        self, text: str, style: Style, unknown: list[str], keywords: bool = True
    ) -> list[Span]:
        """Names that look like icons and are none stay as typed, and are added to `unknown`."""
        if "*" not in text and ":" not in text:
            spans = [Span(text, style)]
        else:
            spans = list(_styled(self._parts(text, unknown), style))
        if not (keywords and self._keyword):
            return spans
        return [
            part
            for span in spans
            for part in ((span,) if span.symbol else self.keyworded(span.text, span.style))
        ]

    def _parts(self, text: str, unknown: list[str]) -> list[str | _Stars | Symbol]:
        parts: list[str | _Stars | Symbol] = []
        waiting: list[_Stars] = []
        position = 0
        while token := _TOKEN.search(text, position):
            start, end = token.span()
            parts.append(text[position:start])
            before = text[start - 1 : start] or " "
            if token[1]:
                parts.append(token[1])
            elif token[2]:
                parts.append(_paired(len(token[2]), before, text[end : end + 1] or " ", waiting))
            else:
                stop = end + len(token[3]) + 1
                symbol = self._icon(token[3], before, text[stop : stop + 1], unknown)
                parts.append(symbol or ":")
                end = stop if symbol else end
            position = end
        return [*parts, text[position:]]

    def _icon(self, name: str, before: str, after: str, unknown: list[str]) -> Symbol | None:
        """`2x:coin:` has an icon. `a:b:c` and `Type:Fire: burns` have none."""
        touching = _is_letter(before) + _is_letter(after)
        if touching == 2 or (touching and not name.islower()):
            return None
        symbol = self._symbol(name)
        if not symbol and not touching and name.isascii() and not (before + after).isdigit():
            unknown.append(name)
        return symbol

    def keyworded(self, text: str, style: Style) -> Iterator[Span]:
        for index, words in enumerate(self._keyword.split(text) if self._keyword else [text]):
            if index % 2:
                bold, italic, color, symbol = self._keywords[words]
                own = style._replace(
                    bold=style.bold or bold,
                    italic=style.italic or italic,
                    color=_readable(color, style.color) if color else style.color,
                )
                if symbol:
                    yield Span("", own, symbol._replace(space=_KEYWORD_SPACE))
                yield Span(words, own)
            elif words:
                yield Span(words, style)


def capitals(text: str, language: str) -> str:
    """Turkish keeps the dot of its i, and Greek capitals go without accents."""
    if base_language(language) in ("tr", "az"):
        text = text.replace("i", "İ")
    return text.upper().translate(_GREEK_CAPITALS)


def _is_letter(char: str) -> bool:
    """As `_LETTER`, which is slow to compile and needed only for keywords."""
    return char.isalpha() and char < "\u2e80" and not "\u0e00" <= char <= "\u0eff"


def _whole_word(word: str) -> str:
    before = f"(?<!{_LETTER})" if _is_letter(word[0]) else r"(?<!\d)" * word[0].isdigit()
    after = f"(?!{_LETTER})" if _is_letter(word[-1]) else r"(?!\d)" * word[-1].isdigit()
    return before + re.escape(word) + after


@lru_cache(maxsize=1024)
def _readable(color: Color, ink: Color) -> Color:
    """Pale among light letters, whose ground is dark; among dark ones, deep enough for paper."""
    light = contrast(ink, WHITE) < 2
    for step in range(20):
        tried = mix(color, WHITE if light else BLACK, step / 20)
        if contrast(tried, WHITE) <= 1.6 if light else contrast(tried, WHITE) >= 3:
            return tried
    return ink


def _paired(count: int, before: str, after: str, waiting: list[_Stars]) -> _Stars:
    """Closes what it can, then waits to be closed. `2 * 3`, `2*3*4` and `(a)*(b)` do neither."""
    stars = _Stars(count)
    operands = (_is_letter(before) or before.isdigit() or before == ")") and (
        _is_letter(after) or after.isdigit() or after == "("
    )
    if (count == 1 and operands) or (before + after).isdigit():
        return stars
    # After an opening bracket or quote, stars start an emphasis inside the one that is open.
    closes = not before.isspace() and not (before in "([“«" and after.isalnum())
    while closes and waiting and stars.left:
        opener = waiting[-1]
        if (opener.left, count) == (1, 2) and _is_letter(after):
            break  # *un**believ**able*
        strong = min(opener.left, stars.left) > 1
        for each, change in ((opener, 1), (stars, -1)):
            each.left -= 1 + strong
            each.bold += change * strong
            each.italic += change * (not strong)
        if not opener.left:
            waiting.pop()
    if 0 < stars.left <= 3 and not after.isspace() and (after not in ",;)" or before.isspace()):
        stars.opens = True
        waiting.append(stars)
    return stars


def _styled(parts: list[str | _Stars | Symbol], style: Style) -> Iterator[Span]:
    """Italics inside italics stand upright."""
    now, plain, bold, italic = style, "", 0, 0
    for part in parts:
        if isinstance(part, str):
            plain += part
        elif isinstance(part, Symbol):
            yield from [Span(plain, now)] if plain else []
            yield Span(f":{part.name}:", now, part)
            plain = ""
        else:
            plain += "*" * part.left * part.opens
            if part.bold or part.italic:
                yield from [Span(plain, now)] if plain else []
                plain, bold, italic = "", bold + part.bold, italic + part.italic
                now = style._replace(
                    bold=style.bold or bold > 0, italic=style.italic ^ (italic % 2 > 0)
                )
            plain += "*" * part.left * (not part.opens)
    if plain:
        yield Span(plain, now)
