"""A total and its parts must agree, even where the data knows only the one or the other.

In `34 towns (10 gold, 14 marble, 12 iron)` some number is wrong, though the box has just 34 towns.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice

from pnp.checks.rules.claims import Found, claim_at
from pnp.checks.rules.compared import Compared, on_each_line
from pnp.checks.rules.facts import sum_suffices
from pnp.checks.rules.reading.entries import Entry
from pnp.checks.rules.reading.figures import numbers_in
from pnp.checks.rules.reading.lists import LONGEST, Inventory
from pnp.checks.rules.things import Thing, Things

_MOST_TRIED = 600  # totals
_CLOSE = 0.75  # parts that make less of their total than this are only some of it


def find_parts(inventory: Inventory, done: Sequence[Compared], things: Things) -> Iterator[Found]:
    by_line = on_each_line(done)
    totals = (e for entry in inventory.entries for e in entry.family if e.count and e.parts[1:])
    for entry in islice(totals, _MOST_TRIED):
        seen = [each for line in entry.lines for each in by_line.get(line, ())]
        own = (e.thing for e in seen if (e.at.line, e.stated) == (entry.at.line, entry.count))
        thing = next((each for each in own if each.total == entry.count), None)
        if thing and _is_plain(entry) and not any(each.is_stale for each in seen):
            texts = {line: inventory.texts.get(line, "")[:LONGEST] for line in entry.lines}
            yield from _judge(entry, thing, seen, texts, things)


def _is_plain(total: Entry) -> bool:
    parts = total.parts
    is_counted = all(e.count and not (e.per or e.is_prose or e.rough) for e in parts)
    return is_counted and total.packs == 1 and not total.per


def _judge(
    total: Entry, thing: Thing, seen: Sequence[Compared], texts: dict[int, str], things: Things
) -> Iterator[Found]:
    claims = [claim_at(e.at, (e.count or 0) * e.packs, e.name, thing) for e in total.parts]
    used = Counter((each.at.line, each.stated) for each in seen)
    used[total.at.line, total.count or 0] -= 1
    open_ = []
    for claim in claims:
        used[claim.entry.at.line, claim.number] -= 1
        open_ += [claim] * (used[claim.entry.at.line, claim.number] < 0)
    made = sum(each.number for each in claims)
    if made == thing.total:
        if sum_suffices(thing, [each.number for each in claims]):
            yield from (Found(each, True) for each in open_)
    elif len(open_) == len(claims) and _is_slip(total, made, texts, things):
        yield Found(claims[0], False, tuple(claims[1:]))


def _is_slip(total: Entry, made: int, texts: dict[int, str], things: Things) -> bool:
    language, count = things.language, total.count or 0
    if min(made, count) < _CLOSE * max(made, count):
        return False
    counts = [each.count or 0 for each in total.parts]
    if count in (*accumulate(counts), *accumulate(reversed(counts))):
        return False  # the others are something else, or some of these
    text = " ".join(texts.values())
    if language.says(text, "each", "some", "about", "condition", "including", "several"):
        return False
    numbers = Counter(numbers_in(text, language)) - Counter(e.count or 0 for e in total.family)
    return made > count or not numbers
