"""The set-up picture: the table as the ledger leaves it, to scale, with a key."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.base.colors import WHITE, mix
from pnp.base.problems import Place
from pnp.base.units import INCH, Size
from pnp.base.words import counted
from pnp.check.ledger import Ledger, sample_table
from pnp.check.setup.results import Area, Placement, Play
from pnp.game.board import Board
from pnp.game.component import Design
from pnp.game.grid import Grid, Spot, column_letters
from pnp.game.track import Track
from pnp.rulebook.boards import laid, surface_of
from pnp.rulebook.catalog import Catalog, Specimen
from pnp.rulebook.document import Drawing, written
from pnp.rulebook.look import LABEL, Look
from pnp.rulebook.seating import Heap, Plot, seated
from pnp.rulebook.specimens import edged, spread
from pnp.rulebook.strips import set_lines, stacked
from pnp.rulebook.wording import pile_name, seat_name
from pnp.scene.geometry import Box, rectangle, shift
from pnp.scene.items import Group, Item, Path, Stroke
from pnp.scene.page import View
from pnp.text.block import FLOOR

_MARGIN = 15.0  # of table round everything
_MOST_KEYS = 24
_KEY = 42.0  # the width of a column of the key


class TableTop(NamedTuple):
    plot: Plot
    names: tuple[str, ...]  # of the seats
    colored: bool
    catalog: Catalog
    look: Look
    at: Place

    @property
    def size(self) -> Size:
        """The table that it needs, in whole steps of 5 cm."""
        return Size(*(50 * math.ceil((side + 2 * _MARGIN) / 50) for side in self.plot[:2]))

    def draw(self, room: Size) -> Drawing:
        """The key goes under the table or beside it, whichever lets the table be larger."""
        table = self.size
        in_order = sorted(self.plot.heaps, key=lambda each: self._seat_of(*each[1:]))
        words = list(dict.fromkeys(heap.words for heap, _, _ in in_order if heap.words))
        letters = {text: column_letters(index) for index, text in enumerate(words[:_MOST_KEYS])}
        under, side = (self._key(letters, len(words), width) for width in (room.width, _KEY))
        depth = max(room.height - under.height, room.height / 3)
        scale = min(room.width / table.width, depth / table.height, 0.5)
        beside = min((room.width - _KEY - 4) / table.width, room.height / table.height, 0.5)
        if beside > scale and side.height <= room.height:
            top = self._top(beside, letters)
            height = max(top.height, side.height)
            key = Group((side.scene,), shift(top.width + 4, (height - side.height) / 2))
            return Drawing(top.width + 4 + _KEY, height, Group((top.scene, key)))
        top = self._top(scale, letters)
        scene = Group((top.scene,), shift((room.width - top.width) / 2, 0))
        key = Group((under.scene,), shift(0, top.height))
        return Drawing(room.width, top.height + under.height, Group((scene, key)))

    def _top(self, scale: float, letters: dict[str, str]) -> Drawing:
        look, plot = self.look, self.plot
        top = Box(0.0, 0.0, *(side * scale for side in self.size))
        x, y = top.center
        page = shift(x - plot.width * scale / 2, y - plot.height * scale / 2, scale)
        cloth = mix(look.ground, WHITE, 0.9)
        items: list[Item] = [Path(rectangle(top, 3.0), cloth, Stroke(look.rule, 0.3))]
        for seat, area in self.plot.seats:
            box = Box(*page.apply(area.x, area.y), area.width * scale, area.height * scale)
            color = self.catalog.seat_color(seat) if self.colored else look.ground
            items.append(Path(rectangle(box, 1.5), WHITE, Stroke(color, 0.35)))
            name = written(self.names[seat], self.at)
            items.append(look.badge(name, box.center[0], box.y + 0.8, FLOOR, color))
        marks: list[Item] = []
        for heap, left, upper in self.plot.heaps:
            box = Box(*page.apply(left, upper), heap.view.width * scale, heap.view.height * scale)
            items.append(Group((edged(heap.view, 0.12 / scale),), shift(box.x, box.y, scale)))
            if heap.words in letters:
                letter = written(letters[heap.words], self.at)
                marks.append(look.badge(letter, box.center[0], box.bottom + 1.6, FLOOR, look.ink))
            if heap.number > 1 and min(box[2:]) > 5.5:
                count = written(f"×{heap.number}", self.at)
                marks.append(look.badge(count, *box.center, FLOOR, WHITE, look.ink))
        return Drawing(top.width, top.height, Group((*items, *marks)))

    def _seat_of(self, x: float, y: float) -> int:
        within = (s for s, b in self.plot.seats if b.x <= x <= b.right and b.y <= y <= b.bottom)
        return next(within, -1)

    def _key(self, letters: dict[str, str], heaps: int, width: float) -> Drawing:
        look, (across, down) = self.look, self.size
        rows = math.ceil(len(letters) / max(width // _KEY, 1))
        columns, more = math.ceil(len(letters) / rows) if rows else 1, heaps - len(letters)
        step = min(width / columns, 60.0)
        entries = list(letters.items())
        items: list[Item] = []
        bottom = 2.0
        for column in range(columns):
            x, y = (width - step * columns) / 2 + column * step, 2.0
            for words, letter in entries[column * rows : (column + 1) * rows]:
                text = look.words(written(words, self.at), look.text, keywords=False)
                lines = stacked(set_lines(text, LABEL, step - 6, leading=1.25)[:4])
                items.append(look.badge(written(letter, self.at), x + 2, y + 1.65, FLOOR, look.ink))
                items += lines.moved(x + 4.8, y).items
                y += lines.height + 0.7
            bottom = max(bottom, y)
        inches = "\xa0×\xa0".join(str(math.ceil(side / INCH)) for side in (across, down))
        metric = f"{across // 10}\xa0×\xa0{down // 10}\xa0cm"
        need = f"Drawn to scale. It needs a table of **{metric}** ({inches}\xa0in)."
        need += f" The key leaves out {counted(more, 'more heap')}." if more else ""
        text = look.words(written(need, self.at), look.text, keywords=False)
        last = stacked(set_lines(text, LABEL, width, "center" if width > _KEY else "left"))
        items += last.moved(0.0, bottom + 0.4).items
        return Drawing(width, bottom + 0.4 + last.height, Group(tuple(items)))


def table_top(ledger: Ledger, play: Play, catalog: Catalog, look: Look, at: Place) -> TableTop:
    placements = sample_table(ledger, play.players, play.variant)
    catalog.spend(400 + len(placements) // 100, at)
    areas: dict[Area, list[Placement]] = {}
    for each in placements:
        areas.setdefault(each.area, []).append(each)
    common: list[Heap] = []
    own: list[list[Heap]] = [[] for _ in range(play.players)]
    for area, lying in areas.items():
        if area.kind not in ("board", "box"):
            seat = area.seat if area.kind != "supply" else None
            (common if seat is None else own[seat]).extend(_heaps(area, lying, play, catalog))
    boards = list(_boards(placements, play, catalog, at))
    catalog.spend(len(common) + sum(map(len, own)), at)
    colored = any(component.per for component in play.game.components.values())
    names = tuple(seat_name(play, seat) for seat in range(play.players))
    if colored and not play.game.roles:
        names = tuple(each.name for each in play.game.player_colors)
    return TableTop(seated(boards, common, own), names, colored, catalog, look, at)


def _boards(
    placements: Sequence[Placement], play: Play, catalog: Catalog, at: Place
) -> Iterator[Heap]:
    """Each board with what lies on it, and the tracks that no step moves."""
    moved = {each.design.component for each in placements if each.design}
    boards = [each for each in play.game.components.values() if isinstance(each, Board)]
    # Room is kept for an empty unprinted grid if it is the main board. Others serve diagrams.
    main = next((each for each in boards if each.printed), boards[0] if boards else None)
    for component in play.game.components.values():
        lying: dict[Spot, list[Specimen]] = {}
        for each in placements if isinstance(component, Board) else ():
            if each.design and each.spot and each.area[:2] == ("board", component.id):
                catalog.spend(1, at)
                lying.setdefault(each.spot, []).append(catalog.specimen(each.design, each.face_up))
        if isinstance(component, Board):
            grid, view = surface_of(component, play.scope, catalog, at)
            scene = Group((edged(view, min(grid.cell) / 50), laid(lying, grid)))
            if component.printed or lying or component is main:
                yield Heap(View(view.width, view.height, (), scene))
        elif isinstance(component, Track) and component.id not in moved:
            yield from _tracks(component, placements, catalog)


def _tracks(track: Track, placements: Sequence[Placement], catalog: Catalog) -> Iterator[Heap]:
    """Markers lie on the first design, or on the track of their own colour."""
    lying: dict[int | None, dict[Spot, list[Specimen]]] = {}
    for design, area, face_up, spot, _ in placements:
        if design and spot and area[:2] == ("board", track.id):
            own = lying.setdefault((design.seat or 0) if track.per else None, {})
            own.setdefault(spot, []).append(catalog.specimen(design, face_up))
    for design in [d for d in track.designs if d.seat in (None, *lying)][:8]:
        view = catalog.specimen(design).view
        markers = laid(lying.pop(design.seat, {}), Grid("square", track.cell, {}))
        yield Heap(view._replace(scene=Group((view.scene, markers))), track.name)


def _heaps(area: Area, lying: Sequence[Placement], play: Play, catalog: Catalog) -> Iterator[Heap]:
    """A pile is one heap. Anything else is sorted by component, as far as a player can see it."""
    pile = pile_name(area.name).capitalize()
    stacked_up = area.kind == "pile" and (len(lying) > 8 or not all(e.face_up for e in lying))
    groups: dict[tuple[bool, str], list[tuple[Design, bool]]] = {}
    for design, _, face_up, *_ in lying:
        if design:
            component = play.game.components[design.component]
            sort = (
                (True, "") if stacked_up else (face_up, component.id if face_up else component.kind)
            )
            groups.setdefault(sort, []).append((design, face_up))
    blind = ({design.component for design in a.designs} for a in play.actions if a.blind)
    mixed = {id for ids in blind if len(ids) > 1 for id in ids}  # whose names chance would decide
    if not groups:
        yield Heap(_empty_place(play, catalog), f"{pile}, empty")
    for group in groups.values():
        count, views = len(group), [catalog.specimen(*each).view for each in group[:12]]
        first, *others = (play.game.components[design.component] for design, _ in group)
        words = first.counted(count)
        if any(each is not first for each in others) or (first.id in mixed and not group[0][1]):
            words = counted(
                count, first.kind if all(e.kind == first.kind for e in others) else "piece"
            )
        if area.kind == "supply" and area.seat is not None:
            words += " of each colour"
        place = {"supply": "Supply: ", "aside": "Set aside: ", "pile": f"{pile}: "}
        words = place.get(area.kind, "") + words
        if area.kind == "pile" and not stacked_up:
            yield Heap(spread(views, 1.06 * views[0].width), words)
        elif first.kind == "card" and area.kind == "hand":
            yield Heap(spread(views, views[0].width * min(0.25, 0.9 / len(views))), words, count)
        elif stacked_up or min(views[0][:2]) > 35:
            yield Heap(_stack(views[0], count), words, count)
        else:
            yield Heap(_cluster(views), words, count * (count > len(views)))


def _stack(top: View, count: int) -> View:
    return spread([top] * min(count, 4), top.width / 40, -top.width / 40)


def _cluster(views: Sequence[View]) -> View:
    across = math.ceil(math.sqrt(len(views)))
    width, height = views[0][:2]
    rows = [list(views[start : start + across]) for start in range(0, len(views), across)]
    return spread([spread(row, width + 1) for row in rows], 0.0, height + 1)


def _empty_place(play: Play, catalog: Catalog) -> View:
    """The outline of a card, or of whatever else the game has."""
    components = sorted(play.game.components.values(), key=lambda each: each.kind != "card")
    designs = [each.designs[0] for each in components if each.designs and each.IN_PLAY]
    width, height = catalog.specimen(designs[0]).view[:2] if designs else (50.0, 50.0)
    pen = Stroke(catalog.game.palette["ink"], width / 40, (width / 12, width / 16))
    place = Path(rectangle(Box(0, 0, width, height), width / 16), None, pen)
    return View(width, height, (), Group((place,)))
