"""Writing small games, running the command, and measuring what comes out."""

import io
import json
import textwrap
from pathlib import Path

import numpy as np
import pypdfium2
import resvg_py
from PIL import Image
from typer.testing import CliRunner

import pnp
from pnp.base.folder import EXAMPLES
from pnp.cli.main import app
from pnp.kit.proof import open_game, prove

ROOT = Path(__file__).parent.parent
GAMES = sorted(path.parent for path in EXAMPLES.glob("*/game.yaml"))


def write_game(folder, text, files=None):
    """game.yaml with `format` and `title` added at its end, so that line numbers stay as typed."""
    text = textwrap.dedent(text).strip("\n") + "\n"
    for name, value in (("format", 1), ("title", "Test")):
        if f"\n{name}:" not in f"\n{text}":
            text += f"{name}: {value}\n"
    for name, content in {"game.yaml": text, **(files or {})}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def run(*arguments):
    """The command line, in this process. A traceback fails the test."""
    return CliRunner().invoke(app, [str(each) for each in arguments], catch_exceptions=False)


def problems(game):
    return pnp.check(game).problems


def codes(game):
    return [problem.code for problem in problems(game)]


def proved(game):
    """A game's proof, which must have no problem at all."""
    proof = prove(open_game(Path(game)))
    assert not proof.problems, "\n".join(map(str, proof.problems))
    return proof


def manifest(folder):
    return json.loads((folder / "manifest.json").read_bytes())


def pdf(source):
    return pypdfium2.PdfDocument(source if isinstance(source, bytes) else source.read_bytes())


def pdf_texts(source):
    return [page.get_textpage().get_text_bounded() for page in pdf(source)]


def pdf_pixels(source, page=0, per_mm=10):
    """RGB rows, at `per_mm` pixels a millimetre."""
    image = pdf(source)[page].render(per_mm * 25.4 / 72).to_pil()
    return np.asarray(image.convert("RGB")).astype(int)


def svg_pixels(svg, per_mm=10):
    png = resvg_py.svg_to_bytes(svg_string=svg, dpi=per_mm * 25.4, background="white")
    return np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGB")).astype(int)


def difference(one, other):
    """The share of pixels that differ plainly. Renderers may round the size differently."""
    assert np.abs(np.subtract(one.shape, other.shape)).max() <= 1, (one.shape, other.shape)
    height, width, _ = np.minimum(one.shape, other.shape)
    return (np.abs(one[:height, :width] - other[:height, :width]).max(axis=2) > 96).mean()
