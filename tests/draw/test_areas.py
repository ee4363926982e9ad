"""A board's areas stay plain to see: their names, and their textures in low ink."""

import numpy as np

from pnp.base.units import PT
from pnp.scene.items import GlyphRun, Group
from tests.support import pdf_pixels, proved, run, write_game

BOARD = """
components:
  park: {{kind: board, columns: 6, rows: 3, cell: 20mm, title: none, show_legend: false, {more}}}
"""


def sizes(item):
    if isinstance(item, Group):
        return [size for each in item.items for size in sizes(each)]
    return [item.size] if isinstance(item, GlyphRun) else []


def test_a_region_is_named_in_eight_point(tmp_path):
    write_game(tmp_path, BOARD.format(more="regions: {West: 'A1:C3', Far East: 'D1:F3'}"))
    (board,) = proved(tmp_path).pieces
    assert {round(size / PT, 1) for size in sizes(board.front)} == {8}


def test_an_icon_as_a_texture_stays_pale_in_low_ink(tmp_path):
    def mid_tones(pattern):
        legend = f"legend: {{lawn: {{cells: all, color: '#c2e8b8', pattern: {pattern}}}}}"
        game = write_game(tmp_path / pattern, BOARD.format(more=legend))
        assert run("build", game, "-o", game / "out", "--ink", "low").exit_code == 0
        return np.sum(pdf_pixels(game / "out" / "print.pdf", per_mm=4).mean(axis=2) < 205)

    assert mid_tones("clover") < 1.2 * mid_tones("none")
