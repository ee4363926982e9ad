"""The one item that is left over, where each of its neighbours has a component of its own.

`8 Planet Crisis cards` may be some of the crisis cards, and `20 stress tokens` may add up two
other sorts. But not in a list that has counted all of those already.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from pnp.checks.rules.claims import Reading
from pnp.checks.rules.compared import Compared
from pnp.checks.rules.reading.entries import Entry, total_of
from pnp.checks.rules.reading.language import NOUNS, Language, sorts_fit
from pnp.checks.rules.reading.lists import Inventory
from pnp.checks.rules.sightings import LEAST_SUM
from pnp.checks.rules.things import Thing

_APART = 3  # lines from one item to the next
_ACROSS = 6  # the same, with a heading between them
_MOST_ITEMS = 200
_LONGEST_NAME = 4  # words, of an item with no count


class _Item(NamedTuple):
    entry: Entry
    meant: Thing | None  # by its words
    compared: Compared | None

    @property
    def whole(self) -> Thing | None:
        """The one component of which it has the right count or, with no count, the very name."""
        thing = self._named() if self.entry.count is None else self._counted()
        return thing if thing and not (thing.is_part or thing.components[1:]) else None

    def _named(self) -> Thing | None:
        return self.meant if self.meant and self.meant.is_exact else None

    def _counted(self) -> Thing | None:
        found = self.compared
        if not found or found.is_stale:
            return None
        return found.thing if found.stated in (found.thing.total, found.thing.per_color) else None

    @property
    def is_settled(self) -> bool:
        if self.entry.count is None:
            return bool(self.meant and not self.meant.loose)
        return bool(self.compared)


class Peers:
    def __init__(
        self, reading: Reading, compared: Sequence[Compared], inventory: Inventory
    ) -> None:
        claims, things = reading.claims, reading.things
        self._things, self._language, self._mentioned = things, things.language, reading.mentioned
        self._inventory = inventory
        self._meant = {_said(e.entry): e.thing for e in reversed(claims)}
        self._meant |= {_said(e): thing for e, thing in reading.countless if not e.parts}
        self._claimed = {(each.entry.at.line, each.thing.key) for each in claims}
        self._compared: dict[tuple[int, int | None], list[Compared]] = {}
        for each in compared:
            self._compared.setdefault((each.at.line, each.stated), []).append(each)
        self._items = self._as_items(_items_in(inventory.entries))
        true = (e.thing for e in compared if e.stated in (e.thing.total, e.thing.per_color))
        counted = {key for each in true if not each.components[1:] for key in each.key}
        counted.update(key for each in self._items if each.whole for key in each.whole.key)
        wholes = (each.thing for each in things.known if not each.thing.is_part)
        self._uncounted = [each for each in wholes if not each.key <= counted]

    def left_over(self) -> Iterator[Entry]:
        inventory = self._inventory
        groups = [list(inventory.entries)]
        groups += (
            list(above.parts)
            for entry in inventory.entries
            for above in entry.family
            if above.parts[2:] and self._lacks_some(above)
        )
        runs = [run for each in groups for run in _runs(self._as_items(each), _APART)]
        marked = [each for each in self._items if each.entry.at.line in inventory.marked]
        runs += _runs(marked, _ACROSS)
        for each in dict.fromkeys(each for run in runs for each in self._odd(run)):
            line = each.at.line  # a sentence may open with the number of a picture's key
            if line in inventory.marked or not inventory.texts.get(line, "").endswith("."):
                yield each

    def in_doubt(self) -> Iterator[Entry]:
        """The items that may well be missing from the box, whatever their neighbours are."""
        for item in self._items:
            if self._is_second(item) or self._is_nameless(item):
                yield item.entry

    def _is_nameless(self, item: _Item) -> bool:
        """It has no count, and its words are no component's, or fit another line better."""
        if item.entry.count is not None or item.is_settled:
            return False
        if not item.meant:
            return not self._language.says(item.entry.name, "booklet")
        return bool(self._rivals(item, item.meant))

    def _lacks_some(self, above: Entry) -> bool:
        """The lines under it are not only notes on something that the box has all of."""
        own = self._compared.get((above.at.line, above.count), ())
        if above.count is None:
            return not self._language.says(above.name, "some")
        is_true = any(not each.is_stale for each in own)
        return not is_true and total_of(above.parts) == above.count

    def _as_items(self, entries: Iterable[Entry]) -> list[_Item]:
        own = (e for e in entries if e.name and not (e.is_prose or e.is_aside or e.is_heading))
        items = [self._item(each) for each in islice(own, _MOST_ITEMS)]
        lines = Counter(each.entry.at.line for each in items)
        beside = {e.entry.at.line + step for e in items if e.whole for step in (-1, 1)}
        beside -= {line for line in lines if lines[line] > 1}
        return [e for e in items if e.entry.count or self._is_bare_item(e, beside)]

    def _is_bare_item(self, item: _Item, beside: Collection[int]) -> bool:
        """As `Food tokens` is, or `Merchant` on a line `beside` a component's."""
        entry, line = item.entry, item.entry.at.line
        if entry.count is not None or entry.has_count or line not in self._inventory.marked:
            return False
        if self._inventory.texts.get(line, "").endswith(":"):
            return False  # it heads the lines below
        is_short = len(self._language.words(entry.name)) <= _LONGEST_NAME
        return bool(item.whole) or (
            is_short and (line in beside or self._language.names_an_item(entry.name))
        )

    def _item(self, entry: Entry) -> _Item:
        meant, line = self._meant.get(_said(entry)), entry.at.line
        found = self._compared.get((line, entry.count), [])
        own = (e for e in found if meant and e.thing.key == meant.key)
        free = (e for e in found if (line, e.thing.key) not in self._claimed)
        likest = min(free, key=lambda each: self._distance(entry, each.thing), default=None)
        return _Item(entry, meant, next(own, likest))

    def _odd(self, items: Sequence[_Item]) -> Iterator[Entry]:
        items = [e for e in items if not self._language.says(e.entry.name, "booklet") or e.whole]
        items = [e._replace(compared=None) if self._is_second(e) else e for e in items]
        sure = sum(bool(each.whole) for each in items)
        if sure < 2 or 3 * sum(each.is_settled for each in items) < 2 * len(items):
            return
        self._things.spend(len(items) ** 2)
        for index, item in enumerate(items):
            before, after = items[:index][::-1], items[index + 1 :]
            is_among = all(each.whole for each in (*before[:1], *after[:1]))
            if not (before and after):  # at an end, it may be of a table that only stands near
                pair = [*before[:1], item, *after[:1]]
                is_among &= len(list(_runs(pair, _APART))) == 1
            if item.is_settled or not is_among or not self._is_piece(item):
                continue
            sides = ([each.entry for each in side] for side in (before, after))
            is_sum = any(adds_up(item.entry, each, self._language) for each in sides)
            if self._is_new(item) and not (is_sum or self._may_be_uncounted(item)):
                yield item.entry

    def _is_second(self, item: _Item) -> bool:
        """`10 signal tokens` has the count of the signal cards, and so has their own line."""
        whole = item.whole
        if not whole or item.entry.count is None:
            return False
        counts = {each.entry.count for each in self._rivals(item, whole)}
        return bool(counts) and item.entry.count in (whole.total, *counts)

    def _is_new(self, item: _Item) -> bool:
        """Its words are not just the name of something, or else they fit another line better."""
        meant = item.meant
        if item.entry.count is None:
            return self._is_nameless(item) and self._is_plain(item.entry)
        return not (meant and meant.is_exact) or bool(self._rivals(item, meant))

    def _is_plain(self, entry: Entry) -> bool:
        """A `score track` is as likely to be printed on the board, as is what a line explains."""
        is_explained = ":" in self._inventory.texts.get(entry.at.line, "").rstrip(":")
        is_track = "track" in self._things.name(entry.name).sorts
        return self._language.names_an_item(entry.name) and not (is_explained or is_track)

    def _rivals(self, item: _Item, thing: Thing) -> list[_Item]:
        """The lines whose words fit the thing better."""
        self._things.spend(len(self._items))
        rivals = (each for each in self._items if each.whole and each.whole.key == thing.key)
        own = self._distance(item.entry, thing)
        return [each for each in rivals if self._distance(each.entry, thing) < own]

    def _distance(self, entry: Entry, thing: Thing) -> int:
        """In words, from the likest of its names."""
        said = self._things.name(entry.name)
        known = next(each for each in self._things.known if each.thing.ids <= thing.ids)
        words = min(len({*said.stems, *said.nouns} ^ {*e.stems, *e.nouns}) for e in known.names)
        return words + (not sorts_fit(said.sorts, known.sorts))

    def _is_piece(self, item: _Item) -> bool:
        language, entry, name = self._language, item.entry, item.entry.name
        is_part = language.says(f"{name} {entry.remark}", "some", "sum", "including")
        is_other = bool(item.meant and language.is_generic(name)) and not self._is_few(item)
        is_other |= language.names_a_space(name) or language.says(name, "and")
        is_other |= language.says(name, "whole") and not self._things.name(name).nouns
        is_other |= all(language.is_a(each, "looks") for each in language.words(name))
        has_true_parts = any(self._item(e).compared for e in islice(entry.family, 1, None))
        return not (is_part or is_other or has_true_parts or entry.rough or entry.per == "other")

    def _is_few(self, item: _Item) -> bool:
        """`1 game board` is too few to add up the boards that have lines of their own."""
        entry, count = item.entry, item.entry.count or LEAST_SUM
        is_pack = any(map(self._language.is_pack, self._language.words(entry.name)))
        is_sum = bool(item.meant and item.meant.allows(count))
        return count < LEAST_SUM and not (is_pack or is_sum or entry.per)

    def _may_be_uncounted(self, item: _Item) -> bool:
        """A component that has no count of its own may be meant, unless a line names it."""
        if item.meant and any(item.meant.ids & each.ids for each in self._uncounted):
            return True
        sorts = self._things.name(item.entry.name).sorts
        return any(
            item.entry.count in (each.total, each.per_color)
            or (sorts and sorts_fit(sorts, self._things.sorts_of(each)))
            for each in self._uncounted
            if not each.ids <= self._mentioned
        )


def adds_up(entry: Entry, others: Sequence[Entry], language: Language) -> bool:
    """`24 Events` may stand over `12 Spells` and `12 Traps`, and `2 dice` over no cards."""
    sums = list(accumulate(each.count or 0 for each in others))
    if entry.count not in sums[1:]:
        return False
    parts = others[: sums.index(entry.count) + 1]
    sorts, *theirs = ({*language.sorts_in(each.name)[:1]} & {*NOUNS} for each in (entry, *parts))
    return not sorts or sorts == {"piece"} or all(each <= sorts for each in theirs)


def _said(entry: Entry) -> tuple[int, str, int | None]:
    return entry.at.line, entry.name, entry.count


def _items_in(entries: Iterable[Entry]) -> Iterator[Entry]:
    """As if the list had no sub-headings, bar those that count what is under them."""
    for each in entries:
        if each.is_heading and each.count is None:
            yield from _items_in(each.parts)
        else:
            yield each


def _runs(items: Sequence[_Item], apart: int) -> Iterator[list[_Item]]:
    """Where they follow one another."""
    run: list[_Item] = []
    end = 0
    for each in items:
        if run and not 0 <= each.entry.at.line - end <= apart:
            yield run
            run = []
        run.append(each)
        end = max(each.entry.lines)
    yield run
