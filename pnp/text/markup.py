"""The markup of cells and texts: **bold**, *italic*, :icon: and keywords. All else is as typed."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from pnp.base.colors import Color
from pnp.text.style import Span, Style, Symbol

# An icon's name starts with a letter and its first colon follows none, so 10:30:45 is a time.
_TOKEN = re.compile(r"\\([*:])|(\*+)|(?<![^\W\d_]):([A-Za-z][\w/-]*):(?![^\W\d_])")


class KeywordStyle(NamedTuple):
    bold: bool
    italic: bool
    color: Color | None
    symbol: Symbol | None


class Markup:
    def __init__(
        self, symbol: Callable[[str], Symbol | None], keywords: Mapping[str, KeywordStyle]
    ) -> None:
        self._symbol = symbol
        self._keywords = keywords
        words = "|".join(map(re.escape, sorted(keywords, key=len, reverse=True)))
        self._keyword = re.compile(rf"(?<!\w)({words})(?!\w)") if words else None

    def spans(self, text: str, style: Style, unknown: list[str]) -> list[Span]:
        """Names that look like icons and are none stay as typed, and are added to `unknown`."""
        if "*" not in text and ":" not in text:
            return list(self.keyworded(text, style))
        spans: list[Span] = []
        tokens = list(_TOKEN.finditer(text))
        marks = _paired([token for token in tokens if token[2]], text)
        now, plain, position = style, "", 0
        for token in tokens:
            plain += text[position : token.start()]
            position = token.end()
            symbol = self._symbol(token[3]) if token[3] else None
            if symbol is None and token.start() not in marks:
                plain += token[1] or token[0]
                unknown += [token[3]] if token[3] else []
                continue
            spans += self.keyworded(plain, now)
            plain = ""
            if symbol:
                spans.append(Span(token[0], now, symbol))
            else:
                stars = len(token[2])
                now = now._replace(bold=now.bold ^ (stars > 1 and not style.bold))
                now = now._replace(italic=now.italic ^ (stars != 2))
        return [*spans, *self.keyworded(plain + text[position:], now)]

    def keyworded(self, text: str, style: Style) -> Iterator[Span]:
        for index, words in enumerate(self._keyword.split(text) if self._keyword else [text]):
            if index % 2:
                bold, italic, color, symbol = self._keywords[words]
                own = style._replace(
                    bold=style.bold or bold,
                    italic=style.italic or italic,
                    color=color or style.color,
                )
                if symbol:
                    yield Span("", own, symbol)
                yield Span(words, own)
            elif words:
                yield Span(words, style)


def _paired(runs: list[re.Match[str]], text: str) -> set[int]:
    """Where the runs of stars are that open or close an emphasis. `2 * 3` and `2*3*4` have none."""
    marks: set[int] = set()
    waiting: dict[int, int] = {}
    for run in runs:
        stars = len(run[2])
        before, after = text[run.start() - 1 : run.start()] or " ", text[run.end() :][:1] or " "
        if stars > 3 or (before.isalnum() and after.isalnum() and stars == 1):
            continue
        if stars in waiting and not before.isspace():
            marks |= {waiting.pop(stars), run.start()}
        elif stars == 3 and {1, 2} <= waiting.keys() and not before.isspace():
            marks |= {waiting.pop(1), waiting.pop(2), run.start()}
        elif not after.isspace():
            waiting[stars] = run.start()
    return marks
