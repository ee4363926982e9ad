"""How the commands that only read a game answer: what they looked at, or why they cannot."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer

from pnp.cli.report import reporting, say, show_problems, tally

if TYPE_CHECKING:
    from pnp.base.problems import Problem
    from pnp.kit.proof import Proof


def looked_at(proof: "Proof") -> Iterator[str]:
    """A check that found nothing to compare has not passed, and says so."""
    from pnp.base.words import listed
    from pnp.loading.editions import other_languages

    game = proof.game
    if not game.setup and not game.unplayed:
        yield "The game has no set-up, so nothing was proved about whether its pieces suffice"
    if proof.review:
        yield from proof.review.gaps()
        hint = " (see --numbers)" if proof.review.skipped or proof.review.unknown else ""
        yield proof.review.summary(game.rules or "") + hint
    if not game.edition and (others := other_languages(game)):
        yield f"To check an edition, add {listed((f'--language {c}' for c in others), 'or')}"


def print_json(ok: bool, problems: Iterable["Problem"], **more: object) -> None:
    typer.echo(json.dumps({"ok": ok, "problems": [each.as_json() for each in problems], **more}))


@contextmanager
def answering(as_json: bool, err: bool = True, **empty: object) -> Iterator[None]:
    """A game that does not load gives its problems, as JSON if that was asked for."""
    from pnp.base.problems import GameError

    with reporting():
        try:
            yield
        except GameError as error:
            if as_json:
                print_json(False, error.problems, **empty)
            else:
                show_problems(error.problems, err)
                say(f"{tally(error.problems)}.", err)
            raise typer.Exit(1) from None
