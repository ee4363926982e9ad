"""The game's named values: numbers, texts, lists and tables."""

from types import MappingProxyType
from typing import Any

from pnp.base.nodes import Node
from pnp.base.problems import Fault
from pnp.game.cells import cell
from pnp.game.players import parse_player_counts


def read_value(node: Node) -> Any:
    if isinstance(node.value, list):
        return tuple(map(read_value, node.value))
    if isinstance(node.value, dict):
        table: dict[Any, Any] = {}
        for name, child in node.value.items():
            for each in _keys(name):
                if each in table:
                    hint = "Give each number once."
                    raise Fault("duplicate-key", f"This table gives {each} twice", child.at, hint)
                table[each] = read_value(child)
        return MappingProxyType(table)
    if not node.quoted and node.value in ("true", "false"):
        return node.value == "true"
    return cell(node.value or "")


def _keys(name: str) -> tuple[Any, ...]:
    try:
        return parse_player_counts(name)
    except ValueError:
        return (int(name) if name.isascii() and name.isdigit() and len(name) < 19 else name,)
