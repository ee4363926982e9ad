"""Which piece a name in rules.md means, and how large a diagram shows it."""

import pytest

from pnp.base.units import Size
from pnp.kit.proof import open_game, prove
from tests.rulebook.books import proof_of, read
from tests.support import write_game

GAME = """
variants:
  printed: All printed
  borrowed: {borrow: {from: catan, parts: {chit: number}}}
components:
  chit:
    kind: token
    data: [{number: 3}, {number: 4}, {number: 9}]
    layout: {elements: [{text: "No. {{ number }}", anchor: center}]}
"""


@pytest.mark.parametrize("variant", ["printed", "borrowed"])
@pytest.mark.parametrize("number", [3, 9])
def test_a_numbered_piece_is_pictured_by_its_number_even_if_borrowed(tmp_path, variant, number):
    write_game(tmp_path, GAME, {"rules.md": f"{{{{ picture('chit {number}') }}}}"})
    proof = prove(open_game(tmp_path).for_variant(variant))
    assert f"No. {number}" in read(proof)
    assert bool(proof.pieces) == (variant == "printed")


@pytest.mark.parametrize(("cell", "shown"), [(30, 15), (60, 15), (80, 20)])
def test_a_diagram_shows_large_cells_at_a_quarter_of_their_size(tmp_path, cell, shown):
    grid = f"{{kind: board, printed: false, columns: 2, rows: 2, cell: {cell}mm}}"
    proof = proof_of(tmp_path, "{{ diagram('sea') }}", f"components: {{sea: {grid}}}")
    assert proof.book.document.blocks[0].draw(Size(80, 80)).width == pytest.approx(2 * shown)
