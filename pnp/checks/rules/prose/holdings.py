"""Sentences that say what the game or each player has, as rules with no list do.

`Each player has fifteen stones`, `The game needs 2 boards, 18 pieces and a die`.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from pnp.base.problems import Place
from pnp.checks.rules.prose.handouts import is_everyone, verb_of
from pnp.checks.rules.reading.language import ORDERS, Language
from pnp.checks.rules.reading.mentions import Mention, mentions_in
from pnp.checks.rules.reading.sections import subject_of
from pnp.checks.rules.reading.text import Passage
from pnp.checks.rules.reading.wholes import name_after, usual_sentences

# `the 25 tokens`, `the box has 25 tokens`, `each player has 25`, `each player takes 25`
Claimed = Literal["", "the", "box", "has", "gets"]

LARGE = 8  # pieces; so many are seldom handled at once in play
_LEAD = 40  # characters
_ITEMS = 4  # words for things with no count, which may open a series
_SUBJECT = 3  # other words that may stand beside the game's name


class Holding(NamedTuple):
    mention: Mention
    at: Place
    name: str
    claimed: Claimed  # empty if its sentence says no such thing

    @property
    def number(self) -> int:
        return self.mention.number

    @property
    def rest(self) -> str:
        """What follows its name."""
        return self.mention.after.removeprefix(self.name)

    @property
    def is_share(self) -> bool:
        return self.claimed in ("has", "gets")


def holdings_in(passages: Iterable[Passage], language: Language, title: str) -> Iterator[Holding]:
    """Every number of the prose."""
    for words, start, text in usual_sentences(passages, language):
        counted = re.findall(r"\d\W+([^\W\d]+)", words.text[:_LEAD].rpartition(":")[0])
        is_ranged = any(map(language.means_players, counted))  # `2-3 players: ...`
        claimed: Claimed = ""
        for each in mentions_in(text, language):
            name = name_after(each, language)
            goes_on = claimed != "the" and _goes_on(each.lead, language)
            claimed = _claimed(each, language, title) or (claimed if goes_on else "")
            is_case = language.says(f"{each.opening} {name}", "condition", "not", "some")
            is_usual = name and not (is_case or is_ranged)
            yield Holding(each, words.at(start + each.start), name, claimed if is_usual else "")


def _claimed(mention: Mention, language: Language, title: str) -> Claimed:
    clause = re.split(r"[;!?]", mention.opening)[-1]
    words = language.words(clause)
    last = " ".join(words[-3:])
    if not words or any(
        each.end() == len(last) for each in language.pattern("about").finditer(last)
    ):
        return ""
    holder = _holder(clause, language)
    if is_everyone(clause, language):
        return "has" if holder is not None else "gets" if verb_of(last, language) == "take" else ""
    if language.says(clause, "each", "player"):
        return ""
    label, colon, _ = clause.partition(":")
    if colon and subject_of(label, language)[0]:  # `Equipment: a board, 2 pencils`
        return "box"
    if holder is not None and _is_box(holder, mention.after, language, title):
        return "box"
    return "the" if language.is_a(words[-1], "definite") else ""


def _holder(clause: str, language: Language) -> str | None:
    """The words before `has`, if no more follows it than `a set of`, `in all` or `a board and`."""
    words = " ".join(language.words(clause))
    verbs = [each for sort in ("holds", "owns") for each in language.pattern(sort).finditer(words)]
    verb = max(verbs, key=lambda each: (each.end(), -each.start()), default=None)
    if verb is None:
        return None
    tie = words[verb.end() :].split()
    idle = ("sum", "opening", "definite", "rest")
    others = [each for each in tie if not (language.is_filler(each) or language.is_a(each, *idle))]
    is_pack = len(others) == 1 and others[0].isalpha() and language.is_a(tie[-1], "small")
    is_series = len(others) <= _ITEMS and _goes_on(
        " ".join(tie) + "," * clause.rstrip().endswith(","), language
    )
    return words[: verb.start()] if is_pack or is_series or not others else None


def _is_box(holder: str, held: str, language: Language, title: str) -> bool:
    """`The game`, its title, the thing's own deck, or nothing, as in `There are`."""
    own = [e for e in holder.split() if not (language.is_filler(e) or language.is_a(e, "opening"))]
    sorts = ("box", "contents") if language.code == "en" else ("box", "contents", "whole")
    in_title = language.words(title)
    others = [e for e in own if e not in in_title and not language.is_a(e, *sorts)]
    if others and language.is_pack(others[-1]):
        named = [language.stem(each) for each in others[:-1] if not language.sort_of(each)]
        return bool(named) and named[-1] in map(language.stem, language.words(held))
    is_known = len(others) < len(own) and not language.says(holder, *ORDERS)
    return not others or (is_known and len(others) <= _SUBJECT)


def _goes_on(lead: str, language: Language) -> bool:
    """`lead` holds only the name of the last item, and the comma or `and` after it."""
    is_joined = bool(re.search(r"[,:]\s*$", lead)) or language.ends_in(lead, "and")
    return is_joined and not language.says(lead, "verb", "each", "player", *ORDERS)
