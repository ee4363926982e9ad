"""Whatever a game says, no viewer, terminal or spreadsheet program obeys it."""

import csv
import json
import re
from xml.etree import ElementTree

import pypdf
import pytest

from tests.support import run, write_game

LOUD = "=1+1\"'><script>x()</script>]]>&x; ) /JS (x\x1b]0;x\x07\x9b\u202e\ufffe [/b]"
Q = json.dumps(LOUD)
GAME = f"""
title: {Q}
subtitle: {Q}
credits: {Q}
language: {Q}
players: 2
roles: [{Q}, Other]
variants: {{usual: {{name: {Q}}}, other: {{}}}}
components:
  deck: {{kind: card, name: {Q}, note: {Q}, data: [{{name: {Q}, text: {Q}, {Q}: {Q}}}]}}
  {Q}: {{kind: token, per: player}}
setup:
  - {{give: deck, into: {Q}, say: {Q}}}
  - {{need: {Q}, count: 1, why: {Q}}}
checks: [{{that: 1 == 2, otherwise: {Q}, warn: true}}]
"""
RULES = f"""# {LOUD}

[a](javascript:x()) [b](file:///x) <a href="javascript:x()">c</a> [d](<https://example.com/) /JS (>)

{{{{ components() }}}}

{{{{ setup() }}}}
"""
OBEYED = re.compile("[\0-\x09\x0b-\x1f\x7f-\x9f\u202e]")


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("loud"), GAME, {"rules.md": RULES})


@pytest.fixture(scope="module")
def written(game):
    for index, command in enumerate(("build", "export --to cut", "export --to mpc --only deck")):
        result = run(*command.split(), game, "--force", "-o", game / "out" / str(index))
        assert (result.exit_code, OBEYED.findall(result.output)) == (0, []), result.output
    return game / "out"


@pytest.mark.parametrize(
    "command", ["check", "check --explain deck", "list", "list --format markdown", "stats"]
)
def test_the_terminal_gets_no_control_codes(game, command):
    output = run(*command.split(), game).output
    assert "<script>" in output.replace("\\", "") and not OBEYED.findall(output)


def test_svg_and_html_gain_no_markup(written):
    files = list(written.rglob("*.svg"))
    assert len(files) > 4
    for file in files:
        assert not [each for each in ElementTree.parse(file).iter() if "script" in each.tag]
    page = (written / "0" / "rulebook.html").read_text("utf-8")
    assert "&lt;script&gt;" in page
    assert not re.search(r'<script|href="(?!#|https://example.com/)', page)


def test_a_pdf_gains_no_action(written):
    files = list(written.rglob("*.pdf"))
    assert len(files) == 3
    for file in files:
        reader = pypdf.PdfReader(file, strict=True)
        assert "<script>x()</script>" in reader.metadata.title
        links = [each.get_object() for page in reader.pages for each in page.get("/Annots", ())]
        for action in (link["/A"] for link in links if "/A" in link):
            assert "/JS" not in action and action["/URI"].startswith("https://example.com/")


def test_a_csv_file_holds_no_formula(written):
    (file,) = written.rglob("*.csv")
    cells = [cell for row in csv.reader(file.read_text("utf-8-sig").splitlines()) for cell in row]
    assert any("=1+1" in cell for cell in cells)
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
