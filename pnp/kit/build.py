"""A proved game written out as a kit."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

from pnp.base.problems import GameError, Problem, has_errors
from pnp.game.model import Game
from pnp.impose.sheets import PAPERS, Side, impose
from pnp.kit.output import replacing
from pnp.kit.pictures import write_pictures
from pnp.kit.proof import prove


class Kit(NamedTuple):
    """What `build` wrote."""

    folder: Path
    problems: tuple[Problem, ...]
    summary: str  # what to print, and how


def build_kit(
    game: Game,
    folder: Path,
    force: bool,
    paper: str = "a4",
    formats: Collection[str] = ("pdf", "svg"),
) -> Kit:
    proof = prove(game, PAPERS[paper])
    # What failed to load is absent, and no kit may lack a piece in silence.
    if has_errors(game.problems if force else proof.problems):
        raise GameError(proof.problems)
    sheets = impose(proof.pieces, PAPERS[paper])
    rules = proof.book.pages if proof.book else ()
    pieces = [
        {"component": p.component, "name": p.name, "front": _side(front), "back": _side(back)}
        for p, front, back in sheets.placed
    ]
    with replacing(folder, "build", proof.studio.log) as write:
        if "pdf" in formats:
            from pnp.export.pdf import pdf_of

            write("print.pdf", pdf_of(sheets.pages, game.title, "long"))
            if rules:
                write("rulebook.pdf", pdf_of(rules, game.title))
        write_pictures(write, formats, proof.pieces, {"sheets": sheets.pages, "rulebook": rules})
        write("manifest.json", json.dumps({"pieces": pieces}))
    return Kit(folder, proof.problems, f"Print {folder / 'print.pdf'}: {len(sheets.pages)} pages.")


def _side(side: Side | None) -> dict[str, Any] | None:
    return side and {"page": side.page, **side.box._asdict(), "rotation": side.rotation}
