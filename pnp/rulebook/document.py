"""A rulebook as read, before it has a page size. Print and HTML both start from this."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from pnp.base.problems import Place
from pnp.base.units import Size
from pnp.scene.items import Group
from pnp.scene.page import View

Align = Literal["left", "center", "right"]


class Run(NamedTuple):
    """Words in one style. Icons and keywords in `text` are found when it is set."""

    text: str
    at: Place
    bold: bool = False
    italic: bool = False
    code: bool = False  # exactly as typed
    struck: bool = False
    link: str = ""  # an address, or `#anchor`
    view: View | None = None  # a small picture, in place of the text


Text = tuple[Run, ...]


class Drawing(NamedTuple):
    width: float
    height: float
    scene: Group


# Draws within the room that it is given, so that its labels keep their size on any page.
Artist = Callable[[Size], Drawing]


class Paragraph(NamedTuple):
    text: Text
    kind: Literal["body", "code", "small"] = "body"


class Heading(NamedTuple):
    text: Text
    level: int
    anchor: str


class Listing(NamedTuple):
    items: "tuple[tuple[Block, ...], ...]"
    start: int | None = None  # None for bullets


class Callout(NamedTuple):
    blocks: "tuple[Block, ...]"
    title: Text = ()
    icon: str = ""


class Tabular(NamedTuple):
    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    aligns: tuple[Align, ...]
    at: Place
    caption: Text = ()
    wide: bool | None = None  # None: across the page only if a column cannot hold it


class Figure(NamedTuple):
    draw: Artist
    description: str  # for those who cannot see it
    caption: Text = ()
    wide: bool = False


class Exhibit(NamedTuple):
    draw: Artist
    name: Text
    note: Text = ()


class Showcase(NamedTuple):
    """Pictures in rows, each with its words beneath."""

    exhibits: tuple[Exhibit, ...]
    height: float  # the most for one picture
    caption: Text = ()
    wide: bool = False
    width: float = 0.0  # of each picture, where its size was asked for
    inventory: bool = False  # the component list, where a picture takes the width that it needs


class Divider(NamedTuple):
    new_page: bool = False


Block = Paragraph | Heading | Listing | Callout | Tabular | Figure | Showcase | Divider


class Document(NamedTuple):
    blocks: tuple[Block, ...]
    at: Place
    emblems: tuple[View, ...] = ()  # pieces for the cover


def written(text: str, at: Place, bold: bool = False) -> Text:
    """A text from the game's data, which has the markup of cells."""
    return (Run(text, at, bold),) if text else ()


def curled(text: str) -> str:
    """With the apostrophes that Markdown's own text gets."""
    return re.sub(r"(?<=\w)'", "’", re.sub(r"(?<!\w)'(?=\w)", "‘", text))


def plain(text: Text) -> str:
    """Its words, with no icons or marks."""
    marks = r"\\([*:])|\*+|(?<!\w):[A-Za-z][\w/-]*:(?!\w)"
    words = (
        run.text if run.code else re.sub(marks, lambda m: m[1] or "", run.text) for run in text
    )
    return " ".join("".join(words).split())


def joined(text: Text) -> Iterator[Run]:
    """Neighbours in one style as one, so that an escaped colon or a keyword is seen whole."""
    for _, group in groupby(text, lambda run: (*run[1:-1], run.view and id(run))):
        first, *rest = group
        yield first._replace(text=first.text + "".join(run.text for run in rest))


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Callout):
            yield from walk(block.blocks)
        elif isinstance(block, Listing):
            for item in block.items:
                yield from walk(item)
