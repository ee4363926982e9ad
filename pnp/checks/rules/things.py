"""What the rules may call the things in the box, and the counts that are true of each."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pnp.base.limits import Limit
from pnp.base.phrases import forms_of
from pnp.base.problems import Fault, Place
from pnp.base.words import slug
from pnp.checks.groups import Groups
from pnp.checks.rules.reading.figures import SIZE
from pnp.checks.rules.reading.language import BROAD, NOUNS, Language, sorts_fit
from pnp.checks.rules.reading.spelling import Spelling
from pnp.game.component import Component, Design
from pnp.game.model import Game

WORK = Limit(5_000_000, "designs looked at to compare the rules' counts")
_SORTS = {
    "card": {"card"},
    "reference": {"card", "board", "pad"},
    "token": {"token"},
    "standee": {"token"},
    "tile": {"tile"},
    "board": {"board"},
    "mat": {"board"},
    "track": {"track"},
    "pad": {"pad"},
    "die": {"die"},
}
_LONGEST_VALUE = 40
_FACES = re.compile(r"d\d+")

Key = tuple[str, ...]


class Thing(NamedTuple):
    """A component, some of its rows, or all the components that share a noun."""

    components: tuple[Component, ...]
    designs: tuple[Design, ...]
    is_part: bool = False
    loose: bool = False  # the words say more or less than its name does
    generic: bool = False  # the words are only a noun, as `cards`

    @property
    def key(self) -> frozenset[int]:
        return frozenset(map(id, self.designs))

    @property
    def ids(self) -> frozenset[str]:
        return frozenset(each.id for each in self.components)

    @property
    def total(self) -> int:
        return sum(design.copies for design in self.designs)

    @property
    def per_color(self) -> int:
        return sum(design.copies for design in self.designs if design.seat == 0)

    @property
    def is_exact(self) -> bool:
        """The words were just its name."""
        return not (self.loose or self.generic)

    @property
    def is_uniform(self) -> bool:
        """Then no words can pick out some of it."""
        return all(design.row is self.designs[0].row for design in self.designs)

    def called(self, number: int) -> str:
        return self.components[0].title if number == 1 else self.components[0].plural

    def without(self, ids: Collection[str]) -> "Thing":
        return self._replace(
            components=tuple(each for each in self.components if each.id not in ids),
            designs=tuple(each for each in self.designs if each.component not in ids),
        )

    @property
    def at(self) -> Place:
        return self.designs[0].row.at if self.is_part else self.components[0].place("count")

    def allows(self, number: int) -> bool:
        """A shared noun, as in `108 cards`, may stand for any of its components together."""
        for colors in ((None, 0), None):
            totals: Counter[str] = Counter()
            for design in self.designs:
                if colors is None or design.seat in colors:
                    totals[design.component] += design.copies
            sums = 1  # bit n is set if some of the components add up to n
            for total in totals.values():
                sums |= sums << total
            if number and sums >> number & 1:
                return True
        return False


def together(things: Sequence[Thing]) -> Thing:
    components = {each.id: each for thing in things for each in thing.components}
    designs = {id(each): each for thing in things for each in thing.designs}
    return things[0]._replace(
        components=tuple(components.values()), designs=tuple(designs.values())
    )


def _as_typed(thing: Thing, text: str) -> Thing:
    """Names match without their accents, but `N` is not `Ñ` where there are both."""
    typed = text.strip().casefold()
    if not thing.is_part or any(slug(each.row.name) != slug(typed) for each in thing.designs):
        return thing
    same = tuple(each for each in thing.designs if each.row.name.casefold() == typed)
    return thing._replace(designs=same or thing.designs)


class Name(NamedTuple):
    """`Wooden ship tokens` has the stem of `ship`, the noun `token`, and an idle word."""

    stems: Key
    nouns: frozenset[str]  # their stems
    sorts: frozenset[str]
    plain: Key  # all its stems, for the row that is called `The Game`
    looks: frozenset[str]  # the stems that are only colours, sizes and materials


class Known(NamedTuple):
    thing: Thing
    names: tuple[Name, ...]
    sorts: frozenset[str]


def _is_other_die(name: Name, known: Known) -> bool:
    """A `d20` is no `d6`, though either is a die."""
    said = {*filter(_FACES.fullmatch, name.nouns)}
    own = {e for each in known.names for e in each.nouns if _FACES.fullmatch(e)} if said else said
    return bool(own) and not own & said


class _Found(NamedTuple):
    """The lower the rank, the better the words fit."""

    rank: tuple[int, ...]
    thing: Thing


class Things:
    def __init__(self, game: Game, language: Language) -> None:
        self.game, self.language = game, language
        self._spent = 0
        self._spelling = Spelling(each.title for each in game.components.values())
        self._values: dict[int, dict[Key, list[Design]]] = {}
        self._words: dict[int, dict[str, set[int]]] = {}
        self._found: dict[tuple[str, frozenset[str]], Thing | None] = {}
        self.known = [self._component(each) for each in game.components.values() if each.designs]
        self.known += self._groups() if game.groups else ()

    def name(self, text: str) -> Name:
        language = self.language
        text = re.sub(r"(?<!\w)[-−](?=\d)", "minus", text)
        text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
        text = re.sub(r"\b(4|6|8|10|12|20)-sided", r"d\1", text) if language.code == "en" else text
        words = language.words(SIZE.sub(" ", text))
        stems, nouns, sorts = [], set(), set()
        for word in words:
            if (sort := language.sort_of(word)) in NOUNS:
                nouns.add(language.stem(word))
                sorts.add("token" if sort in ("shape", "figure") else sort)
            elif sort != "pack" and not language.is_filler(word):
                stems.append(language.stem(word))
        looks = (language.stem(word) for word in words if language.is_a(word, "looks"))
        plain = tuple(map(language.stem, words))
        return Name(
            tuple(stems), frozenset(nouns), frozenset(sorts - {"piece"}), plain, frozenset(looks)
        )

    def _component(self, each: Component) -> Known:
        called = (each.id, each.title, *forms_of(each.given_plural), *each.also_called)
        if self.game.edition:
            called = (*each.peeked.forms, *map(self.game.words.peek, called), *called)
        names = tuple(self.name(text) for text in dict.fromkeys(called) if text)
        sorts = _SORTS.get(each.kind.lower(), set()).union(*(name.sorts for name in names))
        return Known(Thing((each,), each.designs), names, frozenset(sorts))

    def _groups(self) -> Iterator[Known]:
        groups = Groups(self.game)
        for id, group in self.game.groups.items():
            with suppress(Fault):  # the set-up reports it
                designs = groups.designs(id)
                owners = [
                    each
                    for each in self.known
                    if each.thing.ids & {d.component for d in designs} and not each.thing.is_part
                ]
                if owners:
                    thing = Thing(tuple(each.thing.components[0] for each in owners), designs, True)
                    names = tuple(self.name(text) for text in (id, group.name) if text)
                    yield Known(thing, names, frozenset().union(*(each.sorts for each in owners)))

    def spend(self, amount: int) -> None:
        self._spent += amount
        WORK.hold(self._spent, Place(self.game.folder.label(self.game.rules or "")))

    def named(self, text: str, within: Collection[str] = ()) -> Thing | None:
        """What these words most likely mean. `within` narrows it to parts of some components."""
        key = text, frozenset(within)
        if key not in self._found:
            known = [each for each in self.known if not within or each.thing.ids <= key[1]]
            choices = dict.fromkeys((text, *re.split(r"(?<=\w\w) ?/ ?(?=\w\w)", text)[:4]))
            found = [
                f for each in choices for f in self._matches(self.name(each), known, bool(within))
            ]
            if not found and (mended := self._spelling.mended(text)) != text:
                found = list(self._matches(self.name(mended), known, bool(within)))
            best = min((each.rank for each in found), default=())
            things = [each.thing for each in found if each.rank == best]
            self._found[key] = _as_typed(together(things), text) if things else None
        thing = self._found[key]
        self.spend(len(thing.designs) if thing else 1)
        return thing

    def _matches(self, name: Name, known: Sequence[Known], inside: bool) -> Iterator[_Found]:
        self.spend(10 * len(known))
        for each in known:
            fits = not name.sorts or not each.sorts or bool(name.sorts & each.sorts)
            if _is_other_die(name, each):
                continue
            if sorts_fit(name.sorts, each.sorts) or each.thing.components[0].provided:
                for own in each.names:
                    yield from self._by_name(name, own, each, fits)
            if fits and not each.thing.is_part:
                yield from self._by_rows(name, each, inside)
        yield from self._by_noun(name, known)

    def by_word(self, whole: Thing) -> dict[str, set[int]]:
        """The identities of the designs that have each word in a name or a cell."""
        if id(whole.designs) not in self._words:
            index = self._words[id(whole.designs)] = {}
            for key, designs in self.by_value(whole).items():
                self.spend(len(designs))
                for word in key:
                    index.setdefault(word, set()).update(map(id, designs))
        return self._words[id(whole.designs)]

    def whole(self, part: Thing) -> Thing:
        return next(each.thing for each in self.known if each.thing.ids <= part.ids)

    def sorts_of(self, thing: Thing) -> frozenset[str]:
        return next(each.sorts for each in self.known if each.thing.ids <= thing.ids)

    def all_called(self, text: str) -> Thing | None:
        """All the cards, say, even if one component is called just `card`."""
        return next((each.thing for each in self._by_noun(self.name(text), self.known)), None)

    def all_of_its_sort(self, text: str) -> Thing | None:
        """All the cards, for `small cards`."""
        return self.all_called(" ".join(filter(self.language.sort_of, self.language.words(text))))

    def _by_noun(self, name: Name, known: Sequence[Known]) -> Iterator[_Found]:
        if not name.stems and name.nouns:
            broad = any(self.language.sort_of_stem(noun) in BROAD for noun in name.nouns)
            same = [k for k in known if any(name.nouns & own.nouns for own in k.names)]
            kin = [k for k in known if not name.sorts or name.sorts & k.sorts] if broad else same
            kin = [each for each in kin if not _is_other_die(name, each)]
            if things := [e.thing for e in kin if not (e.thing.is_part or self._is_accessory(e))]:
                yield _Found((0, 0, 1), together(things)._replace(generic=True))

    def _is_accessory(self, known: Known) -> bool:
        """A `dice cup` is none of the dice."""
        component, language = known.thing.components[0], self.language
        return component.kind.lower() == "item" and language.is_for_pieces(component.title)

    def _by_name(self, name: Name, own: Name, known: Known, fits: bool) -> Iterator[_Found]:
        """The words hold its name, or some of it; the rest may pick out rows."""
        if len(own.stems) == 1:
            parts = (part for e in name.stems for part in self.language.parted(e, own.stems[0]))
            name = name._replace(stems=tuple(filter(None, parts)))
        shared = {*own.stems} & {*name.stems}
        if not own.stems:  # it is called `cards`, or `deck`
            same_noun = name.nouns & own.nouns or {*name.plain} & {*own.plain}
            if not fits or not (same_noun or (name.sorts & known.sorts and not own.nouns)):
                return
        elif not shared:
            return
        missing = len({*own.stems} - shared)
        extra = tuple(stem for stem in name.stems if stem not in shared)
        thing, extra = self._narrowed(known.thing, extra)
        head = name.stems[:1] if self.language.noun_first else name.stems[-1:]
        is_tool = any(self.language.sort_of_stem(stem) == "tool" for stem in {*head} & {*extra})
        if (missing and extra) or is_tool:
            return
        other_noun = bool(name.nouns and own.nouns and not name.nouns & own.nouns)
        if shared and shared <= name.looks and (extra or missing or other_noun):
            return  # `red dragons` are not `red cubes`
        missing += bool({*head} & {*extra})  # `spice jars` are jars rather than spice
        unnamed = not own.stems and bool(name.stems)
        rank = (
            len(extra),
            missing + (not fits),
            unnamed + other_noun,
            -len(name.nouns & own.nouns),
            -len({*name.plain} & {*own.plain}),
        )
        yield _Found(rank, thing._replace(loose=bool(extra or missing or not fits)))

    def _by_rows(self, name: Name, known: Known, inside: bool) -> Iterator[_Found]:
        """`Tea`, `luxury cards`, `red ships`: the words are a row's name or a cell's value."""
        if not name.stems and len(name.plain) == len(name.nouns):
            return
        values = self.by_value(known.thing)
        idle = (e for e in name.plain if self.language.is_a(e, "small", "article"))
        dropped = {*name.nouns, *idle}  # `2 standard dice`, `12 of wood`
        own = tuple(stem for stem in name.plain if stem not in dropped)
        keys = (name.plain, name.stems, own) if inside else (name.plain,)
        if designs := next(filter(None, (values.get(("=", *key)) for key in keys if key)), None):
            rank = (0, 0, 0, 1) if name.stems or not inside else (0, 0, -1)
            yield _Found(rank, Thing(known.thing.components, tuple(designs), True))
            return
        thing, extra = self._narrowed(known.thing, name.stems)
        if thing.is_part:
            used = tuple(stem for stem in name.stems if stem not in extra)
            is_row = ("=", *used) in values and not {*used} <= name.looks
            if {*extra} <= name.looks or inside or (is_row and len(extra) == 1):
                yield _Found((len(extra), 0, 2 - is_row), thing._replace(loose=bool(extra)))

    def _narrowed(self, thing: Thing, stems: Key) -> tuple[Thing, Key]:
        """The designs that the words pick out, and the words that are left."""
        values = self.by_value(thing) if stems else {}
        designs, left, start = thing.designs, [], 0
        while start < len(stems):
            for end in range(min(len(stems), start + 6), start, -1):
                if some := values.get(tuple(sorted(stems[start:end]))):
                    self.spend(len(designs))
                    picked = set(map(id, some))
                    if kept := tuple(each for each in designs if id(each) in picked):
                        designs, start = kept, end
                        break
            else:
                left.append(stems[start])
                start += 1
        is_part = thing.is_part or len(left) < len(stems)
        return thing._replace(designs=designs, is_part=is_part), tuple(left)

    def by_value(self, thing: Thing) -> dict[Key, list[Design]]:
        """A row's name also stands under `=`. A number needs its column, as in `level 2`."""
        if id(thing.designs) in self._values:
            return self._values[id(thing.designs)]
        texts: dict[tuple[str, str], list[Design]] = {}
        peek = self.game.words.peek
        for design in thing.designs:
            self.spend(1 + len(design.row.cells))
            cells = [(column, peek(str(cell))) for column, cell in design.row.cells.items()]
            cells = [each for each in cells if each[0] != "count"]
            if design.seat is not None and design.seat < len(self.game.player_colors):
                cells.append(("", peek(self.game.player_colors[design.seat].name)))
            for each in (*cells, ("=", peek(design.row.name))):
                if 0 < len(each[1]) <= _LONGEST_VALUE:
                    texts.setdefault(each, []).append(design)
        values: dict[Key, dict[int, Design]] = {}
        for (column, text), designs in texts.items():
            self.spend(10)
            name = self.name(text)
            keys = [tuple(sorted((*self.name(column).stems, *name.stems)))]
            if any(not stem.isdigit() for stem in name.stems):
                keys.append(tuple(sorted(name.stems)))
            if column == "=":
                keys += [("=", *name.plain), ("=", *name.stems)]
            for key in keys if name.stems or column == "=" else ():
                values.setdefault(key, {}).update((id(each), each) for each in designs)
        found = {key: list(designs.values()) for key, designs in values.items()}
        return self._values.setdefault(id(thing.designs), found)

    def picked(self, thing: Thing, remark: str) -> Iterator[Thing]:
        """The parts of a thing that other words of its line pick out: `10 cards (starter)`."""
        stems = self.name(remark[:200]).stems
        for known in self.known if stems and not thing.is_part else ():
            if not known.thing.is_part and known.thing.ids <= thing.ids:
                part, _ = self._narrowed(known.thing, stems)
                if part.is_part:
                    yield part

    def rows(self, thing: Thing) -> list[int]:
        """The copies of each row and of each value in a column."""
        own, found = thing.key, {}
        for known in self.known:
            if not known.thing.is_part and known.thing.ids <= thing.ids:
                for designs in self.by_value(known.thing).values():
                    self.spend(len(designs))
                    kept = [each for each in designs if id(each) in own]
                    found[frozenset(map(id, kept))] = sum(each.copies for each in kept)
        return list(found.values())

    def shares(self, thing: Thing) -> list[int]:
        """For `5 of each resource`, which one row of several does not bear out."""
        times = Counter(self.rows(thing))
        return [number for number in times if times[number] > 1 or thing.is_uniform]
