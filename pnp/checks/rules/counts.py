"""The rules' own list of what the box holds, compared with the box both ways."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from pnp.base.problems import Log, Place
from pnp.checks.rules.account import adjoining, is_booklet, unread_lines
from pnp.checks.rules.claims import Reading
from pnp.checks.rules.compared import Compared
from pnp.checks.rules.comparison import Comparison
from pnp.checks.rules.facts import Facts, is_near
from pnp.checks.rules.reading.entries import Entry, per_of
from pnp.checks.rules.reading.figures import lines_of, read_figures
from pnp.checks.rules.reading.lists import Inventory, Judge
from pnp.checks.rules.reading.passages import TYPED_HEADING
from pnp.checks.rules.reading.sections import subject_of
from pnp.checks.rules.sightings import GAP, LEAST_SUM, Sightings
from pnp.checks.rules.things import Things
from pnp.checks.rules.unmatched.leftovers import (
    captioned,
    named_in_passing,
    report_unlisted,
    report_unmatched,
)
from pnp.checks.rules.unmatched.peers import Peers
from pnp.checks.rules.unmatched.strangers import Surroundings, without_translations

_BELOW = 4  # lines
_SEVERAL = re.compile(r",.*,| \+ \D")  # things on one line


class Outcome(NamedTuple):
    compared: tuple[Compared, ...] = ()
    unmatched: tuple[Place, ...] = ()  # lines that name nothing in the box
    skipped: tuple[Place, ...] = ()  # lines with a count that could not be compared
    has_list: bool = False
    unknown: tuple[Place, ...] = ()  # lines with no count, whose item may not be in the box


def looks_like_box(things: Things) -> Judge:
    """Under no known heading, a list is the box's if most of its counts are near the truth."""

    def judge(entries: Sequence[Entry], is_list: bool) -> bool:
        counted = [each for entry in entries for each in entry.family if each.count]
        found = [(each.count or 0, things.named(each.name)) for each in counted]
        near = [
            thing
            for number, thing in found
            if thing and (is_near(number, thing.total) or number == thing.per_color)
        ]
        covered = {id for thing in near for id in thing.ids}
        matched = sum(thing is not None for _, thing in found)
        enough = len(near) > 1 or len(covered) == len(things.game.components) or not is_list
        plenty = enough and any(thing.total > 5 for thing in near)
        return plenty and 2 * len(near) > matched and 3 * len(near) >= len(entries)

    return judge


def check_counts(inventory: Inventory, facts: Facts, has_own_list: bool, log: Log) -> Outcome:
    """`has_own_list` if a tag lists the components too, so that none is left out."""
    things, found = facts.things, Log()
    reading = Reading(inventory, things, has_own_list)
    lines = inventory.line_numbers()
    passages = () if has_own_list else inventory.elsewhere
    sightings = Sightings(read_figures(passages, lines, things.language), lines, facts)
    comparison = Comparison(reading, sightings, inventory, found)
    comparison.judge()
    peers = Peers(reading, comparison.compared, inventory) if inventory.is_list else None
    strangers = _strangers(inventory, peers, comparison)
    unmatched = {at.line: at for at in (*(each.at for each in strangers), *comparison.renamed)}
    skipped = {at.line: at for at in _doubts(inventory, comparison) if at.line not in unmatched}
    alone = {each.at.line for each in strangers if not _SEVERAL.search(each.at.text)}
    lucky = {(each.at.line, each.count) for each in strangers if each.at.line in alone}
    doubts = [e for e in peers.in_doubt() if e.at.line not in unmatched] if peers else []
    lucky |= {(each.at.line, each.count) for each in doubts}
    skipped |= {each.at.line: each.at for each in doubts if each.count}
    compared = [each for each in comparison.compared if (each.at.line, each.stated) not in lucky]
    compared.sort(key=lambda each: each.at.line)
    named = {*reading.mentioned, *comparison.named}
    box = (each for each in things.game.components.values() if each.kind.lower() != "box")
    absent = [each for each in box if each.total and each.id not in named]
    absent = report_unmatched(strangers, absent, things, found)
    if inventory.is_list and comparison.claims and not has_own_list:
        settled = {*unmatched, *(each.at.line for each in compared)} - {*skipped}
        start = inventory.entries[0].at
        near = [start.line, *(each.figure.at.line for each in sightings.main)]
        shown = captioned(inventory.elsewhere, near, things) if absent else set()
        uncounted = reading.uncounted() - comparison.named
        for figure, thing in sightings.elsewhere():
            if thing.ids <= uncounted:
                shown |= thing.ids
                if figure.at.line not in settled:
                    skipped.setdefault(figure.at.line, figure.at)
        heading = inventory.lines[0].text if inventory.lines else ""
        is_headed = subject_of(heading, things.language)[0]
        is_most = 2 * len(absent) < len(things.game.components)
        if (is_headed or is_most) and _is_whole(inventory, comparison, skipped):
            shown |= named_in_passing(_chapter(inventory), absent, things)
            is_own = all(each.per == "player" for each in comparison.claims)
            if is_own or per_of(heading, things.language) == "player":
                absent = [each for each in absent if each.per]
            unread = _unread(inventory, comparison, settled)
            report_unlisted([e for e in absent if e.id not in shown], unread, start, things, found)
    log.add(*sorted(found.problems, key=lambda each: (bool(each.component), each.line)))
    return Outcome(
        tuple(compared),
        tuple(unmatched.values()),
        tuple(sorted(skipped.values())),
        inventory.is_list or bool(sightings.true),
        tuple(each.at for each in doubts if each.at.line not in skipped),
    )


def _strangers(inventory: Inventory, peers: Peers | None, comparison: Comparison) -> list[Entry]:
    """The items of the list that name nothing in the box."""
    known = sorted((each.entry for each in comparison.claims), key=lambda each: each.at.line)
    around = Surroundings(inventory, known, comparison.sightings, comparison.things)
    found = [each for each in comparison.unmatched if inventory.is_list and around.is_item(each)]
    seen, language = {each.at.line for each in found}, comparison.language
    found += (each for each in comparison.strangers if each.at.line not in seen)
    found = [e for e in found if around.is_beyond_doubt(e) and not language.names_a_space(e.name)]
    if peers:
        seen = {each.at.line for each in found}
        left = peers.left_over()
        left = (e for e in left if (e.count or LEAST_SUM) < LEAST_SUM or not around.has_kin(e))
        found += (each for each in left if each.at.line not in seen and not around.is_vague(each))
    found = [each for each in found if not around.is_brought(each)]
    return without_translations(found, {(e.at.line, e.stated) for e in comparison.compared})


def _chapter(inventory: Inventory) -> Iterator[str]:
    """The words of the list, and those just below it under the same heading."""
    yield from (each.text for each in inventory.lines)
    listed, last = inventory.line_numbers(), -GAP
    for each in inventory.elsewhere:
        if each.at.line in listed:
            last = each.words.spans[-1].at.line
        elif each.kind == "heading":
            last = -GAP
        elif each.at.line - last <= _BELOW:
            yield each.text


def _is_whole(inventory: Inventory, comparison: Comparison, skipped: Collection[int]) -> bool:
    """Captions and broken lines may be only some of the list, whose rest was in the pictures."""
    counted = {each.entry.at.line for each in comparison.claims}
    start, end = min(counted), max(counted)
    beside = [max(start - each, each - end) for each in skipped if not start <= each <= end]
    if sum(each <= GAP for each in beside) > 2:
        return False
    if len(counted - inventory.marked) < 2:
        return len(counted) > len(skipped) - len(beside)
    spans = ({span.at.line for span in each.words.spans} for each in inventory.elsewhere)
    between = (each for each in spans if start <= min(each) <= end)
    is_unbroken = all(each & counted and not each & {*skipped} for each in between)
    return is_unbroken and min(beside, default=GAP) > 2


def _doubts(inventory: Inventory, comparison: Comparison) -> Iterator[Place]:
    """The lines of the list with a number that was not compared."""
    yield from (
        each.at for each in (*comparison.skipped, *comparison.unmatched, *comparison.strangers)
    )
    yield from comparison.unproved
    listed = {*inventory.line_numbers(), *(each.at.line for each in comparison.compared)}
    beside = adjoining(inventory.typed, listed, comparison.language)
    yield from unread_lines(
        [*lines_of(inventory.lines), *beside], comparison.read, comparison.language
    )
    for figure, *_ in comparison.sightings.in_lists:
        is_open = figure.is_plain and not comparison.read[figure.at.line, figure.number]
        if is_open and not is_booklet(figure.number, figure.name, comparison.language):
            yield figure.at


def _unread(inventory: Inventory, comparison: Comparison, settled: set[int]) -> list[str]:
    """Words of the list that were not wholly understood, and may yet name a component."""
    unread = [
        each.text
        for each in inventory.lines
        if each.kind != "heading"
        and ({span.at.line for span in each.words.spans} - settled or _SEVERAL.search(each.text))
    ]
    unread += (
        each.text
        for each in inventory.lines
        if each.kind == "heading" and each.depth == TYPED_HEADING
    )
    unread += (each.entry.remark for each in comparison.claims)  # `8 gnomes with time markers`
    unread += (each.entry.name for each in comparison.claims if each.thing.loose)
    return unread + [e.figure.name for e in comparison.sightings.in_lists if not e.fact]
