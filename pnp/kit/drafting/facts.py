"""What a rulebook says of its game: the title, the players, the time and the age."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.checks.rules.prose.handouts import is_everyone
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.passages import Rules

_OPENING = 20_000  # characters in which these are looked for
_FIRST_WORDS = 1_500
_MOST_PLAYERS = 20
_RULES = (
    r"(?:(?:game |official )?rule(?:s|book)|how to play|(?:spiel)?(?:regeln?|anleitung)"
    r"|règles?(?: du jeu)?|reglas(?: del juego)?|regras(?: do jogo)?|regolamento|правила"
    r"|ルールブック|ルール)"
)
_TO = r"\s?(?:[-–—~〜]|to|or|and|bis|à|a|y|e|до|tot|do)\s?"

Range = tuple[int, int]


class Facts(NamedTuple):
    title: str
    players: Range | None
    says_players: bool  # in so many words; or else they are pieced together from its cases
    time: str
    age: str


def read_facts(rules: Rules, title: str) -> Facts:
    """`title` is what the file itself calls the game, if it does."""
    text = "\n".join(each.text for each in rules.passages)[:_OPENING]
    time = re.search(r"(?i)\b(\d{1,3}(?:\s?[-–]\s?\d{1,3})?)\s?min", text[:3000])
    age = re.search(r"(?i)\b(?:ages?:?|ab|dès) (\d{1,2})(?:\+| and up| jahren| ans)", text[:3000])
    return Facts(
        _title(title or _first_line(rules), rules.language),
        *_players(text, rules.language),
        f"{time[1]} min" if time else "",
        f"{age[1]}+" if age else "",
    )


def _first_line(rules: Rules) -> str:
    opening = rules.passages[:3]
    titles = [each for each in opening if each.kind == "heading" and each.depth == 1]
    titles += (each for each in opening[:1] if each.kind in ("heading", "text"))
    return titles[0].text if titles and not titles[0].text.endswith((".", ":")) else ""


def _title(heading: str, language: Language) -> str:
    """`Harbour: the rules` is of the game Harbour, and `Components` is of none."""
    bare = re.sub(
        rf"(?i)^\W*{_RULES}(?:\s(?:of|for|de|du|für|di))?\b|(?:\bthe )?{_RULES}\W*$", "", heading
    )
    bare = " ".join(re.sub(r"[^\w\s.,'&!?:-]", " ", bare).split()).strip(" :-,")
    return (
        ""
        if len(bare) > 50 or language.says(bare, "contents", "setup") or language.is_generic(bare)
        else bare
    )


def _players(text: str, language: Language) -> tuple[Range | None, bool]:
    """The widest range is believed, unless the rules have cases that lie beyond it."""
    low, high = (rf"(?P<{name}>\d{{1,2}}|{language.numbers.in_words})" for name in ("low", "high"))
    word = r"(?P<word>[^\W\d]{1,20})"
    ranged = rf"(?<![\w.]){low}{_TO}{high}[-\s]?{word}"
    labelled = rf"^[^\d\n]{{0,20}}?{word}\s?[:|]\s?{low}(?:{_TO}{high}|(?=\W*$))"
    single = rf"(?:\b(?:for|für|pour|para|per|(?<!in )a)\s|^){low}[-\s]{word}(?: (?P<next>\w+))?"
    opening = text[:_FIRST_WORDS]
    stated = [e for p in (ranged, labelled, single) for e in _ranges(p, opening, language)]
    in_labels = list(_ranges(labelled, text, language))
    every = [*stated, *_ranges(ranged, text, language), *in_labels]
    if not every:
        return None, False
    span = min(each[0] for each in every), max(each[1] for each in every)
    if span == (1, 1) and span not in in_labels and _has_others(text, language):
        return None, False  # `1 player aid`, or `for one player to win`
    widest = max(stated or every, key=lambda each: each[1] - each[0])
    if (
        stated
        and widest[0] < widest[1]
        and all(widest[0] <= a <= b <= widest[1] for a, b in stated)
    ):
        return widest, True
    is_plain = bool(stated) or span in in_labels
    return span, is_plain and span == widest and span[1] > 1


def _has_others(text: str, language: Language) -> bool:
    lines = text.splitlines()
    return any(
        is_everyone(each, language) or re.search(r"\b(?:players|opponent)", each) for each in lines
    )


def _ranges(pattern: str, text: str, language: Language) -> Iterator[Range]:
    for each in re.finditer(pattern, text, re.I | re.M):
        found = each.groupdict()
        low, high = map(language.numbers.value, (each["low"], found.get("high") or each["low"]))
        is_piece = language.sorts_in(found.get("next") or "")  # `4 player mats`
        is_other = is_piece or language.says(each[0], "each")
        if (
            language.means_players(each["word"])
            and not is_other
            and 1 <= low <= high <= _MOST_PLAYERS
        ):
            yield low, high
