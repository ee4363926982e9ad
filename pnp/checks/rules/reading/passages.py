"""The rulebook's parse, flattened to headings, list items, table rows and paragraphs of words."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, pairwise, starmap
from typing import NamedTuple

from pnp.base.problems import Place
from pnp.checks.rules.reading.language import Language, language_of
from pnp.checks.rules.reading.tables import table_rows
from pnp.checks.rules.reading.text import Passage, PlacedText, Span
from pnp.rulebook.document import (
    Block,
    Glossary,
    Heading,
    Listing,
    Paragraph,
    Run,
    Tabular,
    Text,
    walk,
    without_marks,
)

TYPED_HEADING = 7  # the level of a line that is a heading only by its look
_BULLET = re.compile(
    r"\s*(?:(?:--|[-–—•·▪●◦‣■►*+])(?:\s+|$)|[•・■]|[»›➢➤✿✓✔★☆❖◆○\uf0b7]\s*(?=\d)"
    r"|-(?=\d+ [^\W\d])|(\d{1,2}[.)])\s+)"
)
_KEY = re.compile(r"\s*(\d{1,2})\s+(?=\d+ [^\W\d])")
_COUNTED = re.compile(
    r"\s*(?:\d{1,2} )?\d+ ?[x×]?\s+[(“\"]?[^\W\d]|\s*\d+[一-鿿][^。]{1,30}$"
    r"|.{1,40}(?:[:x×] ?\d+|\(\d+\)|\d[枚個张个])\s*$"
)
_LABELLED = re.compile(  # `Gems: 7 each of red and blue`, `Cargo cards 36`
    r"\s*[A-Z][^\d.,:]{2,30}(?:: \d|s \d+\s*$)"
)
# Text out of a PDF has a gap after a ligature or a soft hyphen: `fi gures`.
_SEAM = re.compile(r"(?:(?<=[ﬀ-ﬄ])|(?<=(?<![\w-])f[il])) (?=[a-z])|\xad *")
# A key to a picture, a colour, or the mark that makes a sign an emoji.
_NO_NUMBER = re.compile(r"[①-⑳❶-❿]|\d\ufe0f?\u20e3|#[\dA-Fa-f]{6}\b|\ufe0f")
_LEADER = re.compile(r"(?:^|(?<=\d)) {0,3}\.{4,80} {0,3}(?=[^\W\d])")  # `17 ...... tiles`
_SIDED = re.compile(r"(?<=\d) [-–](?= \d+-sided)")  # `2 - 12-sided dice` is no range
_TIMES = re.compile(r"(?<=\w) \* ?(?=\d)")
_LETTER = re.compile(r"\b([^\W\d])-(\d{1,3})\b")  # several: `A-9, B-2, C-2`
_WIKI_LINK = re.compile(r"\[\[(?:[^|\[\]]*\|)?([^\[\]]+)\]\]")
_SPACED = re.compile(r"(?<!\S)(?:[A-Z] ){6,30}[A-Z](?!\S)")  # `C O N T E N T S`
_MATHS = re.compile(r"\$((?:[\d -]|\\times){1,20})(?<![ -])\$")  # `$5$`
_RULED = (*"┌├└",)
_LONGEST_JOINED = 400


class Rules(NamedTuple):
    file: str
    passages: tuple[Passage, ...]
    language: Language


def read_rules(
    file: str,
    blocks: Sequence[Block],
    stated: str = "",
    generated: Collection[Place] = (),
    names: Iterable[str] = (),
) -> Rules:
    """`stated` is the game's language, and `names` are those of its pieces.

    `generated` are the lines of tags, which follow the data.
    """
    texts = (block.text for block in walk(blocks) if isinstance(block, Paragraph | Heading))
    language = language_of(" ".join(run.text for text in texts for run in text), stated)
    language = language.beside(names)
    lines = {(at.file, at.line) for at in generated}
    whole = _rejoined(_passages(blocks, 0, language), language)
    passages = (
        each
        for each in _without_keys(_captions(whole, language))
        if each.at.file == file and (file, each.at.line) not in lines
    )
    return Rules(file, tuple(passages), language)


def _spans(text: Text) -> Iterator[Span]:
    def look(run: Run) -> tuple[Place, str]:
        line = run.at._replace(column=0, end=0)
        return line, "code" if run.code else "italic" if run.italic else "bold" if run.bold else ""

    for (at, style), runs in groupby((r for r in text if not r.view and not r.struck), look):
        typed = _SEAM.sub("", without_marks("".join(run.text for run in runs)))
        typed = _MATHS.sub(lambda each: each[1].replace("\\times", "×"), typed)
        typed = _SPACED.sub(_closed_up, _WIKI_LINK.sub(r"\1", _SIDED.sub("", typed)))
        typed = _LETTER.sub(r"\1 ×\2", typed) if _counts_letters(typed) else typed
        typed = _TIMES.sub(" ×", _LEADER.sub(" ", _NO_NUMBER.sub("", typed))).replace(" -- ", " – ")
        yield Span(unicodedata.normalize("NFKC", typed).replace("’", "'"), at, style)


def _counts_letters(text: str) -> bool:
    """The codes of spaces or cards repeat a letter, or count up."""
    found = _LETTER.findall(text)
    is_rising = all(int(a) < int(b) for (_, a), (_, b) in pairwise(found))
    return len({letter for letter, _ in found}) == len(found) > 2 and not is_rising


def _closed_up(letters: re.Match[str]) -> str:
    return re.sub("^GAME", "GAME ", letters[0].replace(" ", ""))


def _passages(blocks: Iterable[Block], depth: int, language: Language) -> Iterator[Passage]:
    is_example = False  # under such a heading, what is typed as code is no list
    for block in blocks:
        if isinstance(block, Heading):
            heading = Passage("heading", PlacedText(_spans(block.text)), block.level)
            is_example = language.says(heading.text[:_LONGEST_JOINED], "example")
            yield heading
        elif isinstance(block, Paragraph):
            if block.kind == "body":
                yield from _paragraph(block.text, depth, language)
            elif block.lines and not is_example:
                typed = zip(block.text[0].text.splitlines(keepends=True), block.lines, strict=False)
                for is_blank, lines in groupby(typed, lambda each: not each[0].strip()):
                    if not is_blank:
                        yield from _paragraph(tuple(starmap(Run, lines)), depth, language)
        elif isinstance(block, Listing) and _is_outline(block, language):
            for item in block.items:
                own = _chapter(item, depth, language)
                yield from own if _title(item) else _item(item, depth, True, language)
        elif isinstance(block, Listing):
            items = (_item(each, depth, block.start is not None, language) for each in block.items)
            yield from (passage for item in items for passage in item)
        elif isinstance(block, Tabular):
            header = tuple(PlacedText(_spans(cell)) for cell in block.header)
            rows = [tuple(PlacedText(_spans(cell)) for cell in row) for row in block.rows]
            yield from table_rows(header, rows, depth, language)
        elif isinstance(block, Glossary):
            for term, meaning in block.entries:
                yield Passage("item", PlacedText(_spans(term)), depth, is_marked=True)
                for each in _passages(meaning, depth + 1, language):
                    yield each._replace(kind="item") if each.text.isdigit() else each
        else:
            yield from _passages(getattr(block, "blocks", ()), depth, language)


def _is_outline(block: Listing, language: Language) -> bool:
    """`2. Components` and `+ Set-up:` are parsed as items, and head what stands under them."""
    titles = [_title(each) for each in block.items]
    is_titled = 2 * sum(map(bool, titles)) >= len(titles)
    for title, item in zip(titles, block.items, strict=True) if is_titled else ():
        is_long = isinstance(item[0], Paragraph) and _lines(item[0].text)[2:] if title else False
        is_filled = item[1:] or is_long or not block.items[1:]  # unlike a table of contents
        is_setup = len(title.split()) <= 2 and language.says(title, "setup")
        is_known = is_setup or (len(title.split()) <= 4 and language.says(title, "contents"))
        if is_filled and is_known and (block.start is not None or title.endswith(":")):
            return True
    return False


def _title(item: Sequence[Block]) -> str:
    """Its first line, if that is neither a sentence nor a count."""
    lines = _lines(item[0].text) if item and isinstance(item[0], Paragraph) else []
    title = lines[0].text.strip() if lines else ""
    return title if re.fullmatch(r"[^\d.]{1,40}", title) else ""


def _chapter(item: Sequence[Block], depth: int, language: Language) -> Iterator[Passage]:
    first, *rest = item
    if isinstance(first, Paragraph):
        title = _lines(first.text)[0]
        yield Passage("heading", title, TYPED_HEADING - 1)  # over those that are typed within it
        below = tuple(each for each in first.text if each.at.line > title.at().line)
        yield from _paragraph(below, depth, language) if below else ()
    yield from _passages(rest, depth, language)


def _item(
    blocks: Sequence[Block], depth: int, numbered: bool, language: Language
) -> Iterator[Passage]:
    """Its first words, though a picture may stand before them, and then what is under it."""
    first = next((each for each in blocks if isinstance(each, Paragraph)), None)
    if first:
        item = Passage("item", PlacedText(_spans(first.text)), depth, numbered, is_marked=True)
        is_listed = (
            any(_COUNTED.match(line.text) for line in _lines(first.text)) or "・" in item.text
        )
        yield from _paragraph(first.text, depth, language, item) if is_listed else [item]
    yield from _passages((each for each in blocks if each is not first), depth + 1, language)


def _rejoined(passages: Iterable[Passage], language: Language) -> list[Passage]:
    """In plain text, what stands in brackets may have been taken for more items."""
    whole: list[Passage] = []
    waiting = [each for each in passages if each.text]
    for index, each in enumerate(waiting):
        last = whole[-1] if whole else each
        opened = last.text.count("(") - last.text.count(")")
        ahead = waiting[index : index + 3] if opened == 1 else ()
        closes = any(other.text.count(")") > other.text.count("(") for other in ahead)
        is_aside = each.text.startswith("(") and _COUNTED.match(last.text)
        joins = (closes or is_aside) and len(last.text + each.text) < _LONGEST_JOINED
        follows = bool(whole) and {last.kind, each.kind} <= {"item", "text"}
        if follows and joins:
            spans = *last.words.spans, Span(" ", each.at), *each.words.spans
            whole[-1] = last._replace(words=PlacedText(spans))
        elif follows and _is_share(each.text, last.text, language):
            end = Span(")", each.words.spans[-1].at)
            spans = *last.words.spans, Span(" (", each.at), *each.words.spans, end
            whole[-1] = last._replace(words=PlacedText(spans))
        else:
            whole.append(each)
    return whole


def _is_share(line: str, above: str, language: Language) -> bool:
    """`11 each in red and blue`, on the line below `22 tiles`."""
    found = re.match(r"\d+ (\w+) ", line) if len(line + above) < _LONGEST_JOINED else None
    is_each = found and language.is_a(found[1], "each") and not language.sorts_in(line)
    return bool(is_each and _COUNTED.match(above))


def _captions(passages: list[Passage], language: Language) -> list[Passage]:
    """Text that was copied from a PDF breaks the words under a picture into short lines."""
    whole: list[Passage] = []
    for each in passages:
        last = whole[-1] if whole and whole[-1].kind == "item" else None
        own = each.text.partition("(")[0].strip()
        is_short = each.kind == "text" and len(own) < 40 and not own.endswith((".", ":"))
        if is_short and last and _COUNTED.match(last.text) and len(own.split()) <= 2:
            follows = each.at.line == last.words.spans[-1].at.line + 1
            has_noun = language.sorts_in(own) or language.says(last.text.split()[-1], "looks")
            if follows and has_noun and len(last.text) < 25 and not last.text.endswith("s"):
                spans = *last.words.spans, Span(" ", each.at), *each.words.spans
                whole[-1] = last._replace(words=PlacedText(spans))
                continue
        is_named = _is_named(own, language) or (last and re.match(r"\d+ [^\W\d]", own))
        is_caption = is_short and is_named and (len(each.text) < 100 or each.text.endswith(")"))
        whole.append(each._replace(kind="item") if is_caption else each)
    return whole


def _without_keys(passages: list[Passage]) -> list[Passage]:
    """In `1 30 cards`, `2 4 dice` and `3 1 board`, the first numbers point to a picture."""
    keyed = [
        (index, key)
        for index, each in enumerate(passages)
        if (key := _KEY.match(each.words.spans[0].text))
    ]
    runs: list[list[tuple[int, re.Match[str]]]] = []  # of keys that count up by one
    expected = None
    for index, key in keyed:
        if int(key[1]) != expected:
            runs.append([])
        runs[-1].append((index, key))
        expected = int(key[1]) + 1
    for run in (each for each in runs if len(each) > 2):
        for index, key in run:
            head, *rest = passages[index].words.spans
            words = PlacedText([head._replace(text=head.text[key.end() :]), *rest])
            passages[index] = passages[index]._replace(kind="item", words=words)
    return passages


def _paragraph(
    text: Text, depth: int, language: Language, item: Passage | None = None
) -> Iterator[Passage]:
    """Lines that were typed as a list or a heading are one, with or without Markdown's marks."""
    lines = _lines(text)
    is_list = sum(bool(_BULLET.match(line.text) or _COUNTED.match(line.text)) for line in lines) > 1
    has_labels = sum(bool(_LABELLED.match(line.text)) for line in lines) > 1
    has_labels &= not any(re.search(r"\d, \d+\s*$", line.text) for line in lines)  # an index
    passage = item or Passage("text", PlacedText(()), depth)
    spans: list[Span] = []
    before, opened, is_counted = "", 0, False
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        bare, bullet = line.text.strip(), _BULLET.match(line.text)
        is_last_item = not below and bool(before) and _is_named(bare.title(), language)
        is_open = passage.kind == "text" and before and not before.endswith((":", ".", "!"))
        runs_on = before and (opened > 0 or _runs_on(before, language))
        opens_list = _is_named(bare, language) or bool(
            len(bare) < 50 and re.match(r"\s*\d+ [^\W\d]", below.text) if below else is_last_item
        )
        fresh = None
        if passage.kind == "item" and (not before or _BULLET.fullmatch(before)):
            pass  # it has only just begun
        elif "│" in bare or bare[:1] in _RULED:
            fresh = _ruled_row(line, depth)
        elif not depth and _is_heading(line, len(lines) == 1, language):
            fresh = Passage("heading", line, TYPED_HEADING)
        elif (bullet and (is_list or not (before or bullet[1]))) or (
            _COUNTED.match(bare)
            and not (runs_on and (is_counted or not before.endswith(",")))
            and (is_counted or not (is_open and len(before) > 30 and not opens_list))
            and (
                is_list
                or is_last_item
                or (0 < len(before.split()) < 3 and bare[0].isdigit() and not bare.endswith("."))
                or (below and len(bare) < 40 and below.text.strip()[:1].isupper())
            )
        ):
            indent = len(line.at().text) - len(line.at().text.lstrip())
            numbered = bool(bullet and bullet[1])
            fresh = Passage("item", line, depth + indent // 2, numbered, is_marked=bool(bullet))
        elif has_labels and _LABELLED.match(bare) and not (runs_on or item):
            fresh = Passage("item", line, depth)
        elif (
            passage.kind in ("heading", "row")
            or before[:1] in _RULED
            or (is_counted and before.endswith("s") and _is_label(bare, language))
            or (is_counted and not runs_on and re.match(r"\d+[-–]\d", bare))
            or (is_counted and not runs_on and len(bare) < 15 and language.says(bare, "booklet"))
            or ((is_counted or passage.kind == "item") and bare[:1].isupper() and not runs_on)
        ):
            fresh = Passage("text", line, depth)
        if fresh:
            yield passage._replace(words=PlacedText(spans))
            passage, spans, opened = fresh, [], 0
        head, *rest = line.spans
        if fresh and fresh.kind == "item":
            head = head._replace(text=head.text[bullet.end() if bullet else 0 :])
        is_counted = is_counted if spans else bool(_COUNTED.match(PlacedText([head, *rest]).text))
        spans += [head, *rest]
        before, opened = bare, opened + bare.count("(") - bare.count(")")
    yield passage._replace(words=PlacedText(spans))


def _runs_on(line: str, language: Language) -> bool:
    """Its last word or mark needs more to follow."""
    last = line.split()[-1]
    sorts = ("and", "small", "article", "tail", "take", "place", "remove")
    return last[-1] in ",-&" or (last.islower() and language.is_a(last, *sorts))


def _is_label(line: str, language: Language) -> bool:
    """As `score track` is, beside a picture."""
    words = language.words(line)
    return (
        len(words) == 2
        and not language.is_a(words[0], "tail", "small", "and")
        and bool(language.sort_of(words[1]))
    )


def _is_named(line: str, language: Language) -> bool:
    """`100 Game tiles` opens a line of a list, where `3 cards each` may end a sentence."""
    words = line.split()
    return bool(len(words) > 1 and words[1].istitle() and language.code != "de") and bool(
        language.sorts_in(" ".join(words[:4])) and not line.endswith(".") and line[0].isdigit()
    )


def _ruled_row(line: PlacedText, depth: int) -> Passage:
    """Of a table that is drawn with │ and ─."""
    cells = tuple(PlacedText([Span(each, line.at())]) for each in line.text.split("│")[1:-1])
    return Passage("row" if cells else "text", line, depth, cells=cells)


def _lines(text: Text) -> list[PlacedText]:
    lines: list[list[Span]] = []
    for span in _spans(text):
        for part in span.text.splitlines(keepends=True):
            last = lines[-1][-1] if lines else None
            if last and last.at.line == span.at.line and not part.strip():
                lines[-1][-1] = last._replace(text=last.text + part)
                continue
            if last is None or last.at.line != span.at.line or last.text.endswith("\n"):
                lines.append([])
            lines[-1].append(span._replace(text=part))
    return [PlacedText(line) for line in lines]


def _is_heading(line: PlacedText, alone: bool, language: Language) -> bool:
    bare = line.text.strip()
    is_bold = alone and all(
        each.style == "bold" or not each.text.strip(": ") for each in line.spans
    )
    if is_bold and re.fullmatch(r"\d{1,2}\. \D{1,50}\(\d[^()]{0,80}\)", bare):
        return True  # `**4. Coins (30)**`
    if not 1 < len(bare) < 40 or bare.endswith((".", ",")):
        return False
    if bare[0].islower():
        return bare in ("contents", "components")
    if bare.startswith("#") or (bare.isupper() and not re.search(r"\d", bare)):
        return True
    if is_bold:
        return not bare[0].isdigit()
    short = len(language.words(bare)) <= 5 and not _COUNTED.match(bare)
    return short and language.says(bare, "contents", "setup")
