"""`pnp check`."""

import json
from typing import Annotated

import typer

import pnp
from pnp.cli.options import Allow, AsJson, GamePath
from pnp.cli.report import say, show_problems, tally


def check(
    game: GamePath,
    as_json: AsJson = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    allow: Allow = None,
) -> None:
    """Run every check and write nothing."""
    report = pnp.check(game, allow=allow or ())
    ok = report.ok and not (strict and report.problems)
    if as_json:
        typer.echo(json.dumps({"ok": ok, "problems": [each.as_json() for each in report.problems]}))
    else:
        show_problems(report.problems)
        say(f"{tally(report.problems)}.")
    raise typer.Exit(0 if ok else 1)
