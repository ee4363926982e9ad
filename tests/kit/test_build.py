import json
from collections import Counter

import numpy as np
import pytest
from pypdf import PdfReader

import pnp
from tests.support import manifest, pdf, pdf_pixels, pdf_texts, run, write_game

RULES = {
    "rules.md": "".join(f"# Part{n}\n\n" + "Move a ship one space.\n\n" * 22 for n in range(4))
}
SOLID = """
layouts: {solid: {background: "#c00000"}}
components:
  deck: {kind: card, size: poker, layout: solid}
"""


def deck(folder, count, back=True, files=None):
    rows = "".join(f"Card{n}x,1\n" for n in range(count))
    text = f"components:\n  deck: {{kind: card, data: deck.csv{', back: {text: Rear}' * back}}}"
    return write_game(folder / "game", text, {"deck.csv": f"name,count\n{rows}", **(files or {})})


def built(game, *options):
    folder = game.parent / "out"
    result = run("build", game, "-o", folder, "--format", "pdf", *options)
    assert result.exit_code == 0, result.output
    return folder, result.stdout


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_poker_card_measures_true_where_the_manifest_says(tmp_path, paper):
    folder, _ = built(write_game(tmp_path / "game", SOLID), "--paper", paper, "--margin", "6.35")
    page = pdf(folder / "print.pdf")[0]
    side = manifest(folder)["pieces"][0]["front"]
    per_mm = 50
    for axis, (start, length) in enumerate((("x", "width"), ("y", "height"))):
        # A thin strip across the card, drawn finely.
        width, height = page.get_size()
        crop = ((0, height - 122, 0, 120), (120, 0, width - 122, 0))[axis]
        pixels = np.asarray(page.render(per_mm * 25.4 / 72, crop=crop).to_pil().convert("RGB"))
        line = pixels[5] if axis == 0 else pixels[:, 5]
        red = np.flatnonzero((line[:, 0] > 180) & (line[:, 1] < 128))
        assert len(red) / per_mm == pytest.approx((63.5, 88.9)[axis], abs=0.05)
        assert (red[0] / per_mm, len(red) / per_mm) == pytest.approx(
            (side[start], side[length]), abs=0.05
        )


@pytest.mark.parametrize(
    ("count", "paper"),
    [(1, "a4"), (8, "a4"), (9, "letter"), (10, "a4"), (18, "letter"), (288, "a4")],
)
def test_a_deck_loses_no_card_and_gains_no_sheet(tmp_path, count, paper):
    folder, summary = built(deck(tmp_path, count), "--paper", paper)
    texts, sheets = pdf_texts(folder / "print.pdf"), -(-count // 9)
    assert len(texts) == 2 * sheets
    assert f"on {sheets} sheet" in summary and "flip on the long edge" in summary
    pieces = manifest(folder)["pieces"]
    assert [each["name"] for each in pieces] == [f"Card{n}x" for n in range(count)]
    assert all(each["name"] in texts[each["front"]["page"] - 1] for each in pieces)
    assert [text.count("Rear") for text in texts[1::2]] == [
        min(9, count - n) for n in range(0, count, 9)
    ]


def test_each_design_appears_exactly_its_count(tmp_path):
    text = """
    layouts: {plain: {elements: [{text: "{{ name }}"}]}}
    components:
      deck: {kind: card, layout: plain, data: [{name: Wolf, count: 11}, {name: Hare, count: 2}]}
      disc: {kind: token, layout: plain, size: 30mm, data: [{name: Mole, count: 5}]}
    """
    folder, _ = built(write_game(tmp_path / "game", text))
    words = " ".join(pdf_texts(folder / "print.pdf"))
    expected = {"Wolf": 11, "Hare": 2, "Mole": 5}
    assert {name: words.count(name) for name in expected} == expected
    assert Counter(each["name"] for each in manifest(folder)["pieces"]) == expected


@pytest.mark.parametrize(("back", "options"), [(False, []), (True, ["--backs", "none"])])
def test_without_backs_there_are_no_blank_pages(tmp_path, back, options):
    folder, summary = built(deck(tmp_path, 10, back), *options)
    reader = PdfReader(folder / "print.pdf")
    assert len(reader.pages) == 2 and "one-sided" in summary
    assert reader.viewer_preferences["/Duplex"] == "/Simplex"
    assert {each["back"] for each in manifest(folder)["pieces"]} == {None}


def test_split_files_hold_the_same_pages(tmp_path):
    folder, _ = built(deck(tmp_path, 10), "--split")
    texts = pdf_texts(folder / "print.pdf")
    assert pdf_texts(folder / "print-fronts.pdf") == texts[::2]
    assert pdf_texts(folder / "print-backs.pdf") == texts[1::2]


def test_icons_are_credited_on_the_sheets_and_in_the_manifest(tmp_path):
    game = write_game(tmp_path / "game", "components: {deck: {kind: card, icon: fire, count: 9}}")
    folder, _ = built(game)
    (credit,) = manifest(folder)["credits"]
    assert credit[:25] in pdf_texts(folder / "print.pdf")[0]
    built(game, "--paper", "191x267mm", "--margin", "0")
    assert (folder / "credits.txt").read_text("utf-8") == f"{credit}\n"


def test_a_large_board_lists_its_tiles_and_is_also_written_whole(tmp_path):
    text = "components: {sea: {kind: board, grid: square, columns: 4, rows: 3, cell: 90mm}}"
    folder, summary = built(write_game(tmp_path / "game", text))
    (sea,) = manifest(folder)["pieces"]
    whole = sea["whole"]
    assert len(sea["tiles"]) > 1 and "copy shop" in summary
    area = sum(tile["core"]["width"] * tile["core"]["height"] for tile in sea["tiles"])
    assert area == pytest.approx(whole["width"] * whole["height"], rel=1e-4)
    size = np.multiply(pdf(folder / whole["file"])[0].get_size(), 25.4 / 72)
    assert size == pytest.approx([whole["width"], whole["height"]], abs=0.01)


def test_a_piece_too_large_fails_check_and_even_a_forced_build(tmp_path):
    game = write_game(tmp_path, "components:\n  poster: {kind: card, size: 250x300mm, text: Hello}")
    (problem,) = pnp.check(game).problems
    assert (problem.code, problem.line) == ("too-large", 2)
    assert pnp.check(game, paper="a3").ok
    result = run("build", game, "-o", tmp_path / "out", "--force")
    assert result.exit_code == 1 and result.stderr.count("too-large") == 1
    assert not (tmp_path / "out").exists()


def test_force_builds_despite_errors_that_allow_drawing(tmp_path):
    text = "players: 2\ncomponents: {coin: {kind: token}}\nsetup: [{give: coin, to: each}]"
    game = write_game(tmp_path, text)
    with pytest.raises(pnp.GameError):
        pnp.build(game, tmp_path / "out")
    kit = pnp.build(game, tmp_path / "out", force=True)
    assert "short" in [problem.code for problem in kit.problems]
    assert (kit.pieces, kit.sheets) == (1, 1)


def test_the_default_kit_is_complete_and_reproducible(tmp_path, monkeypatch):
    game = deck(tmp_path, 2, files={"rules.md": "# Aim\n\nWin."})
    monkeypatch.chdir(tmp_path)
    first, second = pnp.build(game), pnp.build(game, "again")
    names = {file.relative_to("output/game").as_posix() for file in first.files}
    assert names >= {"print.pdf", "rulebook.pdf", "rulebook.html", "manifest.json"}
    assert names >= {"svg/sheets/page-002.svg", "svg/rulebook/page-001.svg"}
    assert [f.read_bytes() for f in first.files] == [f.read_bytes() for f in second.files]


def test_pngs_report_their_progress(tmp_path):
    seen = []
    game = deck(tmp_path, 2, back=False)
    kit = pnp.build(
        game, tmp_path / "out", formats="png", dpi=50, progress=lambda *n: seen.append(n)
    )
    assert seen[-1] == (2, 2)
    assert Counter(file.suffix for file in kit.files) == {".png": 2, ".json": 1}


def test_a_booklet_is_set_at_half_the_sheet(tmp_path):
    folder, summary = built(deck(tmp_path, 1, files=RULES), "--booklet")
    pages = pdf(folder / "rulebook-booklet.pdf")
    assert len(pages) % 2 == 0 and "long edge; fold the stack" in summary
    assert np.multiply(pages[0].get_size(), 25.4 / 72) == pytest.approx([297, 210], abs=0.01)
    assert " ".join(pdf_texts(folder / "rulebook-booklet.pdf")).count("Move a ship") == 88


def test_a_game_without_rules_gets_a_set_up_sheet_on_request(tmp_path):
    game = deck(tmp_path, 3)
    assert not (built(game)[0] / "rulebook.pdf").exists()
    assert "Deck cards" in pdf_texts(built(game, "--setup-sheet")[0] / "rulebook.pdf")[0]


@pytest.mark.parametrize(
    "options",
    [
        "--paper a44",
        "--paper 10x10mm",
        "--paper 9000x9000mm",
        "--margin 1,2,3",
        "--margin 200",
        "--margin=-1",
        "--margin 5%",
        "--backs both",
        "--flip side",
        "--bleed 6mm",
        "--bleed nan",
        "--offset 1",
        "--offset 99,0",
        "--ink none",
        "--format docx",
        "--dpi 0",
        "--only decks",
        "--players 7",
        "--players 0",
        "--variant big",
        "--changed-since nowhere.json",
        "--booklet",
        "--registration --backs fold",
    ],
)
def test_a_bad_option_is_wrong_usage_and_writes_nothing(tmp_path, options):
    result = run("build", deck(tmp_path, 1), "-o", tmp_path / "out", *options.split())
    assert result.exit_code == 2 and result.stderr.startswith("error: ")
    assert not (tmp_path / "out").exists()


def test_the_manifest_has_a_format_and_the_fixed_fields(tmp_path):
    folder, _ = built(deck(tmp_path, 1), "--flip", "short")
    content = json.loads((folder / "manifest.json").read_text("ascii"))
    (card,) = content["pieces"]
    assert content["format"] == 1
    assert card["front"] == {
        "page": 1,
        "x": 9.75,
        "y": 15.15,
        "width": 63.5,
        "height": 88.9,
        "rotation": 0,
    }
    assert card["back"] == {**card["front"], "page": 2, "y": 192.95, "rotation": 180}
    assert pdf_pixels(folder / "print.pdf", 1, 1)[200:275, 15:70].mean() < 200
