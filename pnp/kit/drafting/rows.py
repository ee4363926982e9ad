"""The rows of a drafted component: its parts, its values, or the sorts that it has as many of."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from pnp.base.words import capitalised
from pnp.checks.rules.reading.columns import LONGEST_LINE, pairs_in, phrases_in
from pnp.checks.rules.reading.entries import Entry, read_entries
from pnp.checks.rules.reading.figures import Line, varieties_in
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.mentions import all_numbers, mentions_in
from pnp.checks.rules.reading.series import RANGE, Rows, counted_values, names_in, values_of
from pnp.kit.drafting.names import is_name, row_name

REST = "Other"  # the row for what the named parts leave over
SMALL = 6  # the numbers of any sentence may add up to a smaller count
_LONGEST_NAME = 4  # words
_MOST_SORTS = 20
_MOST_SUITS = 8
_NEAR = 4  # lines


def rows_of(entry: Entry, count: int, lines: Sequence[Line], language: Language) -> Rows:
    """`lines` are its own and those below that are no other component's. Rows must add up."""
    readings = [rows for rows in _readings(entry, count, lines, language) if len(rows) > 1]
    for rows in chain(
        readings, _in_suits(readings, lines, language), _for_each(entry, count, lines, language)
    ):
        if _copies(rows) == count and all(copies for _, copies in rows):
            bare = {name for name, _ in rows if language.is_a(name, "card", "tile", "token")}
            return _told_apart(tuple((REST if e in bare else e, n) for e, n in rows))
    return _with_rest(entry, count, language)


def _copies(rows: Rows) -> int:
    return sum(copies for _, copies in rows)


def _readings(
    entry: Entry, count: int, lines: Sequence[Line], language: Language
) -> Iterator[Rows]:
    """The likeliest first."""
    texts = {each.at.line: each.text for each in lines}
    parts = [each for each in entry.parts if each.count and each.name]
    yield _crossed(lines, language)
    yield tuple(_leaves([each for each in parts if not each.per], "", texts, language))
    for label in (entry, *(each for each in entry.parts if each.count is None)):
        yield tuple(_leaves(label.parts, "", texts, language))
    yield from _spelt_out(lines[: len(parts) + 2], language)
    values = values_of(entry.name, 1)
    if values and language.says(texts.get(entry.at.line, "")[:LONGEST_LINE], "each"):
        yield values_of(entry.name, count // len(values))
    if count >= SMALL:
        yield from _further_counts(entry, count, lines, language)
        yield tuple(_items([each for each in lines if each.at.line > entry.at.line], language))


def _spelt_out(lines: Sequence[Line], language: Language) -> Iterator[Rows]:
    """Values with their counts, then names, then ranges, each times any number beside it."""
    for line in lines:
        yield tuple(counted_values(line.text, language))
        for cells in pairs_in(line, language):
            if all(each.names[0][0][-1].isdigit() for each in cells):
                yield tuple((each.names[0][0], each.mention.number) for each in cells)
    texts = [each.text[:LONGEST_LINE] for each in lines]
    sorts = [(names, text) for text in texts for names in names_in(text, language)]
    for names, text in sorts:
        is_listed = text is texts[0] and not language.says(" ".join(names), "verb")
        is_even = is_listed or language.says(text, "each", "counter")
        for copies in all_numbers(text, language) if is_even else ():
            yield tuple((each, copies) for each in names)
    for text in texts:
        after = "".join(RANGE.split(text)[-1].split()[:1])
        if not (language.says(text, "prices") or language.says(after, "unit")):
            for copies in sorted({1, *all_numbers(RANGE.sub(" ", text), language)}):
                values = values_of(text, copies)
                for suits, _ in sorts:
                    yield tuple(
                        (f"{suit} {value}", copies) for suit in suits for value, _ in values
                    )
                yield values


def _items(below: Sequence[Line], language: Language) -> Iterator[tuple[str, int]]:
    """The first count of each, whatever other numbers its effect has."""
    for line in takewhile(lambda each: each.passage.is_marked, below):
        is_short = len(line.passage.text) < LONGEST_LINE
        for each in read_entries(line.passage.words, language)[:1] if is_short else ():
            if each.count and each.name:
                yield row_name(each, language), each.count


def _for_each(
    entry: Entry, count: int, lines: Sequence[Line], language: Language
) -> Iterator[Rows]:
    """`24 cards: 2 Skip, 4 Swap for each colour` are of four colours, though none is named."""
    text = "".join(each.text for each in lines if each.at.line == entry.at.line)[:LONGEST_LINE]
    named = tuple((row_name(e, language), e.count) for e in entry.parts if e.count and e.name)
    stated = [each.number for each in varieties_in(text, language)]
    for rows in (named, tuple(counted_values(text, language))):
        sets = count // max(_copies(rows), 1)
        is_possible = sets in (stated or range(2, _MOST_SUITS + 1))
        if len(rows) > 1 and is_possible and language.says(text, "each", "unit"):
            yield tuple((name, sets * copies) for name, copies in rows)


def _crossed(lines: Sequence[Line], language: Language) -> Rows:
    """A table with the sorts down its side and the colours along its top."""
    cells = [
        (title, row.cells[0].text.strip(), int(cell.text))
        for row in (each.passage for each in lines)
        for title, cell in zip(row.header[1:], row.cells[1:], strict=False)
        if re.fullmatch(r"\s*[1-9][0-9]{0,2}\s*", cell.text)
    ]
    others = ("quantity", "sum", "prices", "player")
    cells = [each for each in cells if not language.says(f"{each[0]} {each[1]}", *others)]
    is_crossed = len({title for title, *_ in cells}) > 1
    return tuple((f"{title} {name}", copies) for title, name, copies in cells if is_crossed)


def _in_suits(
    readings: Sequence[Rows], lines: Sequence[Line], language: Language
) -> Iterator[Rows]:
    """`In red and blue, each with three 1s and two 2s` has those rows in both colours."""
    texts = [each.text[:LONGEST_LINE] for each in lines[:_NEAR]]
    if language.says(" ".join(texts), "each"):
        for names in (names for text in texts for names in names_in(text, language)):
            for rows in (each for each in readings if not {*names} & {n for n, _ in each}):
                yield tuple((f"{suit} {name}", copies) for suit in names for name, copies in rows)


def _further_counts(
    entry: Entry, count: int, lines: Sequence[Line], language: Language
) -> Iterator[Rows]:
    """Whatever numbers follow its own, to the end of each line, if each has a name beside it."""
    rows: list[tuple[str, int]] = []
    is_after = None  # whether the names stand after their numbers
    for line in lines:
        mentions = list(mentions_in(line.text[:LONGEST_LINE], language))
        numbers = [each.number for each in mentions]
        if line.at.line == entry.at.line and count in numbers:
            mentions = mentions[numbers.index(count) + 1 :]
        for each in (each for each in mentions if each.number != count):
            if is_after is None:
                is_after = bool(each.after) and not re.search(r"[x×] ?$", each.lead)
            phrases = phrases_in(each.after) if is_after else phrases_in(each.before)[::-1]
            name = _own_words(phrases[0], language) if phrases else ""
            if not name or not each.number:
                return
            rows.append((row_name(Entry(name, each.number, line.at), language), each.number))
        yield tuple(rows)


def _own_words(phrase: str, language: Language) -> str:
    """`Streets`, of `Streets and`. Nothing, if it is too long for a name."""
    words = phrase.split()
    ends = ("and", "tail", "each")
    own = list(takewhile(lambda each: not (each.islower() and language.is_a(each, *ends)), words))
    is_share = language.says(" ".join(words[len(own) :][:1]), "each")
    is_idle = bool(own) and language.says(own[0], "small", "article") and own[0].islower()
    is_idle |= language.says(" ".join(each for each in own if each.islower()), "verb")
    return "" if is_share or is_idle or len(own) > _LONGEST_NAME else " ".join(own)


def _row(
    part: Entry, others: Sequence[Entry], texts: dict[int, str], language: Language
) -> tuple[str, int]:
    """Where two have one name, their brackets may tell them apart."""
    name = row_name(part, language)
    if sum(each.name == part.name for each in others) > 1:
        text = texts.get(part.at.line, "")[:LONGEST_LINE]
        typed = re.search(rf"{re.escape(part.name)} ?(\([^()]+\))", text)
        label = re.match(rf"([^:,]{{1,20}}): {part.count} ", text)  # `12: 4 cards`
        own = typed[1] if typed else part.remark.partition(" (")[0]
        name = label[1] if label else f"{name} {own}".strip()
    return name, (part.count or 0) * part.packs


def _leaves(
    parts: Sequence[Entry], above: str, texts: dict[int, str], language: Language
) -> Iterator[tuple[str, int]]:
    """Under `Red`, `4 of value 2` is the row `Red value 2`."""
    for each in parts:
        if each.count is None and not each.is_prose:
            yield from _leaves(each.parts, "" if each.is_heading else each.name, texts, language)
        elif each.count and each.per and (values := values_of(each.name, each.count)):
            yield from values
        elif each.count and each.name and each.per != "player":
            name, copies = _row(each, parts, texts, language)
            inner = tuple(_leaves(each.parts, name, texts, language))
            is_split = len(inner) > 1 and _copies(inner) == copies
            is_own = is_name(name, language) and not language.is_a(name.lower(), "looks")
            yield from (
                inner if is_split else [(name if is_own else f"{above} {name}".strip(), copies)]
            )


def _told_apart(rows: Rows) -> Rows:
    names, seen = Counter(name for name, _ in rows), Counter[str]()
    told = []
    for name, copies in rows:
        seen[name] += 1
        told.append((f"{name} {seen[name]}" if names[name] > 1 else name, copies))
    return tuple(told)


def _with_rest(entry: Entry, count: int, language: Language) -> Rows:
    """Parts that leave much over may be remarks, unless each is plainly of the same sort."""
    parts = [each for each in entry.parts if each.count and each.name and not each.per]
    rows = {row_name(each, language): each.count or 0 for each in parts}
    left = count - sum(rows.values())
    if not rows or len(rows) < len(parts) or left <= 0 or REST in rows:
        return ()
    own = language.sorts_in(entry.name)[:1]
    is_kin = own and all(language.sorts_in(each.name)[:1] == own for each in parts)
    is_kin = is_kin and not any(language.is_generic(each.name) for each in parts)
    return (*rows.items(), (REST, left)) if is_kin or 4 * left <= count else ()


def unnamed_rows(entry: Entry, count: int, lines: Sequence[Line], language: Language) -> Rows:
    """`15 hazards (3 of each)` has five sorts, though the rules do not name them."""
    shares = {entry.share, *(each.count for each in entry.parts if each.per)} - {None}
    shares |= {each.packs for each in entry.parts if each.packs * (each.count or 0) == count}
    share = (shares.pop() if len(shares) == 1 else None) or 1
    has_names = sum(bool(each.count and each.name) for each in entry.parts) > 1
    if (
        share < 2
        or has_names
        or entry.packs > 1
        or count % share
        or not 1 < count // share <= _MOST_SORTS
    ):
        return ()
    if speaks_of_players(entry, lines, language):
        return ()
    name = capitalised(row_name(entry._replace(count=count), language))
    return tuple((f"{name} {number + 1}", share) for number in range(count // share))


def speaks_of_players(entry: Entry, lines: Sequence[Line], language: Language) -> bool:
    """A share for each colour may be a suit's, and not a player's."""
    own = entry.lines
    texts = (t for e in lines if e.at.line in own for t in (e.text, *e.passage.header))
    words = (word for each in texts for word in language.words(each[:LONGEST_LINE]))
    return any(map(language.means_players, words))


def each_of(entry: Entry, copies: int, lines: Sequence[Line], language: Language) -> Rows:
    """Where the rules give no total: `Numbers 1-5, 4 each`, `3 each of tin, iron and lead`."""
    text = "".join(each.text for each in lines if each.at.line == entry.at.line)
    series = list(names_in(text, language))
    if len(series) == 1 and len(series[0]) > 2:
        return tuple((name, copies) for name in series[0])
    return values_of(entry.name, copies) if copies < _MOST_SORTS else ()
