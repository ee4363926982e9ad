"""The words of one language that give a list its shape. templates/reading.toml holds them."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from typing import Any

from pnp.base.folder import TEMPLATES
from pnp.base.words import plural, slug
from pnp.checks.rules.reading.numbers import Numbers

BROAD = ("card", "token", "tile", "board", "die", "piece")
NOUNS = (*BROAD, "shape", "figure", "pad", "track")
HINTS = ("aid", "money", "tool", "pack")
ORDERS = ("take", "remove", "place", "shuffle")  # the verbs of a set-up
_TELLING = ("article", "small", "tail", "verb", "and", "each", "player", "card", "contents")
# A designer may well call these by each other's noun.
_NEIGHBOURS = [
    {"token", "tile"},
    {"token", "die"},
    {"tile", "board"},
    {"tile", "card"},
    {"board", "card"},
    {"pad", "board"},
    {"pad", "card"},
    {"track", "board"},
]
_MEASURING = ("unit", "plain", "stuff", "space")
_LAST_WORD = 20  # characters
_MOST_KEPT = 8_192  # stems
_SAMPLE = 6_000  # characters that are enough to tell a language by
# Enough to bring the forms of a noun together in the languages that decline by their endings.
_ENDING = re.compile(r"(?<=\w{3})(?:[aeiouynsrxаеиоуыяьй]|ow|ого|его|ых|ов|ев|ів|ам)+$")
_LETTER_A = re.compile(r"(?<=\w )A\b|^A$")  # alone, or as in `Map A`, it is no article
_FLEETING = re.compile(r"(?<=\w{3})[eео](?=[kк]$)")
_SLAVIC = ("cs", "sk", "sl", "hr")
_SLAVIC_ENDING = re.compile(r"(?<=\w{3})(?:[aeiouy]|ov|[iy]ch|[aiy]mi|eho)+$")
_SLAVIC_FLEETING = re.compile(r"(?<=\w{3})i?[eo](?=[ckt]$)")


def sorts_fit(said: frozenset[str], own: frozenset[str]) -> bool:
    return not (said and own) or any(said & e and own & e for e in (own, *_NEIGHBOURS))


@cache
def _vocabulary() -> dict[str, dict[str, Any]]:
    return tomllib.loads((TEMPLATES / "reading.toml").read_text("utf-8"))


class Language:
    """One that has no words of its own is read by shape, and by its numbers.

    `pieces` are words that elsewhere measure things, as `squares` does.
    """

    def __init__(self, code: str, pieces: frozenset[str] = frozenset()) -> None:
        self.code, self._pieces = code, pieces
        self._own = _vocabulary().get("nb" if code in ("no", "nn") else code, {})
        self.noun_first = bool(self._own.get("noun_first"))
        self.unspaced = bool(self._own.get("unspaced"))
        self.counts_last = bool(self._own.get("counts_last"))
        self.numbers = Numbers(code)
        self._patterns: dict[str, re.Pattern[str]] = {}
        self.stem = lru_cache(_MOST_KEPT)(self._stem)

    def listed(self, sort: str) -> list[str]:
        """English headings and nouns turn up in every language."""
        shared = sort in ("contents", "setup", "quantity", "card", "token", "tile", "pack")
        english = _vocabulary()["en"][sort] if shared and self.code != "en" else ""
        words = f"{self._own.get(sort, '')} {english}".split()
        return [each for each in words if each not in self._pieces] if sort in _MEASURING else words

    def beside(self, names: Iterable[str]) -> "Language":
        """For a box that has such pieces. Where one is called `Column`, `9 columns` are counted."""
        units = (
            e for e in self.listed("unit") if not (self.means_players(e) or self.says(e, "colors"))
        )
        split = (slug(each, " ").split() for each in {*names})
        bare = (e[-1] for e in split if e and all(map(self.is_filler, e[:-1])))  # `Wooden square`
        stems = {*map(self.stem, bare)}
        pieces = frozenset(each for each in units if self.stem(slug(each)) in stems)
        return language(self.code, pieces) if pieces else self

    def pattern(self, sort: str) -> re.Pattern[str]:
        """Finds a word of this sort among `words`, joined by spaces."""
        if sort not in self._patterns:
            forms = sorted(self.listed(sort), key=len, reverse=True)
            either = "|".join(
                slug(form, " ") + (r"\w*" if form.endswith("*") else "") for form in forms
            )
            self._patterns[sort] = re.compile(rf"(?<!\S)(?:{either or '(?!)'})(?!\S)")
        return self._patterns[sort]

    def says(self, text: str, *sorts: str) -> bool:
        words = " ".join(self.words(text))
        return any(self.pattern(sort).search(words) for sort in sorts)

    def ends_in(self, text: str, sort: str) -> bool:
        return any(self.is_a(word, sort) for word in self.words(text[-_LAST_WORD:])[-1:])

    def is_a(self, word: str, *sorts: str) -> bool:
        return any(self.pattern(sort).fullmatch(word) for sort in sorts)

    def words(self, text: str) -> list[str]:
        """In small letters, with `Aktionskarten` and `豆カード` taken apart."""
        text = _LETTER_A.sub("Aa", text) if "A" in text else text
        text = text.replace("\ufe0f", "")  # it follows an emoji, and passes for an accent
        # Without its accent, French's die would be its `of`.
        bare = slug(re.sub(r"(?i)\bdés?\b", "dice", text) if self.code == "fr" else text, " ")
        return (self._seams.sub(r" \g<0> ", bare) if self._seams else bare).split()

    @cached_property
    def _seams(self) -> re.Pattern[str] | None:
        if self.unspaced:
            texts = (each for each in self._own.values() if isinstance(each, str))
            known = sorted((slug(word) for each in texts for word in each.split()), key=len)
            return re.compile("|".join([*reversed(known), r"\d+"]))
        if self._own.get("compounds"):
            nouns = (slug(word) for sort in NOUNS for word in self._own.get(sort, "").split())
            either = "|".join(sorted(nouns, key=len, reverse=True))
            return re.compile(rf"(?:\b|(?<=\w\w))(?:{either})(?:e|n|en|s)?\b")
        return None

    def parted(self, stem: str, known: str) -> tuple[str, ...]:
        """Where no space shows the start of a known name, as of Münzen in `Goldmünzen`."""
        is_compound = self._own.get("compounds") and len(known) > 3 and stem.endswith(known)
        return stem.partition(known) if self.unspaced or is_compound else (stem,)

    def _stem(self, word: str) -> str:
        """The same for one and for several."""
        if self.code == "en":
            return plural(word).removesuffix("s").removesuffix("e") or word
        if self.code == "fr":  # cheval, chevaux
            word = re.sub("(?<!e)aux$", "al", word)
        if self.code == "pt":  # peão, peões; cristal, cristais
            word = re.sub("(?<=[aeou])is$", "l", re.sub("oes$", "ao", word))
        if self.code in _SLAVIC:  # jezdec, jezdců; karta, karet
            return _SLAVIC_FLEETING.sub("", _SLAVIC_ENDING.sub("", word))
        stem = _FLEETING.sub("", _ENDING.sub("", word))
        return re.sub("(?<=..)z$", "c", stem) if self.code == "es" else stem  # lápiz, lápices

    def sort_of(self, word: str) -> str:
        """Which of NOUNS or HINTS it is, if any."""
        return "" if self.is_a(word, "small") else self.sort_of_stem(self.stem(word))

    def sort_of_stem(self, stem: str) -> str:
        return self._nouns.get(stem, "")

    @cached_property
    def _nouns(self) -> dict[str, str]:
        sorts = reversed((*NOUNS, *HINTS))
        return {self.stem(slug(word)): sort for sort in sorts for word in self.listed(sort)}

    def is_quantity(self, label: str) -> bool:
        """`Copies` and `Count` are, and `Total` is of more than one thing."""
        words = " ".join(self.words(label))
        return self.is_a(words, "quantity") and not self.is_a(words, "sum")

    def names_a_space(self, name: str) -> bool:
        """As `2 town squares at c5` does."""
        own = self.pattern("where").split(" ".join(self.words(name)))[0]
        return self.ends_in(own, "space") and not self.sorts_in(own)

    def means_players(self, word: str) -> bool:
        """The first word for `player` is the player, and the rest are such as colours."""
        own = [each.rstrip("*") for each in self.listed("player")[:1]]
        return word.lower().startswith((*own, "player", "people", "person", "joueu", "人", "명"))

    def is_filler(self, word: str) -> bool:
        return self.is_a(word, "article", "small", "plain")

    def sorts_in(self, name: str) -> list[str]:
        """Of the nouns in a name, with the one that says what the thing is first."""
        sorts = [sort for word in self.words(name) if (sort := self.sort_of(word))]
        return sorts if self.noun_first else sorts[::-1]

    def head(self, name: str) -> str:
        """The word that says what the thing is, as `deck` does in `Event deck`."""
        words = self.words(name)
        return "".join(words[:1] if self.noun_first else words[-1:])

    def names_an_item(self, name: str) -> bool:
        """By its head, as `Event deck` does. A `void pile` only comes about in play."""
        head = self.head(name)
        is_deck = any(self.stem(head) == self.stem(slug(e)) for e in self.listed("pack")[:1])
        return self.sort_of(head) not in ("", "pack") or is_deck

    def is_for_pieces(self, name: str) -> bool:
        """As a `dice tower` and a `tile bag` are, but not `dice, red` or a `card set`."""
        words = self.words(re.split("[(,]", name)[0])
        if not words:
            return False
        head, *others = words if self.noun_first else words[::-1]
        is_other = self.sort_of(head) in ("", "tool") and not self.is_a(head, "looks", "plain")
        return is_other and len(head) > 2 and any(self.sort_of(each) in NOUNS for each in others)

    def is_pack(self, word: str) -> bool:
        return self.stem(word) in self._packs

    @cached_property
    def _packs(self) -> set[str]:
        return {self.stem(slug(each)) for each in self.listed("pack")}

    def is_generic(self, name: str) -> bool:
        """`playing cards` is, and `event cards` is not."""
        words = [word for word in self.words(name) if not self.is_filler(word)]
        return all(self.sort_of(word) in BROAD or self.is_a(word, "counter") for word in words)


@cache
def language(code: str, pieces: frozenset[str] = frozenset()) -> Language:
    return Language(code, pieces)


def _by_script(text: str) -> str:
    """A letter of these says as much as a word does, and only Japanese has kana."""
    sample = text[: 10 * _SAMPLE]
    han, kana, hangul = (len(re.findall(f"[{e}]", sample)) for e in ("一-鿿", "ぁ-ヿ", "가-힣"))
    if han + kana + hangul <= len(re.findall(r"[a-zA-Zа-я]{2,}", sample)):
        return ""
    return "ko" if hangul > han + kana else "ja" if 10 * kana > han else "zh"


def language_of(text: str, stated: str = "") -> Language:
    """The one that the game states, or else the one whose common words the text uses most."""
    if stated:
        return language(re.split("[-_]", stated.lower())[0])
    sample = text[:_SAMPLE].lower()
    if script := _by_script(text):
        return language(script)
    used = Counter(re.findall(r"\w+", sample))

    def score(code: str) -> int:
        own = _vocabulary()[code]
        words = {word.rstrip("*") for sort in _TELLING for word in own.get(sort, "").split()}
        if own.get("unspaced"):
            return sum(map(sample.count, words))
        nouns = {word for sort in (*NOUNS, "contents") for word in own.get(sort, "").split()}
        forms = (
            word.rstrip("*") + end for word in nouns if len(word) > 3 for end in ("s", "es", "n")
        )
        return sum(used[word] for word in (*words, *forms) if len(word) > 1 or not word.isascii())

    return language(max(_vocabulary(), key=score))
