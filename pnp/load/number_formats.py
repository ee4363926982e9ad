"""A workbook's numbers as its cells show them: 3, 007, +1, 50%, 1/2 or 10:30."""

import math
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import lru_cache

from pnp.game.cells import Cell
from pnp.load.sheet import Date, Failed, shown_as

# The formats that a file names only by number. All dates print alike, so one stands for each.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    12: "# ?/?",
    13: "# ??/??",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss",
    **dict.fromkeys((14, 15, 16, 17, 22, *range(27, 37), *range(50, 59)), "yyyy-mm-dd"),
}
_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|[0#?][0#?,./]*|h+|m+|s+|.', re.I)


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    """The tokens for positive numbers, then perhaps for negative ones and for zero."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:255]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


@lru_cache(maxsize=4096)
def formatted(value: float, code: str, from_1904: bool = False) -> Cell:
    if not math.isfinite(value):
        return Failed("#NUM!")
    plain, sections = f"{value:.15g}", _sections(code)
    which = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    tokens = sections[which]
    letters = {t.strip("[]")[0].lower() for t in tokens if re.fullmatch(r"(?i)\[?[dyhms]+\]?", t)}
    if letters & {"d", "y"} or letters == {"m"}:
        return _date(value, from_1904)
    if letters and 0 <= value < 1e6:
        return _time(value, tokens)
    digits = [token for token in tokens if token[0] in "0#?" or token.lower() == "general"]
    if digits and "/" in digits[-1]:
        return shown_as(value, _fraction(value))
    if len(digits) != 1 or abs(value) >= 1e15 or re.search(r"\[[<>=]", code):
        return shown_as(value, plain)
    figure = _figure(abs(value) * (100 if "%" in tokens else 1), digits[0])
    text = "".join(figure if token is digits[0] else _literal(token) for token in tokens).strip()
    return shown_as(value, f"-{text}" if value < 0 and not which else text)


def _literal(token: str) -> str:
    if currency := re.match(r"\[\$([^-\]]*)", token):
        return currency[1]
    return "" if token[0] in "[_*@" else token.strip('"').removeprefix("\\")


def _figure(value: float, digits: str) -> str:
    if digits.lower() == "general":
        return f"{value:.15g}"
    whole, _, decimals = digits.partition(".")
    places = min(len(decimals), 10)
    rounded = Decimal(f"{value:.15g}").quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _date(days: float, from_1904: bool) -> Cell:
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    try:
        moment = start + timedelta(seconds=round(days * 86400))
    except OverflowError:
        return Failed("a date out of range")
    return Date(str(moment).removesuffix(" 00:00:00"))


def _time(days: float, tokens: list[str]) -> str:
    minutes, seconds = divmod(round(days * 86400), 60)
    hours = minutes // 60
    half_day = any(token.lower() == "am/pm" for token in tokens)
    parts = {"h": (hours - 1) % 12 + 1 if half_day else hours, "m": minutes % 60, "s": seconds}
    text = ""
    for token in tokens:
        unit = token.strip("[]").lower()
        if re.fullmatch("h+|m+|s+", unit):
            text += str(minutes if token[:2] == "[m" else parts[unit[0]]).zfill(len(unit))
        else:
            text += ("PM" if hours % 24 > 11 else "AM") if unit == "am/pm" else _literal(token)
    return text


def _fraction(value: float) -> str:
    whole, rest = divmod(Fraction(abs(value)).limit_denominator(999), 1)
    return "-" * (value < 0) + (" ".join(str(part) for part in (whole, rest) if part) or "0")
