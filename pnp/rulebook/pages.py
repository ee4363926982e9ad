"""A document on pages of one size."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pnp.base.limits import Limit
from pnp.base.problems import UsageError
from pnp.base.units import PT, Size
from pnp.draw.studio import Studio
from pnp.rulebook import furniture
from pnp.rulebook.document import Block, Document, Heading, plain, walk, written
from pnp.rulebook.galley import Frame, Galley
from pnp.rulebook.look import Look
from pnp.rulebook.pager import Leaf, paginate
from pnp.rulebook.strips import KEEP, spaced
from pnp.scene.geometry import Box, shift
from pnp.scene.items import Group, Item
from pnp.scene.page import Bookmark, Link, Page

PAGES = Limit(300, "pages in a rulebook")
LONG = 5  # pages, from which a book has contents
_SPARSE = 0.35  # a last page filled less than this looks like a mistake
_SMALLEST = Size(90.0, 100.0)


class _Setting(NamedTuple):
    leaves: Sequence[Leaf]
    pages: Mapping[str, int]  # of each anchor, from 1


def set_pages(document: Document, paper: Size, studio: Studio) -> tuple[Page, ...]:
    if paper.width < _SMALLEST.width or paper.height < _SMALLEST.height:
        raise UsageError(f"A rulebook's page cannot be {paper}. Use paper of {_SMALLEST} or more.")
    return _Binder(document, paper, Look(studio)).pages()


def outline(blocks: Sequence[Block]) -> list[Heading]:
    """The headings for a list of contents: two levels, if that is not too many."""
    headings = [b for b in walk(blocks) if isinstance(b, Heading) and b.level <= 2]
    return headings if len(headings) <= 24 else [each for each in headings if each.level == 1]


class _Binder:
    def __init__(self, document: Document, paper: Size, look: Look) -> None:
        self.document, self.paper, self.look = document, paper, look
        self.settings = settings = look.studio.game.rulebook
        roomy = paper.width >= 170
        columns = 2 if settings.columns != 1 and paper.width >= 135 else 1
        columns = columns if roomy or settings.columns else 1
        side = 12.0 if not roomy else 15.0 if columns == 2 else paper.width / 8
        top, foot = (20.0, 18.0) if roomy else (17.0, 17.0)
        self.text = Box(side, top, paper.width - 2 * side, paper.height - top - foot)
        size = settings.text_size or (9.5 if not roomy else 10 if columns == 2 else 11) * PT
        size = min(max(size, 8 * PT), 18 * PT)
        self.frame = Frame(*self.text[2:], columns, 7.0 if roomy else 5.0, size)
        self.title = (
            None if settings.cover else furniture.title_block(document, look, self.text.width)
        )
        self.listed = bool(settings.contents)
        self._galleys: dict[tuple[float, float], Galley] = {}

    def pages(self) -> tuple[Page, ...]:
        setting = self._set(self.frame)
        if self.settings.contents is None and len(setting.leaves) + self.settings.cover >= LONG:
            self.listed = True
            setting = self._set(self.frame)
        setting = self._evened(setting)
        pages = list(self._bound(setting))
        if self.settings.cover:
            pages.insert(
                0, Page(*self.paper, furniture.cover(self.document, self.look, self.paper))
            )
        return tuple(pages)

    def _evened(self, first: _Setting) -> _Setting:
        """A near-empty last page is saved by setting tighter, or filled from the others."""
        frame, count = self.frame, len(first.leaves)

        def sparse(setting: _Setting) -> bool:
            last = setting.leaves[-1]
            return len(setting.leaves) > 1 and not last.asked and last.used < _SPARSE * frame.depth

        needed = sum(leaf.used for leaf in first.leaves) / frame.depth
        loose = 1 < count > needed + 1 - _SPARSE and not any(leaf.asked for leaf in first.leaves)
        if not (sparse(first) or loose) or count > 40:
            return first
        less = 0.0 if self.settings.text_size else PT
        for smaller, zoom in ((0.4, 0.9), (0.9, 0.78)):
            setting = self._set(frame._replace(size=frame.size - smaller * less, zoom=zoom))
            if len(setting.leaves) < count and not sparse(setting):
                return setting
        for share in (0.15, 0.3, 0.45) if sparse(first) else ():
            depth = frame.depth * (1 - min(share / (count - 1), 0.25))
            setting = self._set(frame, depth)
            if len(setting.leaves) == count and not sparse(setting):
                return setting
        return first

    def _set(self, frame: Frame, depth: float = 0.0) -> _Setting:
        """Again until the page numbers that it prints are the ones that come out."""
        galley = self._galleys.setdefault((frame.size, frame.zoom), Galley(self.look, frame))
        start = self.title.height - 4.0 if self.title else 0.0
        pages: Mapping[str, int] = {}
        for _ in range(6):
            strips = galley.strips(self.document.blocks, pages)
            if self.listed and (headings := outline(self.document.blocks)):
                title = Heading(written("Contents", self.document.at), 1, "")
                lines = spaced(furniture.contents(headings, pages, self.look, frame), 1.0, KEEP)
                strips = [*galley.heading(title, frame.column), *lines, *spaced(strips, 6.0)]
            PAGES.hold(
                sum(s.height for s in strips) / frame.depth / frame.columns, self.document.at
            )
            leaves = paginate(strips, frame._replace(depth=depth or frame.depth), start)
            PAGES.hold(len(leaves), self.document.at)
            found = {
                each.strip.heading.anchor: number
                for number, leaf in enumerate(leaves, 1 + self.settings.cover)
                for each in leaf.placed
                if each.strip.heading
            }
            if found == pages or (len(leaves) == 1 and not pages and not self.listed):
                break
            pages = found
        return _Setting(leaves, pages)

    def _bound(self, setting: _Setting) -> Iterator[Page]:
        (left, top, _, _), first = self.text, int(self.settings.cover)
        targets = {
            f"#{strip.heading.anchor}": (page, top + y)
            for page, leaf in enumerate(setting.leaves, first)
            for strip, _, y in leaf.placed
            if strip.heading
        }
        section, level = "", 0
        for page, leaf in enumerate(setting.leaves, first):
            links, bookmarks, head = [], [], section
            for index, (strip, x, y) in enumerate(leaf.placed):
                for to, box in strip.links:
                    box = box._replace(x=left + x + box.x, y=top + y + box.y)
                    if to in targets or not to.startswith("#"):
                        links.append(
                            Link(box, "", *targets[to]) if to in targets else Link(box, to)
                        )
                if strip.heading:
                    title, level = plain(strip.heading.text), min(strip.heading.level, level + 1)
                    bookmarks.append(Bookmark(title, level, top + y))
                    section = title if strip.heading.level == 1 else section
                    head = head if index else section
            items: list[Item] = [Group(tuple(leaf.items()), shift(left, top))]
            if self.title and not page:
                items.insert(0, Group((self.title.scene,), shift(left, top - 5.0)))
            if len(setting.leaves) + first > 1:
                items += furniture.running(self.look, self.text, page + 1, head, page > 0)
            yield Page(*self.paper, Group(tuple(items)), tuple(links), tuple(bookmarks))
