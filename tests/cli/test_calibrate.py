import re

import numpy as np
import pytest

import pnp
from pnp.base.units import PT
from pnp.kit.settings import settings_file
from tests.impose.shapes import scan
from tests.support import manifest, pdf, run, write_game


@pytest.fixture(autouse=True)
def _own_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_CONFIG_DIR", str(tmp_path / "réglages"))


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_line_that_coincides_names_the_offset_that_cancels_the_drift(tmp_path, flip):
    assert run("calibrate", "-o", tmp_path, "--flip", flip).exit_code == 0
    sheet, per_mm = tmp_path / "calibration.pdf", 12
    front, back = (scan(sheet, n, per_mm)[..., 0] < 128 for n in (0, 1))
    through = front[:, ::-1] if flip == "long" else front[::-1]
    drifted = np.roll(back, (-6, 15), (0, 1))  # the printer puts backs 1.25 right and 0.5 up
    text = pdf(sheet)[1].get_textpage()
    numbers = []
    for found in re.finditer(r"(?<!\S)-?\d(\.\d+)?(?!\S)", text.get_text_range()):
        first, last = (text.get_charbox(at) for at in (found.start(), found.end() - 1))
        x, y = (first[0] + last[2]) / 2 * PT, 297 - (last[1] + last[3]) / 2 * PT
        numbers.append((float(found[0]), x + 1.25, y - 0.5))
    readings = []
    for axis, strip in enumerate((np.s_[410:710, :], np.s_[825:, 225:525])):
        both = np.zeros_like(back)
        both[strip] = (through & drifted)[strip]
        lines = both.sum(axis=axis) > 4 * per_mm
        at = np.flatnonzero(np.convolve(lines, np.ones(2), "same") == 2).mean() / per_mm
        own = [each for each in numbers if (each[2] < 63) == (axis == 0)]
        readings.append(min(own, key=lambda each: abs(each[1 + axis] - at))[0])
    assert readings == [-1.25, 0.5]


def test_saved_settings_serve_the_command_but_never_the_library(tmp_path):
    game = write_game(tmp_path / "game", "components: {deck: {kind: card, back: {text: Rear}}}")
    assert run("calibrate", "--save", "--paper", "letter").exit_code == 0
    assert run("calibrate", "--save", "--offset", "-1,0.5", "--margin", "5").exit_code == 0
    result = run("build", game, "-o", tmp_path / "a", "--margin", "4")
    assert "saved settings: --paper letter --offset -1,0.5" in result.stdout
    built = manifest(tmp_path / "a")
    assert (built["paper"]["width"], built["options"]["offset"]) == (215.9, [-1, 0.5])
    assert built["options"]["margins"]["top"] == 4
    pnp.build(game, tmp_path / "b")
    assert manifest(tmp_path / "b")["paper"]["width"] == 210
    assert run("calibrate", "--forget").exit_code == 0
    assert not settings_file().exists()


def test_bad_settings_are_never_saved():
    assert run("calibrate", "--save", "--paper", "a44").exit_code == 2
    assert not settings_file().exists()


@pytest.mark.parametrize("text", ["paper = ", 'papr = "a4"', "margin = 500", "offset = [1]"])
def test_a_spoiled_settings_file_is_named_and_can_be_forgotten(tmp_path, text):
    settings_file().parent.mkdir()
    settings_file().write_text(text)
    result = run("calibrate", "-o", tmp_path)
    assert result.exit_code == 2 and "settings.toml" in result.stderr
    assert run("calibrate", "--forget").exit_code == 0


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("linux", "xdg"), ("win32", "roaming"), ("darwin", "Application Support")],
)
def test_each_system_has_its_usual_folder(monkeypatch, platform, folder):
    monkeypatch.delenv("PNP_CONFIG_DIR")
    monkeypatch.setenv("XDG_CONFIG_HOME", "xdg")
    monkeypatch.setenv("APPDATA", "roaming")
    monkeypatch.setattr("sys.platform", platform)
    assert settings_file().parts[-3:] == (folder, "pnp", "settings.toml")
