"""The `pnp` command. Each command's module imports the work only when it runs."""

import gc
import io
import sys

import typer

from pnp.cli import build, check

app = typer.Typer(
    help="Describe a board game once; print its cards, boards, tokens and rulebook, checked.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command("check")(check.check)
app.command("build")(build.build)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack the game's letters
    # A build makes many small objects and frees few, so frequent collection only costs time.
    gc.set_threshold(200_000, 50, 100)
    app(prog_name="pnp")
