"""What each line of the list claims: so many of which thing in the box."""

import re
from functools import cached_property
from typing import NamedTuple

from pnp.base.problems import Place
from pnp.checks.rules.facts import is_about, is_near
from pnp.checks.rules.reading.entries import Entry, Per, total_of
from pnp.checks.rules.reading.language import NOUNS
from pnp.checks.rules.reading.lists import Inventory
from pnp.checks.rules.things import Thing, Things, together

_FIGURE = re.compile(r"(?<![\w-])\d+(?: ?[-–] ?\d+)? [^\W\d]")


class Claim(NamedTuple):
    entry: Entry
    number: int
    thing: Thing
    per: Per
    above: int  # the identity of the entry whose part it is, or 0
    doubtful: bool  # it is as likely to count only some of the thing, or something else
    truth: int = 0  # if it counts the thing's colours or kinds, and not its pieces
    sets: int = 1  # it counts one of so many that are alike


class Found(NamedTuple):
    """A claim that was judged as it was found."""

    claim: Claim
    is_true: bool
    added: tuple[Claim, ...] = ()  # to it, before it was judged

    @property
    def claims(self) -> tuple[Claim, ...]:
        return self.claim, *self.added


def claim_at(at: Place, number: int, name: str, thing: Thing, per: Per = "") -> Claim:
    """With no `name`, it is called what the box calls it."""
    return Claim(Entry(name or thing.called(number), number, at), number, thing, per, 0, False)


def share_of(thing: Thing) -> Per:
    """What an even share of it is for."""
    return "player" if thing.per_color else "other"


def agrees(claim: Claim, things: Things) -> bool:
    thing, number = claim.thing, claim.number
    if claim.per == "player" and thing.per_color:
        own = [each.copies for each in thing.designs if each.seat == 0]
        return number == sum(own) or {*own} == {number} or (thing.generic and thing.allows(number))
    if claim.per:
        shares = (*things.game.players[-1:], len(things.game.player_colors))
        if claim.per == "player" and any(number * each == thing.total for each in shares):
            return True
        rows = {*things.shares(thing), *(e.copies for e in thing.designs if e.seat == 0)}
        return number in rows and (claim.per == "other" or not thing.is_uniform)
    parts = (thing, *things.picked(thing, claim.entry.remark))
    return any(each.allows(n) for each in parts for n in {number, number * claim.entry.packs})


class Reading:
    def __init__(self, inventory: Inventory, things: Things, has_own_list: bool) -> None:
        self.things, self.language = things, things.language
        self.claims: list[Claim] = []
        self.mentioned: set[str] = set()
        self.unmatched: list[Entry] = []
        self.skipped: list[Entry] = []
        self.in_prose: list[Entry] = []  # counts in the sentences of the list
        self.countless: list[tuple[Entry, Thing]] = []  # as `Food tokens` is
        for entry in inventory.entries:
            self.add(entry)
        for entry in inventory.strays:
            self.add_stray(entry, if_near=entry.is_aside)
        for entry in [] if has_own_list else [*self.in_prose]:  # a tag leaves nothing out
            self.add_stray(entry, if_near=True)

    @cached_property
    def first_lines(self) -> dict[frozenset[int], int]:
        """Where each thing is first counted."""
        latest_first = sorted(self.claims, key=lambda each: -each.entry.at.line)
        return {each.thing.key: each.entry.at.line for each in latest_first}

    def uncounted(self) -> set[str]:
        """The components that no line counts by their own name."""
        counted = (each.thing for each in self.claims if len(each.thing.components) == 1)
        return {*self.things.game.components} - {id for each in counted for id in each.ids}

    def add(
        self, entry: Entry, above: Entry | None = None, whole: Thing | None = None, per: Per = ""
    ) -> Thing | None:
        """`above` is the entry that it stands under, and `whole` is what that one names."""
        if not entry.is_prose and self._is_booklet(entry):
            return None
        if not entry.parts and self._is_measure(entry, whole):
            return None
        if entry.count is None and not entry.is_heading and _FIGURE.search(entry.name):
            self.skipped.append(entry)
        is_empty = all(map(self.language.is_filler, self.language.words(entry.name)))
        if entry.is_prose or (is_empty and not self._is_row(entry.name, whole)):
            self.skipped += [each for each in entry.family if each.count is not None]
            self.in_prose += [each for each in entry.family if each.count and each.name]
            return None
        if self.language.sorts_in(entry.name) == ["piece"] and self.language.is_generic(entry.name):
            entry = entry._replace(is_aside=True)  # `4 Components` may head page 4
        per = entry.per or per
        is_part = bool(
            above
            and not above.is_heading
            and (above.count is not None or (whole and not whole.generic))
        )
        thing = self._meant(entry, above, whole, is_part)
        before = len(self.unmatched)
        handed = per if entry.count is None else ""
        if entry.share and total_of(entry.parts) == entry.share:
            handed = "player"  # `25 pawns (5 per player: 4 workers and 1 spare)`
        parts = [self.add(each, entry, thing, handed) for each in entry.parts]
        if len(parts) > 1 and all(parts) and entry.count:
            summed = together([each for each in parts if each])
            if entry.is_heading and entry.at.line > entry.parts[-1].at.line:  # a table's last row
                entry, thing = entry._replace(name="in all"), summed._replace(is_part=True)
            elif thing is None or (self.language.is_generic(entry.name) and summed.ids - thing.ids):
                thing = summed._replace(loose=True, generic=True)
        if thing is None:
            if entry.count is not None:
                if not entry.is_heading:
                    del self.unmatched[before:]  # one line, one warning
                (self.skipped if is_part or any(parts) else self.unmatched).append(entry)
            elif (
                not entry.parts
                and not entry.is_heading
                and not is_part
                and self._names_a_piece(entry)
            ):
                self.unmatched.append(entry)
            return None
        if entry.per and thing.per_color and " " not in entry.remark and not is_part:
            per = "player"  # `5 workers each`
        if entry.count is not None or not thing.generic:
            self.mentioned |= thing.ids
        if entry.count is None:
            self.countless.append((entry, thing))
        else:
            free = bool(above and not above.is_heading and not (whole and thing.ids <= whole.ids))
            doubtful = free and bool(above and (above.count or self.restricts(above.name)))
            is_same = bool(whole and not thing.is_part and thing.ids == whole.ids)
            doubtful |= is_same and not per and bool(above and entry.count < (above.count or 0))
            doubtful |= bool(above and above.per and not per and thing.total > entry.count)
            owner = id(above) if above and above.count else 0
            per = "" if entry.share else per  # `90 orders (15 per player)` is a total anywhere
            self.claims.append(Claim(entry, entry.count, thing, per, owner, doubtful))
        if entry.share is not None:
            shared = entry._replace(at=entry.share_at or entry.at)
            self.claims.append(Claim(shared, entry.share, thing, "player", id(entry), False))
        return thing

    def add_stray(self, entry: Entry, if_near: bool = False) -> None:
        """It stands for a component of which the list itself says nothing."""
        thing = self.things.named(re.split(r" [+&] ", entry.name)[0])
        if not thing or thing.loose or thing.ids & self.mentioned:
            return
        if not if_near or entry.count == thing.total or is_near(entry.count or 0, thing.total):
            self.skipped = [each for each in self.skipped if each is not entry]
            self.add(entry._replace(parts=(), is_prose=False))

    def _meant(
        self, entry: Entry, above: Entry | None, whole: Thing | None, is_part: bool
    ) -> Thing | None:
        if entry.remark and not entry.per and self.language.is_generic(entry.name):
            words = entry.remark.partition("(")[0].split()[:5]
            for more in (words, words[1:], words[1:3]) if not is_part else ():
                fuller = self.things.named(" ".join([entry.name, *more]))
                if more and fuller and fuller.is_exact:
                    return fuller  # `cartas en blanco`, `markers for rain`
        inner = whole and self._within(entry, above if is_part else None, whole)
        if inner and whole and whole.is_part and above and above.count:
            kept = tuple(each for each in inner.designs if id(each) in whole.key)
            inner = inner._replace(designs=kept) if kept else inner
        if whole and is_part and not whole.generic:
            is_plain = inner and not inner.loose  # or else it may be `(plus 4 spare pawns)`
            return inner if is_plain else self._near(entry, entry.name) or inner
        found = [inner, self.things.named(entry.name)]
        if above and not self.language.sorts_in(entry.name):  # `Event` under `Cards`
            nouns = " ".join(filter(self.language.sort_of, self.language.words(above.name)))
            found[1:1] = (self.things.named(f"{entry.name} {each}") for each in (above.name, nouns))
        if quoted := re.search(r"[“„«\"](.+?)[”“»\"]", entry.remark):  # `blocks (called "stones")`
            found += [] if any(found) else [self.things.named(quoted[1])]
        matches = [each for each in found if each]
        best = min(matches, key=lambda each: each.loose, default=None)
        if best and (own := self._by_head(entry, best)):
            return own
        count = entry.count or 0
        if best and best.loose and not (is_near(count, best.total) or best.allows(count)):
            words = entry.name.split()[:5]
            fewer = (" ".join(words[:i] + words[i + 1 :]) for i in range(len(words)))
            others = (self._near(entry, name) for name in (*fewer, *words))
            return next((each._replace(loose=True) for each in others if each), best)
        return best  # of `7 harbour ships`, each word may name a component

    def _within(self, entry: Entry, above: Entry | None, whole: Thing) -> Thing | None:
        """In `2 queens (1 white, 1 black)`, the first part is the row `White queen`."""
        inner = self.things.named(entry.name, whole.ids)
        if inner or not above:
            return inner
        fuller = self.things.named(f"{entry.name} {above.name}", whole.ids)
        return fuller if fuller and fuller.is_exact and fuller.key < whole.key else None

    def _by_head(self, entry: Entry, best: Thing) -> Thing | None:
        """`1 Dragon turn marker` is no dragon, if the box has a turn marker with no line yet."""
        count, words = entry.count or 0, entry.name.split()[:6]
        fits = is_about(count, best.total) or is_near(count, best.per_color) or best.allows(count)
        if entry.per or not count or (fits and not best.ids & self.mentioned):
            return None
        for cut in range(1, len(words)):
            head = words[:-cut] if self.language.noun_first else words[cut:]
            thing = self.things.named(" ".join(head))
            if not thing or thing.loose or thing.generic or thing.is_part:
                continue
            is_close = is_about(count, thing.total)
            if is_close and not thing.ids & (self.mentioned | best.ids):
                return thing._replace(loose=True)
        return None

    def _near(self, entry: Entry, name: str) -> Thing | None:
        """What the name means, if nothing else has claimed it and its count is about right."""
        thing = self.things.named(name)
        if not thing or thing.loose or thing.generic or thing.ids & self.mentioned or entry.per:
            return None
        is_only = thing.total <= 2 and entry.count in (1, 2) and " " in name and name != entry.name
        is_close = thing.total > 2 and is_near(entry.count or 0, thing.total)
        return thing if is_only or is_close else None

    def _is_row(self, name: str, whole: Thing | None) -> bool:
        """`wood` and `standard` say nothing, unless a row is called so."""
        thing = self.things.named(name, whole.ids if whole else ())
        return bool(thing and thing.is_part)

    def _is_measure(self, entry: Entry, whole: Thing | None) -> bool:
        """As `Players: 2` and `Columns: one per player` are."""
        words = self.language.words(entry.name)
        is_unit = len(words) == 1 and self.language.is_a(words[0], "unit")
        return is_unit and not self._is_row(entry.name, whole)

    def _is_booklet(self, entry: Entry) -> bool:
        words = self.language.words(entry.name)
        if entry.count == 1 and words and all(self.language.is_a(each, "whole") for each in words):
            return not self.things.named(entry.name)  # `1 game box`
        return self.language.says(entry.name, "booklet") and not (
            self.language.sorts_in(entry.name) and self.things.named(entry.name)
        )

    def _names_a_piece(self, entry: Entry) -> bool:
        sorts = self.language.sorts_in(entry.name)
        is_phrase = re.search(r"\d", entry.name) or self.language.says(entry.name, "each")
        return (
            not is_phrase
            and len(entry.name.split()) <= 4
            and bool(sorts)
            and sorts[0] in (*NOUNS, "tool")
        )

    def restricts(self, text: str) -> bool:
        return self.language.says(text, "some", "prices")
