"""Each number that may be a count, with the words beside it, whatever the shape of its line."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby, islice, takewhile, zip_longest
from typing import NamedTuple

from pnp.base.problems import Place
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.marks import WORTH
from pnp.checks.rules.reading.numbers import DIGITS
from pnp.checks.rules.reading.passages import TYPED_HEADING
from pnp.checks.rules.reading.text import Passage

SIZE = re.compile(
    r"\d+([.,]\d+)?(\s?[x×]\s?\d+([.,]\d+)?)*\s?(mm|cm|\"|”|-?inch)"
    r"|(?<![^\W\d])(?<![×\d])\d+(?:[x×]|\s[x×]\s)\d+|\d+-sided"
)
PAGE = re.compile(r"\.{4}[\s.]*\d+$")  # at the end of a line of an index
_NO_COUNT = re.compile(
    rf"{SIZE.pattern}|\d+(?:[-–~]\s?|\s[-–~]\s|\s-(?=\d+ player)| (?:to|à|a|bis) )[-+]?\d+"
    r"|\d+(?:\.\d{1,2}(?!\d))+|\d+:\d+|(?<![\d,.])0\d+|\d+\s?%|\d+[+°º]"
    r"|(?<=\d, and )[x×]\d+"
    r"|\d+-?(?!x(?![a-z])|d\d)[a-z]+|(?:[$€£#§]|(?<!\w)[-+−–](?=\d))\d+|\b(?!x\d)[a-z]+-?\d+",
    re.I,
)
_BULLET = re.compile(
    r"[\s#]*(?:\d{1,2}[.)](?!\d)|([^\W\d])\1?\.?(?=\s+\d)(?<![xX]))?[^\w$€£~(“„«\"]*"
)
_FACE_VALUE = re.compile(  # the 5 of `20 x 5 pounds` and of `20 “5 Franc” coins`
    r"(?<=\d)(?<![a-z]\d)(?: [x×@] |[x×]: ?|[x×] (?=\d+ [A-Z]))-?\d[\d,]*(?![\dx×]| ?[cm]m| ?[x×])"
    r"|(?<!\S)[“\"]\d+"
)
_LETTER = re.compile(r"\b[^\W\d] ?×\d")  # several: `A×9, B×2, C×2`
_SEVERAL = re.compile(r"(?:^|(?<=, ))(\d+) ?[x×] ?(\d+)\b(?! ?(?:[x×]|[cm]m|in))")  # `7x4 barns`
_TALLY = re.compile(r"(?:[(\[:=|×]|\bx|\s[-–—])\s*x?\s*$", re.I)
_CLAUSE_END = re.compile(r"[;|•·+=。、]|(?<!\.[A-Z])[.!?](?:\s|$)")
_NAME_END = re.compile(r",(?!\d{3}\b)|[:()\[\]—]|(?:\s|(?<=[^\W\d]{2}s))[-–]\s")
_PRICED = r"\d+ [^\d(]+(?:\(\d+\)|[x×] ?\d+)"  # `5 Ducats (24)`
_LEADING_TALLY = re.compile(  # `Spells (30 cards) are cast`, `Spells: 30 (six of each)`
    r"[^\d.(]{1,60}\( ?\d+(?: \w+)?\)|[^\d.(:]{1,30}: \d+ \("
)
_IN_NAME = re.compile(r"(?:\b[A-Z]\w+|\dx?) $")  # before the number of `Draw Two`, `8 Seven Seas`
_CAPTION = 90  # characters
_SPELT = 45  # the longest caption that opens with a number in words
_LONGEST = 400
_MOST_FIGURES = 600
MOST_IN_LINE = 40


class Figure(NamedTuple):
    number: int
    at: Place
    name: str  # the words that it counts, if there are any
    more: str = ""  # the rest of its clause, and of a caption that runs on
    opens: bool = False  # it is the first count of its line, and no sentence leads up to it
    is_plain: bool = False  # it is listed, and not spoken of
    each: bool = False
    heads: bool = False  # its line ends in a colon
    column: tuple[object, ...] = ()  # if it fills a cell of a table
    is_aside: bool = False  # it stands in brackets
    depth: int = 0
    chapter: int = 0  # how many headings stand before it
    title: str = ""  # the few words on the lines above, which may be its name


class Variety(NamedTuple):
    """How many colours or kinds something comes in."""

    number: int
    word: str  # as typed: `colours`, `suits`
    is_color: bool
    is_players: bool  # `4 player colours`


class Line(NamedTuple):
    text: str
    at: Place
    passage: Passage


def lines_of(passages: Iterable[Passage]) -> Iterator[Line]:
    """As they were typed, however they were joined into paragraphs and items."""
    for passage in passages:
        for _, group in groupby(passage.words.spans, lambda each: each.at.line):
            spans = list(group)
            yield Line("".join(each.text for each in spans).strip(), spans[0].at, passage)


def numbers_in(text: str, language: Language) -> Iterator[int]:
    """Those that may be counts, unlike the numbers of `63 x 88 mm`, `1-5`, `d6` or `4 colours`."""
    text = WORTH.sub(r"\1;", text) if len(WORTH.findall(text)) > 1 else text
    text = _SEVERAL.sub(r"\1; \2", text[_start(text) :])
    text = _FACE_VALUE.sub(";", text)
    for figure, rest in re.findall(rf"(?s)({DIGITS})(?=(.{{0,30}}))", _NO_COUNT.sub(" ; ", text)):
        if not _is_measure(rest, language):
            yield language.numbers.value(figure)
    for found in islice(_count_pattern(language).finditer(text), MOST_IN_LINE):
        number, rest = language.numbers.value(found["n"]), text[found.end() :]
        is_article = number == 1 and (language.code != "en" or language.says(rest[:4], "small"))
        if not (found["n"][0].isdecimal() or is_article or _is_measure(rest, language)):
            yield number


def varieties_in(text: str, language: Language) -> Iterator[Variety]:
    """Those that `numbers_in` leaves out: `4 colours`, `six different types`."""
    masked = _NO_COUNT.sub(lambda each: ";" * len(each[0]), text)
    for found in islice(_count_pattern(language).finditer(masked), MOST_IN_LINE):
        number, rest = language.numbers.value(found["n"]), text[found.end() :]
        words = re.findall(r"\w+", re.split(r"[,;:.()|\d]", rest[:40])[0])[:3]
        index = next((n for n, e in enumerate(words) if language.says(e, "colors", "kinds")), None)
        if index is not None and number > 1 and _is_measure(rest, language):
            word, between = words[index], words[:index]
            if all(language.says(each, "unit") for each in between):
                is_players = any(map(language.means_players, between))
                yield Variety(number, word, language.says(word, "colors"), is_players)


def numbers_to_account_for(text: str, language: Language) -> list[int]:
    """Each is read, or else its line is admitted, by the check and by the draft alike."""
    return [*numbers_in(text, language), *(each.number for each in varieties_in(text, language))]


def read_figures(
    passages: Iterable[Passage], listed: Collection[int], language: Language
) -> list[Figure]:
    """All those on the `listed` lines. Elsewhere, those of lines that look like part of a list."""
    lines = [each for each in lines_of(passages) if each.text]
    inside: list[Figure] = []
    outside: list[Figure] = []
    chapter = 0
    for index, (line, below) in enumerate(zip_longest(lines, lines[1:])):
        if line.passage.kind == "heading":
            is_sure = line.passage.depth < TYPED_HEADING and not line.text.isupper()
            chapter += is_sure or language.says(line.text, "setup")
        found = inside if line.at.line in listed else outside
        is_index = PAGE.search(line.text[-_CAPTION:])
        if (
            not (is_index or is_by_players("", language, line.passage.header))
            and len(found) < _MOST_FIGURES
            and (found is inside or _is_caption(line, language))
        ):
            above = "".join(each.text for each in lines[max(index - 2, 0) : index])
            is_aside = above.rfind("(") > above.rfind(")")
            title = _title(lines[max(index - 3, 0) : index])
            found += (
                each._replace(chapter=chapter, is_aside=each.is_aside or is_aside, title=title)
                for each in _figures(line, below, language)
            )
    return sorted(inside + outside, key=lambda each: each.at.line)


def is_by_players(text: str, language: Language, header: Sequence[str] = ()) -> bool:
    """`3 players: 8 tiles` is what so many players use, as is a row under `Players | 2 | 3`."""
    if len(header) > 2 and all(each[:1].isdigit() for each in header[1:]):
        return language.says(" ".join(header), "player")
    found = re.match(r"\W*\d{1,2}(?:[-–]\d)? (\w+) ?:", text)
    return bool(found and language.says(found[1], "player"))


def is_no_count(title: str, header: Sequence[str], language: Language) -> bool:
    """The column is called `Ability`, or `Attack` in a table that has a `Qty`."""
    if not title or language.says(title, "quantity"):
        return False
    return language.says(title, "effect") or any(map(language.is_quantity, header))


def _title(above: Sequence[Line]) -> str:
    words = takewhile(lambda each: re.fullmatch(r"[^\d(.:]{1,30}", each.text), reversed(above))
    return " ".join(reversed([each.text for each in words])).replace("- ", "")


def _is_caption(line: Line, language: Language) -> bool:
    text = line.text
    if len(re.findall(r"[,;:] \d+ [^\W\d]", text[:_LONGEST])) > 2 and language.says(
        text[:20], "contents"
    ):
        return True
    if _LEADING_TALLY.match(text) or (len(text) < _LONGEST and len(_LETTER.findall(text)) > 2):
        return True
    if len(text) > (_CAPTION if line.passage.kind == "text" else _LONGEST):
        return False
    if line.passage.kind == "row":
        return bool(re.search(r"\d", text))
    is_tally = re.search(r"(?:[(\[:|×x·]\s?\d+\s?[^\d.]{0,12}|\d[枚個张張个장개].?)$", text)
    rest = text[_start(text) :]
    is_spelt = len(rest) < _SPELT and rest[:1].isupper() and _count_pattern(language).match(rest)
    return bool(is_tally or is_spelt or re.match(r"(?:\(?x?|(?:\w{1,6} ){1,3})\d", rest))


def _start(text: str) -> int:
    bullet = _BULLET.match(text)
    return bullet.end() if bullet else 0


def _is_measure(rest: str, language: Language) -> bool:
    """As after the number of `4 colours`, but not of `4 round tiles` or `9 Square Bases`."""
    after = language.words(re.split(r"[,;.()|\d]", rest[:30])[0])[:3]
    if not after or not language.is_a(after[0], "unit"):
        return False
    if after[0] == "player" and after[1:] and not language.is_a(after[1], "unit", "whole", "tail"):
        return False  # `4 player tableaus`, but not `4 player game`
    name = takewhile(lambda word: not language.is_a(word, "tail", "small", "and", "verb"), after)
    goes_on = not rest.islower() or "," in rest[:12]
    goes_on |= bool(after[1:]) and not language.is_a(after[1], "unit", "tail", "small", "and")
    is_adjective = language.is_a(after[0], "plain") and len(rest.split()) > 1 and goes_on
    return not (is_adjective or any(map(language.sort_of, name)))


@cache
def _count_pattern(language: Language) -> re.Pattern[str]:
    counters = "|".join(language.listed("counter")) or "(?!)"
    spelt = language.numbers.in_words + (f"(?={counters})" if language.unspaced else r"(?!-)")
    counter = rf"(?P<counter>\s?(?:{counters}|[x×@](?![^\W\d]))(?![a-zа-я]))"
    bare = r"(?!\w)" if language.counts_last else ""  # `6面` counts no pieces
    return re.compile(rf"(?P<n>{DIGITS}|{spelt})(?:{counter}|{bare})", re.I)


def counts_in(text: str, language: Language) -> list[re.Match[str]]:
    def blank(found: re.Match[str]) -> str:
        return "_" * len(found[0])

    masked = _NO_COUNT.sub(blank, _FACE_VALUE.sub(blank, text).replace("_", " "))
    found = [
        each
        for each in islice(_count_pattern(language).finditer(masked), MOST_IN_LINE)
        if (each["counter"] or not _is_measure(text[each.end() :], language))
        and not language.ends_in(text[: each.start()], "rank")
        and not (each["n"].istitle() and _IN_NAME.search(text[: each.start()]))
    ]
    if re.fullmatch(r"\d+ ?[x×] [^\d:]+: ?-?\d+", text):  # `10 x Value: 3`
        return found[:1]
    return found[1:] if re.fullmatch(_PRICED, text) else found


def _figures(line: Line, below: Line | None, language: Language) -> Iterator[Figure]:
    text = re.sub(r"^x (?=\d)", "", line.text[_start(line.text) :][:_LONGEST])
    counts = counts_in(text, language)
    runs_on = line.passage.kind != "row" and len(text) < _CAPTION and not text.endswith((".", ":"))
    is_wrapped = below and (below.passage is line.passage or below.passage.kind == "text")
    carried = re.split(r"\d", below.text)[0] if below and runs_on and is_wrapped else ""
    heads = text.endswith(":") or (carried[:1].islower() and carried.endswith(":"))
    heads |= text.endswith(("consisting of", "including"))
    for index, found in enumerate(counts):
        start = counts[index - 1].end() if index else 0
        end = counts[index + 1].start() if index + 1 < len(counts) else len(text)
        *earlier, before = _CLAUSE_END.split(text[start : found.start()])
        follows = bool(index) and not earlier  # in the same clause as the count before
        after, *later = _CLAUSE_END.split(text[found.end() : end].lstrip(" -–"))
        if inside := re.match(r"[^(]*?(?=\))", after):
            after, later = inside[0], [")"]
        name, more = _cut(after, language)
        lead, whole_lead = _NAME_END.split(before)[-1], text[: found.start()]
        figure = Figure(
            language.numbers.value(found["n"]),
            line.at,
            name,
            f"{more} {carried if end == len(text) and not later else ''}",
            each=language.says(lead, "each") or _is_each(name, more, language),
            heads=heads and end == len(text),
            is_aside=whole_lead.count("(") > whole_lead.count(")"),
            depth=line.passage.depth if line.passage.kind == "item" else 0,
        )
        is_bare = not name or (language.is_generic(name) and not language.unspaced)
        if language.counts_last and _TALLY.search(before):
            is_bare, name = True, ""
        is_cell = line.passage.kind == "row" and (whole_lead or not after.strip())
        if is_bare and is_cell and re.search(r"(?:^|\|)\s*x?$", whole_lead):
            header, column = line.passage.header, whole_lead.count("|")
            if not is_no_count("".join(header[column:][:1]), header, language):
                yield _in_cell(figure, line.passage, column)
        elif is_bare and (label := _label(before, follows, figure.each, language)):
            runs_in = language.is_a(label.split()[0], "and")  # from the line above
            is_unit = language.is_a(label.lower(), "unit")  # `Players: 2`
            is_plain = not (runs_in or is_unit or _is_sentence(label, language))
            name = f"{label} {name}".strip()
            yield figure._replace(name=name, is_aside=False, opens=not index, is_plain=is_plain)
        else:
            if not name and not figure.each:  # `8 in white`
                name = _NAME_END.split(more)[0].strip()
            is_plain = _only_joins(lead, bool(index), language) and not whole_lead.endswith("~")
            is_plain &= not language.says(_in_small_letters(name).replace("cost", ""), "verb")
            yield figure._replace(name=name, opens=is_plain and not index, is_plain=is_plain)


def _in_cell(figure: Figure, row: Passage, column: int) -> Figure:
    cells = (each.text.strip() for each in row.cells)
    name = next((each for each in cells if re.search(r"[^\W\d]{2}|[^\0-\u2e80]", each)), "")
    name = name if ")" in name else name.partition("(")[0]
    return figure._replace(name=name, opens=True, is_plain=True, column=(id(row.header), column))


def _in_small_letters(text: str) -> str:
    """The `Cost` of `Building Cost cards` is no verb."""
    return " ".join(each for each in text.split() if not each[0].isupper())


def _is_sentence(text: str, language: Language) -> bool:
    is_title = text.istitle() and bool(language.sorts_in(text))  # as `Turn Marker` is
    words = "" if is_title else " ".join([*text.split()[:1], _in_small_letters(text)])
    return language.says(words, "verb", "about", "take", "place", "remove")


def _cut(clause: str, language: Language) -> tuple[str, str]:
    """The name, and what follows it."""
    words = _NAME_END.split(clause)[0].split()
    ends = (
        index
        for index, word in enumerate(words)
        if word.islower() and language.is_a("".join(language.words(word)), "tail", "each")
    )
    own = words[: next(ends, None)]
    name = " ".join(own[:-1] if own[1:] and language.is_a(own[-1], "and") else own)
    return name, " ".join(clause.split())[len(name) :]


def _is_each(name: str, more: str, language: Language) -> bool:
    """As in `5 per player`, `5 ships of each colour` and `24 in 4 colours`."""
    words = " ".join(more.partition("(")[0].split()[:3])
    return language.says(words, "each") or (not name and language.says(words, "player"))


def _label(before: str, follows: bool, is_share: bool, language: Language) -> str:
    """The name that stands before its count: `Coins (30)`, `Coins: 30`, `コイン30枚`."""
    if not (_TALLY.search(before) or language.counts_last):
        return ""
    parts = _NAME_END.split(_TALLY.sub("", before))
    if follows and (is_share or (len(parts) == 1 and not language.counts_last)):
        return ""  # those words belong to the count before
    return next((each.strip() for each in parts[:: -1 if follows else 1] if each.strip()), "")


def _only_joins(lead: str, follows: bool, language: Language) -> bool:
    """Nothing much stands before the count, or else the last item's name and an `and`."""
    words = language.words(lead)
    if _is_sentence(lead, language):
        return False
    joins = ("and", "including", "each", "article")
    if all(language.is_filler(each) or language.is_pack(each) for each in words):
        return True
    is_name = follows and (len(words) < 3 or bool(language.sort_of(words[-1])))
    return is_name or language.is_a(words[-1], *joins)
