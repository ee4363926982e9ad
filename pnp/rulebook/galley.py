"""Blocks to strips: the whole book set as one long column."""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.base.problems import Fault
from pnp.base.units import PT, Size
from pnp.rulebook.document import (
    Block,
    Callout,
    Divider,
    Figure,
    Heading,
    Listing,
    Paragraph,
    Run,
    Showcase,
    Tabular,
    Text,
    plain,
    written,
)
from pnp.rulebook.look import Look
from pnp.rulebook.strips import (
    KEEP,
    LEADING,
    TOGETHER,
    Ground,
    Strip,
    beside,
    set_lines,
    spaced,
    stacked,
    widest,
)
from pnp.rulebook.tabular import TableSetter
from pnp.scene.geometry import Box, circle, polyline, rectangle, shift
from pnp.scene.items import Group, Item, Path, Stroke

_NARROWEST = 35.0  # lists and boxes nest no further in than this


class Frame(NamedTuple):
    """The room that a page gives to text."""

    width: float
    depth: float
    columns: int
    gutter: float
    size: float  # of the type
    zoom: float = 1.0  # of the figures

    @property
    def column(self) -> float:
        return (self.width - self.gutter * (self.columns - 1)) / self.columns


class Galley:
    def __init__(self, look: Look, frame: Frame) -> None:
        self.look, self.frame, self.size = look, frame, frame.size
        self.small = max(0.88 * frame.size, 7.5 * PT)
        self._pages: Mapping[str, int] = {}
        self._refers = False
        self._done: dict[tuple[int, bool], list[Strip]] = {}

    def strips(self, blocks: Sequence[Block], pages: Mapping[str, int]) -> list[Strip]:
        """`pages` says where each anchor fell, for cross-references."""
        self._pages = pages
        groups = [self._outermost(block, False) for block in blocks]
        # A heading, or a heading and a few lines, goes across with the wide thing that follows.
        for index in range(len(blocks) - 2, -1, -1):
            block, after = blocks[index], groups[index + 1]
            leads = index == 0 or isinstance(blocks[index - 1], Heading) or _wide(groups[index - 1])
            brief = isinstance(block, Paragraph) and leads and len(groups[index]) <= 4
            if (_wide(after) and (brief or isinstance(block, Heading))) or (
                index and _wide(groups[index - 1]) and _fills_band(blocks, groups, index)
            ):
                groups[index] = self._outermost(block, True)
        return self._joined(blocks, groups)

    def _outermost(self, block: Block, wide: bool) -> list[Strip]:
        if (known := self._done.get((id(block), wide))) is not None:
            return known
        self._refers, across = False, wide
        if isinstance(block, Tabular):
            table = TableSetter(block, self.look)
            across = block.wide or not table.suits(self.frame.column, self.small)
        elif isinstance(block, Figure | Showcase):
            across = block.wide
        strips = self._block(block, self.frame.width if across else self.frame.column)
        if across and self.frame.columns > 1:
            strips = [strip._replace(wide=True) for strip in strips]
        if not self._refers:
            self._done[id(block), wide] = strips
        return strips

    def _joined(self, blocks: Sequence[Block], groups: Sequence[list[Strip]]) -> list[Strip]:
        strips: list[Strip] = []
        above = cost = 0.0
        for before, block, group in zip([None, *blocks], blocks, groups, strict=False):
            if isinstance(block, Heading) and cost == KEEP:
                group = [group[0]._replace(above=0.0), *group[1:]]
            if isinstance(block, Tabular) and isinstance(before, Paragraph):
                cost = max(cost, TOGETHER)
            strips += spaced(group, above, cost)
            if isinstance(block, Heading):
                above, cost = 0.3 * self.size, KEEP
            elif isinstance(block, Paragraph | Listing):
                introduces = isinstance(block, Paragraph) and plain(block.text).endswith(":")
                above, cost = 0.55 * self.size, TOGETHER * introduces
            else:
                above, cost = self.size, 0.0
        return strips

    def _inner(self, blocks: Sequence[Block], width: float) -> list[Strip]:
        strips = self._joined(blocks, [self._block(block, width) for block in blocks])
        return [strip._replace(above=0.0) for strip in strips[:1]] + strips[1:]

    def _block(self, block: Block, width: float) -> list[Strip]:
        match block:
            case Paragraph():
                return self._paragraph(block, width)
            case Heading():
                return self.heading(block, width)
            case Listing():
                return self._listing(block, width)
            case Callout():
                strips = self._callout(block, width)
            case Tabular():
                rows = tuple(tuple(map(self._referring, row)) for row in block.rows)
                table = TableSetter(block._replace(rows=rows), self.look)
                strips = table.strips(width, self.small) + self._caption(block.caption, width)
            case Figure():
                strips = self._figure(block, width)
            case Showcase():
                strips = self._showcase(block, width) + self._caption(block.caption, width)
            case Divider(new_page=True):
                return [Strip(0.0, new_page=True)]
            case Divider():
                line = polyline([(0.35 * width, 0), (0.65 * width, 0)])
                strips = [Strip(0.3, (Path(line, None, Stroke(self.look.rule, 0.4)),), cost=KEEP)]
        return spaced(strips, 0.9 * self.size)

    def _referring(self, text: Text) -> Text:
        """Paper cannot be clicked, so a link to a heading says its page."""
        runs: list[Run] = []
        for link, group in groupby(text, lambda run: run.link):
            runs += group
            self._refers |= link.startswith("#")
            if link.startswith("#") and link[1:] in self._pages:
                runs.append(Run(f" (page\xa0{self._pages[link[1:]]})", runs[-1].at, link=link))
        return tuple(runs)

    def _paragraph(self, block: Paragraph, width: float) -> list[Strip]:
        look, text = self.look, self._referring(block.text)
        if block.kind == "body":
            return set_lines(look.words(text, look.text), self.size, width)
        if block.kind == "small":
            words = look.words(text, look.text._replace(color=look.quiet), keywords=False)
            return [
                s._replace(cost=max(s.cost, TOGETHER)) for s in set_lines(words, 7.5 * PT, width)
            ]
        lines = set_lines(look.words(text, look.text, keywords=False), self.small, width - 4)
        return self._boxed(lines, Ground(object(), 0.0, width, look.tint), 2.0)

    def heading(self, block: Heading, width: float) -> list[Strip]:
        look = self.look
        style, scale, above = {
            1: (look.display, 1.75 * look.display_scale, 1.5),
            2: (look.display._replace(color=look.secondary), 1.25 * look.display_scale, 1.1),
        }.get(block.level, (look.text._replace(bold=True, color=look.primary), 1.0, 0.9))
        words = look.words(block.text, style, keywords=False)
        size = max(min(self.size * scale, width / (widest(words) or 1)), 8 * PT)
        strips = set_lines(words, size, width, leading=1.25) or [Strip(0.0)]
        if block.level == 1:
            rule = Path(rectangle(Box(0, 0.5, width, 0.6), 0.3), look.accent)
            strips.append(Strip(1.8, (rule,)))
        first = strips[0]._replace(above=above * self.size, heading=block)
        return [first, *(strip._replace(cost=KEEP) for strip in strips[1:])]

    def _listing(self, block: Listing, width: float) -> list[Strip]:
        look, size, strips = self.look, self.size, list[Strip]()
        last = 0 if block.start is None else block.start + len(block.items) - 1
        indent = size * (1.2 if block.start is None else 1.9 + 0.5 * max(len(str(last)) - 2, 0))
        indent *= width - indent >= _NARROWEST
        middle = size * LEADING / 2
        for number, item in enumerate(block.items):
            first, *rest = [s.moved(indent) for s in self._inner(item, width - indent)] or [
                Strip(2 * middle)
            ]
            mark: Item = Path(circle(0.4 * size, middle + 0.08 * size, 0.17 * size), look.secondary)
            if block.start is not None:
                figure = written(str(block.start + number), look.studio.game.at)
                x = indent / 2 - 0.3 * size
                mark = look.badge(figure, x, middle, max(0.8 * size, 6.5 * PT), look.ground)
            lonely = number in (1, len(block.items) - 1) and number > 0
            cost = KEEP if lonely and not (rest if number > 1 else strips[1:]) else 10.0
            gap = (0.25 if block.start is None else 0.4) * size
            if number and not all(
                isinstance(b, Paragraph | Listing) for b in block.items[number - 1]
            ):
                gap = size
            first = first._replace(items=(mark, *first.items), above=gap, cost=cost)
            strips += [first, *rest]
        return strips

    def _boxed(self, strips: list[Strip], ground: Ground, pad: float) -> list[Strip]:
        inside = spaced([strip.moved(pad) for strip in strips], 0.0, KEEP)
        whole = [Strip(0.7 * pad), *inside, Strip(0.7 * pad, cost=KEEP)]
        return [strip._replace(grounds=(ground, *strip.grounds)) for strip in whole]

    def _callout(self, block: Callout, width: float) -> list[Strip]:
        look, pad = self.look, 3.2 if width > _NARROWEST else 0.0
        strips = self._inner(block.blocks, width - 2 * pad)
        if block.title:
            style = look.text._replace(bold=True, color=look.secondary)
            text = (Run(f":{block.icon}: ", block.title[0].at), *block.title)
            title = set_lines(look.words(text, style, keywords=False), self.size, width - 2 * pad)
            strips = title + spaced(strips, 0.2 * self.size, KEEP)
        strips = [strip._replace(cost=strip.cost + 4000) for strip in strips]
        return self._boxed(strips, Ground(object(), 0.0, width, look.box, look.accent), pad)

    def _caption(self, text: Text, width: float) -> list[Strip]:
        style = self.look.text._replace(italic=True, color=self.look.quiet)
        lines = set_lines(
            self.look.words(self._referring(text), style), self.small, width, "center"
        )
        return spaced([line._replace(cost=KEEP) for line in lines], 0.45 * self.size)

    def _figure(self, block: Figure, width: float) -> list[Strip]:
        caption = self._caption(block.caption, width)

        def drawn(room: float) -> Strip:
            art = block.draw(Size(width, room))
            scene = Group((art.scene,), shift((width - art.width) / 2, 0.0))
            return stacked([Strip(art.height, (scene,)), *caption[:4]])

        words = sum(line.above + line.height for line in caption[:4])
        share = (0.7, 0.55)[self.frame.columns - 1] if block.wide else 0.36
        whole = drawn(self.frame.depth * share * self.frame.zoom)
        return [whole._replace(smaller=lambda height: drawn(height - words)), *caption[4:]]

    def _showcase(self, block: Showcase, width: float) -> list[Strip]:
        look, count = self.look, len(block.exhibits)
        quiet = look.text._replace(color=look.quiet)
        labels = [
            (look.words(e.name, look.text), look.words(e.note, quiet)) for e in block.exhibits
        ]
        longest = max((widest(words) for pair in labels for words in pair), default=0.0)
        least = max(min(longest * self.small, 30.0) + 3, 26.0 if block.wide else 14.0)
        rows = math.ceil(count / max(width // least, 1))
        across = math.ceil(count / rows) if rows else 1
        cell = min(width / across, 44.0)
        room = Size(cell - 3, min(block.height * self.frame.zoom, self.frame.depth / 4))
        strips = []
        for start in range(0, count, across):
            arts = [each.draw(room) for each in block.exhibits[start : start + across]]
            height, left = max(art.height for art in arts), (width - cell * len(arts)) / 2
            pictures, columns = [], []
            for index, (art, (name, note)) in enumerate(zip(arts, labels[start:], strict=False)):
                x = left + index * cell
                # A list stands on its shelf; an example reads along its middle.
                y = (height - art.height) / (1 if block.wide else 2)
                at = shift(x + (cell - art.width) / 2, y)
                pictures.append(Group((art.scene,), at))
                lines = set_lines(name, self.small, cell - 2, "center", 1.25)
                lines += set_lines(note, 7.5 * PT, cell - 2, "center", 1.25)
                columns += [stacked(lines).moved(x + 1)] if lines else []
            words = beside(columns)._replace(above=1.2 * bool(columns))
            if words.height > self.frame.depth / 2:
                at_ = next(
                    run.at for each in block.exhibits[start:] for run in each.name + each.note
                )
                message = "The words under these pictures take more than half a page"
                raise Fault("text-overflow", message, at_, "Move them into a paragraph.")
            row = stacked([Strip(height, tuple(pictures)), words])
            strips.append(row._replace(above=self.size, cost=200.0 * bool(start)))
        return strips


def _fills_band(blocks: Sequence[Block], groups: Sequence[list[Strip]], index: int) -> bool:
    """Whether a section starts there and has the columns to itself, up to a wide thing."""
    for place in range(index, len(blocks)):
        block = blocks[place]
        if (isinstance(block, Heading) and block.level == 1) != (place == index):
            return False
        if _wide(groups[place]):
            return True
    return False


def _wide(strips: Sequence[Strip]) -> bool:
    return bool(strips) and strips[0].wide
