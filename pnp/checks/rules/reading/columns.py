"""Numbers that stand alike: in one column of a table, in one place on each line, or in a series."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from pnp.checks.rules.reading.figures import PAGE, Line, is_by_players
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.mentions import Mention, mentions_in

_FEWEST = 3
_APART = 12  # lines from one number of a column to the next
LONGEST_LINE = 300  # characters
_MOST_LINES = 600
_BREAK = re.compile(r"[|│:;,()\[\]=/、。“”\"—]|\s[-–·+](?:\s|$)|\.(?!\w)")
_VALUE_FIRST = re.compile(r"^(\d{1,3}) [-–] (?=\d+ \w+$)")  # `3 - 11 cards` is no range
_MARK_BEFORE = re.compile(r"(?:[|│:(\[=×*]|\s[-–—·]|(?<![^\W\d])x|\s)*$")
_MARK_AFTER = re.compile(r"\s*(?:[)\]|│×*]|x\b|$)?")


class Cell(NamedTuple):
    line: Line
    mention: Mention
    names: tuple[tuple[str, ...], ...]  # the words after it, those before it, and the line's first
    title: str  # over it, in a table


def columns_of(typed: Iterable[Line], language: Language) -> Iterator[list[Cell]]:
    """Not those that may run on past the last line that is read."""
    alike: dict[object, list[list[Cell]]] = {}
    lines = list(islice(_numbered(typed, language), _MOST_LINES))
    end = lines[-1].at.line - _APART if len(lines) == _MOST_LINES else math.inf
    for line in lines:
        cells = cells_in(line, language)
        seen: set[object] = set()
        for cell in cells:
            if (shape := _shape(cell, language)) and shape not in seen:
                seen.add(shape)
                runs = alike.setdefault(shape, [])
                if not runs or line.at.line - runs[-1][-1].line.at.line > _APART:
                    runs.append([])
                runs[-1].append(cell)
        alike[line.at.line] = [cells]
    whole = (run for runs in alike.values() for run in runs if run and run[-1].line.at.line < end)
    return (run for run in whole if len(run) >= _FEWEST)


def cells_in(line: Line, language: Language) -> list[Cell]:
    return [_cell(line, e, language) for e in mentions_in(line.text[:LONGEST_LINE], language)]


def _numbered(typed: Iterable[Line], language: Language) -> Iterator[Line]:
    """The lines with a number. `Count: 10` takes its name from the heading or item above it."""
    above: dict[int, str] = {}  # by depth, with headings at -1
    for line in typed:
        line = line._replace(text=_VALUE_FIRST.sub(r"\1: ", line.text))
        depth = -1 if line.passage.kind == "heading" else line.passage.depth
        above = {level: text for level, text in above.items() if level < depth}
        is_count = language.is_quantity(re.split(r"[:=]", line.text[:LONGEST_LINE])[0])
        is_other = PAGE.search(line.text[-20:]) or is_by_players(
            line.text, language, line.passage.header
        )
        if re.search(r"\d", line.text[:LONGEST_LINE]) and not is_other:
            name = above[max(above)] if above and is_count else ""
            yield line._replace(text=f"{name} - {line.text}") if name else line
        above[depth] = line.text[:LONGEST_LINE]


def pairs_in(line: Line, language: Language) -> Iterator[list[Cell]]:
    """`46 × 1, 8 × 5` or `three 1s, two 2s`, read both ways, since either may be the count."""
    text = line.text[:LONGEST_LINE]
    pairs = list(_pair_pattern(language).finditer(text))
    for count, value in (("one", "other"), ("other", "one")) if len(pairs) > 1 else ():
        yield [
            Cell(
                line,
                Mention(
                    language.numbers.value(e[count]), e.start(count), text[: e.start()], "", ""
                ),
                ((e[value],),),
                "",
            )
            for e in pairs
        ]


@cache
def _pair_pattern(language: Language) -> re.Pattern[str]:
    one = rf"(?<![\w.-])(?P<one>[-+]?\d{{1,5}}|{language.numbers.in_words})"
    tie = r'(?: ?[x×*] ?| of ["“$]?| ["“$]|\(| (?=\d+\x27?s\b)|(?<=one) (?=\d\W*$))'
    return re.compile(rf"{one}{tie}(?P<other>[-+]?\d{{1,5}})(?!\d| ?[x×]| ?[cm]m)", re.I)


def _shape(cell: Cell, language: Language) -> tuple[object, ...]:
    """None for a number among the words of a sentence."""
    mention, passage = cell.mention, cell.line.passage
    opens = not re.search(r"\w", mention.opening.removesuffix("x"))
    before = "" if opens else "".join(_found(_MARK_BEFORE.search(mention.lead)).split())
    after = _found(_MARK_AFTER.match(mention.rest)).strip()
    is_last = not mention.rest.strip()
    if not (opens or before or after or is_last or language.counts_last):
        return ()
    if passage.kind == "row":
        return id(passage.header), mention.opening.count("|"), before[-1:]
    depth = passage.depth if passage.is_marked or passage.kind == "heading" else None
    is_called = language.says("".join(mention.lead.split()[-1:]), "quantity")
    return passage.kind == "heading", depth, opens, before, is_called


def _found(match: re.Match[str] | None) -> str:
    return match[0] if match else ""


def _cell(line: Line, mention: Mention, language: Language) -> Cell:
    after = [] if re.match(r"\s*[),;]", mention.rest) else phrases_in(mention.rest)[:1]
    if after and " - " in mention.rest and language.is_generic(after[0]):  # `12 cards - Fire`
        after = [*phrases_in(mention.rest)[1:2], *after]
    before = [] if re.search(r"[,;]\s*$", mention.lead) else phrases_in(mention.lead)[-1:]
    heads = words_first(phrases_in(mention.opening))
    title = line.passage.header[mention.opening.count("|") :][:1]
    own = phrases_in(line.text)[:1]
    within = (
        f"{head} {each}"
        for head in own
        for each in after
        if head in mention.opening and not head.isdigit()
    )
    is_bare = not re.search(r"[^\W\d]", line.text)  # then the titles are the names
    crossed = title if is_bare else (f"{head} {each}" for head in own for each in title)
    cut = (short for each in after if (short := _without_remark(each, language)) != each)
    names = (*within, *after, *cut), (*before,), (*crossed, *heads)
    return Cell(line, mention, names, "".join(title))


def _without_remark(phrase: str, language: Language) -> str:
    """`king`, of `king that starts in the corner`."""
    words = phrase.split()
    ends = (n for n, e in enumerate(words) if n and language.is_a(e, "tail", "and"))
    return " ".join(words[: next(ends, None)])


def words_first(phrases: Iterable[str]) -> list[str]:
    """A row is more likely called `Spy` than `1` or `B`."""
    return sorted(phrases, key=lambda each: not re.search(r"[^\W\d]{2}", each))


def phrases_in(text: str) -> list[str]:
    parts = (re.sub(r"^\s*[x×]\s|(?:^|\s)[x*]?\s*$|×\s*$", "", each) for each in _BREAK.split(text))
    return [each.strip() for each in parts if each.strip()]
