"""The marks by which a Silhouette cutting machine finds the print."""

from pnp.base.colors import BLACK
from pnp.base.units import Size
from pnp.impose.press import REGISTRATION_INSET, Edges
from pnp.scene.geometry import Box, polyline, rectangle
from pnp.scene.items import Group, Path, Stroke

ARM = 20.0
_SQUARE = 5.0
_CLEAR = 2.5  # the sensor wants white paper round each mark


def registration_marks(page: Size) -> Group:
    """A square at the top left, and angles at the top right and the bottom left."""
    box = Box(0.0, 0.0, *page).grown(-REGISTRATION_INSET)
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    angles = polyline([(right - ARM, top), (right, top), (right, top + ARM)]) + polyline(
        [(left, bottom - ARM), (left, bottom), (left + ARM, bottom)]
    )
    square = rectangle(Box(left, top, _SQUARE, _SQUARE))
    return Group((Path(square, BLACK), Path(angles, None, Stroke(BLACK, 0.3))))


def clear_areas(page: Size) -> list[Box]:
    """The two largest boxes that keep off the marks: beside the square, and below it."""
    near, far = REGISTRATION_INSET + _CLEAR, REGISTRATION_INSET + _SQUARE + _CLEAR
    return [Edges(near, far, near, far).inside(page), Edges(far, near, far, near).inside(page)]
