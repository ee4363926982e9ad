"""Lengths and sizes. Inside pnp every length is in millimetres."""

import re
from typing import NamedTuple, NewType

from pnp.base.limits import LENGTH
from pnp.base.problems import suggest

Length = NewType("Length", float)

PT = 25.4 / 72
INCH = 25.4
EPSILON = 1e-6  # an exact fit is a fit, whatever rounding did to it

_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": PT}
_NUMBER = r"(\d{1,9}(?:\.\d*)?|\.\d+)"
_TERM = re.compile(rf'\s*([+-]?)\s*{_NUMBER}\s*(mm|cm|in|"|pt|%w|%h|%)?\s*', re.I)

CARD_SIZES = {
    "poker": (63.5, 88.9),
    "trading": (63.0, 88.0),
    "bridge": (57.15, 88.9),
    "us": (56.0, 87.0),
    "euro": (59.0, 92.0),
    "mini": (44.45, 63.5),
    "mini-us": (41.0, 63.0),
    "mini-euro": (44.0, 68.0),
    "micro": (31.75, 44.45),
    "tarot": (69.85, 120.65),
    "small-square": (63.5, 63.5),
    "square": (70.0, 70.0),
    "large-square": (88.9, 88.9),
    "jumbo": (88.9, 139.7),
    "japanese": (59.0, 86.0),
}


class Measure(NamedTuple):
    """A length that may depend on the box around it: `100% - 4mm`."""

    mm: float = 0.0
    along: float = 0.0  # share of the box along the measure's own axis
    of_width: float = 0.0
    of_height: float = 0.0

    def across(self, width: float, height: float) -> float:
        return self.mm + (self.along + self.of_width) * width + self.of_height * height

    def down(self, width: float, height: float) -> float:
        return self.mm + self.of_width * width + (self.along + self.of_height) * height

    def within(self, width: float, height: float) -> float:
        """For lengths with no axis, such as a radius: a plain % is of the shorter side."""
        shares = self.along * min(width, height) + self.of_width * width + self.of_height * height
        return self.mm + shares


class Margins(NamedTuple):
    top: Measure
    right: Measure
    bottom: Measure
    left: Measure


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width, 2):g} x {round(self.height, 2):g} mm"


def parse_measure(text: str) -> Measure:
    sums = dict.fromkeys(("mm", "%", "%w", "%h"), 0.0)
    position = 0
    while position < len(text) or not position:
        term = _TERM.match(text, position)
        if not term or (position and not term[1]):
            raise ValueError(f"'{text}' is not a length. Write it like 12mm, 0.5in, 9pt or 50%.")
        amount, unit = float(term[1] + term[2]), (term[3] or "").lower()
        if not unit and amount:
            raise ValueError(f"'{text}' has no unit. Write {term[2]}mm, {term[2]}pt or {term[2]}%.")
        if unit.startswith("%"):
            sums[unit] += amount / 100
        else:
            sums["mm"] += amount * _UNITS.get(unit, 0)
        position = term.end()
    if abs(sums["mm"]) > LENGTH.most or any(abs(sums[u]) > 100 for u in ("%", "%w", "%h")):
        raise ValueError(
            f"'{text}' passes the limit of {LENGTH.most:,} {LENGTH.what}. Check its unit."
        )
    return Measure(*sums.values())


def parse_length(text: str) -> Length:
    measure = parse_measure(text)
    if any(measure[1:]):
        raise ValueError(f"'{text}' must be a fixed length here. Write one such as 12mm.")
    if measure.mm < 0:
        raise ValueError(f"'{text}' cannot be negative. Remove the minus sign.")
    return Length(measure.mm)


def parse_margins(text: str) -> Margins:
    """One length for all sides, two for the ends and the sides, or four clockwise from the top."""
    sides = [parse_measure(side) for side in re.sub(r"\s+([+-])\s+", r"\1", text).split()]
    if len(sides) not in (1, 2, 4):
        raise ValueError(f"'{text}' should be one, two or four lengths. Write 3mm, or 2mm 4mm.")
    return Margins(*sides * (4 // len(sides)))


def parse_size(text: str, presets: dict[str, tuple[float, float]] = CARD_SIZES) -> Size:
    """A preset (which `landscape` turns), one length, or two: `63x88mm`."""
    name = re.sub(r"[\s_]+", "-", text.strip().lower())
    if preset := presets.get(name.removesuffix("-landscape")):
        return Size(*(preset[::-1] if name.endswith("-landscape") else preset))
    if not re.match(r"\s*[\d.]", text):
        raise ValueError(f"'{text}' is not a size such as 63x88mm. {suggest(name, presets)}")
    sides = re.split(r"\s*[x×]\s*", text.strip().lower())
    if len(sides) > 2:
        raise ValueError(f"'{text}' is not a size. Write it like 63x88mm.")
    if re.fullmatch(_NUMBER, sides[0]) and len(sides) == 2:
        sides[0] += sides[1].lstrip("0123456789. ")
    size = Size(parse_length(sides[0]), parse_length(sides[-1]))
    if min(size) < 1:
        raise ValueError(f"'{text}' is too small to cut out. Make each side 1 mm or more.")
    return size
