"""A game reads its own folder, and nothing else."""

import io
import json
import socket

import pytest
from PIL import Image

import pnp
from pnp.text.font_files import bundled_files
from tests.support import codes, run, write_game

CARD = "components: {a: {kind: card}}\n"
BOARD = "components: {a: {kind: board, cell: 20mm, %s}}"
LAYOUT = "components: {a: {kind: card, layout: {elements: [%s]}}}"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">%s</svg>'

# Each way to name a file, with @ for the decoys' folder: game.yaml, then rules.md.
NAMINGS = [
    ("components: {a: {kind: card, data: '@/a.csv'}}", ""),
    (CARD + "tables: {t: '@/a.csv'}", ""),
    (BOARD % "map: '@/map.csv', legend: {g: grass}", ""),
    (BOARD % "map: gg, legend: {g: {image: '@/a.png'}}", ""),
    (BOARD % "map: gg, legend: {g: {icon: '@/a.svg'}}", ""),
    (BOARD % "rows: 2, columns: 2, image: '@/a.png'", ""),
    ("components: {a: {kind: card, layout: '@/layout.yaml'}}", ""),
    ("components: {a: {kind: card, layout: {extends: '@/layout.yaml'}}}", ""),
    ("components: {a: {kind: card, back: {image: '@/a.png'}}}", ""),
    ("components: {a: {kind: card, data: [{name: A, art: '@/a.png'}]}}", ""),
    ("components: {a: {kind: token, icon: '@/a.svg'}}", ""),
    (LAYOUT % "{use: '@/layout.yaml'}", ""),
    (LAYOUT % "{image: \"{{ '@' }}/a.png\"}", ""),
    (LAYOUT % "{pattern: '@/a.svg'}", ""),
    (LAYOUT % "{text: A, font: '@/a.ttf'}", ""),
    (CARD + "theme: '@/theme.yaml'", ""),
    (CARD + "theme: {fonts: {display: '@/a.ttf'}}", ""),
    (LAYOUT % "{text: '**A**'}" + "\ntheme: {fonts: {text: {font: Bitter, bold: '@/a.ttf'}}}", ""),
    (LAYOUT % "{text: 猫}" + "\ntheme: {fallback: ['@/a.ttf']}", ""),
    (CARD + "keywords: {Fly: {icon: '@/a.svg'}}", ""),
    (LAYOUT % "{icon: a}" + "\nicon_sets: ['@']", ""),
    (LAYOUT % "{icon: a}" + "\nicon_sets: ['@/icons.json']", ""),
    (CARD + "icon: '@/a.svg'", "Play."),
    (CARD + "rulebook: {image: '@/a.png'}", "Play."),
    (CARD, "![A](<@/a.png>)"),
    (CARD, '<img src="@/a.png">'),
]


@pytest.fixture(scope="module")
def decoys(tmp_path_factory):
    png = io.BytesIO()
    Image.new("RGB", (700, 700), "red").save(png, "PNG")
    files = {
        "a.csv": "name\nDecoy\n",
        "map.csv": "g,g\ng,g\n",
        "a.png": png.getvalue(),
        "a.svg": SVG % '<rect width="9" height="9"/>',
        "a.ttf": bundled_files("Lilita One")[0].read_bytes(),
        "layout.yaml": "elements: [{text: Decoy}]",
        "theme.yaml": "colors: {primary: navy}",
        "icons.json": json.dumps({"prefix": "x", "icons": {"a": {"body": '<circle r="5"/>'}}}),
        "rules.md": "Decoy",
    }
    return write_game(tmp_path_factory.mktemp("decoys"), CARD, files)


def naming(folder, index, where):
    text, rules = (each.replace("@", where) for each in NAMINGS[index])
    return write_game(folder, text, {"rules.md": rules} if rules else {})


@pytest.mark.parametrize("index", range(len(NAMINGS)))
def test_no_key_leads_outside_unless_allowed(tmp_path, decoys, index):
    (tmp_path / "link").symlink_to(decoys, target_is_directory=True)
    for where in (f"../{decoys.name}", decoys.as_posix(), "link"):
        assert "outside-folder" in codes(naming(tmp_path, index, where)), where
    allowed = {problem.code for problem in pnp.check(tmp_path, allow=[decoys]).problems}
    assert not allowed & {"outside-folder", "missing-file"}


@pytest.mark.parametrize(
    ("link", "target", "text"),
    [
        ("game.yaml", "game.yaml", CARD),
        ("rules.md", "rules.md", CARD),
        ("layouts/own.yaml", "layout.yaml", "components: {a: {kind: card, layout: own}}"),
        ("themes/own.yaml", "theme.yaml", CARD + "theme: own"),
        ("icons/a.svg", "a.svg", LAYOUT % "{icon: a}" + "\nicon_sets: [icons]"),
    ],
)
def test_a_file_that_is_found_unasked_may_not_be_a_link(tmp_path, decoys, link, target, text):
    write_game(tmp_path, text, {link: ""})
    (tmp_path / link).unlink()
    (tmp_path / link).symlink_to(decoys / target)
    assert "outside-folder" in codes(tmp_path)


def test_force_does_not_open_the_door(tmp_path, decoys):
    game = write_game(tmp_path, LAYOUT % f"{{image: '{decoys.as_posix()}/a.png'}}")
    assert run("build", game, "--force", "-o", tmp_path / "out").exit_code == 0
    assert b"/Image" not in (tmp_path / "out" / "print.pdf").read_bytes()


@pytest.mark.parametrize(
    "rules",
    [
        "{% include '@/rules.md' %}",
        "{{ game.__class__ }}",
        "{{ ''.__class__.__mro__ }}",
        "{{ range.__globals__ }}",
        "{{ '{0.__class__}'.format(1) }}",
        "{{ setup | attr('_calls') }}",
        "{{ [1] | map(attribute='__class__') | list }}",
        "{{ namespace().__init__ }}",
        "{% for n in [1] %}{{ loop.cycle.__func__ }}{% endfor %}",
    ],
)
def test_a_template_reaches_only_data(tmp_path, decoys, rules):
    game = write_game(tmp_path, CARD, {"rules.md": rules.replace("@", decoys.as_posix())})
    assert not pnp.check(game).ok


def test_a_game_never_reaches_the_network(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        for index in range(len(NAMINGS)):
            assert codes(naming(tmp_path / str(index), index, address)), NAMINGS[index]
        for svg in (
            SVG % f'<image href="{address}/a.png"/>',
            SVG % f'<filter id="f"><feImage href="{address}/a.png"/></filter>',
            SVG % f"<style>@font-face {{src: url({address}/a.ttf)}}</style><text>a</text>",
            f'<!DOCTYPE svg SYSTEM "{address}/a.dtd">' + SVG % '<text y="5">a</text>',
            f'<?xml-stylesheet href="{address}/a.css"?>' + SVG % '<text y="5">a</text>',
        ):
            game = write_game(tmp_path / "svg", LAYOUT % "{image: a.svg}", {"a.svg": svg})
            assert address not in "".join(
                file.read_bytes().decode("latin-1")
                for file in pnp.build(game, game / "out", force=True).files
                if file.suffix in (".svg", ".pdf")
            )
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
