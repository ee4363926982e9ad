"""Which lines of a rulebook stand for one component each."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from pnp.checks.rules.prose.holdings import LARGE, holdings_in
from pnp.checks.rules.reading.entries import Entry, per_of, read_entries, total_of
from pnp.checks.rules.reading.language import NOUNS, Language
from pnp.checks.rules.reading.lists import LONGEST, Inventory, Judge
from pnp.checks.rules.reading.sections import subject_of
from pnp.checks.rules.reading.wholes import totals_in, wholes_in
from pnp.kit.drafting.captions import passed_over
from pnp.kit.drafting.decks import Piece, left_between, with_tallies
from pnp.kit.drafting.names import is_blank, is_name, is_one_piece, kind_of, stems

MOST_COMPONENTS = 60
_LONGEST_NAME = 4  # words
_LEAD = 120  # characters
_SHORT_LIST = 14  # counts; a longer one with few nouns of pieces may be an index


def looks_like_pieces(language: Language) -> Judge:
    """The judge where there is no box to compare with."""

    def is_piece(entry: Entry) -> bool:
        return bool({*language.sorts_in(entry.name)} & {*NOUNS, "money"})

    def judge(entries: Sequence[Entry], is_list: bool) -> bool:
        counted = [each for entry in entries for each in entry.family if each.count]
        labels = [each for entry in entries for each in entry.family if is_piece(each)]
        pieces = list({id(e): e for label in labels for e in label.family if e.count}.values())
        is_short = len(counted) <= _SHORT_LIST and not _is_index(counted)
        is_mostly = (3 if len(pieces) > 4 else 2) * len(pieces) > len(counted)
        enough = len(pieces) > 1 or not is_list
        return (
            enough
            and (is_mostly or (len(pieces) > 3 and is_short))
            and total_of(pieces) >= (15 if is_list else 12)
        )

    return judge


def looks_like_names(language: Language) -> Judge:
    """The judge of last resort, for `3 Wolves, 1 Seer and 7 Villagers`."""

    def judge(entries: Sequence[Entry], is_list: bool) -> bool:
        counted = [each for each in entries if each.count and not each.bare]
        is_named = all(is_name(e.name, language) and len(e.name.split()) < 4 for e in counted)
        is_plain = (
            is_named and not _is_index(counted) and not any(e.per == "other" for e in counted)
        )
        return is_plain and 2 < len(counted) <= MOST_COMPONENTS and total_of(counted) >= 10

    return judge


def _is_index(entries: Sequence[Entry]) -> bool:
    """The key to a picture counts up, and an index goes by the alphabet."""
    names = [each.name.lower() for each in entries]
    counts_up = all(each.count == n for n, each in enumerate(entries, 1))
    return len(entries) > 4 and (counts_up or names == sorted(names))


def find_pieces(inventory: Inventory, language: Language) -> tuple[list[Piece], list[Entry]]:
    """And the entries that are none."""
    unread: list[Entry] = []
    pieces = list(_pieces(inventory.entries, "", language, unread))
    in_prose = [e for each in unread if each.is_prose for e in _spoken_in(each, language)]
    for entry in (*inventory.strays, *in_prose, *_in_headings(inventory, language)):
        if _is_new(entry, [each for each, _ in pieces], language):
            pieces.append((entry, ""))
        elif entry in inventory.strays:
            unread.append(entry)
    pieces = with_tallies(_joined(pieces, language), inventory, language)
    unread.extend(left_between(pieces, inventory, language))
    for entry in passed_over(inventory, [each for each, _ in pieces], language):
        known = (stems(each.name, language) for other, _ in pieces for each in other.family)
        if len(pieces) < MOST_COMPONENTS and stems(entry.name, language) not in known:
            pieces.append((_with_details(entry, inventory, language), ""))
    pieces += _spoken_of(inventory, [each for each, _ in pieces], language)
    sums = [each for each in pieces if _is_sum(each[0], pieces, language)]
    return [each for each in pieces if each not in sums], [*unread, *(each for each, _ in sums)]


def _with_details(entry: Entry, inventory: Inventory, language: Language) -> Entry:
    """A count that was found outside the list is read as the list's own lines are."""
    above = [each for each in inventory.elsewhere if each.at.line <= entry.at.line]
    own = above[-1]
    if own.kind != "item" or own.at.line != entry.at.line or len(own.text) > LONGEST:
        return entry
    lead = next((each.text for each in reversed(above) if each.kind != "item"), "")[-_LEAD:]
    is_own = lead.endswith(":") and per_of(lead.rpartition(". ")[2], language) == "player"
    read = (each for each in read_entries(own.words, language) if each.count == entry.count)
    found = next((e for e in read if e.name and entry.name.startswith(e.name)), entry)
    return found._replace(per="player") if is_own else found


def _in_headings(inventory: Inventory, language: Language) -> Iterator[Entry]:
    """`Spell cards (24)` may head their chapter. Below a list, it is as likely a part of one."""
    if inventory.lines and subject_of(inventory.lines[0].text, language)[0]:
        return
    for each in inventory.elsewhere:
        if each.kind == "heading" and re.fullmatch(r"\D{1,40}\(\d+\D{0,12}\)", each.text):
            is_piece = is_one_piece(each.text.partition("(")[0], language)
            yield from read_entries(each.words, language)[:1] if is_piece else ()


def _spoken_in(sentence: Entry, language: Language) -> list[Entry]:
    """A small count may be of a move in the game, unless the sentence is a list of pieces."""
    is_list = sum(is_one_piece(each.name, language) for each in sentence.parts) > 2
    return [each for each in sentence.parts if is_list or (each.count or 0) > 3]


def _spoken_of(inventory: Inventory, known: list[Entry], language: Language) -> Iterator[Piece]:
    """In the list's own sentences. With no list, `Shuffle the 36 cards` counts too."""
    passages = inventory.lines if inventory.is_list else inventory.elsewhere
    wholes = sorted(wholes_in(passages, language), key=lambda each: -each.number)
    for entry in (Entry(each.name, each.number, each.at) for each in wholes if each.number > 2):
        if _is_new(entry, known, language):
            known.append(entry)
            yield entry, ""
    for entry in () if inventory.is_list else _held(inventory, language):
        is_sum = bool(known) and language.sorts_in(entry.name) == ["piece"]
        if _is_unknown(entry, known, language) and not is_sum:
            known.append(entry)
            yield entry, ""
    if not known:  # `a 66-card deck`
        totals = (Entry(e.noun, e.number, e.at) for e in totals_in(inventory.typed, language))
        decks = [each for each in totals if _is_new(each, known, language)]
        if decks:
            yield max(decks, key=lambda each: each.count or 0), ""


def _held(inventory: Inventory, language: Language) -> Iterator[Entry]:
    """`Each player has fifteen stones` counts pieces, and `each player has 3 actions` does not."""
    for each in holdings_in(inventory.elsewhere, language, inventory.title):
        is_piece = is_one_piece(each.name, language) and each.number > 1
        is_many = each.number >= LARGE and len(each.name.split()) < 3
        is_many &= is_name(each.name, language) and not language.says(each.name, "unit")
        is_own = each.claimed == "has" and not language.says(each.mention.after, "card", "start")
        if (each.claimed == "box" and is_piece) or (is_own and (is_piece or is_many)):
            yield Entry(each.name, each.number, each.at, "player" if is_own else "")


def _joined(pieces: Sequence[Piece], language: Language) -> Iterator[Piece]:
    """`24 cubes (blue)` and `24 cubes (red)` are two rows of one component."""
    for _, group in groupby(pieces, lambda each: (each[0].name, each[0].per)):
        alike = list(group)
        (first, label), entries = alike[0], [each for each, _ in alike]
        names = [each.remark.strip("( )") for each in entries]
        is_plain = all(e.count and not (e.parts or e.per or e.share) for e in entries)
        is_plain &= all(is_name(each, language) for each in names)
        if is_plain and len({*names}) == len(names) > 1:
            rows = tuple(e._replace(name=n, remark="") for e, n in zip(entries, names, strict=True))
            yield first._replace(count=total_of(rows), remark="", parts=rows), label
        else:
            yield from alike


def _is_new(entry: Entry, known: Sequence[Entry], language: Language) -> bool:
    is_piece = bool(entry.count) and not entry.per and is_one_piece(entry.name, language)
    return is_piece and _is_unknown(entry, known, language)


def _is_unknown(entry: Entry, known: Sequence[Entry], language: Language) -> bool:
    """Its name is not within any known name, nor any within it."""
    own = stems(entry.name, language)
    others = (stems(each.name, language) for other in known for each in other.family if each.name)
    return len(known) < MOST_COMPONENTS and not any(
        own <= each or each <= own for each in others if each
    )


def _pieces(
    entries: Sequence[Entry], label: str, language: Language, unread: list[Entry]
) -> Iterator[tuple[Entry, str]]:
    """The lines that are one component each, with the heading or label above them."""
    for entry in (each for one in entries for each in _with_extras(one, language)):
        for inner in (each for each in entry.parts if each.count is None and each.parts):
            if total_of(inner.parts) == entry.count:  # a table of cards, under `Cards (56)`
                unread += (each for each in entry.parts if each is not inner)
                entry = entry._replace(parts=inner.parts)
                break
        is_label = entry.count is None or (
            entry.is_heading and total_of(entry.parts) != entry.count
        )
        has_kinds = language.is_generic(entry.name) and any(
            map(language.sorts_in, (p.name for p in entry.parts))
        )
        has_kinds &= not any(is_blank(each.name, language) for each in entry.parts)
        if _is_deck(entry, language):
            entry, is_label = entry._replace(count=total_of(entry.parts)), False
        if language.says(entry.name, "booklet") and not language.sorts_in(entry.name):
            continue
        if all(language.is_a(each, "sum") for each in language.words(entry.name)) and entry.name:
            continue
        if entry.is_prose or entry.count == 0:
            unread.append(entry)
        elif _holds_others(entry, language):
            is_pack = language.says(entry.name, "booklet") or _is_pack(entry, language)
            yield from () if is_pack else [(entry._replace(parts=()), label)]
            yield from _pieces(_in_each(entry, language), label, language, unread)
        elif (
            entry.count
            and entry.is_heading
            and total_of(entry.parts) < entry.count
            and not has_kinds
        ):
            yield entry, label
        elif any(each.has_count for each in entry.parts) and (
            is_label or (has_kinds and 4 * total_of(entry.parts) >= 3 * (entry.count or 0))
        ):
            parts = [each._replace(per=each.per or entry.per) for each in entry.parts]
            yield from _pieces(
                parts, entry.name if kind_of(entry.name, language) else label, language, unread
            )
        elif is_blank(entry.name, language):
            unread.append(entry)
        elif entry.count or (not entry.is_heading and _needs_no_count(entry.name, language)):
            yield entry, label
        elif not entry.is_heading:
            unread.append(entry)
        else:
            yield from _pieces(entry.parts, label, language, unread)


def _needs_no_count(name: str, language: Language) -> bool:
    """To be drafted: `Food tokens`, `Event deck` or `Player aids`."""
    is_short = len(language.words(name)) <= _LONGEST_NAME
    return is_one_piece(name, language) or (is_short and language.names_an_item(name))


def _is_sum(total: Entry, pieces: Sequence[Piece], language: Language) -> bool:
    """`Total: 94 cards` stands beside the cards that it adds up."""
    if (
        not language.says(total.name.partition(" ")[0], "sum")
        or total_of(total.parts) == total.count
    ):
        return False
    kinds = (kind_of(e.name, language) for e, _ in pieces if e is not total and e.count)
    return total.is_aside or kind_of(total.name, language) in kinds


def _with_extras(entry: Entry, language: Language) -> list[Entry]:
    """The 4 of `36 cards (plus 4 blank)` are not among the 36."""
    joins = "|".join([*language.listed("and"), r"\+"])
    opening = re.search(rf"\((?:{joins}) ?(\d+) ", entry.at.text)
    own = [each for each in entry.parts if each.at.line == entry.at.line]
    if not (entry.count and opening and own and own[0].count == int(opening[1])):
        return [entry]
    extras = (
        e if language.sorts_in(e.name) else e._replace(name=f"{e.name} {entry.name}") for e in own
    )
    return [entry._replace(parts=tuple(e for e in entry.parts if e not in own)), *extras]


def _in_each(holder: Entry, language: Language) -> list[Entry]:
    """What stands under `4 player sets, each with:` is there four times."""
    is_own = language.says(holder.name, "player")
    is_each = holder.per or language.says(holder.remark, "each") or holder.parts[-1].per == "other"
    if not (is_each or (is_own and _is_pack(holder, language))):
        return list(holder.parts)
    if holder.per == "player":
        return [each._replace(per="player") for each in holder.parts]
    return [
        each._replace(
            packs=each.packs * (holder.count or 1), per="", share=each.count if is_own else None
        )
        for each in holder.parts
    ]


def _holds_others(entry: Entry, language: Language) -> bool:
    """The lines under `4 punchboards:` are more than it, so they are not its parts."""
    if _is_pack(entry, language) and (entry.count or 0) > 1 and entry.parts[1:]:
        below = list(entry.parts)
    else:
        below = [each for each in entry.parts if each.at.line > entry.at.line and not each.per]
    return not entry.is_heading and total_of(below) > (entry.count or total_of(below)) * entry.packs


def _is_pack(entry: Entry, language: Language) -> bool:
    """`decks` and `sets of pieces` say only what the things come in."""
    words = language.words(entry.name)
    return language.sorts_in(entry.name) == ["pack"] or any(map(language.is_pack, words[:1]))


def _is_value(name: str, language: Language) -> bool:
    words = [each for each in language.words(name) if not language.is_filler(each)]
    is_figure = (each.isdigit() or language.is_a(each, "rank") for each in words)
    return any(map(str.isdigit, words)) and all(is_figure)


def _is_deck(label: Entry, language: Language) -> bool:
    """`Spell cards`, over `4 Fireballs` and `6 Shields`, is one component with two rows."""
    rows = [
        each.count and not each.parts and not language.sorts_in(each.name) for each in label.parts
    ]
    kind = kind_of(label.name, language)
    if label.count is not None:  # `1 money pack (30 $1, 20 $5)`
        is_pack = label.count == 1 and any(map(language.is_pack, language.words(label.name)))
        return is_pack and len(rows) > 1 and all(rows)
    if label.parts and all(each.count and _is_value(each.name, language) for each in label.parts):
        return not label.is_heading  # `Red: 12 of value 1, 8 of value 2`
    if kind and len(rows) > 1 and all(language.is_a(e.name.lower(), "looks") for e in label.parts):
        return all(rows)
    is_one = kind in ("card", "tile") or (kind == "token" and not language.is_generic(label.name))
    return is_one and len(rows) > 1 and all(rows)
