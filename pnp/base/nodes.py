"""A YAML value as it was typed, with its place."""

from typing import NamedTuple

from pnp.base.problems import Place


class Node(NamedTuple):
    """Scalars stay text: what `no` or `007` means is up to the key that holds it."""

    value: "str | list[Node] | dict[str, Node] | None"
    at: Place  # of its key, for a value in a mapping
    quoted: bool = False
