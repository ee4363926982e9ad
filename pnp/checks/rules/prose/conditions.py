"""When a sentence of the set-up holds: always, only with so many players, or only sometimes."""

import re

from pnp.checks.rules.reading.figures import counts_in
from pnp.checks.rules.reading.language import ORDERS, Language

_MANY = 100  # players, for `4 or more`
_BRACKETS = re.compile(r"\([^()]*\)")
_OR_MORE = re.compile(r"(?i) or (?:more|fewer|less)(?= player)")
_LIMITS = (  # the words before and after a number of players, and how they widen it
    (r"(?:fewer|less) than ", "", -_MANY, -1),
    (r"more than ", "", 1, _MANY),
    (r"(?:up to|at most) ", "", -_MANY, 0),
    (r"at least ", "", 0, _MANY),
    ("", r" or (?:fewer|less)", -_MANY, 0),
    ("", r"(?:\+| or more)", 0, _MANY),
    ("", "", 0, 0),
)


def is_certain(text: str, language: Language) -> bool:
    """The `or` of `Choose a colour (black or white)` is no condition."""
    own = _BRACKETS.sub(lambda each: each[0] if counts_in(each[0], language) else "", text)
    _, *denied = language.pattern("not").split(" ".join(language.words(own)))
    if any(language.says("".join(each.split()[:1]), *ORDERS) for each in denied):
        return False
    return not language.says(_OR_MORE.sub("", own), "condition")


def players_in(text: str, language: Language) -> range:
    """For how many it holds, as `With 4 or more players` says. None, if it does not say."""
    number = rf"(?<![\d–-])(\d{{1,2}}|{language.numbers.in_words})"
    for before, after, low, high in _LIMITS if language.says(text, "player") else ():
        counts = [
            language.numbers.value(count)
            for count, word in re.findall(rf"(?i){before}{number}{after}[- ]([^\W\d]+)", text)
            if language.means_players(word) and not _is_article(count, language)
        ]
        if len(counts) == 1:
            return range(counts[0] + low, counts[0] + high + 1)
    return range(0)


def _is_article(count: str, language: Language) -> bool:
    """As in `One player deals`."""
    return not count.isdigit() and language.numbers.value(count) == 1


def without_brackets(text: str) -> str:
    return _BRACKETS.sub("", text)


def has_exception(text: str, language: Language) -> bool:
    """As `6 cards (5 with five players)` has."""
    return any(players_in(each, language) for each in _BRACKETS.findall(text))
