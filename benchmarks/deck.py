"""The benchmark deck: distinct 63 x 88 mm cards with a frame, a title, a cost, a photograph,
an SVG icon and 25 to 45 words of rules, nine to an A4 page.

    python benchmarks/deck.py FOLDER CARDS
"""

import cmath
import csv
import random
import shutil
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

HERE = Path(__file__).parent
PHOTOS, PHOTO_SIZE = 12, (600, 400)
FRAMES = ("#b03030", "#2060a0", "#308040", "#a07010", "#703090", "#406070")
FIRST = ("Iron", "Wild", "Dark", "Swift", "Elder", "Frost", "Ember", "Lost")
SECOND = ("Wolf", "Mage", "Tower", "Rite", "Scout", "Drake", "Oath", "Forge")
VOCABULARY = (
    "draw a card then discard two gain gold when this enters play each opponent loses one life "
    "you may move target unit to an adjacent space at the end of your turn if it has shield "
    "deal damage and return from hand"
).split()


def _photo(dice: random.Random) -> Image.Image:
    """Soft blobs under grain, which compress about as a photograph does."""
    width, height = PHOTO_SIZE
    blobs = Image.new("RGB", PHOTO_SIZE, tuple(dice.randbytes(3)))
    for _ in range(120):
        centre = dice.randrange(width), dice.randrange(height)
        ImageDraw.Draw(blobs).circle(centre, dice.randrange(8, 70), tuple(dice.randbytes(3)))
    grain = Image.frombytes("RGB", PHOTO_SIZE, dice.randbytes(3 * width * height))
    return Image.blend(blobs.filter(ImageFilter.GaussianBlur(2)), grain, 0.08)


def _icon(tips: int, fill: str) -> str:
    turns = (cmath.rect((28, 12)[k % 2], cmath.pi * (k / tips - 0.5)) for k in range(2 * tips))
    points = " ".join(f"{32 + each.real:.1f},{32 + each.imag:.1f}" for each in turns)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64">'
        f'<polygon points="{points}" fill="{fill}" stroke="black" stroke-width="2"/>'
        '<circle cx="32" cy="32" r="6" fill="white"/></svg>'
    )


def _card(number: int, dice: random.Random) -> dict[str, object]:
    rules = " ".join(dice.choices(VOCABULARY, k=dice.randint(25, 45)))
    return {
        "title": f"{dice.choice(FIRST)} {dice.choice(SECOND)} {number}",
        "cost": dice.randint(1, 9),
        "color": dice.choice(FRAMES),
        "art": f"art{dice.randrange(PHOTOS)}.jpg",
        "icon": f"icon{dice.randrange(len(FRAMES))}.svg",
        "rules": f"{rules.capitalize()}.",
    }


def write_deck(folder: Path, cards: int) -> None:
    """cards.csv, its art, and the same layout for pnp and for each peer."""
    dice = random.Random(1)
    shutil.copytree(HERE / "layouts", folder, dirs_exist_ok=True)
    for number in range(PHOTOS):
        _photo(dice).save(folder / f"art{number}.jpg", quality=85)
    for number, fill in enumerate(FRAMES):
        (folder / f"icon{number}.svg").write_text(_icon(number + 3, fill))
    rows = [_card(number, dice) for number in range(1, cards + 1)]
    with (folder / "cards.csv").open("w", newline="") as file:
        table = csv.DictWriter(file, rows[0])
        table.writeheader()
        table.writerows(rows)


if __name__ == "__main__":
    write_deck(Path(sys.argv[1]), int(sys.argv[2]))
