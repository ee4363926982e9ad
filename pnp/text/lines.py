"""Words to lines, and lines to scene items."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from pnp.base.units import EPSILON
from pnp.scene.geometry import Box, shift
from pnp.scene.items import GlyphRun, Group, Item
from pnp.text.shape import SYMBOL_SIZE, Word

_LOOK = attrgetter("look")


class Line(NamedTuple):
    words: Sequence[Word]
    width: float  # in ems, without its trailing spaces
    last: bool  # of its paragraph, so never stretched


def break_lines(words: Sequence[Word], room: float) -> list[Line]:
    """Fills lines of `room` ems. A word that is wider gets a line of its own, and sticks out."""
    lines: list[Line] = []
    room += EPSILON
    start = cut = 0
    used = ink = cut_used = cut_ink = 0.0
    for index, word in enumerate(words):
        if word.ends:
            lines.append(Line(words[start:index], ink, True))
            start = cut = index + 1
            used = ink = 0.0
            continue
        if word.ink:
            if used + word.ink > room and cut > start:
                lines.append(Line(words[start:cut], cut_ink, False))
                start, used = cut, used - cut_used
            ink = used + word.ink
        used += word.width
        if word.breaks:
            cut, cut_used, cut_ink = index + 1, used, ink
    if start < len(words):
        lines.append(Line(words[start:], ink, True))
    return lines


def line_start(line: Line, size: float, width: float, align: str) -> float:
    """How far in from the left it starts. `align` is left, center, right, justify or start."""
    spare = width - line.width * size
    return spare / 2 if align == "center" else spare if align == "right" else 0.0


def _runs(
    line: Line, x: float, size: float, width: float, align: str
) -> Iterator[tuple[float, float, list[Word]]]:
    """Each run of one look, with its left edge and width."""
    x += line_start(line, size, width, align)
    gaps = sum(w.width > w.ink for w in line.words[:-1]) if align == "justify" else 0
    if gaps and not line.last:
        stretch = (width - line.width * size) / gaps
        for word in line.words:
            yield x, word.width * size, [word]
            x += word.width * size + (stretch if word.width > word.ink else 0)
        return
    for _, group in groupby(line.words, _LOOK):
        run = list(group)
        run_width = sum([word.width for word in run]) * size
        yield x, run_width, run
        x += run_width


def draw_line(
    line: Line, x: float, baseline: float, size: float, width: float, align: str = "start"
) -> list[Item]:
    """The line at `size` millimetres to the em, in the measure that starts at x."""
    items: list[Item] = []
    for left, _, run in _runs(line, x, size, width, align):
        look = run[0].look
        style, em = look.style, size * look.style.scale
        if look.symbol:
            top = baseline - em * (look.font.cap_height + SYMBOL_SIZE) / 2
            items.append(
                Group((look.symbol.draw(style.color),), shift(left, top, em * SYMBOL_SIZE))
            )
        else:
            shaped = tuple([word.shaped for word in run])
            items.append(
                GlyphRun(look.font, em, left, baseline, shaped, style.color, style.outline)
            )
    return items


def line_links(
    line: Line, x: float, baseline: float, size: float, width: float, align: str = "start"
) -> list[tuple[str, Box]]:
    """Where `draw_line` puts the words whose style has a link."""
    return [
        (run[0].look.style.link, Box(left, baseline - 0.9 * size, run_width, 1.2 * size))
        for left, run_width, run in _runs(line, x, size, width, align)
        if run[0].look.style.link
    ]
