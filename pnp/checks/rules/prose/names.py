"""Cards that the rules name and the data lacks, as after a card is renamed."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from pnp.base.problems import Log, Note, Place, suggest
from pnp.base.words import first_few, listed, plural, slug
from pnp.checks.rules.prose.series import find_renamed
from pnp.checks.rules.reading.figures import lines_of
from pnp.checks.rules.reading.lists import LONGEST
from pnp.checks.rules.reading.passages import Rules
from pnp.checks.rules.reading.text import Passage
from pnp.checks.rules.things import Thing, Things
from pnp.game.component import Component
from pnp.game.model import Game

_QUOTED = re.compile(r"[“„«「\"]\s?([^\W\d][^“”„«»「」\"\n]{1,40}?)\s?[”“»」\"]")
_CAPITALS = re.compile(r"(?<=[a-z\d,] )[A-Z][\w'-]+(?: (?:of (?:the )?)?[A-Z][\w'-]+){0,3}")
_NO_NAME = re.compile(r"\d[-–·/]\d|^(?:If|When|At|Once|After|Before) ")  # `Numbers 1-7`
_PLURAL = re.compile(r"[^sui']s$")
_MOST_MENTIONS = 3_000
_FEWEST_KNOWN = 3  # names in one style, before that style is taken to mark the names of cards
_SHARE_KNOWN = 0.75
_MOST_CAPITALS = 4  # words; so many are a firm, or a deck's name joined to a card's
_UNDER = 8  # lines
_SORT = 6  # copies of a row whose name may be only that of a sort
_LUMP = 12  # copies of a row that may stand for cards which the data does not name yet


class _Mention(NamedTuple):
    name: str
    at: Place
    style: object
    is_card: bool  # the word `card` stands beside it
    is_plural: bool  # `your Front Row cards` are a sort of card, or a place


def check_names(rules: Rules, things: Things, reported: Collection[Place], log: Log) -> list[str]:
    """Gives the names that may be of cards which the data does not name.

    `reported` are the lines that have a warning of their own.
    """
    game = things.game
    decks = [each for each in game.components.values() if each.kind.lower() == "card"]
    cards = {game.words.peek(design.row.name) for each in decks for design in each.designs} - {""}
    if len(cards) < 2:
        return []
    renamed = [each for each in find_renamed(rules, things) if each.at not in reported]
    for name, at, designs in renamed:
        meant = first_few([f"'{game.words.peek(each.row.name)}'" for each in designs], 3)
        hint = f"The rules never name {listed(meant, 'or')}. Correct the rules, or add the card."
        report_unknown(name, at, hint, log, (Note(designs[0].row.at, "it is in the data"),))
    found = (each for passage in rules.passages for each in _mentions(passage, things))
    known_as = {each.name for each in renamed}
    mentions = [each for each in islice(found, _MOST_MENTIONS) if each.name not in known_as]
    rows = {_key(name, things) for name in cards}
    is_row = {each.name: _key(each.name, things) in rows for each in mentions}
    styles: dict[object, set[str]] = {}
    for each in mentions:
        styles.setdefault((each.style, each.is_card and each.style == "capitals"), set()).add(
            each.name
        )
    is_sort = _sorts(mentions, decks, things)
    vocabulary: set[str] = set()
    strange: dict[str, tuple[_Mention, bool]] = {}  # and whether its style alone gives it away
    for each in mentions:
        if is_row[each.name] or each.name in strange or each.at in reported:
            continue
        peers = styles[each.style, each.is_card and each.style == "capitals"]
        known = sum(is_row[name] for name in peers)
        by_habit = known >= _FEWEST_KNOWN and known >= _SHARE_KNOWN * len(peers)
        by_habit = by_habit and not _is_only_plural(each.name, peers, things)
        if each.style == "capitals":
            suspect = each.is_card and not each.is_plural and (known > 1 or " " in each.name)
            suspect &= len(each.name.split()) < _MOST_CAPITALS
        else:
            suspect = by_habit or (
                each.is_card and (each.style != "bold" or known > 0 or " " in each.name)
            )
        if not suspect or (not by_habit and is_sort(each)):
            continue
        vocabulary = vocabulary or _vocabulary(game, things)
        if not {*things.name(each.name).stems} <= vocabulary or _is_renamed(each, things):
            strange[each.name] = each, by_habit
    familiar = {each.name for each in mentions if is_row[each.name] and each.is_card}
    is_open = _is_lumped(decks) or len(strange) > max(len(familiar), 1)
    unsure = []
    for name, (each, by_habit) in strange.items():
        close = get_close_matches(name, cards, cutoff=0.75)
        is_near = any(card not in name for card in close)  # `Combat +6` is one of `Combat`
        if not (by_habit or is_near) and (
            is_open
            or _is_under_a_sort(each, rules, things)
            or _has_a_sort(name, things)
            or _is_beside_nameless(each, decks, things)
        ):
            unsure.append(name)
            continue
        unnamed = [card for card in cards if not is_row.get(card)] or cards
        hint = f"{suggest(name, unnamed)} Correct the rules, or add the card."
        report_unknown(name, each.at, hint.strip(), log)
    return unsure


def _is_only_plural(name: str, peers: Collection[str], things: Things) -> bool:
    """Among the names of single cards, `Global Events` stands for several."""
    if things.language.code != "en" or not _PLURAL.search(name):
        return False
    return not any(_PLURAL.search(each) for each in peers if each != name)


def _key(name: str, things: Things) -> tuple[str, ...]:
    """The same for `Draw Four` and `Draw 4`."""
    numbers = things.language.numbers
    figures = re.sub(
        rf"(?i)(?<=\w )(?:{numbers.in_words})$", lambda e: str(numbers.value(e[0])), name
    )
    return things.name(figures).plain


def report_unknown(name: str, at: Place, hint: str, log: Log, notes: tuple[Note, ...] = ()) -> None:
    message = f"The rules name the card '{name}', which does not exist"
    log.warn("unknown-card", message, at, hint, notes=notes, subject=name)


def _is_under_a_sort(mention: _Mention, rules: Rules, things: Things) -> bool:
    """Under `Misfortune cards`, of which the data has one row with several copies."""
    line = mention.at.line
    above = (e for e in lines_of(rules.passages) if 0 < line - e.at.line <= _UNDER)
    things.spend(len(rules.passages))
    titles = [e.text for e in above if len(e.text.split()) <= 3 and e.passage.kind != "row"]
    return bool(titles) and _is_sort(things.named(titles[-1]), 2)


def _is_beside_nameless(mention: _Mention, decks: Sequence[Component], things: Things) -> bool:
    """Its line speaks of a deck whose cards have no names in the data."""
    words = {*things.name(mention.at.text[:LONGEST]).stems}
    nameless = (each for each in decks if each.total > 1 and not each.designs[1:])
    return any({*stems} <= words for e in nameless if (stems := things.name(e.title).stems))


def _has_a_sort(name: str, things: Things) -> bool:
    """`Starport Io` may be one of the data's nine `Starport` cards, and `Spring Suit` a suit."""
    is_kind = things.language.ends_in(plural(name), "kinds")
    return is_kind or any(_is_sort(things.named(word), _SORT) for word in name.split())


def _is_sort(row: Thing | None, copies: int) -> bool:
    return bool(row and row.is_part and not row.loose and row.is_uniform and row.total >= copies)


def _is_lumped(decks: Sequence[Component]) -> bool:
    """Most cards stand in rows of so many copies that they may have no names yet."""
    copies = [design.copies for each in decks for design in each.designs]
    lumps = [each for each in copies if each >= _LUMP]
    is_plain = all(len(each.designs) <= 2 for each in decks)
    return (len(lumps) > 1 or is_plain) and 2 * sum(lumps) > sum(copies)


def _sorts(
    mentions: Sequence[_Mention], decks: Sequence[Component], things: Things
) -> Callable[[_Mention], bool]:
    """Whether a name is of a sort of card, or of a component."""
    sorts = {each.name for each in mentions if each.is_plural and each.style == "capitals"}
    titles = [{*things.name(each.title).stems} for each in decks if not each.designs[1:]]

    def is_sort(mention: _Mention) -> bool:
        stems = {*things.name(mention.name).stems}
        # `the Quick Start Rules card` is the one of `quick_start`.
        return mention.name in sorts or any(len(own) > 1 and own <= stems for own in titles)

    return is_sort


def _is_renamed(mention: _Mention, things: Things) -> bool:
    """`Iron Saw` is made of the game's words, and is none of its cards."""
    name = things.name(mention.name)
    if not mention.is_card or len(name.stems) < 2:
        return False
    rows = (things.named(stem) for stem in things.language.words(mention.name))
    return things.named(mention.name) is None and any(
        each and each.is_uniform and each.components[0].kind.lower() == "card" for each in rows
    )


def _vocabulary(game: Game, things: Things) -> set[str]:
    """Every word that the game's data and its set-up use."""
    texts = {game.title, *game.keywords, *game.roles, *game.variants, *game.groups, *game.values}
    texts.update(each.name for each in game.player_colors)
    texts.update(each.name for each in game.groups.values())
    texts.update(str(getattr(step, "into", "")) for step in game.setup)
    for each in game.components.values():
        texts.update((each.id, each.title, each.plural, each.note, *each.also_called))
    for table in (*game.tables.values(), *(each.table for each in game.components.values())):
        things.spend(len(table) * len(table.headers))
        texts.update(table.headers.values())
        texts.update(str(cell) for row in table for cell in row.cells.values())
    if game.edition:
        texts.update(each.translation for each in (*game.edition.table, *game.edition.beside))
    words = {word for text in texts for word in re.findall(r"[^\W_]+", text)}
    things.spend(10 * len(words))
    language = things.language
    stems = {language.stem(part) for word in words for part in language.words(word)}
    common = ("take", "remove", "place", "some", "player", "looks")
    return stems | {language.stem(slug(word)) for sort in common for word in language.listed(sort)}


def _mentions(passage: Passage, things: Things) -> Iterator[_Mention]:
    words, language = passage.words, things.language
    if len(words.text) > LONGEST:
        return
    found: list[tuple[int, int, object]] = []
    if passage.kind == "heading":
        found.append((0, len(words.text), ("heading", passage.depth, passage.text.endswith(":"))))
    elif passage.kind == "row" and passage.cells[0].text:
        found.append((0, len(passage.cells[0].text), passage.header))
    else:
        for span, start in zip(words.spans, words.starts, strict=True):
            if span.style:
                found.append(
                    (start, start + len(span.text), span.style if start else ("first", span.style))
                )
        found += [(*each.span(1), "quoted") for each in _QUOTED.finditer(words.text)]
        if language.code != "de":
            found += [(*each.span(), "capitals") for each in _CAPITALS.finditer(words.text)]
    taken: set[str] = set()
    for start, end, style in found:
        name = words.text[start:end].partition("(")[0].strip(' :.,“”"')
        beside = (
            words.text[:start].split()[-1:]
            if language.noun_first
            else re.findall(r"^[\s”“»\"]*(\w+)", words.text[end : end + 20])
        )
        if language.unspaced:  # where a whole clause would pass for the next word
            beside = re.findall(r"^[」”]?(\w{1,3})", words.text[end : end + 4])
        is_card = isinstance(style, str) and language.sorts_in(" ".join(beside))[:1] == ["card"]
        is_card &= not re.match(r"\W*card game", words.text[end:], re.I)
        is_other = _NO_NAME.search(name)
        if name[:1].isalpha() and not (name[0].islower() or is_other or name.split()[5:]):
            if (
                name not in taken
                and not language.sorts_in(name)
                and not language.says(name, "sum", "example", "condition")
            ):
                yield _Mention(name, words.at(start), style, is_card, beside == ["cards"])
            taken.add(name)
