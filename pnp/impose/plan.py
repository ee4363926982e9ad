"""The plan: which piece goes on which sheet. Many are tried, and the fewest sheets win."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pnp.base.limits import Limit
from pnp.base.problems import Fault, Problem
from pnp.base.units import Size
from pnp.impose.frames import Frame, frames_of
from pnp.impose.outlines import shape_of
from pnp.impose.packing import Habit, Lot, Packer, Sheet, fits
from pnp.impose.press import PAPERS, Press
from pnp.impose.tiling import Section, Tiling, assembly_maps, tiles_of, tilings
from pnp.scene.geometry import Box
from pnp.scene.page import Piece
from pnp.text.style import Style

SHEETS = Limit(25_000, "sheets of paper")
_GUTTER = 6.0
_MANY_SIZES = 100  # past this, only the tightest way is tried
# Free bleed round shaped pieces, and a way to pack. The easiest to cut comes first.
_WAYS = [
    (spare, Habit(gutter, tidy, columns))
    for spare, gutter, tidy in (
        (1.5, _GUTTER, True),
        (1.5, _GUTTER, False),
        (0.6, 5.0, False),
        (0.0, _GUTTER, True),
        (0.0, 4.0, False),
    )
    for columns in (False, True)
]


class Part(NamedTuple):
    """Something that takes room on a sheet: a piece, a board's tile, or an assembly map."""

    piece: Piece
    source: int | None  # the place of its design among those imposed; a map has none
    section: Section | None = None
    boxy: bool = True

    def cell(self, pad: float) -> Size:
        return Size(self.piece.width + 2 * pad, self.piece.height + 2 * pad)


class Plan(NamedTuple):
    frame: Frame
    parts: list[Part]
    sheets: list[Sheet]  # whose blocks' members are places in `parts`
    gutter: float
    spare: float

    def pad(self, part: Part) -> float:
        """The room round it, within its cell."""
        return 0.0 if part.source is None else _pad(part, self.frame.press, self.spare)

    @property
    def turned(self) -> float:
        """The area of the pieces that lie on their side, less that of the upright ones.

        Tiles hardly count, because nobody reads them on the screen.
        """
        return sum(
            (len(members) * cell.width * cell.height * (1 if turned else -1))
            / (1000 if self.parts[members[0]].section else 1)
            for sheet in self.sheets
            for members, _, cell, _, turned in sheet.blocks
        )


def _pad(part: Part, press: Press, spare: float) -> float:
    return press.bleed if part.boxy else max(press.bleed, spare)


def _room(piece: Piece, frame: Frame) -> Box:
    return frame.paired if piece.back and frame.press.backs != "none" else frame.whole


def _fits(piece: Piece, frame: Frame) -> bool:
    bleed = 2 * frame.press.bleed
    return fits(Size(piece.width + bleed, piece.height + bleed), _room(piece, frame))


def misfits(pieces: Iterable[Piece], press: Press) -> list[Problem]:
    """An error for each size of each component that the paper cannot take. Boards are tiled."""
    printed = (piece for piece in pieces if piece.copies and piece.role != "board")
    sizes = {(each.component, each.width, each.height, not each.back): each for each in printed}
    frame = min(frames_of(press), key=lambda f: sum(not _fits(p, f) for p in sizes.values()))
    return [_too_large(piece, frame) for piece in sizes.values() if not _fits(piece, frame)]


def _too_large(piece: Piece, frame: Frame) -> Problem:
    press = frame.press
    others = [
        ("--backs duplex", press._replace(backs="duplex")),
        ("--bleed 0", press._replace(bleed=0.0)),
        *((f"--paper {name}", press._replace(paper=size)) for name, size in PAPERS.items()),
    ]
    cures = [text for text, other in others if any(_fits(piece, f) for f in frames_of(other))]
    cure = cures[0] if cures else "a larger --paper, such as 500x700mm"
    bleed = f" plus {press.bleed:g} mm of bleed" if press.bleed else ""
    return Fault(
        "too-large",
        f"'{piece.component}' is {Size(piece.width, piece.height)}{bleed}, and a sheet of "
        f"{press.paper_name} has room for {Size(*_room(piece, frame)[2:])}",
        piece.at,
        f"Make it smaller or use {cure}. Only a `kind: board` is split over several sheets.",
        component=piece.component,
    ).problem


def plan_sheets(pieces: Sequence[Piece], press: Press, style: Style) -> Plan:
    """There must be no misfits."""
    plan = _plan(pieces, press, style)
    if plan.sheets:
        SHEETS.hold(len(plan.sheets), max(pieces, key=lambda piece: piece.copies).at)
    if press.may_turn and plan.turned > 0:
        other = _plan(pieces, press._replace(paper=Size(*press.paper[::-1])), style)
        return min(plan, other, key=lambda each: (len(each.sheets), each.turned))
    return plan


def _plan(pieces: Sequence[Piece], press: Press, style: Style) -> Plan:
    plans = (
        plan
        for frame in frames_of(press)
        if all(piece.role == "board" or not piece.copies or _fits(piece, frame) for piece in pieces)
        for plan in _plans(pieces, frame, style)
    )
    return min(plans, key=lambda plan: len(plan.sheets))


def _plans(pieces: Sequence[Piece], frame: Frame, style: Style) -> Iterator[Plan]:
    parts: list[Part] = []
    maps: list[list[Piece]] = []
    paper_used = 0.0
    for index, piece in enumerate(pieces):
        paper_used += piece.copies * piece.width * piece.height
        SHEETS.hold(paper_used / (frame.whole.width * frame.whole.height), piece.at)
        if piece.copies and piece.role == "board" and not _fits(piece, frame):
            sections = _best_tiling(piece, frame, style).sections
            tiles = zip(tiles_of(piece, sections), sections, strict=True)
            parts += [Part(tile, index, section) for tile, section in tiles]
            maps.append(assembly_maps(piece, sections, style, frame.whole))
        elif piece.copies:
            boxy = shape_of(piece.outline, piece.width, piece.height).boxy
            parts.append(Part(piece, index, None, boxy))
    kinds = _kinds(parts)
    for mixed in (True, False) if frame.paired != frame.whole else (True,):
        for spare, habit in _WAYS if len(kinds) <= _MANY_SIZES else _WAYS[-1:]:
            lots = _lots(parts, kinds, frame, spare, mixed)
            if all(fits(lot.cell, area) for lot, area in lots):
                packer = Packer(habit)
                for lot, area in lots:
                    packer.add(lot, area)
                every = list(parts)
                for sizes in filter(None, maps):
                    every.append(_add_map(packer, sizes, len(every), frame.whole))
                yield Plan(frame, every, packer.sheets, habit.gutter, spare)


def _kinds(parts: Sequence[Part]) -> list[list[int]]:
    """The copies, gathered by all that matters to packing."""
    kinds: dict[object, list[int]] = {}
    for index, (piece, _, section, boxy) in enumerate(parts):
        kind = (piece.width, piece.height, not piece.back, not section, boxy)
        kinds.setdefault(kind, []).extend([index] * piece.copies)
    # Pieces with backs come first, so that as few sheets as possible need both sides.
    return sorted(kinds.values(), key=lambda members: not parts[members[0]].piece.back)


def _lots(
    parts: Sequence[Part], kinds: list[list[int]], frame: Frame, spare: float, mixed: bool
) -> list[tuple[Lot, Box]]:
    """In packing order, each with its area. Unless `mixed`, one-sided pieces come last."""
    any_backs = bool(kinds and parts[kinds[0][0]].piece.back)
    lots: dict[object, tuple[Lot, Box]] = {}
    for members in kinds:
        part = parts[members[0]]
        pad = _pad(part, frame.press, spare)
        cell, alone = part.cell(pad), part.section is not None
        area = frame.paired if part.piece.back or (mixed and any_backs) else frame.whole
        key = (round(min(cell), 6), round(max(cell), 6), pad, part.boxy or not pad, alone, area)
        lots.setdefault(key, (Lot(cell, [], alone), area))[0].members.extend(members)
    return sorted(
        lots.values(),
        key=lambda each: (each[1] != frame.paired, -each[0].cell.width * each[0].cell.height),
    )


def _add_map(packer: Packer, sizes: list[Piece], member: int, area: Box) -> Part:
    """The largest that costs no sheet."""
    parts = [Part(piece, None) for piece in sizes]
    part = next((part for part in parts if packer.has_room(part.cell(0))), parts[0])
    packer.add(Lot(part.cell(0), [member]), area)
    return part


def _best_tiling(board: Piece, frame: Frame, style: Style) -> Tiling:
    area, bleed = _room(board, frame), frame.press.bleed

    def cost(tiling: Tiling) -> tuple[int, int, bool, int]:
        packer = Packer(Habit(_GUTTER))
        cells = [Size(*each.region.grown(bleed)[2:]) for each in tiling.sections]
        for cell in sorted(cells, key=lambda cell: -cell.width * cell.height):
            packer.add(Lot(cell, [0] * min(board.copies, 4), alone=True), area)
        smallest = assembly_maps(board, tiling.sections, style, frame.whole)[-1:]
        no_map = not any(packer.has_room(Size(each.width, each.height)) for each in smallest)
        return len(packer.sheets), tiling.split_cells, no_map, len(cells)

    options = list(dict.fromkeys(tilings(board, Size(*area.grown(-bleed)[2:]))))
    if len(options[0].sections) > 100:  # too many to weigh, and their edges hardly count
        return min(options, key=lambda tiling: (len(tiling.sections), tiling.split_cells))
    return min(options, key=cost)
