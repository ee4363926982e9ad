"""What one line spells out: `1-9`, `one 0`, `tin, iron and lead`, `4 suits of 13`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.checks.rules.reading.columns import LONGEST_LINE
from pnp.checks.rules.reading.figures import SIZE
from pnp.checks.rules.reading.language import Language

Rows = tuple[tuple[str, int], ...]  # each with its name and its copies

_LONGEST_NAME = 3  # words
_LONGEST_TIE = 5  # words
_MOST_VALUES = 120
_NAMES = re.compile(r" \([^\d()]*,[^\d()]*\)(?= \w)")  # `4 suits (sun, moon, …) of 10`
RANGE = re.compile(r"(?<![\w.,-])(-?\d{1,3})[\"”]? ?(?:[-–~]|to|through|\.\.) ?[\"“]?(\d{1,3})\b")


class Factors(NamedTuple):
    one: int
    other: int
    has_more: bool  # the line goes on to other pieces, as in `4 suits of 13, plus jokers`


def factors_of(total: int, text: str, language: Language) -> Factors | None:
    """The two numbers next to a total, if they multiply: `4 suits of 13`, `3 each of 5 types`.

    With a `total` of 0, they are the only two.
    """
    plain = _NAMES.sub("", RANGE.sub("…", SIZE.sub("…", text[:LONGEST_LINE])))
    number = rf"(?i)(?<![\w$€£+.-])(\d{{1,4}}|{language.numbers.in_words})(?![\w%+-]|\.\d)"
    lead, *parts = re.split(number, plain)
    numbers, rests = [*map(language.numbers.value, parts[::2])], parts[1::2]
    is_last = numbers[2:] == [total] * bool(total)  # as in `Penguins (4 colours, 4 each) | 16`
    if not is_last and total not in numbers:
        return None
    start = 0 if is_last else numbers.index(total) + 1
    if len(numbers) < start + 2 or min(numbers[start : start + 2]) < 2:
        return None
    before, tie, rest = [lead, *rests][start : start + 3]
    is_apart = language.says(before, "and", "including") or re.search(r"[;.]", before)
    if (is_apart and not is_last) or not _multiplies(tie, rest, language):
        return None
    has_more = not is_last and len(numbers) > start + 2
    has_more |= "+" in rest or language.says(rest.partition(":")[0], "and")
    return Factors(numbers[start], numbers[start + 1], has_more)


def _multiplies(tie: str, rest: str, language: Language) -> bool:
    """`tie` stands between the two numbers, and `rest` after them."""
    words, after = language.words(tie), language.words(re.split(r"[,;:()|]", rest)[0])
    if not words or len(words) > _LONGEST_TIE or re.search(r"[;|)]", tie):
        return False
    is_variety = language.says(" ".join(after[:2]), "colors", "kinds")
    if is_variety and language.says(tie, "each") and "," not in tie:
        return True  # `5 per player in 4 colours`
    own = [each for each in words if not (language.is_generic(each) or language.is_a(each, "tail"))]
    if not own:  # `3 each of 5 types`
        return language.says(tie, "each") and "," not in tie
    is_sorts = language.is_a(own[-1], "unit", "player") or language.is_pack(own[-1])
    is_bare = all(language.is_generic(e) or language.is_a(e, "each") for e in after[:1])
    is_each = language.says(" ".join(after[:2]), "each")
    is_of = language.is_a(words[-1], "small") or tie.rstrip().endswith(("×", " x"))
    return is_bare and (is_sorts + is_each + is_of > 1)


def values_of(text: str, copies: int) -> Rows:
    """`Numbers 1-5`, with so many of each."""
    ranges = [range(int(low), int(high) + 1) for low, high in RANGE.findall(text[:LONGEST_LINE])]
    is_plain = len(ranges) == 1 and 2 < len(ranges[0]) <= _MOST_VALUES
    return tuple((str(each), copies) for each in ranges[0]) if is_plain else ()


def counted_values(text: str, language: Language) -> Iterator[tuple[str, int]]:
    """`one 0 and two each of 1-9`."""
    count = rf"(?<![\w.-])(\d{{1,2}}|{language.numbers.in_words})"
    value = r"[\"“]?(\d{1,2}(?:[-–]\d{1,3})?)(?!\d)"
    pattern = rf"(?i){count}(?: ?[x×]| copies| copy| cards?)?(?: of)?(?: each)?(?: of)? {value}"
    for number, values in re.findall(pattern, text[:LONGEST_LINE]):
        copies = language.numbers.value(number)
        yield from values_of(values, copies) or [(values, copies)]


def names_in(line: str, language: Language) -> Iterator[list[str]]:
    """The names in `4 each: tin, iron and lead`, or in `one each of: +2, +4, +6`."""
    joins = "|".join([*language.listed("and"), "&"])
    ends = "|".join(language.listed("tail")) or "(?!)"
    for clause in re.split(
        rf"[:()|.;—]| [-–] |, (?=(?:{ends}) |\w+ \d+ \w|\d+ \w+ \w)", line[:LONGEST_LINE]
    ):
        names = [each.strip() for each in re.split(rf",? (?:{joins}) |, ?|、|/| · ", clause)]
        if len(names) < 2:
            continue
        if all(re.fullmatch(r"[-+−×x$]?\d+", each) for each in names):
            is_plain = language.says(line[:LONGEST_LINE], "each")
        else:
            length = max(len(each.split()) for each in names[1:])
            names[0] = _last_words(names[0], min(length, 2), language)
            names[-1] = re.split(rf"\d|{language.pattern('each').pattern}|[各每]", names[-1])[0]
            names = [each.strip() for each in names]
            is_plain = all(
                0 < len(e.split()) <= _LONGEST_NAME and not re.search(r"\d", e) for e in names
            )
        if is_plain and len({*names}) == len(names):
            yield names


def _last_words(text: str, most: int, language: Language) -> str:
    """`tin`, of `4 each of tin`."""
    words = text.split()
    idle = ("each", "small", "tail", "unit", "article")
    ends = [n for n, word in enumerate(words) if word.isdigit() or language.says(word, *idle)]
    return " ".join(words[ends[-1] + 1 :] if ends else words[-most:])
