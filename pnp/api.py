"""The public API: load, check and build."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from pnp.base.problems import GameError, Problem, UsageError, has_errors
from pnp.game.model import Game
from pnp.kit.build import Kit, build_kit
from pnp.kit.proof import open_game, prove

__all__ = ["Game", "GameError", "Kit", "Problem", "Report", "UsageError", "build", "check", "load"]

Where = str | PathLike[str]


class Report(NamedTuple):
    """What `check` found."""

    problems: tuple[Problem, ...]

    @property
    def ok(self) -> bool:
        """True if there are no errors. There may be warnings."""
        return not has_errors(self.problems)


def _opened(game: Game | Where, allow: Iterable[Where]) -> Game:
    return game if isinstance(game, Game) else open_game(Path(game), map(Path, allow))


def load(path: Where, *, allow: Iterable[Where] = ()) -> Game:
    """Reads a folder with a game.yaml, a YAML file or a bare spreadsheet.

    `allow` names folders outside its own that the game may read. Raises GameError.
    """
    game = _opened(path, allow)
    if has_errors(game.problems):
        raise GameError(game.problems)
    return game


def check(game: Game | Where, *, allow: Iterable[Where] = ()) -> Report:
    """Runs every check and writes nothing. A game that does not load gives a report too."""
    try:
        return Report(prove(_opened(game, allow)).problems)
    except GameError as error:
        return Report(error.problems)


def build(
    game: Game | Where,
    output: Where | None = None,
    *,
    allow: Iterable[Where] = (),
    force: bool = False,
    **options: Any,
) -> Kit:
    """Checks the game, then writes its kit. Raises GameError or UsageError."""
    opened = _opened(game, allow)
    return build_kit(opened, Path(output or Path("output", opened.name)), force=force, **options)
