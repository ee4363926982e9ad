"""The plain steps of a rulebook's set-up, as a game file writes them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pnp.checks.rules.reading.figures import numbers_in
from pnp.checks.rules.reading.handouts import Handout, Sentence
from pnp.checks.rules.things import Thing, Things
from pnp.game.component import Component
from pnp.kit.drafting.objects import Moved, moved_in

Step = dict[str, str | int | list[str]]


class Told(NamedTuple):
    sentence: Sentence
    steps: tuple[Step, ...]  # none if it is not plain
    is_whole: bool = True  # the steps have all its numbers and its pieces


def plan_steps(sentences: Iterable[Sentence], things: Things) -> list[Told]:
    """Of the first set-up that has any. Later ones are of variants and scenarios."""
    planner, told, first = _Planner(things), [], 0
    for sentence in sentences:
        is_later = bool(first) and sentence.chapter > first
        told.append(Told(sentence, ()) if is_later else planner.tell(sentence))
        first = first or (sentence.chapter if told[-1].steps else 0)
    return _supplies_last(told)


def _supplies_last(told: Sequence[Told]) -> list[Told]:
    """Rules make the bank first and then pay from it, but steps take from the box."""
    steps = [step for each in told for step in each.steps]
    last = {name: step for step in steps for name in _sources(step)}
    early: list[Told] = []
    late: list[Told] = []
    for each in told:
        waits = [e for e in each.steps if _is_supply(e) and last[_sources(e)[0]] is not e]
        rest = tuple(step for step in each.steps if step not in waits)
        early += [each._replace(steps=rest)] if rest or not waits else []
        late += [each._replace(steps=tuple(waits))] if waits else []
    return early + late


def _sources(step: Step) -> list[str]:
    names = next(iter(step.values()))
    return names if isinstance(names, list) else [str(names)]


def _is_supply(step: Step) -> bool:
    return step.get("count") == "all" and "to" not in step


class _Planner:
    def __init__(self, things: Things) -> None:
        self._things, self._language = things, things.language
        self._piles: dict[str, str] = {}  # by the component that was shuffled into it
        self._gone: set[str] = set()  # of which a step has taken all that was left
        self._given: set[object] = set()  # to each player

    def tell(self, sentence: Sentence) -> Told:
        moved = list(moved_in(sentence, self._things))
        steps = list(self._shuffles(sentence, moved))
        counted = [self._counted(each, sentence) for each in sentence.handouts if each.certain]
        handed = {name for each in counted if each for name in _sources(each)}
        others = (each for each in moved if self._source(each.component) not in handed)
        moves = [each for each in (*counted, *map(self._uncounted, others)) if each]
        # `Each player now starts with 3 cards` says again what they were dealt.
        steps += (each for each in moves if _gift(each) not in self._given)
        self._given.update(_gift(each) for each in moves if each.get("to") == "each")
        return Told(sentence, tuple(steps), bool(steps) and self._is_whole(sentence, steps))

    def _source(self, component: Component) -> str:
        return self._piles.get(component.id, component.id)

    def _is_in_box(self, component: Component) -> bool:
        return component.id not in self._piles and component.id not in self._gone

    def _is_whole(self, sentence: Sentence, steps: Sequence[Step]) -> bool:
        """The total of a component, as in `Shuffle the 40 cards`, is in the draft too."""
        things, box = self._things, self._things.game.components.values()
        known = Counter(str(each.get("count")) for each in steps)
        known.update(str(each.total) for each in box if each.total > 2)
        said = Counter(map(str, numbers_in(sentence.text, self._language)))
        taken = {name for each in steps for name in _sources(each)}
        pieces = (e for e in box if e.kind not in ("board", "track") and self._is_in_box(e))
        words = {*things.name(sentence.text).plain}
        names = ({*things.name(each.title).plain} for each in pieces if each.id not in taken)
        return not said - known and not any(each and each <= words for each in names)

    def _shuffles(self, sentence: Sentence, moved: Sequence[Moved]) -> Iterator[Step]:
        """Not `Shuffle 1 Storm card into each pile`."""
        named = [each.component for each in moved if each.verb == "shuffle" and not each.is_one]
        for each in sentence.handouts:
            is_plain = each.verb == "shuffle" and each.certain and not each.players
            if is_plain and (thing := self._thing(each)) and not thing.is_part:
                counts = re.findall(rf"(\d+) {re.escape(each.entry.name)}", sentence.text)
                named += thing.components * ({*counts} <= {str(thing.total)})
        ids = list(dict.fromkeys(e.id for e in named if self._is_in_box(e) and not e.per))
        is_together = self._language.says(sentence.text, "together")
        for group in [ids] if is_together and ids else [[each] for each in ids]:
            pile = f"{group[0]}_pile"
            self._piles.update(dict.fromkeys(group, pile))
            yield {"shuffle": group if group[1:] else group[0], "into": pile}

    def _thing(self, handout: Handout) -> Thing | None:
        """Bare `cards` are those that were shuffled, if they are all in one pile."""
        thing = self._things.named(handout.entry.name)
        if thing and thing.generic and thing.components[1:] and handout.verb != "shuffle":
            shuffled = [id for id in self._piles if id in thing.ids]
            is_one = len({self._piles[id] for id in shuffled}) == 1
            thing = thing.without(thing.ids - {shuffled[0]}) if is_one else None
        return None if thing is None or thing.loose or thing.components[1:] else thing

    def _counted(self, handout: Handout, sentence: Sentence) -> Step | None:
        thing, count = self._thing(handout), handout.entry.count
        is_some = self._language.says(handout.entry.name.partition(" ")[0], "small")  # `one of`
        if thing is None or count is None or is_some:
            return None
        if handout.players and handout.players not in self._things.game.players:
            return None
        (component,) = thing.components
        source = self._source(component)
        step: Step
        if handout.verb == "take" and handout.to_each:
            verb = "deal" if _is_blind(component) and not thing.is_part else "give"
            step = {verb: source, "count": count, "to": "each"}
        elif handout.to_each or self._is_not_all(count, sentence.text):
            return None
        elif handout.verb == "remove":
            step = {"remove": source, "count": count}
        elif handout.verb == "place" and not component.per:
            step = {"give": source, "count": count}
        else:
            return None
        if thing.is_part:
            if not thing.is_uniform:
                return None
            step["named"] = [thing.designs[0].name]
        if handout.players:
            step["when"] = f"players == {handout.players}"
        return step

    def _is_not_all(self, count: int, text: str) -> bool:
        """`1 cube on each city` takes more from the box, and `Turn your 4 cards` takes none."""
        is_own = re.search(rf"\b(?:your|their) {count}\b", text)
        return bool(is_own) or self._language.says(re.sub(r"\(.*?\)", "", text), "each")

    def _uncounted(self, moved: Moved) -> Step | None:
        verb, component, is_one, to_each = moved
        source = self._source(component)
        if verb == "take" and to_each and is_one:
            return {"deal" if _is_blind(component) else "give": source, "count": 1, "to": "each"}
        if not self._is_in_box(component) or (is_one and component.total > 1):
            return None
        step: Step
        if verb == "take" and to_each and component.per:
            step = {"give": source, "count": "all", "to": "each"}
        elif verb == "take" and not to_each and component.total == 1 and component.IN_PLAY:
            step = {"give": source, "to": "first"}
        elif verb == "place" and not to_each:
            step = {"give": source, "count": "all"} if component.total > 1 else {"give": source}
        else:
            return None
        self._gone.add(component.id)
        return step


def _gift(step: Step) -> object:
    return _sources(step)[0], *(str(step.get(key)) for key in ("to", "named", "when"))


def _is_blind(component: Component) -> bool:
    return component.kind in ("card", "tile") and not component.per
