"""What the words beside a count are: a name, a measure, a sentence, or an odd way to put it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pnp.checks.rules.reading.language import NOUNS, Language

_PLAINER = tuple(
    (re.compile(pattern, re.I), plain)
    for pattern, plain in (
        (r"^(?:an? |one |1 )?(?:standard )?(\d+)-card (.*)(?:deck|pool|pack)\b", r"\1 \2cards"),
        (r"^(\w+) (\d+)[- ]card (.*)decks?\b", r"\1 decks of \2 \3cards"),
        (r"^(\d+)/(?=[a-z]+$)", r"\1 per "),
        (r"\b(decks|sets|packs) (?:with|containing|of) (\d+ \D{1,40}?) each$", r"\1 of \2"),
        (r"\bdeck (?:with|containing) (?=\d+ cards$)", "deck of "),
        (r"^(?-i:X) (?=\D+s$)", ""),  # the count is yet to be found
        (r"^(an?|one|1) (\d+) [x×] (\d+) (?=[^\W\d])", r"\1 \2×\3 "),  # `a 6 x 6 board`
        (r"^(\d+) (?:suits|colou?rs|kinds|types) of (?=\d+ [^\W\d])", r"\1 sets of "),
        (r"^(\d+)[-–](?=[$€£]\d)", r"\1 x "),
        (r"^(\d+) ?[x×] ?(?=\d+-[^\W\d])", r"\1 "),  # `3 × 6-sided dice`
        (r"^(?:a|one|1) pair of (?=dice\b)", "2 "),
        (r"^(\d[\d,]*)\+ (?=[^\W\d])", r"at least \1 "),
        (r"^(\d+) or \d+ (?=[^\W\d])", r"at least \1 "),
    )
)


def plainer(text: str) -> str:
    """Reworded as `30 coins` or `2 decks of 52 cards`."""
    for pattern, plain in _PLAINER:
        text = pattern.sub(plain, text)
    return text


def with_noun(label: str, noun: str, language: Language) -> str:
    """`Event deck` and `cards` make `Event cards`."""
    if not only_repeats(noun, label, language):
        return noun
    if language.unspaced or not noun:
        return label
    own = [
        word
        for word in label.split()
        if not all(language.is_pack(w) or language.is_a(w, "article") for w in language.words(word))
    ]
    own = own[1:] if own[1:] and language.is_a(own[0], "small") else own  # `deck of Omens`
    if language.sorts_in(" ".join(own)):
        return " ".join(own)
    return " ".join([noun, *own] if language.noun_first else [*own, noun])


def only_repeats(noun: str, name: str, language: Language) -> bool:
    """As `4 cards` does after any name, and `4 player boards` after `Fort boards`."""
    words = " ".join(each for each in language.words(noun) if not language.is_a(each, "player"))
    is_same = words and language.sorts_in(noun) == language.sorts_in(name)
    return language.is_generic(noun) or (bool(is_same) and language.is_generic(words))


def is_prose(name: str, remark: str, language: Language) -> bool:
    words = [word for word in name.split() if word[0].islower() or language.unspaced]
    if (
        language.says(" ".join(words), "verb")
        or language.says(" ".join(words[1:]), "holds")
        or len(name.split()) > (5 if language.counts_last else 8)
        or " = " in name
    ):
        return True
    relative = language.says(remark, "verb") and not re.search("that|which|qu[ie]|che", remark)
    inside = [word.lower() for word in name.split()]
    return relative or any(
        language.is_a(word, "article") and not language.is_a(before, "small", "and")
        for before, word in pairwise(inside)
        if word in words
    )


def is_measure(name: str, count: int | None, language: Language) -> bool:
    """`4 colours` and `2-5 players` are, and `9 of value 3` and `5 $1` are not."""
    words = [word for word in language.words(name) if not language.is_filler(word)]
    if not words or not all(language.is_a(word, "unit") or word.isdigit() for word in words):
        return False
    if count is None:
        return words[0].isdigit()
    return not (re.search("[$€£]", name) or (len(name.split()) > 1 and words[-1].isdigit()))


def describes(noun: str, rest: Sequence[str], language: Language) -> bool:
    """In English a name ends at its plural noun: `cards describing`, `tiles across`."""
    word = rest[0]
    if language.code != "en" or not (noun.endswith("s") and re.fullmatch("[a-z]{3,}", word)):
        return False
    is_noun = language.sort_of(noun.lower()) in NOUNS and not language.sort_of(word)
    goes_on = len(rest) > 2 or word.endswith(("ing", "ed", "without"))
    return is_noun and goes_on and not language.is_a(word, "small", "and", "verb", "holds")
