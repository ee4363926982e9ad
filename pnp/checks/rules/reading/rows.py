"""One row of a table, as a count and a name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pnp.checks.rules.reading.entries import Entry, per_of, read_entries
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.text import Passage, PlacedText

_WIDEST = 12  # columns that are read


class _Cell(NamedTuple):
    title: str
    text: str
    entries: list[Entry]

    @property
    def first(self) -> Entry:
        return self.entries[0]


def read_row(row: Passage, language: Language) -> list[Entry]:
    if (
        row.header
        and row.cells[0].text.strip().isdigit()
        and language.says(row.header[0], "player")
    ):
        return []  # what is used with so many players
    titles = row.header or ("",) * len(row.cells)
    cells = [
        _Cell(title, cell.text.strip(), entries)
        for title, cell in zip(titles, row.cells[:_WIDEST], strict=False)
        if cell.text.strip() and (entries := _entries(cell, cell is row.cells[0], language))
    ]
    counts = _count_cells(cells, language)
    others = [each for each in cells if each not in counts and each.title not in ("#", "No.")]
    if not counts:
        is_priced = any(language.says(title, "prices") for title in titles)
        stated = [each for each in cells[:2] if each.first.count and each.first.name]
        found = (stated or cells)[0].entries if cells and not is_priced else []
        is_plain = bool(stated) and stated[0].text[0].isdigit()
        return [each if is_plain else each.aside() for each in found]
    if not others:
        return []
    shares = [each for each in counts if per_of(each.title, language) == "player"]
    totals = [each for each in counts if each not in shares]
    figure = (totals or shares)[-1].first._replace(bare=False)
    if shares:
        figure = (
            figure._replace(share=shares[0].first.count)
            if totals
            else figure._replace(per="player")
        )
    named = next((each for each in others if re.search(r"[^\W\d]", each.first.name)), None)
    if named is None:  # `Value | Copies`
        return [figure._replace(name=f"{others[0].title} {others[0].text}")]
    if figure.per == "other" and "," in named.text:  # `Tea, Silk | 3 each`
        return [figure._replace(name=each.strip(), per="") for each in named.text.split(",")]
    is_share = figure.per == "other" and len(figure.remark.split()) <= 1  # `3 each`
    for note in (each for each in others if each is not named):
        figure = _with_note(figure, note, language)
    is_one_name = named.first.count is None and "," not in named.text.partition("(")[0]
    return [
        figure._replace(
            name=named.first.name if is_one_name else named.text.partition("(")[0].strip(),
            per="player" if is_share else figure.per or named.first.per,
            remark=figure.remark or (named.first.remark if named.first.remark[:1] == "(" else ""),
            parts=named.first.parts + figure.parts,
        )
    ]


def _entries(cell: PlacedText, is_first: bool, language: Language) -> list[Entry]:
    """`1-9` counts nothing, and in the first column it is a name."""
    is_range = is_first and re.fullmatch(r"\d{1,3}[-–]\d{1,3}", cell.text.strip())
    return [Entry("", None, cell.at())] if is_range else read_entries(cell, language)


def _with_note(figure: Entry, note: _Cell, language: Language) -> Entry:
    """A further cell may open with `6 per player`, or with `3 white + 3 black`."""
    first = note.first
    if not note.text[0].isdigit() or figure.per:
        return figure
    if first.per == "player" and language.is_generic(first.name):
        return figure._replace(share=figure.share or first.count)
    parts = tuple(each for each in note.entries if each.count and each.name and not each.per)
    return figure._replace(parts=figure.parts or parts) if len(parts) > 1 else figure


def _count_cells(cells: Sequence[_Cell], language: Language) -> list[_Cell]:
    """Those under such titles as Qty; or the only figure, if its title says nothing else."""
    figures = [c for c in cells if c.first.count is not None and language.is_generic(c.first.name)]
    titled = [
        each
        for each in figures
        if language.says(each.title, "quantity") or per_of(each.title, language) == "player"
    ]
    if not figures:  # `Coins | 30 wooden discs`
        described = (each for each in cells[1:] if each.first.count and not each.entries[1:])
        described = (each for each in described if each.text[0].isdigit())
        return [each for each in described if language.says(each.title, "quantity")][:1]
    if len(figures) == 1 and not titled:
        title = figures[0].title
        unknown = not language.listed("prices") or language.is_generic(title)
        titled = figures if unknown or figures[0].first.name else []
    counts = [each for each in titled if not language.says(each.title, "prices")]
    return [each for each in counts if each.title != "No."] or counts
