"""Which lines that name nothing in the box are items of the list, and so worth a warning."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from pnp.checks.rules.excuses import is_sum
from pnp.checks.rules.reading.entries import Entry
from pnp.checks.rules.reading.figures import Figure, lines_of
from pnp.checks.rules.reading.language import NOUNS
from pnp.checks.rules.reading.lists import LONGEST, Inventory
from pnp.checks.rules.sightings import RIVAL, Sighting, Sightings
from pnp.checks.rules.things import Thing, Things
from pnp.checks.rules.unmatched.peers import adds_up

_SERIES = re.compile(r"\b\d+(?:, | ?/ ?)\d+(?:(?:,? [^\W\d]{1,3} |, | ?/ ?)\d+\b)+")
_NEXT = 3  # lines to the next item of a list
_LONGEST_NAME = 5  # words
_LONGEST_PHRASE = 7  # words
_SHORTEST_NAME = 3  # letters; fewer are a counter, as `pcs` is in a language that is not known
_ADRIFT = 8  # lines from the nearest count of something in the box
_MOST_PARTS = 6
_MOST_ABOVE = 30  # numbers between a part and its total


class Surroundings:
    """`known` are the entries that do name something, in order."""

    def __init__(
        self, inventory: Inventory, known: Sequence[Entry], sightings: Sightings, things: Things
    ) -> None:
        seen = sightings.in_lists
        self._sightings, self._marked = sightings, inventory.marked
        self._texts = inventory.texts
        self._headings = [e.at.line for e in inventory.elsewhere if e.kind == "heading"]
        self._things, self._language, self._known = things, things.language, known
        self._prose = {e.at.line for e in lines_of(inventory.lines) if e.passage.kind == "text"}
        self._figures = {(e.figure.at.line, e.figure.number): e.figure for e in reversed(seen)}
        self._true = {*(e.at.line for e in known), *(e.figure.at.line for e in seen if e.fact)}
        self._under = {  # as the notes are that follow the heading `Birds (170 cards)`
            part
            for entry in inventory.entries
            for above in entry.family
            if above.is_heading and above.count and not self._language.is_generic(above.name)
            for part in above.parts
        }
        groups = (e.parts for entry in inventory.entries for e in entry.family)
        self._siblings = {e: group for group in (inventory.entries, *groups) for e in group}
        self._on_board = {  # as the tiles of `1 board (61 tiles)` are drawn on it
            noun
            for entry in known
            if entry.count == 1 and "board" in things.name(entry.name).sorts
            for part in entry.parts
            if not things.all_of_its_sort(part.name)
            for noun in things.name(part.name).nouns
        }
        true = {(e.figure.at.line, e.figure.number) for e in seen if e.fact}
        self._notes = {  # under a heading whose count is right, so that the box lacks nothing
            part
            for entry in inventory.entries
            for above in entry.family
            if above.is_heading and (above.at.line, above.count) in true
            for part in above.family
            if not self._language.is_generic(above.name)
        }

    def is_item(self, entry: Entry) -> bool:
        line, language = entry.at.line, self._language
        words = language.words(entry.name)
        is_piece = bool({*language.sorts_in(entry.name)} - {"pack", "piece"})
        nearest = min((abs(each - line) for each in self._true), default=0)
        if entry in self._notes or (entry.is_heading and self._is_some_rows(entry)):
            return False
        if entry.is_aside or (nearest > _ADRIFT and not (is_piece and entry.count)):
            return False
        if entry.count is None:
            has_noun = bool(language.sort_of(language.head(entry.name)))
            is_remark = language.is_a("".join(words[:1]), "article") and line in self._prose
            return not is_remark and entry not in self._under and has_noun
        if not is_piece and (entry in self._under or (line in self._prose and nearest)):
            return False
        later = islice((each for each in self._known if each.at.line > line), _MOST_PARTS)
        if "×" in entry.name or adds_up(entry, list(later), language):
            return False
        is_hue = all(language.is_a(each, "looks") for each in words)
        if is_hue or _is_some_of_a_sort(entry.name, entry.count, self._things):
            return False
        kin = self._things.all_of_its_sort(entry.name) if entry.per == "other" else None
        if kin and entry.count in self._things.shares(kin):  # `Number cards: 4 of each`
            return False
        figure = self._figures.get((line, entry.count))
        if figure is None:  # its count is an article, or on another line
            is_alone = all(each != line for each, _ in self._figures)
            return is_piece or (is_alone and line not in self._prose and nearest <= _NEXT)
        is_detail = (figure.is_aside or figure.each) and not is_piece
        is_total = figure.heads and (not is_piece or self._things.all_of_its_sort(entry.name))
        return bool(figure.name) and figure.is_plain and not (is_total or is_detail)

    def _is_some_rows(self, entry: Entry) -> bool:
        """As `76 Number cards` may be, of a deck that no heading beside it counts."""
        things = self._things
        kin, beside = things.all_of_its_sort(entry.name), self._siblings.get(entry, ())
        things.spend(len(beside))
        named = ((e.count, things.named(e.name)) for e in beside if e.is_heading)
        counted = {e.ids for count, e in named if e and not e.is_part and e.total == count}
        decks = (each for each in kin.components if each.designs[1:]) if kin else ()
        return any(e.total > (entry.count or 0) and {e.id} not in counted for e in decks)

    def is_brought(self, entry: Entry) -> bool:
        """Its line or its heading says that the box need not hold it."""
        line = entry.at.line
        heading = self._headings[: bisect_left(self._headings, line)][-1:]
        texts = (self._texts.get(each, "")[:LONGEST] for each in (*heading, line))
        return any(self._language.says(each, "brought") for each in texts)

    def is_beyond_doubt(self, entry: Entry) -> bool:
        """It is a line of the main list, and the box cannot have it under another line."""
        line, text = entry.at.line, self._texts.get(entry.at.line, "")
        if self.is_vague(entry) or self.has_kin(entry) or self._is_part(entry):
            return False
        if not self._sightings.is_in_main(line):
            return False
        name = self._things.name(entry.name)
        if name.nouns & self._on_board:
            return False
        if entry.count is None:  # a `score track` is as likely to be printed on the board
            is_explained = entry.remark[:1].isalpha() or ":" in text.rstrip(":")
            return line in self._marked and "track" not in name.sorts and not is_explained
        own = self._sightings.at(line, entry.count)
        if own and is_sum(entry.count, own.matches):
            return False
        if not name.nouns and re.search(r" (?:that|which) ", text.partition(entry.name)[0]):
            return False  # `3 paths that make a bend and one straight line`
        if any(each.figure.at.line == line for each in self._sightings.true):
            # Among other counts, it must not be a remark on one of them.
            before = re.split(rf"\b{entry.count}\b", text)[0]
            is_pack = re.search(r" \d+ ", entry.name)  # `4 sets of 45 cards`, in other words
            return not (is_pack or re.search(r":|\w\W* [-–—] ", before))
        if line in self._marked or line in self._true:
            is_word = entry.name.isalpha() and not entry.name.isupper()  # unlike `VP`
            is_word &= bool(self._language.listed("counter"))
            is_word |= len(entry.name) > _SHORTEST_NAME or self._language.unspaced
            return bool(name.nouns) or is_word
        is_sentence = text.endswith(".") and not text.startswith(f"{entry.count} {entry.name}:")
        if is_sentence or self._sightings.is_key(line, entry.count):
            return False
        return bool(name.nouns) or {line - 1, line + 1} <= self._true

    def is_vague(self, entry: Entry) -> bool:
        """As `29 various tokens`, `2 army bags of` or half a sentence."""
        language = self._language
        words = language.words(entry.name)
        if not words or not re.search(r"[^\W\dx]", entry.name) or entry.count == 0:
            return True
        if re.search(r"[a-z][A-Z]|\w_\w", entry.name):
            return True  # a program's `DeckTest`
        if len(words) > _LONGEST_PHRASE or language.says(entry.name, "several", "sum"):
            return True
        series = _SERIES.findall(self._texts.get(entry.at.line, "")[:LONGEST])
        if any(str(entry.count) in re.findall(r"\d+", each) for each in series):
            return True  # `coins of 1, 2 and 5 ducats`
        if entry.name[0].islower() and language.is_a(words[0], "holds"):
            return True  # `one contains the cubes`
        is_sentence = language.counts_last and self._texts.get(entry.at.line, "").endswith(
            (".", "。")
        )
        is_sentence |= language.unspaced and entry.name[0].isdigit()
        is_adjective = words[1:] and language.is_a(words[0], "plain")  # `Round tracker`
        is_measure = language.is_a(words[0], "unit") and not is_adjective
        if is_sentence or (is_measure and not language.sorts_in(entry.name)):
            return True  # `30 points at most`
        if any(language.is_a(each, "article") for each in words[1:] if len(each) > 1):
            return language.code == "en"
        is_cut = language.is_a(words[-1], "and", "small", "tail", "player")
        is_cut |= entry.name[0].islower() and language.is_a(words[0], "small", "tail")
        is_wrapping = any(map(language.is_pack, words[:-1])) and language.says(entry.name, "small")
        is_wrapping |= all(language.sort_of(e) == "pack" or language.is_a(e, "some") for e in words)
        return is_cut or is_wrapping or language.says(entry.name, "booklet")

    def has_kin(self, entry: Entry) -> bool:
        """`29 small pieces` or `71 miniatures` may be any of the box's pieces of that sort."""
        things, name = self._things, self._things.name(entry.name)
        is_figure = not name.stems and "figure" in self._language.sorts_in(entry.name)
        if is_figure and any(e.kind.lower() == "standee" for e in things.game.components.values()):
            return True
        kin = (
            things.all_of_its_sort(entry.name) if {*name.stems} <= name.looks | {"extra"} else None
        )
        if kin is None or not name.looks:
            return bool(kin)
        # Beside a `Yellow cube` and a `Black cube`, `red cubes` are a third sort.
        titles = (things.name(each.title) for each in kin.components)
        same = [each for each in titles if each.nouns & name.nouns]
        return not same or any(not each.looks or each.looks & name.looks for each in same)

    def _is_part(self, entry: Entry) -> bool:
        """Of a total that is right, so that the box lacks nothing."""
        seen = [e for e in self._sightings.in_lists if e.figure.at.line <= entry.at.line]
        own = self._figures.get((entry.at.line, entry.count or 0))
        between = 0
        for figure, _, fact in reversed(seen[-_MOST_ABOVE:]):
            if not figure.opens or figure.is_aside:
                continue
            is_deeper = bool(own and figure.depth < own.depth)
            is_above = is_deeper or (figure.heads and entry.at.line not in self._marked)
            if is_above and figure is not own:
                fits = is_deeper or between <= figure.number  # or it is printed on the one above
                return bool(fact and own and fits and not fact.is_partial)
            between += figure.number
        return False


def without_translations(
    items: Sequence[Entry], compared: Collection[tuple[int, int]]
) -> list[Entry]:
    """A list in several languages repeats each count on the lines beside it."""
    echoes = [
        each
        for each in items
        if any((each.at.line + n, each.count) in compared for n in range(-_NEXT, _NEXT + 1))
    ]
    is_polyglot = len(echoes) > _NEXT and 3 * len(echoes) > 2 * len(items)
    is_polyglot &= 4 * len(echoes) >= 3 * len(compared)
    return [] if is_polyglot else list(items)


def _is_some_of_a_sort(name: str, count: int, things: Things) -> bool:
    """`247 Word cards` may be two decks together."""
    kin = things.all_of_its_sort(name)
    return bool(kin and count > max(each.total for each in kin.components) and kin.allows(count))


def strangers(run: Sequence[Sighting], things: Things) -> Iterator[Figure]:
    """One line between two that are right. Several together may be the parts of the line above."""
    best: dict[object, float] = {}
    for each in run:
        if each.fact:
            best[each.fact.thing.key] = max(best.get(each.fact.thing.key, 0), _score(each))
    lines = [each for each in run if each.figure.opens and not each.figure.is_aside]
    for index, (figure, matches, fact) in enumerate(lines):
        beside = [
            e for e in _beside(lines, index) if abs(e.figure.at.line - figure.at.line) <= _NEXT
        ]
        is_among = len(beside) == 2 and all(
            e.fact and e.figure.depth >= figure.depth for e in beside
        )
        if not is_among or not _names_a_piece(figure, things):
            continue
        meanings = [each for each in matches if each.is_sure or (fact and each.thing == fact.thing)]
        if (matches or not fact) and all(
            best.get(each.thing.key, 0) > each.score + RIVAL for each in meanings
        ):
            yield figure


def _beside(run: Sequence[Sighting], index: int) -> list[Sighting]:
    return [*run[max(index - 1, 0) : index], *run[index + 1 : index + 2]]


def _score(sighting: Sighting) -> float:
    fact = sighting.fact
    return max((e.score for e in sighting.matches if fact and e.thing == fact.thing), default=0)


def _names_a_piece(figure: Figure, things: Things) -> bool:
    language, name = things.language, figure.name
    if figure.heads or figure.each or len(name.split()) > _LONGEST_NAME:
        return False
    if _is_some_of_a_sort(name, figure.number, things):
        return False
    is_piece = bool({*language.sorts_in(name)[:1]} & {*NOUNS})
    return is_piece and not language.is_generic(name) and not language.says(name, "booklet", "some")


def renamed(run: Sequence[Sighting], things: Things) -> Iterator[tuple[Figure, Thing]]:
    """Among a deck's rows, a name that it lacks, with the count of a row that no line names."""
    named = {
        key
        for each in run
        for thing in (*(e.thing for e in each.matches), *([each.fact.thing] if each.fact else []))
        if thing.is_part
        for key in thing.key
    }
    for index, (figure, matches, fact) in enumerate(run):
        stems = {*things.name(figure.name).stems}
        stems -= things.name(figure.name).looks
        is_measure = any(map(str.isdigit, figure.name))
        if (
            fact
            or figure.each
            or is_measure
            or not figure.is_plain
            or not 0 < len(stems) < _LONGEST_NAME
        ):
            continue
        if any(each.thing.is_part and each.score >= 1 for each in matches):
            continue
        rows = (
            each.fact.thing for each in _beside(run, index) if each.fact and each.fact.thing.is_part
        )
        for deck in (things.whole(each) for each in rows if each.is_uniform):
            if things.named(figure.name) == deck:
                break
            left = [e for e in deck.designs if id(e) not in named and e.copies == figure.number]
            is_named = len(left) == 1 and any(map(str.isalpha, left[0].row.name))
            if is_named and stems <= {*things.name(left[0].row.name).stems}:
                break  # `12 maki (2 rolls)` is the row `Maki (2 rolls)`
            if is_named and deck.components[0].kind.lower() == "card":
                yield figure, Thing(deck.components, (left[0],), True)
                break
