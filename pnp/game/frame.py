"""Where things lie on a board: the cells, and round them the title, legend, boxes and track."""

import math
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from pnp.base.units import Size
from pnp.game.record import Record, key

Area = tuple[float, float, float, float]  # x, y, width, height
Side = Literal[
    "top-left", "top", "top-right", "left", "right", "bottom-left", "bottom", "bottom-right"
]  # fmt: skip

GAP = 3.0
KEY_LINE = 9.0  # the height of a line of the legend
_TITLE = 14.0
SUBTITLE = 8.0


class MarkedBox(Record):
    """A place beside the grid, for a pile or a few pieces."""

    SHORT = "size"

    size: Size = key("The room inside it: lengths, or a card's size.")
    side: Side = key("Where it lies, beside the grid.", default="bottom")
    label: str | None = key("Its words; by default its name.", default=None)
    icon: str = key("Its icon.", default="")
    color: str = key("Its colour.", default="")
    player: int = key("The player, from 1, whose colour and symbol it takes.", default=0)


class Frame(NamedTuple):
    size: Size
    cells: Area
    title: Area
    keys: tuple[Area, ...]  # one for each line of the legend
    boxes: Mapping[str, Area]
    ring: tuple[Area, ...]  # the spaces of its track
    inside: Area  # all that the track goes round


def arrange(
    cells: Size,
    margin: float,
    gutter: float,
    title: str,
    subtitle: bool,
    captions: Sequence[str],
    boxes: Mapping[str, MarkedBox],
    ring: tuple[int, Size] | None,
) -> Frame:
    """`gutter` is room for coordinates on every side. Words go between the corner boxes."""

    def on(*sides: str) -> dict[str, Size]:
        return {name: box.size for side in sides for name, box in boxes.items() if box.side == side}

    def wide(sizes: Mapping[str, Size]) -> float:
        return sum(size.width + GAP for size in sizes.values())

    def high(sizes: Mapping[str, Size]) -> float:
        return max((size.height + GAP for size in sizes.values()), default=0.0)

    flanks = [max((s.width + GAP for s in on(e).values()), default=0.0) for e in ("left", "right")]
    ends = {e: max(wide(on(f"{e}-left")), wide(on(f"{e}-right"))) for e in ("top", "bottom")}
    widths = [11 + 1.75 * min(len(caption), 40) for caption in captions]
    core = Size(cells.width + 2 * gutter + sum(flanks), cells.height + 2 * gutter)
    width = max(
        core.width,
        2 * ends["top"] + max(wide(on("top")) - GAP, min(2.4 * len(title), 90)),
        2 * ends["bottom"] + max([wide(on("bottom")) - GAP, *widths]),
    )
    lines = _wrapped(widths, width - 2 * ends["bottom"])
    heading = _TITLE * bool(title) + SUBTITLE * subtitle
    top = max(heading + high(on("top")), high(on("top-left", "top-right")))
    key_height = len(lines) * KEY_LINE + GAP * bool(lines)
    bottom = max(key_height + high(on("bottom")), high(on("bottom-left", "bottom-right")))
    stacks = [sum(s.height + GAP for s in on(e).values()) - GAP for e in ("left", "right")]
    middle = max(core.height, *stacks)
    inner = Size(width + 2 * margin, top + middle + bottom + 2 * margin)
    size, spaces = ring_round(inner, *ring) if ring else (inner, ())
    x, y = (size.width - width) / 2, (size.height - inner.height) / 2 + margin
    band = ring[1] if ring else (0.0, 0.0)
    foot = y + top + middle
    placed: dict[str, Area] = {}
    for edge in ("top", "bottom"):
        for end, share in (("-left", 0.0), ("", 0.5), ("-right", 1.0)):
            left = x + (width - wide(on(edge + end)) + GAP) * share
            for name, box in on(edge + end).items():
                upper = y + (0 if end else heading)
                lower = foot + (bottom - box.height if end else GAP)
                placed[name] = (left, upper if edge == "top" else lower, *box)
                left += box.width + GAP
    for end, stack in zip(("left", "right"), stacks, strict=True):
        upper = y + top + (middle - stack) / 2
        for name, box in on(end).items():
            placed[name] = (x if end == "left" else x + width - box.width, upper, *box)
            upper += box.height + GAP
    keys = []
    upper = foot + (bottom + high(on("bottom")) - key_height) / 2 + GAP
    for index, line in enumerate(lines):
        left = x + (width - sum(line)) / 2
        for each in line:
            keys.append((left, upper + index * KEY_LINE, each, KEY_LINE))
            left += each
    left = x + (width - core.width) / 2 + flanks[0] + gutter
    return Frame(
        size,
        (left, y + top + (middle - cells.height) / 2, *cells),
        (x + ends["top"], y, width - 2 * ends["top"], max(top - high(on("top")) - GAP, 0)),
        tuple(keys),
        {name: placed[name] for name in boxes},
        spaces,
        (*band, size.width - 2 * band[0], size.height - 2 * band[1]),
    )


def _wrapped(widths: Sequence[float], room: float) -> list[list[float]]:
    lines: list[list[float]] = []
    for width in widths:
        if not lines or sum(lines[-1]) + width > room + 1e-6:
            lines.append([])
        lines[-1].append(width)
    return lines


def ring_round(inner: Size, count: int, cell: Size) -> tuple[Size, tuple[Area, ...]]:
    """`count` spaces clockwise from the top left, round at least `inner`, and the whole size.

    A ring has an even number of places, and at least eight, so some may be left over.
    """
    pairs = max(math.ceil(count / 2) - 2, 2)  # the spaces of one top and one side, less corners
    share = inner.width / cell.width / (inner.width / cell.width + inner.height / cell.height)
    across = min(max(round(pairs * share), 1), pairs - 1)
    down = pairs - across
    width, height = max(inner.width / across, cell.width), max(inner.height / down, cell.height)
    xs = [0.0, *(cell.width + width * i for i in range(across + 1))]
    ys = [0.0, *(cell.height + height * i for i in range(down + 1))]
    xs, ys = [*xs, xs[-1] + cell.width], [*ys, ys[-1] + cell.height]
    places = round_trip(across + 2, down + 2)[:count]
    areas = tuple((xs[c], ys[r], xs[c + 1] - xs[c], ys[r + 1] - ys[r]) for c, r in places)
    return Size(xs[-1], ys[-1]), areas


def round_trip(columns: int, rows: int) -> list[tuple[int, int]]:
    """The outer places of a table, clockwise from the top left."""
    right, bottom = columns - 1, rows - 1
    return [
        *((column, 0) for column in range(right)),
        *((right, row) for row in range(bottom)),
        *((column, bottom) for column in range(right, 0, -1)),
        *((0, row) for row in range(bottom, 0, -1)),
    ]
