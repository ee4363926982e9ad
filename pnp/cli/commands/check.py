"""`pnp check`."""

from typing import Annotated, Any

import typer

from pnp.cli.columns import show_heading, show_table
from pnp.cli.options import Allow, AsJson, GamePath, Language
from pnp.cli.printing import Margin, Paper, with_saved
from pnp.cli.report import say, show_problems, tally
from pnp.cli.verdict import answering, looked_at, print_json

# What an empty Review gives, without importing the rules' checks for a game that has none.
_NO_RULES: dict[str, Any] = {
    "compared": [],
    "not_compared": {"lines": [], "components": [], "steps": [], "names": []},
}


def check(
    game: GamePath,
    as_json: AsJson = False,
    strict: Annotated[bool, typer.Option("--strict", help="Count warnings as errors.")] = False,
    explain: Annotated[
        str | None,
        typer.Option(
            metavar="COMPONENT",
            help="Show how many of this component each step of the set-up takes.",
        ),
    ] = None,
    numbers: Annotated[
        bool,
        typer.Option("--numbers", help="Show what each number in the rules was compared with."),
    ] = False,
    variant: Annotated[str, typer.Option(metavar="NAME", help="Check only this variant.")] = "",
    paper: Paper = None,
    margin: Margin = None,
    language: Language = "",
    allow: Allow = None,
) -> None:
    """Look for mistakes, and prove that the box holds enough for the set-up."""
    from pnp.base.problems import has_errors
    from pnp.impose.press import parse_press
    from pnp.kit.options import Options
    from pnp.kit.proof import open_game
    from pnp.kit.run import prove_for
    from pnp.ledger.report import accounts

    with answering(as_json, err=False, **_NO_RULES):
        press = parse_press(**with_saved(paper=paper, margin=margin))
        proof = prove_for(open_game(game, allow or (), language), Options(press, variant=variant))
        problems, ledger, review = proof.problems, proof.ledger, proof.review
        ok = not (problems if strict else has_errors(problems))
        if as_json:
            more = {"ledger": accounts.explain_as_json(ledger, explain)} if explain else {}
            print_json(ok, problems, **(review.as_json() if review else _NO_RULES), **more)
        else:
            for each in (
                accounts.explain(ledger, explain) if explain else accounts.stock_tables(ledger)
            ):
                show_heading(each.title)
                show_table(each.header, each.rows, each.figures)
            if numbers and review and (rows := list(review.rows())):
                show_heading(f"Numbers in {proof.game.rules}")
                show_table(("Line", "The rules say", "Compared"), rows, right={0})
            show_problems(problems)
            for line in looked_at(proof):
                say(f"{line}.")
            say(f"{tally(problems)}.")
    raise typer.Exit(0 if ok else 1)
