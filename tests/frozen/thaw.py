"""No font file is committed, so a frozen game gets bundled fonts under the names that it uses."""

import shutil
import struct
from pathlib import Path

from pnp.text.font_files import bundled_files

HERE = Path(__file__).parent
FONTS = {
    "plain": "Lilita One",
    "bold": "Black Ops One",
    "italic": "Permanent Marker",
    "both": "Press Start 2P",
}


def collection(fonts):
    """A .ttc file: the fonts end to end, with their tables' offsets moved along."""
    data = bytearray(struct.pack(">4sII", b"ttcf", 0x10000, len(fonts)) + bytes(4 * len(fonts)))
    for index, font in enumerate(fonts):
        start = len(data)
        struct.pack_into(">I", data, 12 + 4 * index, start)
        data += font + bytes(-len(font) % 4)
        for table in range(int.from_bytes(font[4:6])):
            at = start + 20 + 16 * table
            struct.pack_into(">I", data, at, start + int.from_bytes(data[at : at + 4]))
    return data


def thawed(folder, frozen=HERE / "format-1"):
    """A copy of the frozen game, with the font files that its theme names."""
    shutil.copytree(frozen, folder, dirs_exist_ok=True)
    fonts = {name: bundled_files(family)[0].read_bytes() for name, family in FONTS.items()}
    (folder / "fonts").mkdir(exist_ok=True)
    for name, data in fonts.items():
        (folder / f"fonts/{name}.ttf").write_bytes(data)
    (folder / "fonts/pair.ttc").write_bytes(collection([fonts["plain"], fonts["italic"]]))
    return folder
