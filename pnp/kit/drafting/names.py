"""What a drafted component is called, and what kind its name makes it."""

import re
from collections.abc import Sequence

from pnp.base.words import plural, slug
from pnp.checks.rules.reading.entries import Entry
from pnp.checks.rules.reading.language import NOUNS, ORDERS, Language
from pnp.loading.components import RESERVED

# `Rubies`, `torches` and `wolves` lose more than their s. `Cookies`, `axes` and `caches` do not.
_LOSES_MORE = re.compile(
    r"(?i)(?:\w\w(?<!zomb|cook|rook)(?<!mov|gen|pix)ies|(?<!\bca)ches|shes|sses|(?<!a)xes|lves"
    r"|(?:\bb|bon|ct|vir)uses)$"
)
_KINDS = {"shape": "token", "piece": "token", "money": "token", "figure": "standee", "pack": "card"}


def is_name(text: str, language: Language) -> bool:
    """Unlike `or 3 players` and `sets of`, which are bits of sentences."""
    words = text.split()
    if not words or re.match(r"[=|/]", text) or not re.search(r"\w", text):
        return False
    if not any(map(str.isalpha, text)):
        return len(words) == 1  # `$5`
    if language.unspaced:
        return not language.says(text, "unit") or bool(language.sorts_in(text))
    small = [language.words(each)[0] if each.isalpha() and each.islower() else "" for each in words]
    if small[0] == "or" or language.is_a(small[0], "and"):
        return False
    if {*language.sorts_in(text)} & {*NOUNS} or is_one_piece(text, language):
        return not language.says(" ".join(small), "verb") and not language.says(
            " ".join(small[1:-1]), "holds"
        )
    if language.names_a_space(text) or (language.code == "en" and words[0].lower() == "players"):
        return False
    is_cut = language.is_a(small[-1], "small", "tail", "article")
    is_order = language.code == "en" and language.says(" ".join(small[1:-1]), *ORDERS)
    is_measure = all(
        language.is_a(word, "unit") for word in language.words(text) if not word.isdigit()
    )
    return not (is_cut or is_order or is_measure or language.says(" ".join(small), "verb"))


def trimmed(name: str, language: Language) -> str:
    """Without the last word of `tiles and` or `Ships total`, or the first of `a board`."""
    if language.code == "en":
        name = re.sub(r"^(?:an?|An?(?= [a-z])) (?=\w)", "", name)
    own, _, last = name.rpartition(" ")
    return own if own and language.is_a(last, "and", "sum") else name


def stems(name: str, language: Language) -> set[str]:
    return {language.stem(each) for each in language.words(name) if not language.is_filler(each)}


def is_blank(name: str, language: Language) -> bool:
    """`2 standard` names nothing by itself."""
    return all(map(language.is_filler, language.words(name))) and not language.says(name, "stuff")


def is_one_piece(name: str, language: Language) -> bool:
    sorts = language.sorts_in(name)
    return bool(sorts) and sorts[0] in (*NOUNS, "tool", "money") and len(name.split()) <= 4


def kind_of(name: str, language: Language) -> str:
    sorts = language.sorts_in(name)
    if not sorts:
        return ""
    if sorts[0] == "pad" and language.says(name, "booklet", "recap"):
        return "reference"
    if "aid" in sorts and sorts[0] in ("aid", "card", "pad"):
        return "reference"
    if sorts[0] == "board" and (
        language.says(name, "player") or re.search(r"(?i)mats?$|tableau", name)
    ):
        return "mat"
    return "item" if sorts[0] == "tool" else _KINDS.get(sorts[0], sorts[0])


def row_name(part: Entry, language: Language) -> str:
    """What is printed on one of them: `Trap` for `15 Trap cards`."""
    name = part.name if part.count == 1 else singular(part.name, language)
    return re.sub(r"(?i)(?<=\w) (?:card|tile|token)$", "", name)


def singular(name: str, language: Language) -> str:
    """Only English has rules for this; another language keeps the words as they are."""
    if language.code == "en" and not name.endswith(("us", "ss")):
        if re.search(r"(?i)(?:kn|w|\bl)ives$", name):
            return name[:-3] + "fe"
        if re.search(r"(?i)(?:her|domin|at|volcan|torped|carg)oes$", name):
            return name[:-2]
        cut = [
            "" if _LOSES_MORE.search(name) else name[:-1],
            name[:-3] + "y",
            name[:-3] + "f",
            name[:-2],
            name[:-2] + "an",
            name[:-2] + "e",
            name[:-1],
        ]
        return next((each for each in cut if each and plural(each) == name), name)
    return name


def id_for(name: str, kind: str, language: Language, taken: Sequence[str]) -> str:
    name = re.sub(r"(?i)\w+[- ]sided ", "", name)
    words = [word for word in slug(name, " ").split() if not language.is_filler(word)]
    own = [word for word in words if language.sort_of(word) != kind]
    own = own or [word for word in slug(name, " ").split() if language.is_a(word, "stuff")]
    choices = ["_".join(each[:4]) for each in (own, words, [kind, *words]) if each]
    choices += (f"{choices[-1]}_{number}" for number in range(2, len(taken) + 3))
    unusable = (*taken, *RESERVED, "hand", "box", "game", "values", "variant", "row", "no", "null")
    return next(each for each in choices if each.isidentifier() and each not in unusable)
