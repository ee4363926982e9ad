"""What the game or each player is said to have, against the box.

If no sentence has the box's count, a number near it was meant to be it. If one has, only a plain
claim to a large number can be wrong.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from pnp.checks.rules.claims import Found, claim_at
from pnp.checks.rules.compared import Compared
from pnp.checks.rules.facts import Facts, is_about, is_near
from pnp.checks.rules.prose.holdings import LARGE, Holding, holdings_in
from pnp.checks.rules.reading.entries import Per
from pnp.checks.rules.reading.lists import Inventory
from pnp.checks.rules.reading.wholes import narrows
from pnp.checks.rules.things import Thing

_MOST_NUMBERS = 600


class Held:
    def __init__(self, inventory: Inventory, done: Sequence[Compared], facts: Facts) -> None:
        self._facts, self._things, self._language = facts, facts.things, facts.language
        found = holdings_in(inventory.elsewhere, facts.language, inventory.title)
        self._said = list(islice(found, _MOST_NUMBERS))
        self._used = {(each.at.line, each.stated) for each in done}
        self._settled = {each.thing.key for each in done}
        self._stale = {id for each in done if each.is_stale for id in each.thing.ids}

    def counts(self) -> Iterator[Found]:
        for thing, own in self._by_thing():
            right = [each for each in own if each.number == self._truth(each, thing)]
            wrong = [each for each in own if self._is_slip(each, thing)]
            if right or (wrong and self._is_told(thing)):
                wrong = [each for each in wrong if self._is_firm(each, thing)]
            for each in (*right, *wrong[:1]):
                per: Per = "player" if each.is_share else ""
                yield Found(claim_at(each.at, each.number, each.name, thing, per), each in right)

    def _by_thing(self) -> list[tuple[Thing, list[Holding]]]:
        found: dict[object, tuple[Thing, list[Holding]]] = {}
        for each in self._said:
            is_open = each.claimed and (each.at.line, each.number) not in self._used
            thing = self._meant(each) if is_open else None
            if thing is None or thing.ids & self._stale:
                continue
            if thing.key not in self._settled or self._is_firm(each, thing):
                found.setdefault(thing.key, (thing, []))[1].append(each)
        return list(found.values())

    def _meant(self, said: Holding) -> Thing | None:
        """The one component or row that its first words name."""
        words = said.name.split()
        for length in range(len(words), 0, -1):
            thing = self._things.named(" ".join(words[:length]))
            if thing and not thing.loose:
                is_cut = self._language.sorts_in(" ".join(words[length:]))
                return None if is_cut or thing.components[1:] else thing
        return None

    def _truth(self, said: Holding, thing: Thing) -> int:
        return (thing.per_color or self._side(thing)) if said.is_share else thing.total

    def _side(self, thing: Thing) -> int:
        """One player's pieces, where the data has a row for each, as `White` and `Black`."""
        copies = [each.copies for each in thing.designs]
        is_even = len(copies) == self._things.game.players[-1] > 1 and len({*copies}) == 1
        return copies[0] if is_even and thing.components[0].kind.lower() != "card" else 0

    def _is_firm(self, said: Holding, thing: Thing) -> bool:
        is_large = self._truth(said, thing) >= LARGE
        is_whole = said.claimed in ("box", "has") and is_large
        is_whole |= said.is_share and 0 < thing.per_color <= said.number  # nobody can get more
        return is_whole and not self._is_some(said, thing)

    def _is_some(self, said: Holding, thing: Thing) -> bool:
        """`the 7 standard tiles` may leave out three special ones."""
        own, name = self._things.name(thing.components[0].title), self._things.name(said.name)
        return (
            thing.is_part or narrows(said.rest) or bool({*name.plain} - name.nouns - {*own.plain})
        )

    def _is_slip(self, said: Holding, thing: Thing) -> bool:
        number, truth = said.number, self._truth(said, thing)
        if not truth or number in (thing.total, thing.per_color, *self._things.rows(thing)):
            return False
        if self._language.says(said.rest, "each") and not said.is_share:
            return False
        if said.claimed == "gets":  # some may be left over, and the steps have their own check
            is_all = truth >= LARGE and not self._things.game.setup
            return is_about(number, truth) and (number > truth or is_all)
        if said.claimed == "the":
            is_named = truth >= LARGE or (truth > 2 and bool(self._things.name(said.name).stems))
            return is_named and is_near(number, truth) and not self._is_some(said, thing)
        is_all = number > truth or truth >= LARGE or not narrows(said.rest)
        return is_all and is_about(number, truth)

    def _is_told(self, thing: Thing) -> bool:
        """Its count stands beside its name somewhere, or such numbers of one line add up to it."""
        things = self._things
        things.spend(len(self._said))
        called = thing.designs[0].row.name if thing.is_part else thing.components[0].title
        name = things.name(things.game.words.peek(called))
        own, truths = {*name.stems} or name.nouns, {thing.total, thing.per_color, self._side(thing)}
        sums: Counter[int] = Counter()
        for mention, at, *_ in self._said:
            if own & self._facts.words(f"{mention.before} {mention.after}"):
                sums[at.line] += mention.number
                if truths & {mention.number, sums[at.line]}:
                    return True
        return False
