"""The items of a scene. Text is already shaped and broken: exporters only translate."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Any, Literal, NamedTuple

from pnp.base.colors import Color
from pnp.scene.font import Font
from pnp.scene.geometry import Box, Matrix, Outline, Point


class Gradient(NamedTuple):
    """From `start` to `end`; if radial, from the centre `start` out to `end`."""

    colors: tuple[Color, ...]
    start: Point
    end: Point
    radial: bool = False


Paint = Color | Gradient


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    round: bool = False  # ends and joins


class Path(NamedTuple):
    outline: Outline
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class Glyph(NamedTuple):
    """Lengths are in ems. The first glyph of a cluster carries its text; the others have none."""

    id: int
    advance: float
    dx: float
    dy: float  # upwards
    text: str


class Shaped:
    """A shaped word, made once and shared, so that exporters can remember it by identity."""

    __slots__ = ("glyphs", "key", "text", "width")

    def __init__(self, text: str, glyphs: tuple[Glyph, ...]) -> None:
        self.text = text
        self.glyphs = glyphs  # from left to right
        self.width = sum(glyph.advance for glyph in glyphs)
        self.key = f"{text}{self.width:.4f}"


class GlyphRun(NamedTuple):
    """Words of one font and colour, from left to right along the baseline at (x, y)."""

    font: Font
    size: float  # of the em, in millimetres
    x: float
    y: float
    words: tuple[Shaped, ...]
    color: Color
    stroke: Stroke | None = None  # drawn behind the letters

    @property
    def text(self) -> str:
        return "".join(word.text for word in self.words)

    @property
    def width(self) -> float:
        return self.size * sum(word.width for word in self.words)

    def placed(self) -> Iterator[tuple[int, float, float]]:
        """Each glyph's id and origin."""
        x = self.x
        for word in self.words:
            for glyph in word.glyphs:
                yield glyph.id, x + glyph.dx * self.size, self.y - glyph.dy * self.size
                x += glyph.advance * self.size


@dataclass(frozen=True, eq=False)
class Picture:
    """An image file: an RGB or grey JPEG, or a PNG. Exporters ignore any EXIF rotation in it."""

    data: bytes
    format: Literal["jpeg", "png"]
    width: int
    height: int
    grey: bool = False

    @cached_property
    def digest(self) -> str:
        return blake2b(self.data, digest_size=10).hexdigest()

    def __repr__(self) -> str:
        return f"Picture({self.digest})"


class Image(NamedTuple):
    picture: Picture
    box: Box


@dataclass(frozen=True, eq=False)
class Group:
    """Items drawn in order. `clip` is in the items' own coordinates, inside `transform`.

    Groups that draw the same are equal, and exporters store them once.
    """

    items: "tuple[Item, ...]"
    transform: Matrix | None = None
    clip: Outline | None = None
    opacity: float = 1.0
    label: Any = None  # what a later stage should know about it; never drawn or compared

    @cached_property
    def digest(self) -> str:
        """The same in every run, for the same drawing."""
        parts = [_fingerprint(item) for item in self.items]
        if self.transform or self.clip or self.opacity != 1:
            parts.append(repr((self.transform, self.clip, self.opacity)))
        return blake2b("|".join(parts).encode(errors="replace"), digest_size=10).hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Group) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)


Item = Group | Path | GlyphRun | Image


def _fingerprint(item: Item) -> str:
    if isinstance(item, Group):
        return item.digest
    if isinstance(item, GlyphRun):
        font, size, x, y, words, color, stroke = item
        text = "".join([word.key for word in words])
        return f"{font.key}{size:.3f},{x:.3f},{y:.3f}{color[:]}{stroke}{text}"
    return repr(item)


def rebuilt(group: Group, change: Callable[[Item], Item | None]) -> Group:
    """The group with each of its own items changed, or dropped where `change` gives None."""
    items = tuple(new for item in group.items if (new := change(item)) is not None)
    return Group(items, group.transform, group.clip, group.opacity, group.label)
