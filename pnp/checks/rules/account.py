"""What was not compared. It is found apart from the readers, so that it admits what they missed.

A wrong count can pass in two ways: its line was not understood, or was never found. So both the
lines and the box are gone through, and whatever has no partner on the other side is named.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise

from pnp.base.problems import Place
from pnp.checks.rules.compared import Compared
from pnp.checks.rules.facts import is_about, is_near
from pnp.checks.rules.prose.steps import states_a_count, takes_all
from pnp.checks.rules.reading.figures import Line, numbers_to_account_for
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.lists import LONGEST
from pnp.checks.rules.sightings import GAP
from pnp.checks.rules.things import Things
from pnp.game.model import Game
from pnp.ledger.results import Play

_NEXT = 4  # lines from one item of a list to the next, where pictures stand between
_CAPTION = re.compile(r"(?=.*\d).{1,44}[^.]|(?=.*\d.*, \d).{1,80}[^.]|(?=.*\d).{1,120}:")
_COUNT = re.compile(r"(?<![\w.,-])([1-9]\d{1,3})[ -]((?:[^\W\d]+ ?){1,4})")
_LABELLED = re.compile(r"([^\d:(]{2,40})(?:\(\D*\))?: ?全?(\d{1,4})(?:$|[枚個张个장개])")
_MOST_TRIED = 2_000  # numbers
_MOST_READ = 100_000  # characters

Figures = Counter[tuple[int, int]]  # how often a number stands on a line


def unread_lines(lines: Iterable[Line], read: Figures, language: Language) -> Iterator[Place]:
    """Those with a number, in digits or in words, that is not among the `read`."""
    size = 0
    for text, at, _ in lines:
        size += len(text)
        if size > _MOST_READ or len(text) > LONGEST:
            yield at
            continue
        own = re.sub(r"^[\s#]*\d+(?:\.\d+)*[.)](?!\d)", "", text)
        figures = numbers_to_account_for(own, language)
        left = Counter((at.line, each) for each in figures) - read
        if left and not is_booklet(sum(figures), text, language):
            yield at


def is_booklet(number: int, words: str, language: Language) -> bool:
    """`1 rulebook` is in every list, and in no game file."""
    return number == 1 and len(words.split()) < 4 and language.says(words, "booklet")


def adjoining(typed: Sequence[Line], listed: Collection[int], language: Language) -> Iterator[Line]:
    """The lines among the `listed` ones, and short ones that may go on with them or lead up."""
    gaps = (range(a, b) for a, b in pairwise(sorted(listed)) if b - a <= GAP)
    among = {line for gap in gaps for line in gap}
    yield from (each for each in typed if each.at.line in among)
    number = re.compile(rf"\W{{0,3}}(?:\d+|{language.numbers.in_words})\b", re.I)
    lines = [each for each in typed if number.match(each.text) or _CAPTION.fullmatch(each.text)]
    for order in (lines, lines[::-1]):
        reached = {*listed}
        for each in order:
            if any(each.at.line + step in reached for step in range(-_NEXT, _NEXT + 1)):
                reached.add(each.at.line)
                yield each


def near_misses(typed: Sequence[Line], read: Figures, things: Things) -> Iterator[Place]:
    """Anywhere in the rules, a number that is nearly all of what its next words name."""
    by_word: dict[str, set[int]] = {}
    by_sort: Counter[str] = Counter()
    for known in (each for each in things.known if not each.thing.is_part):
        total = known.thing.total
        by_sort.update(dict.fromkeys(known.sorts, total))
        counts = {total, known.thing.per_color} - {0}
        for word in {word for name in known.names for word in name.stems or name.nouns}:
            by_word.setdefault(word, set()).update(counts)
    found = ((at, e) for text, at, _ in typed for e in _COUNT.finditer(text[:LONGEST]))
    yield from _near_labels(typed, read, things)
    for at, each in islice(found, _MOST_TRIED):
        number, name = int(each[1]), things.name(each[2])
        totals = {total for word in name.plain for total in by_word.get(word, ())}
        totals.update(by_sort[sort] for sort in name.sorts)
        is_close = number not in totals and any(is_near(number, total) for total in totals)
        if is_close and not read[at.line, number]:
            yield at


def _near_labels(typed: Sequence[Line], read: Figures, things: Things) -> Iterator[Place]:
    """As `Floors per player: 4` is, where each colour has 3."""
    found = ((at, e) for text, at, _ in typed if (e := _LABELLED.match(text)))
    for at, each in islice(found, _MOST_TRIED):
        label = " ".join(things.language.words(each[1]))
        number, thing = int(each[2]), things.named(things.language.pattern("each").split(label)[0])
        truths = (thing.total, thing.per_color) if thing and thing.is_exact else ()
        is_close = number not in truths and any(is_about(number, each) for each in truths)
        if is_close and not read[at.line, number]:
            yield at


def rows_named(
    texts: Mapping[int, str], done: Sequence[Compared], things: Things
) -> Iterator[Place]:
    """`Reserve: 6 pawns` agrees with all the pawns, and may be a slip for the 5 reserve pawns."""
    counted = {(each.at.line, each.thing.key) for each in done}
    wholes = (e for e in done if not (e.thing.is_part or e.steps or e.thing.components[1:]))
    for each in islice(wholes, _MOST_TRIED):
        thing, line = things.whole(each.thing), each.at.line
        words = {*things.name(texts.get(line, "")[:LONGEST]).plain}
        title = {*things.name(thing.components[0].title).plain}
        things.spend(len(values := things.by_value(thing)))
        for key, designs in values.items():
            row = thing._replace(designs=tuple(designs))
            if key[:1] == ("=",) and title < {*key[1:]} <= words and (line, row.key) not in counted:
                truths = {row.total, row.per_color}
                if each.stated not in truths and any(is_near(each.stated, e) for e in truths):
                    yield each.at


def uncounted(game: Game, compared: Iterable[Compared]) -> Iterator[str]:
    """The components with some piece that no count of its own takes in."""
    own = (each.thing for each in compared if not each.steps and len(each.thing.components) == 1)
    counted = {key for thing in own for key in thing.key}
    for each in game.components.values():
        if each.kind.lower() != "box" and any(
            e.copies and id(e) not in counted for e in each.designs
        ):
            yield each.id


def untold(plays: Sequence[Play], compared: Sequence[Compared]) -> list[Place]:
    """The steps whose count no number in the prose was held against. `all` needs no number."""
    told = {each.steps[0] for each in compared if len(each.steps) == 1}
    # A number that only adds up some steps may be a slip, if one of them has a number of its own.
    told.update([at for each in compared if not told & {*each.steps} for at in each.steps])
    played = (each.step for play in plays for each in play.actions)
    steps = {step.at for step in played if states_a_count(step) and not takes_all(step)}
    return sorted(steps - told)
