"""One line of a list, as counts and names: `24 cards (6 Fire, 6 Water)`, `Coins x30`, `豆(8枚)`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from pnp.base.problems import Place
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.marks import (
    EACH_OF,
    IN_SETS,
    OPENS_DETAIL,
    SENTENCE_END,
    SERIES,
    SEVERAL,
    Range,
    marks,
    split,
    unbracketed,
    worth_in,
)
from pnp.checks.rules.reading.phrasings import (
    describes,
    is_measure,
    is_prose,
    only_repeats,
    plainer,
    with_noun,
)
from pnp.checks.rules.reading.text import PlacedText

Per = Literal["", "player", "other"]

_DEEPEST = 4  # brackets within brackets
_BESIDE = 2  # words from `each` to its `player`, unlike `each showing a famous person`
_DECORATION = re.compile(r"[^\w$€£\"“„«‘'~]*")
_TRIM = " \t\n.,;:!*-–—/|)"


class Entry(NamedTuple):
    name: str  # as typed
    count: int | None  # type: ignore[assignment]
    at: Place
    per: Per = ""  # the count is for each player, or for each of something else
    share: int | None = None  # the 3 of `15 ships (3 per player)`
    share_at: Place | None = None  # which may be on the next line
    packs: int = 1  # the 2 of `2 decks of 52 cards`
    remark: str = ""  # what follows the name, which may pick out only some
    rough: bool = False  # `about 20`
    bare: bool = False  # `King: 13` is as likely to be its worth as its count
    is_prose: bool = False
    is_heading: bool = False
    is_aside: bool = False  # it stands near the list, in words that need not name a component
    parts: tuple["Entry", ...] = ()

    @property
    def family(self) -> Iterator["Entry"]:
        yield self
        for part in self.parts:
            yield from part.family

    @property
    def lines(self) -> set[int]:
        """Its own, its share's and those of its parts."""
        return {each.at.line for each in self.family} | {(self.share_at or self.at).line}

    def aside(self) -> "Entry":
        return self._replace(is_aside=True, parts=tuple(each.aside() for each in self.parts))

    @property
    def has_count(self) -> bool:
        return not self.is_prose and any(
            each.count is not None and each.name for each in self.family
        )


def total_of(entries: Iterable[Entry]) -> int:
    return sum(each.count or 0 for each in entries)


def read_entries(
    words: PlacedText, language: Language, start: int = 0, end: int = -1
) -> list[Entry]:
    return _Reader(words, language).entries((start, len(words.text) if end < 0 else end), 0)


def sentences(words: PlacedText) -> Iterator[Range]:
    return split(words.text, (0, len(words.text)), SENTENCE_END)


def first_count(words: PlacedText, span: Range, language: Language) -> int | None:
    """Where in a sentence its first count of something starts."""
    counts = list(marks(language).anywhere.finditer(words.text, *span))
    for found in counts:
        is_article = language.code != "en" and language.numbers.value(found["n"]) == 1
        lead = words.text[max(span[0], found.start() - 20) : found.start()]
        if language.ends_in(lead, "rank") or re.search(r"(?i)\b(?:more|fewer|less) than $", lead):
            continue
        if is_article and not found["n"].isdigit() and (found["n"].isupper() or len(counts) <= 1):
            continue  # or the game UNO
        following = language.words(words.text[found.end() : span[1]])[:2]
        if following in (["or", "more"], ["or", "fewer"], ["or", "less"]):
            continue
        is_unit = following and language.is_a(following[0], "unit")
        if not is_unit or (len(following) > 1 and language.sort_of(following[1])):
            return found.start()
    return None


def per_of(text: str, language: Language) -> Per:
    if not language.says(text, "each"):
        return ""
    words = language.words(text)
    each = [n for n in range(len(words)) if language.pattern("each").match(" ".join(words[n:][:3]))]
    beside = (" ".join(words[max(n - _BESIDE, 0) : n + _BESIDE + 1]) for n in each)
    return "player" if any(map(language.pattern("player").search, beside)) else "other"


def _is_sum(detail: Entry, share: Entry, language: Language) -> bool:
    """As the 32 is in `8 cubes per player (32 in all)`."""
    says_so = language.says(f"{detail.name} {detail.remark}", "sum")
    return says_so and 0 < (share.count or 0) < (detail.count or 0)


class _Reader:
    def __init__(self, words: PlacedText, language: Language) -> None:
        self.words, self.text, self.language = words, words.text, language
        self.marks = marks(language)

    def entries(self, span: Range, depth: int) -> list[Entry]:
        if depth > _DEEPEST:
            return []
        found: list[Entry] = []
        for number, clause in enumerate(split(self.text, span, SENTENCE_END)):
            more = self._clause(clause, depth)
            if found and found[-1].count and more and all(map(self._is_detail, more)):
                found[-1] = self._detailed(found[-1], more)  # `5 goblins; 4 tan and 1 red`
            else:
                found += [each for each in more if not number or each.count is not None]
        return found

    def _is_detail(self, entry: Entry) -> bool:
        return self._is_hue(entry) or (
            entry.per == "other" and self.language.is_generic(entry.name)
        )

    def _is_hue(self, entry: Entry) -> bool:
        words = self.language.words(entry.name)
        return bool(entry.count and words) and all(self.language.is_a(e, "looks") for e in words)

    def _clause(self, span: Range, depth: int) -> list[Entry]:
        """Items, and after a colon or dash the details of the last one."""
        mark = OPENS_DETAIL.search(unbracketed(self.text, span))
        items = self._items((span[0], span[0] + mark.start() if mark else span[1]), depth)
        if not mark:
            return items
        rest = span[0] + mark.end(), span[1]
        has_details = depth < _DEEPEST and not SERIES.fullmatch(self.text, *rest)
        details = self._clause(rest, depth + 1) if has_details else []
        if not items:
            return details
        value = re.fullmatch(r"\s*([-−+]?\d+)\W*", self.text[rest[0] : rest[1]])
        if value and items[-1].count and items[-1].name and not items[-1].bare:  # `10 x Value: 3`
            return [*items[:-1], items[-1]._replace(name=f"{items[-1].name} {value[1]}")]
        if len(details) == 1 and items[-1].count is None and self._ends_in_count(rest):
            name = with_noun(items[-1].name, self._noun_of(details[0].name), self.language)
            return [*items[:-1], details[0]._replace(name=name, at=items[-1].at)]
        return [*items[:-1], self._detailed(items[-1], details)]

    def _ends_in_count(self, span: Range) -> bool:
        """As the details do in `Parrots: green (14 cards)`."""
        return bool(re.fullmatch(r"[^\d(,]+\(\d[^(),]*\)\W*", self.text[span[0] : span[1]]))

    def _noun_of(self, name: str) -> str:
        return " ".join(each for each in name.split() if self.language.is_generic(each))

    def _items(self, span: Range, depth: int) -> list[Entry]:
        items: list[Entry] = []
        remarks: list[Entry] = []
        for chunk in split(self.text, span, self.marks.between):
            typed = self.text[chunk[0] : chunk[1]]
            if not (entry := self._item(chunk, depth)):
                continue
            is_hue = entry.count is None and self._opens_with(typed, "looks")
            if is_hue and items and not remarks and self._is_hue(items[-1]):  # `12 red, blue cubes`
                items[-1] = items[-1]._replace(name=f"{items[-1].name}, {entry.name}")
                continue
            aside = entry.count is None and not self._opens_with(typed, "article", "and")
            is_peer = bool(entry.count and entry.remark and items and not items[-1].name)
            aside |= not (entry.name or is_peer)  # `8 in white, 9 in red`
            aside |= entry.is_prose or self._opens_with(typed, "including")
            (remarks if items and (remarks or aside) else items).append(entry)
        for index in reversed(range(len(items) - 1)):  # `20 gold and 10 silver coins`
            own, (first, *noun) = items[index].name, items[index + 1].name.split() or [""]
            if (
                noun
                and " " not in own
                and all(self.language.says(e, "looks") for e in (own, first))
            ):
                items[index] = items[index]._replace(name=" ".join([own, *noun]))
        if len(remarks) > 1 and not any(each.name for each in remarks):
            remarks = []  # `stacks 1, 2, 3`
        if remarks:
            items[-1] = self._detailed(items[-1], remarks)
        return items

    def _opens_with(self, text: str, *sorts: str) -> bool:
        words = " ".join(self.language.words(text))
        return any(self.language.pattern(sort).match(words) for sort in sorts)

    def _item(self, span: Range, depth: int) -> Entry | None:
        hidden = unbracketed(self.text, span)
        typed = re.sub(r"\s+", " ", re.sub(r"\(\d+\)(?=\s\w)|\0+", " ", hidden)).strip()
        start = span[0] + len(hidden) - len(hidden.lstrip())
        entry = self._counted(typed, self.words.at(start))
        if entry and (digits := re.search(rf"(?<!\d){entry.count}(?!\d)", hidden)):
            entry = entry._replace(at=self.words.at(span[0] + digits.start()))
        for bracket in re.finditer("\0+", hidden):
            inside = span[0] + bracket.start() + 1, span[0] + bracket.end()
            closed = self.text[inside[1] - 1] in ")]】"
            details = self.entries((inside[0], inside[1] - closed), depth + 1)
            if not typed and entry is None and details:
                entry, details = details[0], details[1:]
            if entry and entry.count and entry.name and self._is_spelt(details, inside):
                entry = entry._replace(count=details[0].count)  # `8 Queen (one copy)` is worth 8
                continue
            if entry and entry.bare and details and details[0].count is None:
                continue  # `6 (four are used)` has no name yet
            entry = entry and self._detailed(entry, details)
        return entry

    def _is_spelt(self, details: Sequence[Entry], span: Range) -> bool:
        """The brackets hold a count in words, and nothing else."""
        is_count = (
            len(details) == 1 and details[0].count and not (details[0].name or details[0].remark)
        )
        return (
            bool(is_count)
            and self.text[span[0] : span[0] + 1].isalpha()
            and self.language.code == "en"
        )

    def _counted(self, typed: str, at: Place) -> Entry | None:
        """None if there are no words, or if what is counted is no piece."""
        language = self.language
        if re.fullmatch(r"\+\d+|and [x×]\d+", typed):  # a bonus
            return Entry(typed, None, at)
        decoration = _DECORATION.match(typed.removeprefix("~"))
        text = typed[decoration.end() if decoration and "×" not in decoration[0] else 0 :]
        text = plainer(text.removeprefix("~").strip(_TRIM))
        if worth := worth_in(text, self.text):
            return Entry(*worth, at)
        if packed := self._multiplied(text, at):
            return packed
        lead, count, name, bare = "", None, text, False
        if found := self._leading(text):
            lead, name = text[: found.start()], text[found.end() :]
        elif found := self.marks.inner.search(text) or self.marks.trailing.search(text):
            name = f"{text[: found.start()]} {text[found.end() :]}"
        if found:
            count = language.numbers.value(found["n"] or found["m"])
            bare = found[0].strip() == found["n"]
        times = bool(found and re.search(r"\d ?[x×]", found[0]))
        sign = "-" if times and re.match(r"-\d", name) else ""  # `2x -1`
        name, remark = self._cut(sign + name.strip(_TRIM))
        is_packed = len(name) < 80 and language.says(name, "small")
        inner = self._packed(name, at) if is_packed else None
        if inner:
            return inner._replace(packs=count or 1, remark=remark, per=per_of(remark, language))
        if language.unspaced:
            lead = name
            each = "|".join(language.listed("each"))
            players = "|".join(language.listed("player"))
            name = re.sub(f"(?:{each})[位名]?(?:{players}|色)?|^ ?[の的]", "", name).strip()
        if not times and is_measure(name, count, self.language):
            return None
        if not name and count is None and not remark:
            return None
        own = re.split(r"\s\d+ (?=\w+ \w+ \w)", remark)[0]  # `showing 5 sites for each player`
        per = per_of(f"{lead} {remark if language.says(own, 'each') else own}", language)
        if per == "other":  # `with a poem on each side` says nothing of the count
            per = per_of(" ".join([lead, *remark.split()[:2]]), language) and per
        rough = typed.startswith("~") or language.says(lead, "about")
        entry = Entry(name, count, at, per, remark=remark, rough=rough, bare=bare and not name)
        return entry._replace(is_prose=is_prose(name, remark, self.language))

    def _multiplied(self, text: str, at: Place) -> Entry | None:
        if (sets := IN_SETS.fullmatch(text)) and self.language.says(sets[4], "player"):
            return Entry(sets[1].strip(), int(sets[2]), at, packs=int(sets[3]))
        several = SEVERAL.fullmatch(text) or EACH_OF.fullmatch(text)
        inner = several and self._counted(several[2], at)
        return inner._replace(packs=int(several[1])) if several and inner else None

    def _leading(self, text: str) -> re.Match[str] | None:
        """A count at the start, or after such words as `about` and `including`."""
        starts = [0, *(space.end() for space in re.finditer(" ", text[:30]))]
        for start in starts[:4]:
            lead = " ".join(self.language.words(text[:start]))
            for sort in ("and", "including", "about", "each", "article"):
                lead = self.language.pattern(sort).sub("", lead)
            if not lead.strip() and (found := self.marks.leading.match(text, start)):
                named = not found["n"].isdigit() and self.marks.trailing.search(text)
                return None if named else found
        return None

    def _cut(self, text: str) -> tuple[str, str]:
        """The name, and the remark that follows it."""
        words = text.split()
        for index in range(len(words)):
            rest = self.language.words(" ".join(words[index : index + 3]))
            is_quoted = text.startswith("“") and "”" not in "".join(words[:index])
            if index and words[index] == "+":
                return " ".join(words[:index]), ""
            if self.language.unspaced or not rest or is_quoted:
                continue
            of_each = self.language.is_a(rest[0], "small") and len(rest) > 1
            each = self.language.pattern("each").match(" ".join(rest[1:] if of_each else rest))
            of_unit = of_each and index and rest[2:] and self.language.is_a(rest[2], "unit")
            of_unit = of_unit and not self.language.sorts_in(" ".join(words[index + 3 :][:1]))
            ends = (each or of_unit) and "-" not in words[index]  # `of one colour` too
            titled = words[index][0].isupper() or (not index and self.language.sorts_in(text))
            ends = ends or (index and describes(words[index - 1], words[index:], self.language))
            if ends or (self.language.is_a(rest[0], "tail") and not titled):
                return " ".join(words[:index]), " ".join(words[index:])
        return text, ""

    def _packed(self, name: str, at: Place) -> Entry | None:
        """`deck of 52 cards` counts cards."""
        words, language = name.split(), self.language
        for index in range(1, min(len(words) - 1, 6)):
            outer, rest = " ".join(words[:index]), " ".join(words[index + 1 :])
            is_pack = any(map(language.is_pack, language.words(outer)))
            is_pack |= language.says(outer, "plain") or language.sorts_in(outer) == ["pad"]
            if language.says(" ".join(words[1:index]), "holds"):
                break
            if is_pack and language.says(words[index], "small") and self._leading(rest):
                inner = self._counted(rest, at)
                return inner and inner._replace(name=with_noun(outer, inner.name, self.language))
        return None

    def _detailed(self, entry: Entry, details: Sequence[Entry]) -> Entry:
        """What brackets or a colon add: the count itself, a player's share, or the parts."""
        language = self.language
        for number, detail in enumerate(details):
            is_pack = any(map(language.is_pack, language.words(entry.name)))
            alone = sum(each.count is not None for each in details) == 1
            nameless = detail.count is not None and only_repeats(
                detail.name, entry.name, self.language
            )
            nameless &= alone or not language.says(detail.name, "stuff")  # `9 wood, 8 stone`
            words = language.words(detail.name)
            is_hue = len(details) <= 1 and self._is_hue(detail)  # `Tea (12 green)`
            if is_hue and not (entry.count or language.sorts_in(entry.name)):
                return entry._replace(count=detail.count)
            if entry.bare and not (entry.name or entry.remark or number) and detail.count is None:
                entry = detail._replace(count=entry.count, at=entry.at)  # `4 - Player boards`
            elif nameless and entry.per and not detail.per and _is_sum(detail, entry, language):
                entry = entry._replace(count=detail.count, per="", remark="", share=entry.count)
            elif (
                nameless
                and not number
                and (entry.count is None or (entry.bare and not detail.bare and not detail.per))
            ):
                name = with_noun(entry.name, detail.name, self.language)
                rough = detail.rough or bool(language.sorts_in(entry.remark))
                per = detail.per or entry.per  # of `Track with markers (12)`, either may be meant
                entry = detail._replace(name=name, at=entry.at, per=per, rough=rough)
            elif detail.name and all(map(language.is_pack, words)) and entry.count is None:
                continue  # `Market (4 piles)` gives no count of its cards
            elif is_pack and detail.count and detail.name and alone and not entry.parts:
                packs, name = entry.count or 1, with_noun(entry.name, detail.name, self.language)
                per = entry.per or (detail.per if detail.per == "player" else "")
                entry = detail._replace(name=name, packs=packs, per=per, at=entry.at)
            elif nameless and detail.per == "player" and detail.count == 1 < entry.packs:
                entry = entry._replace(per="player", packs=1)  # `4 sets of 13 cards (1 per player)`
            elif nameless and (detail.per == "player" or (detail.per and " " not in detail.remark)):
                entry = entry._replace(share=detail.count, share_at=detail.at)
            elif (
                detail.count is None
                and not detail.name
                and detail.per == "player"
                and not entry.share
            ):
                entry = entry._replace(per=entry.per or detail.per)
            elif detail.name and any(each.count is not None for each in detail.family):
                entry = entry._replace(parts=(*entry.parts, detail))
            elif detail.count and detail.per:  # `25 of each resource`
                entry = entry._replace(parts=(*entry.parts, detail._replace(name=entry.name)))
            elif detail.count and detail.remark:  # `40 with a green back`
                part = detail._replace(name=detail.remark.partition(" ")[2], remark="")
                entry = entry._replace(parts=(*entry.parts, part))
            elif detail.count is None:
                remark = f"{entry.remark} ({detail.name} {detail.remark})".strip()
                entry = entry._replace(remark=remark, is_prose=entry.is_prose)
        return entry
