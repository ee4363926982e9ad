"""What is left when the list has been compared: numbers, lines and components with no partner."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from pnp.base.problems import Log, Note, Place
from pnp.checks.rules.prose.names import report_unknown
from pnp.checks.rules.reading.entries import Entry
from pnp.checks.rules.reading.figures import Figure, lines_of
from pnp.checks.rules.reading.lists import LONGEST
from pnp.checks.rules.reading.text import Passage
from pnp.checks.rules.things import Thing, Things
from pnp.game.component import Component

_BESIDE = 15  # lines
_MOST_CAPTIONS = 200


def report_unmatched(
    unmatched: Iterable[Entry], absent: Sequence[Component], things: Things, log: Log
) -> list[Component]:
    """A line and a component that both lack a partner are most likely each other's.

    Gives the components that are still left.
    """
    left = list(absent)
    for entry in sorted(unmatched, key=lambda each: each.at.line):
        likely = next(_likely(entry, left, things), None)
        left = [each for each in left if each is not likely]
        said = entry.name if entry.count is None else f"{entry.count:,} {entry.name}"
        hint = (
            f"If that is {f'`{likely.id}`' if likely else 'a component by another name'}, "
            f"give it `also_called: [{entry.name}]`. If not, add it to the components "
            "(with `provided: true` if the players bring it) or take it off the list."
        )
        message = f"The rules list {said}, and the box has no such item"
        log.warn("unmatched-item", message, entry.at, hint, subject=entry.name)
    return left


def report_renamed(figure: Figure, row: Thing, things: Things, log: Log) -> None:
    name = things.game.words.peek(row.designs[0].row.name)
    hint = f"Did you mean '{name}'? The list has no line for it."
    note = Note(row.at, f"there are {figure.number} of these")
    report_unknown(figure.name, figure.at, hint, log, (note,))


def _likely(entry: Entry, absent: Sequence[Component], things: Things) -> Iterator[Component]:
    sorts = things.name(entry.name).sorts
    things.spend(len(absent))
    kin = [each for each in absent if not sorts or each.kind.lower() in sorts]
    yield from (each for each in kin if each.total == entry.count)
    if sorts and len(kin) == 1:
        yield kin[0]


def captioned(passages: Iterable[Passage], listed: Collection[int], things: Things) -> set[str]:
    """The components whose bare name stands near a `listed` line, as under a picture."""
    beside = {line + step for line in {*listed} for step in range(-_BESIDE, _BESIDE + 1)}
    near = (e for e in passages if e.at.line in beside and (e.kind == "text" or e.numbered))
    lines = (each.text for each in islice(lines_of(near), _MOST_CAPTIONS))
    found = (things.named(e) for e in lines if len(e) < 30 and not e.endswith((".", ":")))
    return {id for e in found if e and not e.loose and len(e.components) == 1 for id in e.ids}


def named_in_passing(lines: Iterable[str], absent: Iterable[Component], things: Things) -> set[str]:
    """As the track is in `1 ship and its voyage track`, but not the dice in `1 dice tower`."""
    language = things.language
    texts = [f" {' '.join(things.name(each[:LONGEST]).plain)} " for each in lines]
    titles = {e.id: " ".join(things.name(e.title).plain) for e in things.game.components.values()}
    named = set()
    for each in absent:
        own = titles[each.id] if language.counts_last else f" {titles[each.id]} "
        longer = [e for e in titles.values() if titles[each.id] in e and e != titles[each.id]]
        things.spend(len(titles) + len(texts) * (1 + len(longer)))
        if any(own in text and not any(e in text for e in longer) for text in texts):
            named.add(each.id)
    return named


def report_unlisted(
    absent: Iterable[Component], unread: Collection[str], start: Place, things: Things, log: Log
) -> None:
    """`unread` are lines of the list that were not understood, and may yet name a component."""
    lines = [{*things.name(each[:LONGEST]).plain} for each in unread]
    for each in absent:
        things.spend(len(lines))
        names = [things.name(text) for text in (each.id, each.title, *each.also_called)]
        is_named = any({*(name.stems or name.nouns)} <= line for name in names for line in lines)
        if not (each.provided or each.variants or is_named):
            log.warn(
                "unlisted-component",
                f"The rules' list leaves out {each.counted(each.total)}",
                start,
                "Add a line for it, or write {{ components }} to have the list made for you.",
                notes=(Note(each.at, "it is in the box"),),
                component=each.id,
                subject=each.id,
            )
