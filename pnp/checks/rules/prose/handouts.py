"""The plain steps in a set-up's prose: `Deal 5 cards to each player`, `Shuffle the tiles`."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from pnp.base.problems import Place
from pnp.checks.rules.prose.conditions import is_certain, players_in, without_brackets
from pnp.checks.rules.reading.entries import (
    Entry,
    first_count,
    per_of,
    read_entries,
    sentences,
)
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.lists import LONGEST
from pnp.checks.rules.reading.marks import Range, marks
from pnp.checks.rules.reading.passages import TYPED_HEADING, Rules
from pnp.checks.rules.reading.sections import sections
from pnp.checks.rules.reading.text import Passage, PlacedText

Verb = Literal["take", "remove", "place", "shuffle"]
_VERBS: tuple[Verb, ...] = ("take", "remove", "place", "shuffle")
_MOST_READ = 40_000  # characters
_MOST_SEARCHED = 100_000  # characters
_EARLY = 4_000  # characters, or the first third of the rules
_MOST_AFTER = 40  # passages
_MANNER = re.compile(r"(?i)(?:^|\s+)(face[- ]?(up|down)|at random|randomly|and|aside)\b.*")
PASSIVE = re.compile(
    r" (?:is|are|(?:must|will|should|shall) be) (?:then |\w+ly )?(\w+(?:ed|lt|en))\b"
)
_STEP = re.compile(r"\s*\d+\s+(?=([A-Z]\w+))")  # the number of `3 Deal the cards`
_SAME_SUBJECT = re.compile(r"(?i)(?:then |next,? )?(?:he|she|they|the player|in addition)\b")
_NO_PLAYER = re.compile(r"(?<=[Ee]ach )(?:[A-Z]\w+ (?=player)|(?i:player (?=(?:board|mat)\b)))")
_OTHERS = re.compile(r"(?i)\bevery(?:one|body) else\b")
_EVERYONE = re.compile(
    r"(?i)\b(everyone|everybody|all players|both players|(players|you) each"
    r"|each of (them|the players)|^(the )?players (also )?(take|receive|get|draw)"
    r"|^\W*each (starts|begins|gets|receives|draws)"
    r"|(your|his|her|their|that) (\w+ ){0,2}colou?r)\b"
)


class Handout(NamedTuple):
    verb: Verb
    entry: Entry  # it has no count where all of a thing is shuffled
    to_each: bool  # every player gets or does it
    players: range = range(0)  # it holds only with so many
    certain: bool = True  # False under an `if` or a `may`


class Sentence(NamedTuple):
    text: str
    at: Place
    handouts: tuple[Handout, ...]
    verb: Verb | None = None  # of the line that leads up to it, as `Each player takes:` does
    to_each: bool = False  # by that line, or by the sentence before
    is_plain: bool = False  # it holds in every game
    chapter: int = 0  # of those on the set-up


class Spoken(NamedTuple):
    """A sentence that speaks of every player, or that goes on from one which does."""

    words: PlacedText
    start: int
    text: str
    before: str  # the sentence
    is_headed: bool  # it stands under a heading of set-up
    is_setup: bool  # it is headed so, or else it seems to be of the set-up
    is_certain: bool

    @property
    def rest(self) -> str:
        """Of its passage, from its own first word on."""
        return self.words.text[self.start :]


class _Lead(NamedTuple):
    """What `Each player takes:` makes of the list below it."""

    verb: Verb | None = None
    to_each: bool = False
    certain: bool = True
    depth: int = -1
    shuffled: str = ""  # what was shuffled last, and so what `Deal 5 to each player` deals
    is_start: bool = False  # as `Each player starts with:` is, under any heading


def setup_passages(rules: Rules) -> list[Passage]:
    return [passage for _, passage in _in_chapters(rules)]


def _in_chapters(rules: Rules) -> Iterator[tuple[int, Passage]]:
    """`Board set-up` and `Player set-up` are one chapter, if nothing stands between them."""
    runs = (run for sets_up, run in groupby(sections(rules), lambda e: e.sets_up) if sets_up)
    for chapter, run in enumerate(runs, 1):
        yield from ((chapter, passage) for each in run for passage in each.passages)


def read_setup(rules: Rules) -> Iterator[Sentence]:
    """Every sentence under a heading of set-up, with what it plainly hands out."""
    language, lead, named, is_usual = rules.language, _Lead(), range(0), True
    read = 0
    for chapter, passage in _in_chapters(rules):
        if (read := read + len(passage.text) + 20) > _MOST_READ:
            break
        if passage.kind == "heading":
            lead, named = _under(passage.text, language), players_in(passage.text, language)
            is_usual = is_certain(passage.text, language) or bool(named)
        if passage.kind in ("heading", "row") or len(passage.text) > LONGEST:
            continue
        if passage.kind != "item" or passage.depth <= lead.depth:
            lead = _Lead()
        before = _Lead()  # what the last sentence leaves to this one
        for span in sentences(passage.words):
            text = " ".join(passage.words.text[slice(*span)].split())
            if not re.search(r"[^\W\d]", text):
                continue
            players = players_in(without_brackets(text), language) or named
            goes_on = before.to_each and bool(_SAME_SUBJECT.match(text))
            goes_on &= verb_of(text, language) == "take"  # what they then place is only some of it
            own = lead._replace(to_each=lead.to_each or goes_on, shuffled=before.shuffled)
            own = own._replace(certain=own.certain and is_usual and is_certain(text, language))
            found = [
                e._replace(players=players) for e in _handouts(passage.words, span, own, language)
            ]
            is_plain = own.certain and not players
            at = passage.words.at(span[0])
            yield Sentence(text, at, tuple(found), own.verb, own.to_each, is_plain, chapter)
            shuffled = _shuffled(text, language)
            to_each = goes_on or is_everyone(text, language)
            before = _Lead(to_each=to_each, shuffled=shuffled or before.shuffled)
            is_bare = len(text.split()) <= 3 and to_each  # `Each player:`
            if text.endswith(":") and ((verb := verb_of(text, language)) or is_bare):
                depth = passage.depth if passage.kind == "item" else -1
                to_each = per_of(text, language) == "player" or is_everyone(text, language)
                lead = _Lead(verb, to_each, is_certain(text, language), depth)


def read_start(rules: Rules) -> Iterator[Sentence]:
    """Where no heading has the set-up: what each player is dealt, or is said to start with."""
    language = rules.language
    spoken = (each for each in spoken_to_players(rules) if each.is_setup and each.is_certain)
    for words, start, text, *_ in spoken:
        is_item = not verb_of(text, language) and text[:1].isdigit()  # under `Each starts with:`
        if (is_item or language.says(text, "start", "deal")) and not players_in(text, language):
            lead = _Lead("take", True) if is_item else _Lead()
            found = _handouts(words, (start, start + len(text)), lead, language)
            if given := tuple(each for each in found if each.to_each and each.verb == "take"):
                yield Sentence(" ".join(text.split()), words.at(start), given, chapter=1)


def said_of_everyone(rules: Rules) -> Iterator[Sentence]:
    """Under no heading of set-up, the sentences in which each player is given something."""
    language = rules.language
    others = (passage for each in sections(rules) if not each.sets_up for passage in each.passages)
    for words in (each.words for each in others if len(each.text) <= LONGEST):
        for start, end in sentences(words) if language.says(words.text, "each") else ():
            text = " ".join(words.text[start:end].split())
            if language.says(text, "take") and is_everyone(text, language):
                yield Sentence(text, words.at(start), ())


def spoken_to_players(rules: Rules) -> Iterator[Spoken]:
    """Wherever they stand in the rules."""
    language, read = rules.language, 0
    early = max(sum(len(each.text) + 20 for each in rules.passages) // 3, _EARLY)
    since = _MOST_AFTER  # passages since a set-up that was ended by a line in capitals
    is_first = not setup_passages(rules)  # with no such heading, the first deal is the set-up's
    for section in sections(rules):
        lead, is_open, before = _Lead(), True, ""
        for passage in section.passages:
            read, since = read + len(passage.text) + 20, 0 if section.sets_up else since + 1
            if read > _MOST_SEARCHED:
                return
            if passage.kind == "heading":
                is_open = is_certain(passage.text, language)
                since = since if passage.depth == TYPED_HEADING else _MOST_AFTER
                early = early if passage.depth in (1, TYPED_HEADING) else 0
                lead = _under(passage.text, language)
                continue
            if len(passage.text) > LONGEST or passage.kind == "row":
                continue
            if lead.verb and (passage.kind != "item" or passage.depth <= lead.depth):
                lead = _Lead()
            to_each = lead.to_each
            for start, end in sentences(passage.words):
                text = passage.words.text[start:end]
                gives = bool(lead.verb) or language.says(text, "take")
                is_start = gives and language.says(text, "start")
                is_own = is_everyone(text, language) or (is_start and _is_order(text, language))
                is_own |= section.sets_up and _is_to_reader(text, language)
                holds = is_open and lead.certain and is_certain(text, language)
                if is_own or (to_each and gives):
                    is_early = since < _MOST_AFTER or read < early
                    is_setup = section.sets_up or is_start or (is_early and gives)
                    is_fresh = is_first or language.says(text, "shuffle")
                    is_setup |= lead.is_start or (is_fresh and language.says(text, "deal"))
                    is_first &= not language.says(text, "deal")
                    yield Spoken(
                        passage.words, start, text, before, section.sets_up, is_setup, holds
                    )
                if is_own and text.rstrip().endswith(":"):
                    depth = passage.depth if passage.kind == "item" else -1
                    lead = _Lead("take", True, holds, depth, is_start=is_start)
                to_each, before = to_each or is_own, text


def _under(heading: str, language: Language) -> _Lead:
    """`Each player takes` may be a heading."""
    to_each = is_everyone(heading, language)
    return _Lead("take" if to_each and language.says(heading, "take") else None, to_each)


def _is_order(text: str, language: Language) -> bool:
    """`Draw a starting hand` is said to everyone, and `The bank starts with` is not."""
    first = "".join(text.split()[:1])
    return language.counts_last or first.lower() == "you" or language.says(first, "take")


def _is_to_reader(text: str, language: Language) -> bool:
    """`Take 3 coins` is said to each player, and `Take 3 tiles and lay them out` is not."""
    opening = " ".join(text.split()[:2])
    is_taken = language.code == "en" and language.says(opening, "take")
    is_passed_on = language.says(text, "deal", "place", "remove", "shuffle")
    return is_taken and (not is_passed_on or bool(re.search(r"\b(?:keep|your)\b", text)))


def verb_of(text: str, language: Language) -> Verb | None:
    """The last in the text, which is the one that a count after it belongs to."""
    words = " ".join(language.words(text))
    found = [
        (each.start(), verb) for verb in _VERBS for each in language.pattern(verb).finditer(words)
    ]
    return max(found)[1] if found else None


def _handouts(words: PlacedText, span: Range, lead: _Lead, language: Language) -> Iterator[Handout]:
    text = words.text[slice(*span)]
    shuffled = _shuffled(text, language)
    if shuffled:
        entry = Entry(shuffled, None, words.at(span[0]))
        yield Handout("shuffle", entry, False, certain=lead.certain)
    for clause in _clauses(words.text, span, language):
        yield from _counted(words, clause, lead, shuffled or lead.shuffled, language)
        opening = " ".join(words.text[slice(*clause)].split()[:3])
        if is_everyone(opening, language) and not verb_of(opening.split()[0], language):
            lead = lead._replace(to_each=True)  # it is the subject of the next verb too


def _clauses(text: str, span: Range, language: Language) -> Iterator[Range]:
    """`Lay out 4 tiles` and `deal 5 cards to each player` each have a verb of their own."""
    start = span[0]
    joins = rf"(?:,|\s(?:{'|'.join(language.listed('and')) or '(?!)'}))\s(?=(\S+(?:\s\S+)?))"
    for found in re.compile(joins).finditer(text, *span):
        has_count = marks(language).anywhere.search(text, start, found.start())
        if (
            has_count
            and verb_of(found[1], language)
            and verb_of(text[start : found.start()], language)
        ):
            yield start, found.start()
            start = found.end()
    yield start, span[1]


def _counted(
    words: PlacedText, span: Range, lead: _Lead, shuffled: str, language: Language
) -> Iterator[Handout]:
    step = _STEP.match(words.text, *span)
    if step and (verb_of(step[1], language) or language.says(step[1], "each")):
        span = step.end(), span[1]
    first = first_count(words, span, language)
    if first is None:
        return
    before, after = words.text[span[0] : first], words.text[first : span[1]]
    verb = verb_of(before, language) or lead.verb
    if verb in (None, "shuffle") and language.code != "en":  # it may come last
        verb = verb_of(after, language) or verb
    elif verb in (None, "shuffle") and (passive := PASSIVE.search(after)):
        verb = verb_of(passive[1], language) or verb
    if verb is None:
        return
    own = _shuffled(before, language)
    everyone = is_everyone(before, language) or lead.to_each or is_everyone(after, language)
    for entry in read_entries(words, language, first, span[1]):
        name = _MANNER.sub("", PASSIVE.split(entry.name)[0])
        if language.counts_last and language.code != "zh":
            is_pile = any(map(language.is_pack, language.words(shuffled)))
            name = _object(before) or shuffled * (not is_pile) or language.listed("card")[0]
        if not name or language.says(name.split()[0], "and"):  # `and deal 5 to each player`
            if verb == "shuffle" and own:
                break  # `Shuffle the tiles, stack 3 face down`
            name = shuffled
        elif language.is_generic(name) and language.sorts_in(name) == language.sorts_in(own) != []:
            name = own  # `Shuffle the Quest cards and deal 4 cards`
        if entry.count is None and language.says(entry.name.partition(" ")[0], "article"):
            continue  # `3 coins, a mat and 4 ships`
        if entry.count is None or entry.rough or not name:
            break
        is_of_each = entry.per == "other" and len(entry.remark.removeprefix("to ").split()) > 1
        to_each = everyone or (verb == "take" and entry.per == "other" and not is_of_each)
        if entry.per != "other" or to_each:
            is_rough = language.says(" ".join(before.split()[-2:]), "about")
            certain = lead.certain and not (is_of_each or is_rough)
            yield Handout(verb, entry._replace(name=name), to_each, certain=certain)


def _object(before: str) -> str:
    """Japanese and Korean mark what is handed out, before its count: `コインを各自3枚`."""
    found = re.findall(r"([^\s、，,:：はにが]+(?: [^\s、,]+)?)[を을를]|が(\w+)$", before)
    return "".join(found[-1]) if found and not re.search("シャッフル|섞", before) else ""


def is_everyone(text: str, language: Language) -> bool:
    """`each player` and `each Servant player`, but not `each player board`.

    The two words must stand together, unlike those of `each pile ... the first player`.
    """
    text = _OTHERS.sub("", text)
    words = language.words(_NO_PLAYER.sub("", text))
    words = [each for each in words if not language.is_a(each, "counter")]
    is_role = words[2:] and language.is_a(words[0], "each") and not language.sort_of(words[1])
    if is_role and language.pattern("take").match(" ".join(words[2:5])):
        return True  # `Each pirate starts with`
    return any(
        language.says(pair, "each") and language.says(pair, "player")
        for pair in map(" ".join, zip(words, [*words[1:], ""], strict=False))
    ) or bool(_EVERYONE.search(text) or language.says(text, "everyone"))


def _shuffled(text: str, language: Language) -> str:
    """The words after the verb, up to the noun that ends their name."""
    if not language.says(text, "shuffle"):
        return ""
    if language.counts_last and language.code != "zh":
        return _object(re.split("シャッフル|섞", text)[0])
    words = text.replace(",", " , ").split()
    start = next((i for i, word in enumerate(words) if language.says(word, "shuffle")), 0) + 1
    name: list[str] = []
    for word in words[start : start + 7]:
        if word == "," or language.says(word, "and", "tail") or word.endswith("ly"):
            break
        if not word.isdigit() and word.lower() not in ("all", "together", "well", "все"):
            name.append(word)
        is_bare = language.code != "en" and not language.sorts_in(" ".join(name[:-1]))
        is_bare &= all(language.is_generic(e) or language.is_pack(e.lower()) for e in name)
        if language.sorts_in(word) and not (language.noun_first or is_bare):
            break  # in Russian, what they are cards of may follow
    return " ".join(name)
