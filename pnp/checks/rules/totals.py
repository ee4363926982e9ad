"""Numbers that add up the counts beside them: in a heading, a last row, or the same line."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, islice, takewhile

from pnp.checks.rules.claims import Found, claim_at
from pnp.checks.rules.compared import Compared, on_each_line
from pnp.checks.rules.facts import is_near
from pnp.checks.rules.reading.figures import Line, numbers_in
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.mentions import Mention, mentions_in
from pnp.checks.rules.sightings import LEAST_SUM
from pnp.checks.rules.things import Thing, Things, together

_MOST_PARTS = 60  # lines
_LONGEST = 300  # characters
_LABEL = re.compile(r"[^\d(]{3,40}\(\d.{,40}\):?")  # `Spices (31 cards)`
_MOST_TRIED = 600  # lines


def find_totals(typed: Sequence[Line], done: Sequence[Compared], things: Things) -> Iterator[Found]:
    """A heading or an item adds up what is under it, and a row called Total what is above it."""
    by_line = on_each_line(done)
    first, last = min(by_line, default=0) - _MOST_PARTS, max(by_line, default=0)
    lines = [e for e in typed if first <= e.at.line <= last + _MOST_PARTS and e.text][:_MOST_TRIED]
    for index, line in enumerate(lines if by_line else ()):
        if line.at.line not in by_line and len(line.text) <= _LONGEST:
            mentions = [e for e in mentions_in(line.text, things.language) if e.number >= LEAST_SUM]
            if len(mentions) == 1 and (found := _total(mentions[0], lines, index, by_line, things)):
                yield found
        elif len(by_line.get(line.at.line, ())) > 1:
            yield from _total_in_line(line, by_line[line.at.line], things)


def _total_in_line(line: Line, parts: Sequence[Compared], things: Things) -> Iterator[Found]:
    """The 30 of `30 (12 coast + 18 sea)`, or of `12 coast + 18 sea = 30`."""
    mentions = list(mentions_in(line.text[:_LONGEST], things.language))
    wholes = [each.thing for each in parts if each.stated == each.thing.total]
    whole = together(wholes)._replace(is_part=True, loose=False) if wholes else None
    numbers = Counter(each.number for each in mentions) - Counter(each.stated for each in parts)
    if not whole or whole.total != sum(each.stated for each in parts) or numbers.total() != 1:
        return
    first, last = mentions[0], mentions[-1]
    is_first = first.number in numbers and re.search(r"[(:]", first.rest)
    is_last = last.number in numbers and re.search(r"[=→]", last.lead)
    (number,) = numbers
    is_slip = is_near(number, whole.total) and not _is_other_sum(number, wholes, things)
    if is_first or is_last:
        is_bare = things.language.is_generic((first if is_first else last).after.strip(")"))
        is_bare |= _is_all_rows(wholes, things)
        if number == whole.total or (is_slip and is_bare and number >= LEAST_SUM):
            yield Found(claim_at(line.at, number, "in all", whole), number == whole.total)


def _total(
    mention: Mention,
    lines: Sequence[Line],
    index: int,
    by_line: Mapping[int, Sequence[Compared]],
    things: Things,
) -> Found | None:
    language, line, scope = things.language, lines[index], _scope(lines, index, things)
    things.spend(10 * len(scope))
    parts = [each for part in scope for each in by_line.get(part.at.line, ())]
    wholes = [each.thing for each in parts if each.stated == each.thing.total]
    said = mention.after or mention.before
    sorts = things.name(said).sorts
    is_mixed = sorts and not all(sorts & things.sorts_of(each) for each in wholes)
    if len(wholes) < 2 or is_mixed or any(each.is_stale for each in parts):
        return None
    whole = together(wholes)._replace(is_part=True, loose=False)
    unread = (e for e in scope if e.at.line not in by_line and e.passage.kind != "text")
    is_read = not any(any(numbers_in(each.text, language)) for each in unread)
    if not is_read and mention.number != whole.total and _closes_table(lines, index, language):
        whole, is_read = things.whole(whole), len(whole.components) == 1
    name = said if language.sorts_in(said) and language.is_generic(said) else "in all"
    claim = claim_at(line.at, mention.number, name, whole)
    if mention.number == whole.total:
        return Found(claim, True)
    is_short = whole.total - mention.number in numbers_in(line.text, language)  # `215 + 3 spares`
    is_count = language.is_generic(mention.after) or (_is_all_rows(wholes, things) and not is_short)
    is_count &= not language.says(line.text, "each")
    is_slip = is_near(mention.number, whole.total) and is_read and is_count
    return (
        Found(claim, False)
        if is_slip and not _is_other_sum(mention.number, wholes, things)
        else None
    )


def _is_all_rows(parts: Sequence[Thing], things: Things) -> bool:
    """Then a number before them that is near their sum needs no words to be their total."""
    whole = together(parts)
    return len(parts) > 2 and things.whole(whole).key == whole.key


def _scope(lines: Sequence[Line], index: int, things: Things) -> list[Line]:
    own = lines[index].passage
    below = lines[index + 1 : index + 1 + _MOST_PARTS]
    if own.kind == "heading":
        return list(
            takewhile(lambda e: e.passage.kind != "heading" or e.passage.depth > own.depth, below)
        )
    counts = list(takewhile(lambda each: each.text[0].isdigit(), below))
    if counts and not own.is_marked and _LABEL.fullmatch(lines[index].text):
        return counts
    if own.kind == "item" and things.language.says(own.text.partition(" ")[0], "sum"):
        above = islice(reversed(lines[:index]), _MOST_PARTS)
        items = list(takewhile(lambda each: each.passage.kind == "item", above))
        if items and not any(each.passage.depth > own.depth for each in below[:1]):
            return items
    if own.kind == "item":
        return list(
            takewhile(lambda e: e.passage.kind == "item" and e.passage.depth > own.depth, below)
        )
    if own.kind == "row" and (
        things.language.says(own.text, "sum") or own.text.startswith("All |")
    ):
        above = islice(reversed(lines[:index]), _MOST_PARTS)
        rows = takewhile(lambda each: each.passage.header is own.header, above)
        return [each for each in rows if not things.language.says(each.text, "sum")]
    if own.text.endswith(":"):
        return list(takewhile(lambda each: each.passage.kind in ("item", "row"), below))
    return []


def _closes_table(lines: Sequence[Line], index: int, language: Language) -> bool:
    """It is the last row, and says no more than `Total`."""
    own, below = lines[index].passage, lines[index + 1 : index + 2]
    words = (each for each in language.words(own.text) if not each.isdigit())
    is_last = not any(each.passage.header is own.header for each in below)
    return own.kind == "row" and is_last and all(language.is_a(each, "sum") for each in words)


def _is_other_sum(number: int, wholes: Sequence[Thing], things: Things) -> bool:
    """Of only the first or the last few, of one colour, or of more than the lines have."""
    totals = [each.total for each in wholes]
    whole = together(wholes)
    components = {each.id: each.total for each in whole.components}
    sums = (*accumulate(totals), *accumulate(reversed(totals)), sum(components.values()))
    kin = [
        e.thing for e in things.known if not e.thing.is_part and e.sorts & things.sorts_of(whole)
    ]
    is_more = bool(kin) and number > whole.total and together(kin).total == number
    return number in (*sums, whole.per_color, len(wholes)) or is_more
