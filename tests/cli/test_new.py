import json

import jsonschema
import pytest
import yaml
from PIL import Image

from pnp.base.folder import TEMPLATES
from pnp.draw.kinds import KINDS
from pnp.kit.starter import examples
from tests.support import proved, run


def validator(file):
    schema = json.loads(run("schema", file).stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def as_json(text):
    """As an editor reads it: in YAML 1.2 the key `on` is a word, where PyYAML makes it true."""
    return json.loads(json.dumps(yaml.safe_load(text), default=str).replace('"true":', '"on":'))


def test_a_new_game_builds_at_once_and_its_schemas_are_wired_up(tmp_path):
    folder = tmp_path / "sea: trade"
    assert run("new", folder).exit_code == 0
    assert proved(folder).game.title == "Sea: trade"
    for path in (folder / "game.yaml", folder / "layouts/card.yaml"):
        text = path.read_text("utf-8")
        schema = path.parent / text.split("\n")[0].removeprefix("# yaml-language-server: $schema=")
        jsonschema.Draft7Validator(json.loads(schema.read_bytes())).validate(as_json(text))


@pytest.mark.parametrize("into", ["game", "."])
def test_from_a_spreadsheet_gives_the_same_cards_as_the_bare_file(tmp_path, into):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (900, 900), "teal").save(tmp_path / "art/a.png")
    source = tmp_path / "My cards #2.csv"
    source.write_text("Title;Art;Rules;Power;Back\nDrake;art/a.png;Fly.;3;Loot\n")
    assert run("new", tmp_path / into, "--from", source).exit_code == 0
    (bare,), (own,) = proved(source).pieces, proved(tmp_path / into).pieces
    assert (own.front, own.back) == (bare.front, bare.back)
    layout = tmp_path / into / "layouts/card-parts.yaml"
    layout.write_text(layout.read_text().replace("background: paper", "background: white"))
    assert proved(tmp_path / into).pieces[0].front != bare.front


def test_an_example_is_copied(tmp_path):
    assert run("new", tmp_path, "--example", "playing-cards").exit_code == 0
    assert len({piece.front for piece in proved(tmp_path).pieces}) == 54


def test_nothing_is_overwritten_or_half_written(tmp_path):
    (tmp_path / "cards.csv").write_text("name,count\na,two\n")
    for arguments, status in (
        ([tmp_path], 2),
        ([tmp_path / "cards.csv"], 2),
        ([tmp_path / "a", "--example", "no-such-game"], 2),
        ([tmp_path / "a", "--example", "starter", "--from", tmp_path / "cards.csv"], 2),
        ([tmp_path / "a", "--from", tmp_path / "cards.csv"], 1),
        ([tmp_path / "a", "--from", tmp_path / "absent.csv"], 1),
    ):
        assert run("new", *arguments).exit_code == status
    assert [path.name for path in tmp_path.iterdir()] == ["cards.csv"]
    assert (tmp_path / "cards.csv").read_text() == "name,count\na,two\n"


@pytest.mark.parametrize("file", ["game", "layout", "theme"])
def test_every_shipped_file_fits_its_schema(file):
    check = validator(file)
    pattern = "game.yaml" if file == "game" else f"{file}s/*.yaml"
    paths = [path for folder in (TEMPLATES, *examples().values()) for path in folder.glob(pattern)]
    assert paths
    for path in paths:
        error = jsonschema.exceptions.best_match(check.iter_errors(as_json(path.read_bytes())))
        assert not error, (path, error.json_path, error.message[:200])


def test_the_schema_knows_every_kind_and_refuses_strange_keys():
    check = validator("game")

    def valid(**component):
        return check.is_valid({"format": 1, "title": "T", "components": {"a": component}})

    assert valid(kind="card", colour="red", back="same", layout={"elements": [{"text": "a"}]})
    assert not valid(kind="card", layout={"elements": [{"text": "a", "anchor": "middle"}]})
    assert not valid(kind="crad")
    assert not any(valid(kind=kind, sizee="poker") for kind in KINDS)
    assert check.schema["definitions"]["model.Game.components"]["anyOf"][0]["additionalProperties"][
        "properties"
    ]["kind"]["enum"] == list(KINDS)
