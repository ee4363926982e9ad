"""Pages paired on sheets, to be folded and stapled through the fold."""

from collections.abc import Sequence

from pnp.base.units import Size
from pnp.scene.geometry import shift
from pnp.scene.items import Group
from pnp.scene.page import Page

_CREEP = 0.1  # each sheet stands out of the one round it by about its own thickness
_MOST_CREEP = 2.0


def half_sheet(paper: Size) -> Size:
    return Size(max(paper) / 2, min(paper))


def booklet(pages: Sequence[Page]) -> list[Page]:
    """Landscape sheets from the outermost in, front then back, to flip on the short edge."""
    width, height = pages[0].width, pages[0].height
    count = -(-len(pages) // 4) * 4
    sides = []
    for side in range(count // 2):
        left, right = (side, count - 1 - side) if side % 2 else (count - 1 - side, side)
        creep = min(side // 2 * _CREEP, _MOST_CREEP)
        pair = tuple(
            Group((pages[index].scene,), shift(x, 0.0))
            for index, x in ((left, creep), (right, width - creep))
            if index < len(pages)
        )
        sides.append(Page(2 * width, height, Group(pair)))
    return sides
