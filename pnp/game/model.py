"""A game: what its file says, and what the loader made of it."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pnp.base.colors import Color
from pnp.base.folder import Folder
from pnp.base.nodes import Node
from pnp.base.problems import Problem
from pnp.base.words import ranged
from pnp.game.book import BookSettings
from pnp.game.cells import Table
from pnp.game.checks import AnyCheck
from pnp.game.component import Component, Design
from pnp.game.layout import Layout
from pnp.game.players import ByPlayers, PlayerColor, PlayerCounts
from pnp.game.record import NOTHING, Record, key
from pnp.game.scope import Names, Scope
from pnp.game.steps import AnyStep
from pnp.game.theme import Keyword, Theme

FORMAT = 1
_NO_THEME = Theme()
_PLAIN_BOOK = BookSettings()


class TableSource(Record):
    """A table that is not printed by itself."""

    SHORT = "data"

    data: Node = key("A spreadsheet, or a list of rows.")
    sheet: str = key("Which worksheet of a workbook.", default="")


class Game(Record):
    format: int = key("The version of this file's format: 1.")
    title: str = key("The game's name.")
    subtitle: str = key("A line under the title.", default="")
    player_counts: tuple[PlayerCounts, ...] = key(
        "How many can play: 2, 2-5 or [2, 4].", default=(), spelled="players"
    )
    time: str = key("How long it takes, as `30 min`.", default="")
    age: str = key("From what age, as `8+`.", default="")
    credits: str = key("Who made it.", default="")
    icon: str = key("An icon for the rulebook's cover and the box.", default="")
    language: str = key("The language of its text, as `en` or `ja`.", default="")
    theme: Theme = key("Its palette, fonts and pattern.", default=_NO_THEME)
    keywords: Mapping[str, Keyword] = key("Words with a style of their own.", default=NOTHING)
    icon_sets: tuple[str, ...] = key("Folders of SVGs, or Iconify JSON files.", default=())
    player_colors: tuple[PlayerColor, ...] = key("The players' colours, in order.", default=())
    roles: tuple[str, ...] = key("What the players are, seat by seat.", default=())
    value_nodes: Mapping[str, Node] = key(
        "Named numbers, lists and tables.", default=NOTHING, spelled="values"
    )
    table_sources: Mapping[str, TableSource] = key(
        "Named tables, for components, checks and rules to share.",
        default=NOTHING,
        spelled="tables",
    )
    layouts: Mapping[str, Layout] = key("Layouts by name.", default=NOTHING)
    component_nodes: Mapping[str, Node] = key("What is in the box.", spelled="components")
    setup: tuple[AnyStep, ...] = key("The set-up, step by step.", default=())
    checks: tuple[AnyCheck, ...] = key("What else must hold.", default=())
    rulebook: BookSettings = key("How the rulebook is laid out.", default=_PLAIN_BOOK)

    source: Path
    folder: Folder
    components: Mapping[str, Component] = NOTHING
    values: Mapping[str, Any] = NOTHING
    tables: Mapping[str, Table] = NOTHING
    palette: Mapping[str, Color] = NOTHING
    rules: str | None = None  # the rulebook's file, if there is one
    broken: frozenset[str] = frozenset()  # names that failed to load: checks stay quiet about them
    problems: tuple[Problem, ...] = ()  # found while loading

    @property
    def name(self) -> str:
        """For its output folder."""
        whole = self.source.absolute()
        return whole.parent.resolve().name if whole.stem == "game" else whole.stem

    @property
    def players(self) -> tuple[int, ...]:
        counts = {count for span in self.player_counts for count in span}
        return tuple(sorted(counts)) or (len(self.roles) or 1,)

    @property
    def designs(self) -> Iterator[Design]:
        return (design for component in self.components.values() for design in component.designs)

    def scope(self, players: int | None = None) -> Scope:
        """What expressions see. There is one box, so what is printed sees no `players`."""
        values = {name: _for_players(value, players) for name, value in self.values.items()}
        about = {
            "title": self.title,
            "subtitle": self.subtitle,
            "players": ranged(self.players, "–", "or"),
            "min_players": self.players[0],
            "max_players": self.players[-1],
            "time": self.time,
            "age": self.age,
            "credits": self.credits,
            "icon": self.icon,
        }
        names: dict[str, Any] = {id: each.table for id, each in self.components.items()}
        box = Names("box", {id: each.total for id, each in self.components.items()})
        names.update(self.tables, game=Names("game", about), box=box)
        names.update(values, values=Names("values", values))
        if players is not None:
            names["players"] = players
        return Scope(names, claimed=frozenset([*values, "players"]))

    def __repr__(self) -> str:
        return f"<Game {self.title!r}>"


def _for_players(value: Any, players: int | None) -> Any:
    if players and isinstance(value, Mapping) and isinstance(value.get(players), int):
        return ByPlayers(value, players)
    return value
