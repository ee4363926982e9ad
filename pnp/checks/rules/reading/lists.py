"""Finds the list of what the box holds: under its heading, or else by its shape."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.checks.rules.reading.entries import (
    Entry,
    Per,
    first_count,
    per_of,
    read_entries,
    sentences,
)
from pnp.checks.rules.reading.figures import Line, lines_of
from pnp.checks.rules.reading.language import NOUNS, ORDERS, Language
from pnp.checks.rules.reading.passages import TYPED_HEADING, Rules
from pnp.checks.rules.reading.rows import read_row
from pnp.checks.rules.reading.sections import Section, is_recap, sections, subject_of
from pnp.checks.rules.reading.text import Passage, PlacedText, Span
from pnp.checks.rules.reading.tree import Tree, added_up

LONGEST = 2_000  # characters; a longer passage is no inventory
_MOST_READ = 60_000  # characters; lists that run on past this are something else
_SPREAD = 15  # lines before and after the list
_MOST_PROSE = 300  # characters, after which further lines may be no part of the list

# Whether entries that stand under no known heading look like the contents of the box.
# They are a list, or else a sentence such as `The game has 36 cards`.
Judge = Callable[[Sequence[Entry], bool], bool]


class Inventory(NamedTuple):
    """The rules' own account of the box."""

    entries: tuple[Entry, ...]
    is_list: bool  # False if it is only a sentence somewhere, which need not name everything
    strays: tuple[Entry, ...] = ()  # counts elsewhere, which stand for what the list leaves out
    lines: tuple[Passage, ...] = ()  # all that the list says, read or not
    elsewhere: tuple[Passage, ...] = ()  # the whole of the rules
    typed: tuple[Line, ...] = ()  # the same, line by line
    texts: Mapping[int, str] = {}  # of those lines, by their number
    marked: frozenset[int] = frozenset()  # lines typed as items or rows, unlike a picture's words
    title: str = ""  # of the game

    def line_numbers(self) -> set[int]:
        """Of the list, if there is one."""
        spans = (span for each in self.lines for span in each.words.spans)
        return {span.at.line for span in spans} if self.is_list else set()


def find_inventory(rules: Rules, judge: Judge, title: str = "") -> Inventory:
    reader = _Reader(rules.language, title)
    parts = list(sections(rules))
    entries: list[Entry] = []
    prose: list[Entry] = []
    strays: list[Entry] = []
    lines: list[Passage] = []
    for section in parts:
        if section.lists_box:
            found = reader.section(section)
            if not _is_inventory(found, rules.language):
                prose += (each for each in found if each.is_prose and each.parts)
                continue
            lines += () if section.sets_up else section.passages
            if _repeats(found, entries):  # as the list of an expansion does
                strays += (each for each in found if each.has_count)
            else:
                entries += found
    others = [each for each in parts if not each.lists_box]
    headed = _counts(entries)
    stretches = [each.passages for each in others if not each.sets_up]
    for run in (run for each in stretches for run in reader.runs(each)):
        if not judge(run, True):
            strays += [each for each in run if each.count and not each.per and judge([each], False)]
        elif _counts(run) > headed:
            entries += run
        elif _counts(run) > 5 and not _repeats(run, entries):  # more of it, or a key to pictures
            entries += (each.aside() for each in run)
        else:
            strays += [each for each in run if each.has_count and not each.per]
    scattered = [entry for each in stretches for entry in reader.scattered(each)]
    if not entries:
        entries += scattered if len(scattered) > 2 and judge(scattered, True) else ()
    elif numbers := [each.at.line for each in entries]:  # captions in a spread of pictures
        spread = {*range(min(numbers) - _SPREAD, max(numbers) + _SPREAD)} - {*numbers}
        spread -= {each.at.line for each in strays}
        strays += (each.aside() for each in scattered if each.at.line in spread and not each.per)
    is_list, read = bool(entries), {(each.at, each.count) for each in entries}
    for passage in (passage for each in others for passage in each.passages):
        if passage.kind != "heading":
            stated = reader.statements(passage, judge)
            (strays if headed else entries).extend(e for e in stated if (e.at, e.count) not in read)
    lines += _around(rules.passages, [*entries, *(each for each in strays if each.is_aside)])
    typed = tuple(lines_of(rules.passages))
    return Inventory(
        (*entries, *prose),
        is_list,
        tuple(strays) if is_list else (),
        tuple(dict.fromkeys(lines)),
        rules.passages,
        typed,
        {each.at.line: each.text for each in typed},
        frozenset(each.at.line for each in typed if each.passage.is_marked),
        title,
    )


def _repeats(later: Sequence[Entry], earlier: Sequence[Entry]) -> bool:
    one, other = (
        {e.name.lower() for entry in each for e in entry.family if e.count and e.name}
        for each in (later, earlier)
    )
    return len(one & other) > 1 and 4 * len(one & other) >= len(one)


def _around(passages: Sequence[Passage], entries: Sequence[Entry]) -> Iterator[Passage]:
    """Those with a count of the list, those between, and neighbours that open with a number."""
    lines = {each.at.line for entry in entries for each in entry.family if each.count}
    holds = [any(span.at.line in lines for span in each.words.spans) for each in passages]
    for index, each in enumerate(passages):
        if holds[index] or sum(holds[max(index - 1, 0) : index + 2]) + each.text[0].isdigit() > 1:
            yield each


def _counts(entries: Sequence[Entry]) -> int:
    return sum(bool(each.count) for entry in entries if entry.has_count for each in entry.family)


def _is_inventory(entries: Sequence[Entry], language: Language) -> bool:
    """A table of contents has numbers too, but it names the set-up."""
    if not any(each.has_count for each in entries):
        pieces = sum(bool(language.sorts_in(e.name)) and not e.is_heading for e in entries)
        names_setup = any(language.says(each.name, "setup") for each in entries)
        return pieces > 2 and 2 * pieces >= len(entries) and not names_setup
    return not any(
        each.count
        and language.says(each.name, "setup")
        and not {*language.sorts_in(each.name)} & {*NOUNS}
        for each in entries
    )


class _Lead(NamedTuple):
    """What a heading, or a sentence that ends in a colon, makes of the list below it."""

    counts: bool = True
    per: Per = ""


class _Reader:
    def __init__(self, language: Language, title: str) -> None:
        self.language = language
        self.title = re.compile(rf"\b{re.escape(' '.join(language.words(title))) or '(?!)'}\b")
        self.read = 0

    def _affords(self, passage: Passage) -> bool:
        if len(passage.text) > LONGEST:
            return False
        self.read += len(passage.text) + 20
        return self.read < _MOST_READ

    def section(self, section: Section) -> list[Entry]:
        language, tree = self.language, Tree(self.language)
        under = lead = _Lead()
        unread: list[Entry] = []
        listed = idle = 0  # counted lines so far, and the prose since then under this heading
        for number, passage in enumerate(section.passages):
            text = passage.text
            found: list[Entry] = []
            if not self._affords(passage):
                unread.append(Entry("", 0, passage.at))
                continue
            if passage.kind == "heading":
                if number:
                    is_twin = number == 1 and language.says(text, "setup")
                    handed = section.sets_up and not is_twin and not language.sorts_in(text)
                    under = _Lead(not handed and not self._is_priced(text), self._per(text))
                    under = _Lead(True, under.per) if subject_of(text, language)[0] else under
                lead, idle = under, 0
                found = self._heading(passage, first=not number) if under.counts else []
                tree.add(passage.depth, [_with(each, under.per) for each in found])
            elif passage.kind == "text":
                found = list(self._sentences(passage, section.sets_up))
                idle += len(text) if listed and not found else 0
                if listed and not text[0].isdigit() and not self._is_of_box(text):
                    found = [each.aside() for each in found]
                if section.sets_up and (len(text) > 60 or text.endswith((".", ":"))):
                    under = _Lead(bool(found) or self._is_of_box(text))
                lead = self._lead(text, under) if text.endswith(":") else under
                if under.counts:
                    tree.add(TYPED_HEADING + 1 + 2 * passage.depth, found)
                if not text.endswith(":"):
                    tree.close(TYPED_HEADING + 1 + 2 * passage.depth)
            elif section.sets_up and (passage.numbered or self._hands_out(text)):
                under = lead = _Lead(counts=False)
            elif lead.counts:
                if passage.header and passage.header is not section.passages[number - 1].header:
                    tree.add(TYPED_HEADING + 1, self._table_title(passage))
                per = lead.per if lead.per == "player" or text[0].isdigit() else ""
                found = [_with(each, per) for each in self._line(passage)]
                listed += any(each.has_count for each in found)
                found = [each.aside() for each in found] if idle > _MOST_PROSE else found
                tree.add(TYPED_HEADING + 2 + 2 * passage.depth, found)
            if not found and not section.sets_up and passage.kind != "heading":
                unread += self._unread(passage)
        return tree.entries() + unread

    def _unread(self, passage: Passage) -> Iterator[Entry]:
        """Counts that were not taken for the box's, so that the report can admit to them."""
        words = passage.words
        if (first := first_count(words, (0, len(words.text)), self.language)) is not None:
            parts = tuple(read_entries(words, self.language, first))
            yield Entry(passage.text, None, words.at(first), is_prose=True, parts=parts)

    def _heading(self, passage: Passage, first: bool) -> list[Entry]:
        text = passage.words.text
        numbering = re.match(r"[\s#]*(\d+(\.\d+)+\.?|\d+[.)])?\s*", text)
        start = numbering.end() if numbering else 0
        if first:  # `Components (66 cards)`
            start = text.find("(") if "(" in text else len(text)
        found = read_entries(passage.words, self.language, start)
        return [each._replace(is_heading=True) for each in found if each.name and not each.is_prose]

    def _table_title(self, row: Passage) -> list[Entry]:
        """Under `Card | Copies`, every row is a card."""
        title = row.header[0]
        is_noun = self.language.sorts_in(title)[:1] not in ([], ["piece"])
        return [Entry(title, None, row.at, is_heading=True)] if is_noun else []

    def _is_priced(self, text: str) -> bool:
        return self.language.says(text, "prices") and not self.language.sorts_in(text)

    def _per(self, text: str) -> Per:
        """`Each box contains` shares nothing out."""
        per = per_of(text, self.language)
        return "" if per == "other" and self.language.says(text, "whole") else per

    def _hands_out(self, text: str) -> bool:
        return self.language.says(text, *ORDERS) and not (
            text[:1].isdigit() or self._is_of_box(text)
        )

    def _is_of_box(self, text: str) -> bool:
        says = self.language.says
        named = says(text, "whole") or bool(self.title.search(" ".join(self.language.words(text))))
        return named and says(text, "holds") and not says(text, "each", "take")

    def _lead(self, text: str, under: _Lead) -> _Lead:
        last = _last_sentence(text)
        if per := self._per(last):
            return _Lead(under.counts, per)
        return _Lead(
            under.counts and not self._hands_out(last) and not self._is_priced(last), under.per
        )

    def _line(self, passage: Passage) -> list[Entry]:
        if passage.kind == "row":
            return read_row(passage, self.language)
        language = self.language
        found = read_entries(passage.words, language)
        if language.says(passage.text.partition(" ")[0], "example"):
            return [each._replace(is_prose=True) for each in found]
        if not found or found[0].count is not None:
            return found
        if passage.numbered and not any(each.has_count for each in found):
            return []  # the key to a picture
        first = found[0]
        is_order = self._hands_out(first.name.split(" ")[0])
        if is_order and (first.is_prose or re.search(r"\d", first.name)):  # `Draw 2 cards`
            return [first._replace(is_prose=True, parts=(*first.parts, *found[1:]))]
        if first.is_prose or (
            ":" not in passage.text.rstrip(":") and re.search(r"\d", first.name or first.remark)
        ):
            return list(self._sentences(passage)) or found
        return found

    def _sentences(self, passage: Passage, only_of_box: bool = False) -> Iterator[Entry]:
        """Those that open as an inventory does, or that hold nothing but items."""
        language, words = self.language, passage.words
        for start, end in sentences(words):
            first = first_count(words, (start, end), language)
            if first is None:
                continue
            lead = words.text[start:first]
            if only_of_box and re.search(r"\w", lead) and not self._is_of_box(lead):
                continue
            per = self._per(language.pattern("owns").sub("", " ".join(language.words(lead))))
            if (stated := self._stated(passage, start, first, end)) or per == "player":
                stated = stated or read_entries(words, language, first, end)
                yield from (_with(each, per) for each in stated if not each.is_prose)
                continue
            found = read_entries(words, language, start, end)
            is_prose = any(each.is_prose for entry in found for each in entry.family)
            own_words = re.sub(r"\(.*?\)|:.*", "", words.text[start:end])
            is_order = self._hands_out(lead.strip().partition(" ")[0]) and ":" not in lead
            if not (is_prose or is_order or language.says(own_words, "verb")):
                yield from (each for each in found if each.has_count)

    def runs(self, passages: Sequence[Passage]) -> Iterator[list[Entry]]:
        """Each list, table or sentence that is mostly counts, and that nothing hands out."""
        before, lead = "", None
        for is_list, group in groupby(passages, lambda each: each.kind in ("item", "row")):
            run = list(group)
            if not is_list:
                for passage in run:
                    yield from self._enumerations(passage)
                introduces = run[-1].kind == "heading" or run[-1].text.endswith(":")
                before = _last_sentence(run[-1].text) if introduces else ""
                lead = run[-1] if introduces else None
                continue
            numbers = sum(bool(re.search(r"\d", each.text)) for each in run)
            handed = self._hands_out(before) or self._is_priced(before)
            if not (handed or is_recap(before, self.language)) and 2 * numbers >= len(run):
                heading = Passage("heading", PlacedText([Span("", run[0].at)]), 1)
                found = self.section(Section([heading, *run]))
                counted = sum(each.has_count for each in found)
                if deck := added_up(lead, found, self.language):
                    yield [deck]
                elif 2 * counted >= len(found):
                    yield [_with(each, self._per(before)) for each in found]

    def scattered(self, passages: Sequence[Passage]) -> Iterator[Entry]:
        """Short lines that open with a count, as the captions of pictures do."""
        before = ""
        for each in passages:
            if not re.match(r"\d+ [^\W\d]", each.text):
                before = _last_sentence(each.text) if each.kind != "item" else before
                continue
            handed = before.endswith(":") and (self._hands_out(before) or self._per(before))
            if not handed and not self._is_priced(before) and len(each.text) < 100:
                found = read_entries(each.words, self.language) if self._affords(each) else []
                yield from (entry for entry in found if entry.has_count)

    def _enumerations(self, passage: Passage) -> Iterator[list[Entry]]:
        """`Peliin kuuluu 30 korttia, 12 kolikkoa ja 2 noppaa`, whatever its first words mean."""
        counts = len(re.findall(r"\d+ [^\W\d]", passage.text)) if passage.kind == "text" else 0
        if counts and passage.text[0].isdigit() and len(passage.text) < 100:
            yield read_entries(passage.words, self.language) if self._affords(passage) else []
            return
        if counts < 2:
            return
        for start, end in sentences(passage.words) if self._affords(passage) else ():
            first = first_count(passage.words, (start, end), self.language)
            lead = passage.words.text[start:first]
            if first is not None and not self._hands_out(lead) and not self._per(lead):
                found = read_entries(passage.words, self.language, first, end)
                if len(found) > 1 and not any(
                    each.is_prose or each.count is None for each in found
                ):
                    yield found

    def statements(self, passage: Passage, judge: Judge) -> Iterator[Entry]:
        """`The game contains 36 cards`, wherever it stands."""
        language, words = self.language, passage.words
        if passage.kind == "row" or not language.says(passage.text[:LONGEST], "holds"):
            return
        for start, end in sentences(words) if self._affords(passage) else ():
            first = first_count(words, (start, end), language)
            lead = words.text[start:first]
            if first is not None and not language.says(lead, "each", "player"):
                found = [each for each in self._stated(passage, start, first, end) if each.count]
                if found and not any(each.is_prose or each.per == "other" for each in found):
                    yield from found if judge(found, False) else ()

    def _stated(self, passage: Passage, start: int, first: int, end: int) -> list[Entry]:
        """What follows `The box holds` or `The Event deck has`, but not `A square holds`."""
        language = self.language
        lead = " ".join(language.words(passage.words.text[start:first]))
        rest, holds = language.pattern("holds").subn("", self.title.sub("", lead))
        if not holds or language.says(lead, "take", "prices"):
            return []
        usual = ("whole", "opening", "each", "player", "and", "contents")
        others = [
            w for w in rest.split() if not language.is_filler(w) and not language.is_a(w, *usual)
        ]
        subject = [each for each in others if not language.is_pack(each) and not each.isdigit()]
        found = read_entries(passage.words, language, first, end)
        if not subject or (language.code != "en" and len(subject) < 4):
            return found
        if (
            len(subject) < 3
            and language.is_pack(others[-1])
            and found
            and language.is_generic(found[0].name)
        ):
            own = [each for each in subject if not language.sort_of(each)]
            return [found[0]._replace(name=" ".join([*own, found[0].name])), *found[1:]]
        return []


def _with(entry: Entry, per: Per) -> Entry:
    return entry if entry.share else entry._replace(per=entry.per or per)


def _last_sentence(text: str) -> str:
    return re.split(r"(?<=[.!?])\s", text)[-1]
