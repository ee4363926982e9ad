"""Numbers that stand alike, one under another or side by side, and most of which are true.

`Bug (x8)` and `Patch (x4)` show what the number of `Merge (x3)` is, in any language and under
any heading. So it is held against the box, though no list was found there.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pnp.checks.rules.claims import Claim, Found, claim_at, share_of
from pnp.checks.rules.compared import Compared
from pnp.checks.rules.facts import facts_of, is_about
from pnp.checks.rules.meanings import meanings
from pnp.checks.rules.reading.columns import Cell, columns_of, pairs_in
from pnp.checks.rules.reading.entries import Per
from pnp.checks.rules.reading.figures import Line, is_no_count
from pnp.checks.rules.reading.language import ORDERS
from pnp.checks.rules.reading.mentions import mentions_in
from pnp.checks.rules.things import Thing, Things

_ENOUGH = 3.0  # of `_weight`, for a column to be one of counts
_FEWEST_ROWS = 3
_MOST_PAIRED = 30  # lines
_MOST_CELLS = 600
_TWO_NUMBERS = re.compile(r"\d\D{1,30}\d")


class _Meant(NamedTuple):
    cell: Cell
    name: str
    thing: Thing
    truth: int
    per: Per
    sets: int = 1  # the number is of one of so many that are alike

    @property
    def is_true(self) -> bool:
        return self.truth == self.cell.mention.number

    @property
    def said(self) -> tuple[int, int]:
        return self.cell.line.at.line, self.cell.mention.number


class Columns:
    """`excused` are counts that differ from the box's, and may be right all the same."""

    def __init__(
        self, done: Sequence[Compared], excused: Collection[Claim], things: Things
    ) -> None:
        self._things, self._language = things, things.language
        self._used = Counter((each.at.line, each.stated) for each in done)
        self._agreed = {((each.at.line, each.stated), each.thing.key) for each in done}
        self._owners = {(each.at.line, each.stated): {*each.thing.ids} for each in done}
        self._excused = {(each.entry.at.line, each.number) for each in excused}
        self._stated = {(each.thing.key, each.stated) for each in done}
        self._wholes = {(e.at.line, e.thing.ids) for e in done if not e.thing.is_part}
        self._stale = {each.thing.key for each in done if each.is_stale}
        self._judged: set[Cell] = set()

    def counts(self, typed: Sequence[Line]) -> list[Found]:
        return [*self._columns(typed), *self._pairs(typed)]

    def _columns(self, typed: Sequence[Line]) -> Iterator[Found]:
        left = _MOST_CELLS
        for column in columns_of(typed, self._language):
            if (left := left - len(column)) < 0:
                return
            if is_no_count(column[0].title, column[0].line.passage.header, self._language):
                continue
            readings = [
                list(self._read(column, side, is_share))
                for side in range(len(column[0].names))
                for is_share in (False, True)
            ]
            readings += [_in_sets(each) for each in readings[::2]]
            best = max(readings, key=_weight)
            true = sum(each.is_true for each in best)
            weight = _weight(best) + self._is_titled(column[0]) + _is_of_one(best)
            if weight >= _ENOUGH and 3 * true >= 2 * len(best) and 2 * true >= len(column):
                yield from self._judge(best, column)

    def _pairs(self, typed: Sequence[Line]) -> Iterator[Found]:
        """Two are enough, beside the right total of their component."""
        numbered = islice((each for each in typed if _TWO_NUMBERS.search(each.text)), _MOST_CELLS)
        paired = ((each, list(pairs_in(each, self._language))) for each in numbered)
        for line, columns in islice((each for each in paired if each[1]), _MOST_PAIRED):
            readings = [
                (list(self._read(column, 0, is_share)), column)
                for column in columns
                for is_share in (False, True)
            ]
            best, column = max(readings, key=lambda each: _weight(each[0]))
            true = [each.thing.ids for each in best if each.is_true]
            is_beside = bool(true) and (line.at.line, true[0]) in self._wholes
            is_enough = _weight(best) + 1.5 * is_beside >= _ENOUGH
            if is_enough and len({*true}) == 1 and len(true) + 1 >= len(best) == len(column):
                yield from self._judge(best, column)

    def _is_titled(self, cell: Cell) -> bool:
        return self._language.says(cell.title, "quantity")

    def _read(self, column: Sequence[Cell], side: int, is_share: bool) -> Iterator[_Meant]:
        """What each number counts, if its name stands on that side."""
        choices = []
        for cell in column:
            meant = [
                _Meant(cell, name, thing, fact.number, share_of(thing) if is_share else "")
                for name in islice(cell.names[side], 4)
                for thing in meanings(name, self._things)
                for fact in facts_of(thing)
                if fact.is_share == is_share
            ]
            if not side:  # `Green: 5 x value 1` is not of the red ones, whatever their count
                meant = [each for each in meant if each.name == meant[0].name]
            if meant:
                choices.append(meant)
        owners = Counter(e.thing.ids for meant in choices for e in meant if e.is_true)
        alike = [[e for e in meant if e.name == meant[0].name or e.is_true] for meant in choices]
        first = [max(each, key=lambda e: (e.is_true, owners[e.thing.ids] > 1)) for each in alike]
        for index, meant in enumerate(alike):  # where two have such a row, the neighbours say which
            owner = _owner_beside(first, index)
            own = [each for each in meant if each.thing.is_part and each.thing.ids == owner]
            yield first[index] if first[index] in own or not own else own[0]

    def _judge(self, reading: Sequence[_Meant], column: Sequence[Cell]) -> Iterator[Found]:
        alike = Counter((each.line.at.line, each.mention.number) for each in column)
        is_alone = sum(not each.is_true for each in reading) == 1
        is_only = is_alone and len(column) - len(reading) <= 1
        for index, each in enumerate(reading):
            # Among one colour's shares, all the colours' count is as wrong as any other.
            is_lucky = bool(each.per) and is_alone and each.said[1] == each.thing.total
            key = each.thing.key
            is_read = self._used[each.said] >= alike[each.said] or (
                not each.is_true and (each.said, key) in self._agreed
            )
            # So is, among one deck's rows, the count of another deck's row of that name.
            is_among = is_alone and _owner_beside(reading, index) == each.thing.ids
            is_lucky |= is_among and not each.is_true and self._is_of_another(each)
            if (is_read and not is_lucky) or each.cell in self._judged:
                continue
            is_shared = sum(other.thing.key == key for other in reading) > 1
            is_stated = (key, each.thing.total) in self._stated
            is_known = key in self._stale or (is_stated and not (is_only or is_lucky))
            if each.is_true or not (is_known or is_shared or self._has_excuse(each, alike)):
                self._judged.add(each.cell)
                self._used[each.said] += 1
                claim = claim_at(each.cell.line.at, each.said[1], each.name, each.thing, each.per)
                yield Found(claim._replace(sets=each.sets), each.is_true)

    def _is_of_another(self, wrong: _Meant) -> bool:
        """Its number was taken for that of another component, and no line has its own right."""
        others = self._owners.get(wrong.said, set()) - wrong.thing.ids
        return bool(others) and (wrong.thing.key, wrong.thing.total) not in self._stated

    def _has_excuse(self, wrong: _Meant, column: Counter[tuple[int, int]]) -> bool:
        line, mention, language = wrong.cell.line, wrong.cell.mention, self._language
        is_whole = not wrong.per and wrong.sets == 1
        is_true = is_whole and any(e.number == mention.number for e in facts_of(wrong.thing))
        if (
            is_true
            or (wrong.thing.loose and not wrong.per)
            or not is_about(mention.number, wrong.truth)
        ):
            return True
        if wrong.said in self._excused and not (wrong.cell.title or mention.opening.strip()):
            return True
        if self._hands_out_some(wrong):
            return True
        if not (mention.lead or mention.rest):  # its partner is no count
            return False
        own = line.text.split("|")[mention.opening.count("|")]
        truth = line.at.line, wrong.truth
        figures = (e for e in mentions_in(own, language) if own[e.start].isdigit())
        beside = sum(each.number == wrong.truth for each in figures)
        is_packs = any(map(language.is_pack, language.words(mention.after)))
        return is_packs or beside > max(column[truth], self._used[truth])

    def _hands_out_some(self, wrong: _Meant) -> bool:
        """The list has 3 ships for each player, and a step gives them `5 tents and 2 ships`."""
        number, line = wrong.cell.mention.number, wrong.cell.line
        words = line.text if line.passage.numbered else wrong.cell.mention.opening
        is_step = self._language.says(words, *ORDERS)
        is_listed = (wrong.thing.key, wrong.truth) in self._stated
        return is_listed and is_step and number < wrong.truth


def _owner_beside(reading: Sequence[_Meant], index: int) -> frozenset[str]:
    """The component of which the two numbers next to this one are true rows, if there is one."""
    line = reading[index].said[0]
    others = [*reading[max(index - 2, 0) : index], *reading[index + 1 : index + 3]]
    nearest = sorted(others, key=lambda each: abs(each.said[0] - line))[:2]
    owners = [each.thing.ids for each in nearest if each.is_true and each.thing.is_part]
    return owners[0] if owners and owners[1:] == owners[:1] else frozenset()


def _in_sets(reading: Sequence[_Meant]) -> list[_Meant]:
    """As if the rules listed one of several like decks, where the data has them together."""
    ratios = Counter(e.truth / e.said[1] for e in reading if e.said[1] and e.thing.is_part)
    sets = max(ratios, key=ratios.__getitem__, default=1)
    if sets < 2 or sets % 1 or any(each.thing.per_color for each in reading):
        return []
    even = (each for each in reading if not each.truth % sets)
    one = [each._replace(truth=each.truth // int(sets), sets=int(sets)) for each in even]
    is_all = len(one) == len(reading) > _FEWEST_ROWS and _is_of_one(one)
    is_all &= len({each.truth for each in one}) > 1  # or any column of ones would fit
    return one if is_all and _covered(one) == len(one[0].thing.components[0].designs) else []


def _covered(reading: Sequence[_Meant]) -> int:
    return len({key for each in reading for key in each.thing.key})


def _is_of_one(reading: Sequence[_Meant]) -> bool:
    """All are rows of one component, each of another, and enough of them are true."""
    ids = {each.thing.ids if each.thing.is_part else frozenset() for each in reading}
    is_apart = _covered(reading) == sum(len(each.thing.key) for each in reading)
    is_enough = sum(each.is_true and not each.name.isdigit() for each in reading) >= _FEWEST_ROWS
    return is_enough and is_apart and [len(each) for each in ids] == [1]


def _weight(reading: Sequence[_Meant]) -> float:
    return sum(weights({each.thing.key: each.truth for each in reading if each.is_true}.values()))


def weights(numbers: Iterable[int]) -> Iterator[float]:
    """How unlikely each is to be true so often by chance. Many things come in ones and twos."""
    return (min(0.4 + 0.4 * n, 2) * (1 + times) / 2 for n, times in Counter(numbers).items())
