"""`pnp build`."""

from pathlib import Path
from typing import Annotated

import typer

import pnp
from pnp.cli.options import Allow, Force, GamePath
from pnp.cli.report import reporting, say, show_problems


def build(
    game: GamePath,
    output: Annotated[Path | None, typer.Option("-o", "--output", metavar="DIR")] = None,
    paper: str = "a4",
    formats: Annotated[str, typer.Option("--format")] = "pdf,svg",
    force: Force = False,
    allow: Allow = None,
) -> None:
    """Check the game, then write its print sheets and rulebook."""
    with reporting():
        kit = pnp.build(
            game, output, allow=allow or (), force=force, paper=paper, formats=formats.split(",")
        )
    show_problems(kit.problems, err=True)
    say(kit.summary)
