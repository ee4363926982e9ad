"""Names with a number each, in a table, a list or a series, which are the rows of one component.

No heading need say so. Either they add up to a count that the rules give, or each number is
marked as a count: `x4`, `4 cards`, or under Quantity.
"""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice
from typing import NamedTuple

from pnp.base.problems import Place
from pnp.checks.rules.reading.columns import (
    LONGEST_LINE,
    Cell,
    cells_in,
    columns_of,
    phrases_in,
    words_first,
)
from pnp.checks.rules.reading.entries import Entry, per_of, total_of
from pnp.checks.rules.reading.figures import MOST_IN_LINE, Line
from pnp.checks.rules.reading.language import NOUNS, ORDERS, Language
from pnp.checks.rules.reading.mentions import mentions_in
from pnp.kit.drafting.names import is_name

LEAD = 3  # lines above that may say what is counted
_LONGEST_NAME = 5  # words
_LONGEST_LABEL = 3  # words
_DECK_NOUNS = {*NOUNS} - {"piece", "board", "track"}
_TIMES = re.compile(r"(?:(?<![^\W\d])x|×) ?$")
_TALLIED = re.compile(r"[^\W\d](?: x| ?×)\d+(?![\d×])")
_MOST_WRAPPED = 12  # lines


class Tally(NamedTuple):
    label: str  # as `Action cards`, if the words above it have a noun
    rows: tuple[Entry, ...]
    stated: Place | None  # where the rules give their sum
    is_marked: bool
    is_list: bool  # each number opens its line or is marked, and a colon leads up to them
    is_headed: bool  # the label is of the line just above, which gives no other count

    @property
    def parts(self) -> tuple[Entry, ...]:
        return tuple(each._replace(per="") for each in self.rows)

    @property
    def total(self) -> int:
        return total_of(self.rows)


def tallies_in(typed: Sequence[Line], language: Language) -> Iterator[Tally]:
    lines = [each for each in typed if each.text]
    order = {each.at.line: index for index, each in enumerate(lines)}
    wrapped = list(_wrapped_series(lines, language))
    for column in chain(wrapped, columns_of(lines, language)):
        first, last = order[column[0].line.at.line], order[column[-1].line.at.line]
        is_series = first == last or any(column is each for each in wrapped)
        start = first + is_series  # a series has its lead on its own line
        above = lines[max(start - LEAD, 0) : start][::-1]
        if tally := _tally(column, above, () if is_series else lines[first:last], language):
            yield tally


def _wrapped_series(lines: Sequence[Line], language: Language) -> Iterator[list[Cell]]:
    """`E ×12, A ×9`, and so on over the next lines."""
    for is_marked, group in groupby(
        lines, lambda each: bool(_TALLIED.search(each.text[:LONGEST_LINE]))
    ):
        run = list(islice(group, _MOST_WRAPPED + 1)) if is_marked else []
        is_one = not any(
            language.sorts_in(each.text[:LONGEST_LINE].partition(":")[0]) for each in run[1:]
        )
        if 1 < len(run) <= _MOST_WRAPPED and is_one:
            cells = [
                e for line in run for e in cells_in(line, language) if _TIMES.search(e.mention.lead)
            ]
            if len(cells) >= 2 * len(run) - 1:
                yield cells


def _tally(
    column: list[Cell], above: Sequence[Line], between: Sequence[Line], language: Language
) -> Tally | None:
    """`above` are the lines before it, the nearest first. A series has none `between`."""
    if not between and (len(column) >= MOST_IN_LINE or len(column[0].line.text) > LONGEST_LINE):
        return None  # its end was not read
    cells = _without_sum(column, language)
    names = list(_names(cells, not between, language))
    plain = sum(_is_row_name(each, language) for each in names)
    is_named = plain == len(names) or (
        cells[0].title and all(names) and 5 * plain >= 4 * len(names)
    )
    is_counted = len(cells) > 2 and all(each.mention.number for each in cells)
    if not (is_named and is_counted) or 3 * len({*names}) <= 2 * len(names):
        return None
    lead = above[0].text if above and between else ""
    shared = next((each.at.line for each in between if each.text.endswith(":")), math.inf)
    is_own = lead.endswith(":") and per_of(lead, language) == "player"
    end = shared if is_own else 0  # of each player's own pieces
    rows = [
        Entry(name, mention.number, line.at, "player" if line.at.line < end else "")
        for (line, mention, *_), name in zip(cells, names, strict=True)
    ]
    label = _label([*column[0].line.passage.header, *(each.text for each in above)], language)
    is_order = any(language.says(each.text, *ORDERS, "prices") for each in above[:1])
    is_order &= not cells[0].title or lead.endswith(":")
    is_titled = bool(label) and language.says(lead, "breakdown") and len(lead.split()) < 4
    is_titled &= not any(each.title or each.mention.rest.strip() for each in cells)
    is_lead = lead.endswith(":") and not language.says(lead, "prices", "condition")
    tally = Tally(
        label,
        _added(rows),
        None,
        is_marked=not is_order and (is_titled or all(_is_marked(e, language) for e in cells)),
        is_list=is_lead and all(not e.mention.opening or _is_marked(e, language) for e in cells),
        is_headed=_label([lead], language) == label and not re.search(r"\d", lead),
    )
    sums = (*above, *(each.line for each in column if each not in cells))
    return tally._replace(stated=_stated(tally, sums, language))


def _added(rows: Sequence[Entry]) -> tuple[Entry, ...]:
    """Lines with one name are one row."""
    by_name: dict[str, Entry] = {}
    for each in rows:
        first = by_name.get(each.name, each._replace(count=0))
        by_name[each.name] = first._replace(count=(first.count or 0) + (each.count or 0))
    return tuple(by_name.values())


def _without_sum(column: list[Cell], language: Language) -> list[Cell]:
    """A total may stand first or last."""
    total = sum(each.mention.number for each in column)
    for end in (column[0], column[-1]):
        name = end.mention.before or end.mention.after
        is_alike = len({(e.line.passage.kind, e.line.passage.depth) for e in column}) == 1
        is_row = is_alike and any(map(str.isalpha, name)) and not language.sorts_in(name)
        is_sum = 2 * end.mention.number == total and not (is_row or end.title)
        if is_sum or language.says(end.mention.opening[-20:], "sum"):
            return [each for each in column if each is not end]
    return column


def _names(cells: Sequence[Cell], is_series: bool, language: Language) -> Iterator[str]:
    first = cells[0].mention
    leads = not re.search(r"[^\W\d]", first.opening.removesuffix("x"))
    leads |= is_series and first.lead.rstrip().endswith((":", "(")) and bool(first.after)
    for cell in cells:
        mention = cell.mention
        if leads and not cell.title:
            phrases = phrases_in(mention.rest)[:1]
        elif is_series:
            phrases = phrases_in(mention.lead)[-1:]
        else:
            phrases = words_first(phrases_in(cell.line.text if cell.title else mention.opening))
        yield next((e for e in phrases if not language.is_a(e.lower(), "quantity")), "")


def _is_row_name(name: str, language: Language) -> bool:
    is_vague = language.is_generic(name) or language.says(name, "unit")
    return len(name.split()) <= _LONGEST_NAME and is_name(name, language) and not is_vague


def _is_marked(cell: Cell, language: Language) -> bool:
    mention, says = cell.mention, language.says
    if cell.title:
        is_count = says(cell.title, "quantity") and cell.title not in ("No.", "Number", "Total")
        return is_count and not says(cell.title, "prices", "player")
    is_noun = language.is_generic(mention.after) and any(map(str.isalpha, mention.after))
    is_last = is_noun and bool(re.search(r"(?:\(|[-–—:] )$", mention.lead))
    is_last |= cell.line.passage.kind == "heading" and mention.rest.strip() == ")"
    unit = re.match(r"\d+ (\w+)", cell.line.text[mention.start :])
    is_last |= bool(unit and language.is_a(unit[1], "counter"))
    is_times = _TIMES.search(mention.lead) or re.match(r"\d+ ?[x×] ", cell.line.text)
    is_called = language.is_a("".join(language.words(mention.before)[-1:]), "quantity")
    return bool(is_times) or is_last or is_called


def _label(texts: Sequence[str], language: Language) -> str:
    """The first noun in them, with the capitalised words that lead up to it."""
    for phrase in (each for text in texts for each in phrases_in(text[:LONGEST_LINE])):
        words = phrase.split()
        for index, word in enumerate(words):
            if {*language.sorts_in(word)} & _DECK_NOUNS or word.lower() == "deck":
                own = [word]
                for before in words[max(index - _LONGEST_LABEL + 1, 0) : index][::-1]:
                    if not before.istitle() or language.is_filler(before.lower()):
                        break
                    own.insert(0, before)
                return " ".join(own)
    return ""


def _stated(tally: Tally, lines: Sequence[Line], language: Language) -> Place | None:
    for line in lines:
        for mention in mentions_in(line.text[:LONGEST_LINE], language):
            if mention.number == tally.total:
                return line.at
    return None
