"""The components that a rulebook's list stands for."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from pnp.base.words import capitalised
from pnp.checks.rules.reading.entries import Entry
from pnp.checks.rules.reading.figures import Line, is_by_players
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.lists import Inventory
from pnp.checks.rules.reading.series import Rows, values_of
from pnp.game.players import DEFAULT_COLORS
from pnp.kit.drafting.effects import effects_of
from pnp.kit.drafting.names import id_for, is_name, kind_of, singular, trimmed
from pnp.kit.drafting.pieces import MOST_COMPONENTS, find_pieces
from pnp.kit.drafting.rows import SMALL, each_of, rows_of, speaks_of_players, unnamed_rows
from pnp.kit.drafting.sums import Counted, counted_once

NO_TOTAL = "a guess: the rules give no total"
_MOST_COPIES = 1_000
_MOST_BELOW = 20  # lines that may break a count down


class Planned(NamedTuple):
    id: str
    kind: str
    name: str
    plural: str
    count: int  # type: ignore[assignment]
    per_player: bool
    rows: Rows
    entry: Entry
    note: str  # on its count or its rows
    lines: tuple[int, ...]  # that it may have been read from
    effects: Mapping[str, str]  # by the row's name


class ComponentPlan(NamedTuple):
    components: list[Planned]
    unread: list[Entry]


def plan_components(inventory: Inventory, language: Language, players: int) -> ComponentPlan:
    """`players` is the most that can play."""
    found, unread = find_pieces(inventory, language)
    pieces = counted_once(found, inventory, language)
    entries, plan = [each.entry for each in pieces], ComponentPlan([], unread)
    named = [each for each in entries if is_name(each.name, language)]
    kept = {each.at for entry in entries for each in entry.family}
    unread += (each for each, _ in found if each.at not in kept)
    for piece in pieces:
        entry = _fully_named(piece.entry, entries, language)
        is_full = len(plan.components) >= MOST_COMPONENTS
        is_case = is_by_players(inventory.texts.get(entry.at.line, ""), language)
        if is_full or is_case or _is_doubtful(entry, entries, language):
            unread.append(entry)
            continue
        lines = _own_lines(piece.entry, named, inventory)
        label = piece.label or _heading_over(entry, inventory)
        each = _planned(Counted(entry, label, piece.note), lines, players, language)
        taken = [other.id for other in plan.components]
        plan.components.append(each._replace(id=id_for(each.name, each.kind, language, taken)))
    return plan


def _planned(piece: Counted, lines: Sequence[Line], players: int, language: Language) -> Planned:
    entry, label, note = piece
    count = (entry.count or 1) * entry.packs
    if entry.packs > 1 and entry.per == "other":  # `6 packs of 4 cards each`
        entry = entry._replace(per="")
    is_ranged = entry.per == "player" and values_of(entry.name, 1)
    if is_ranged and not speaks_of_players(entry, lines, language):  # `Numbers 0-7 | 4 each`
        entry = entry._replace(per="other")
    each_own = (e.count for e in entry.parts if e.per and e.name == entry.name)
    entry = entry._replace(share=entry.share or next(each_own, None))  # `10 per pirate`
    kind = kind_of(entry.name, language) or kind_of(label, language) or "token"
    is_shared = entry.share is not None and entry.share * players == count
    if is_shared and entry.packs <= 1 and not speaks_of_players(entry, lines, language):
        sorts = (name for name, _ in rows_of(entry, count, lines, language))
        is_shared = kind != "card" and all(language.says(each, "looks") for each in sorts)
    rows: Rows = ()
    if entry.count is None and not entry.per and entry.remark.startswith("numbered "):
        rows = values_of(entry.remark, 1)
        count = len(rows) or 1
    elif not is_shared and not entry.per:
        rows = rows_of(entry, count, lines, language)
        if not rows and (rows := unnamed_rows(entry, count, lines, language)):
            note = "the rules give no names for these"
    elif entry.per == "player" and players <= len(DEFAULT_COLORS):
        rows = rows_of(entry, count, lines, language)
    elif entry.per == "other" and (rows := each_of(entry, count, lines, language)):
        entry, count = entry._replace(per=""), count * len(rows)
    if _is_guess(entry, language) and not rows:
        note = NO_TOTAL
    is_own = is_shared or entry.per == "player"
    copies = entry.share if is_shared and entry.share else count
    if is_own and players > len(DEFAULT_COLORS):  # or it would not build until each has one
        note = f"{copies} for each of {players} players"
        is_own, copies = False, copies * players
    name = trimmed(entry.name, language)
    is_plural = count > 1 or (entry.count is None and _is_plural(name, language))
    if is_plural and entry.count is None and not entry.per and _is_one_each(name, kind, language):
        copies, note = players, "a guess: one for each player"
    return Planned(
        "",
        kind,
        capitalised(singular(name, language) if is_plural else name),
        capitalised(name) if is_plural else "",
        copies,
        is_own,
        rows,
        entry,
        note,
        tuple(each.at.line for each in lines),
        effects_of(rows, lines, language) if kind == "card" else {},
    )


def _is_plural(name: str, language: Language) -> bool:
    """Of one thing, unlike `Coins and gems` or `Cards/counters`."""
    is_pair = re.search(r"/| or ", name) or language.says(name, "and", "several")
    return not is_pair and singular(name, language) != name


def _is_one_each(name: str, kind: str, language: Language) -> bool:
    """As `Player aids` and `Player boards` are."""
    return kind in ("reference", "mat") and language.says(name, "player")


def _fully_named(entry: Entry, others: Sequence[Entry], language: Language) -> Entry:
    """`cards` alone says too little, and so does a name that another has too."""
    remark = entry.remark.partition(" (")[0]
    is_vague = language.is_generic(entry.name) or sum(e.name == entry.name for e in others) > 1
    is_short = re.fullmatch(r"\w+ [^\W\d]+", remark) and entry.remark.count("(") < 2
    if is_vague and is_short and not entry.per:
        return entry._replace(name=f"{entry.name} {remark}")
    return entry


def _is_doubtful(entry: Entry, others: Sequence[Entry], language: Language) -> bool:
    if not is_name(entry.name, language) or (entry.count or 1) * entry.packs > _MOST_COPIES:
        return True
    if not entry.is_aside:
        return False
    is_named = entry.parts or language.sorts_in(entry.name) or not entry.name.islower()
    listed = (each.at.line for each in others if not each.is_aside)
    is_near = any(abs(line - entry.at.line) <= _MOST_BELOW for line in listed)
    return (entry.bare and entry.name[-1:].isdigit()) or not (is_named or is_near)


def _own_lines(entry: Entry, others: Sequence[Entry], inventory: Inventory) -> list[Line]:
    """Its line, those of its parts, and a few below, up to a heading or another component."""
    starts = {each.at.line for each in others}
    own = entry.lines
    below = (each for each in inventory.typed if each.text and each.at.line > entry.at.line)
    free = takewhile(lambda e: e.at.line not in starts and e.passage.kind != "heading", below)
    is_small = (entry.count or 0) < SMALL
    own.update(e.at.line for e in islice(free, _MOST_BELOW) if e.passage.is_marked or not is_small)
    lines = [each for each in inventory.typed if each.at.line in own]
    beside = [e.name for e in others if e.at.line == entry.at.line and e is not entry]
    return [
        each._replace(text=_own_words(each.text, entry.name, beside))
        if beside and each.at.line == entry.at.line
        else each
        for each in lines
    ]


def _own_words(text: str, name: str, others: Sequence[str]) -> str:
    """From its name to the next component on its line."""
    rest = text[text.index(name) :] if name in text else ""
    ends = [end for each in others if (end := rest.find(each, len(name))) > 0]
    return re.sub(r"[,;]?(?: \w+)? \d+\W{0,3}$", "", rest[: min(ends)]) if ends else rest


def _heading_over(entry: Entry, inventory: Inventory) -> str:
    """Under `Cards`, `8 Skip` are cards. `Cards and tokens` says nothing of the kind."""
    above = (e for e in inventory.elsewhere if e.kind == "heading" and e.at.line < entry.at.line)
    heading = [*above][-1:]
    return "".join(each.text for each in heading if len(each.text.split()) <= 2)


def _is_guess(entry: Entry, language: Language) -> bool:
    is_pack = language.sorts_in(entry.name)[:1] == ["pack"]
    is_one = (
        language.is_a(entry.name.partition(" ")[0].lower(), "article") and entry.name[-1:] != "s"
    )
    return (entry.count is None and not is_one) or entry.per == "other" or is_pack
