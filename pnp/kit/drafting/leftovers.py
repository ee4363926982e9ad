"""The lines that a draft leaves out, wholly or in part.

They are found apart from the readers, by holding each line's numbers against the draft's.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from typing import NamedTuple

from pnp.base.problems import Place
from pnp.checks.rules.account import adjoining, unread_lines
from pnp.checks.rules.reading.entries import total_of
from pnp.checks.rules.reading.figures import Line, lines_of, numbers_to_account_for
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.lists import LONGEST, Inventory
from pnp.checks.rules.reading.wholes import totals_in
from pnp.kit.drafting.names import is_one_piece
from pnp.kit.drafting.parts import ComponentPlan, Planned

_SMALL = 8  # a smaller number is too soon a total by chance


class Leftover(NamedTuple):
    line: int
    text: str
    is_partly_read: bool


def leftovers(
    plan: ComponentPlan, inventory: Inventory, language: Language, players: int
) -> list[Leftover]:
    used = _used(plan.components, players, language)
    drafted = {e.at.line for each in plan.components for e in each.entry.family}
    lines = {each.at.line: each for each in lines_of(inventory.lines)}
    lines |= {each.at.line: each for each in inventory.typed if each.at.line in drafted}
    lines |= {each.at.line: each for each in adjoining(inventory.typed, drafted, language)}
    lines |= {
        e.at.line: e for e in inventory.typed if any(map(language.is_quantity, e.passage.header))
    }
    lines |= {e.at.line: e for each in plan.components for e in _under(each, inventory)}
    found: dict[int, Leftover] = {}

    def accounted(line: int) -> set[int]:
        return used.get(line, set()) | _totals(plan.components, line, players)

    def leave(at: Place, name: str = "") -> None:
        numbers = {*numbers_to_account_for(inventory.texts.get(at.line, "")[:LONGEST], language)}
        if not numbers or numbers - accounted(at.line):
            is_partly_read = bool(numbers & used.get(at.line, set())) and at.line in drafted
            found.setdefault(at.line, Leftover(at.line, at.text or name, is_partly_read))

    for entry in plan.unread:
        leave(entry.at, entry.name)
    for at in unread_lines(lines.values(), Counter(), language):
        leave(at)
    for text, at, passage in lines.values():
        if passage.numbered and at.line not in drafted and is_one_piece(text, language):
            leave(at)  # it may be the key to a picture
    for total in totals_in(inventory.typed, language):
        if total.number not in accounted(total.at.line):
            leave(total.at)
    return sorted(found.values())


def _under(component: Planned, inventory: Inventory) -> Iterator[Line]:
    """The items that its line leads up to."""
    line = component.entry.at.line
    if inventory.texts.get(line, "").endswith(":"):
        below = (each for each in inventory.typed if each.at.line > line and each.text)
        yield from takewhile(lambda each: each.passage.is_marked, below)


def _used(components: Sequence[Planned], players: int, language: Language) -> dict[int, set[int]]:
    """The numbers that the draft has, by the lines that they may have come from."""
    used: dict[int, set[int]] = {}
    for each in components:
        numbers = {*_numbers(each, players)}
        for line in each.lines:
            used.setdefault(line, set()).update(numbers)
        if any(map(language.is_pack, language.words(each.entry.at.text[:LONGEST]))):
            used.setdefault(each.entry.at.line, set()).add(1)  # `1 deck of 40 cards`
    return used


def _numbers(each: Planned, players: int) -> Iterator[int]:
    yield from (each.count, each.entry.count or 1, _total(each, players))
    yield from (each.entry.packs,) if each.entry.packs > 1 else ()
    yield from (players,) if each.per_player else ()
    yield from (len(each.rows), *(copies for _, copies in each.rows))
    parents = (e for e in each.entry.family if each.rows and e.parts)
    yield from (e.count for e in parents if e.count and e.count == total_of(e.parts))
    names = " ".join((each.name, *(name for name, _ in each.rows), *each.effects.values()))
    yield from map(int, re.findall(r"\d{1,6}", names))


def _totals(components: Sequence[Planned], line: int, players: int) -> set[int]:
    """Of each component, of each kind, and of the first few below a line."""
    kinds: Counter[str] = Counter()
    for each in components:
        kinds[each.kind] += _total(each, players)
    below = accumulate(_total(e, players) for e in components if e.entry.at.line >= line)
    own = (_total(each, players) for each in components)
    return {each for each in (*own, *kinds.values(), *below) if each >= _SMALL}


def _total(each: Planned, players: int) -> int:
    return each.count * (players if each.per_player else 1)
