"""Sentences that speak of all of a thing: `Shuffle the 36 cards`, `There are 19 island tiles`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from pnp.base.problems import Place
from pnp.checks.rules.reading.entries import sentences
from pnp.checks.rules.reading.figures import Line
from pnp.checks.rules.reading.language import ORDERS, Language
from pnp.checks.rules.reading.lists import LONGEST
from pnp.checks.rules.reading.mentions import Mention, mentions_in
from pnp.checks.rules.reading.text import Passage, PlacedText

_MOST_READ = 100_000  # characters
_OPENING = re.compile(r"(\d{1,3}) ((?:[A-Z]\w+ ){1,3}[a-z]*s\b)(.{0,12})")  # `12 Deal cards force`
_NARROWING = ("of", "that", "which", "with", "for", "you", "marked", "numbered", "showing")
_MOST_LINES = 600
_LONGEST_LINE = 300  # characters
_LEAST_TOTAL = 15
_NEAR = 6  # words
_LONGEST_NAME = 4  # words


class Whole(NamedTuple):
    number: int
    name: str
    at: Place
    is_shuffled: bool  # which is seldom done to only some of a deck


class Total(NamedTuple):
    number: int
    noun: str  # none in `Total coins: 30`
    at: Place
    subject: tuple[str, ...]  # the words before it that may say of what
    after: tuple[str, ...]
    most_unknown: int  # of those before it, for it to be plainly of everything with its noun


def totals_in(typed: Iterable[Line], language: Language) -> Iterator[Total]:
    """Those whose words say that they count them all."""
    for line in islice((each for each in typed if re.search(r"\d\d", each.text)), _MOST_LINES):
        text = re.sub(r"(?<=\d)-(?=[^\W\d])", " ", line.text[:_LONGEST_LINE])  # `66-card`
        mentions = (each for each in mentions_in(text, language) if each.number >= _LEAST_TOTAL)
        yield from filter(None, (_total(each, line.at, language) for each in mentions))


def _total(mention: Mention, at: Place, language: Language) -> Total | None:
    says, (noun, *after) = language.says, mention.after.split()[:3] or [""]
    before = mention.opening.split()[-_NEAR:]
    if says(" ".join(before[-2:]), "pack") and says("".join(before[-1:]), "small"):
        before = before[-3:]  # `draw from a deck of 60 cards`
    near = " ".join([*before, noun, *after])
    is_packed = any(map(language.is_pack, language.words(near)))
    if not (is_packed or says(near, "sum", "holds", "whole", "contents")):
        return None
    is_bare = language.is_generic(noun) and bool(noun or mention.lead.rstrip().endswith(":"))
    if not is_bare or says(near, "each", "about", "condition", "player", *ORDERS):
        return None
    clause = language.words(re.split(r"[.;,!?] ", mention.opening)[-1])[-_NEAR:]
    idle = ("sum", "holds", "whole", "opening", "contents", "verb")
    subject = tuple(each for each in clause if not language.is_a(each, *idle))
    is_plain = says(near, "sum", "contents") or says(" ".join(after), "whole", "pack")
    most = _NEAR if is_plain else 2 if is_packed else 0
    return Total(mention.number, noun, at, subject, tuple(after), most)


def usual_sentences(
    passages: Iterable[Passage], language: Language
) -> Iterator[tuple[PlacedText, int, str]]:
    """Each with its passage and its start, but for those under a variant, a player or prices."""
    read, is_usual = 0, True
    for passage in passages:
        if (read := read + len(passage.text)) > _MOST_READ:
            return
        words = passage.words
        if passage.kind == "heading":
            is_usual = not language.says(passage.text[:LONGEST], "condition", "player", "prices")
        elif is_usual and passage.kind != "row" and len(words.text) <= LONGEST:
            yield from ((words, start, words.text[start:end]) for start, end in sentences(words))


def wholes_in(passages: Sequence[Passage], language: Language) -> Iterator[Whole]:
    prose = {id(each.words) for each in passages if each.kind == "text"}
    for words, start, text in usual_sentences(passages, language):
        if not start and id(words) in prose and (opening := _OPENING.match(text)):
            name = opening[2].strip()
            if language.sorts_in(name) and not language.says(opening[3], "each"):
                yield Whole(int(opening[1]), name, words.at(), False)
        is_counted = re.search(r"\d", words.text)
        if is_counted and not language.says(text, "condition", "each", "player", "some"):
            yield from _wholes(words, start, text, language)


def _wholes(words: PlacedText, start: int, text: str, language: Language) -> Iterator[Whole]:
    for each in mentions_in(text, language):
        name = name_after(each, language)
        if name and _is_of_all(each, language) and not narrows(each.after.removeprefix(name)):
            is_shuffled = language.says(" ".join(each.lead.split()[-3:]), "shuffle")
            yield Whole(each.number, name, words.at(start + each.start), is_shuffled)


def narrows(rest: str) -> bool:
    """What follows a name picks out some: `marked 2 to 6`, `with a red back`."""
    return "".join(rest.split()[:1]) in _NARROWING


def _is_of_all(mention: Mention, language: Language) -> bool:
    before = language.words(mention.lead)[-4:]
    if not before or not mention.lead.endswith(" ") or language.says(" ".join(before), "about"):
        return False
    if language.is_a(before[-1], "definite"):
        return True
    own = " ".join(each for each in before if not language.is_a(each, "opening"))
    holds = [*language.pattern("holds").finditer(own)]
    return bool(holds) and holds[-1].end() == len(own) and not {"you", "total"} & {*before}


def name_after(mention: Mention, language: Language) -> str:
    """Up to its noun, or else to the first word that no name has."""
    ends = ("tail", "and", "verb", "small", "article")
    typed = mention.after.split()[:_LONGEST_NAME]
    words = list(takewhile(lambda each: not language.says(each, *ends), typed))
    nouns = [n for n, each in enumerate(words, 1) if language.sorts_in(each)]
    return " ".join(words[: nouns[-1]] if nouns and not language.noun_first else words)
