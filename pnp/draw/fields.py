"""`piece`: a design's fields under the names that built-in layouts know, whatever its columns."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pnp.game.cells import EMPTY
from pnp.game.component import Design, Faced

ROLES = {
    "name": ("name", "title"),
    "type": ("type",),
    "cost": ("cost",),
    "text": ("text", "rules", "effect", "description"),
    "flavor": ("flavor", "flavour"),
    "image": ("art", "image"),
    "icon": ("icon",),
    "color": ("color", "colour"),
    "pattern": (),
}


@lru_cache(maxsize=256)
def column_roles(component: Faced) -> Mapping[str, str]:
    """Which column plays each role."""
    headers = component.table.headers
    found = {role: [c for c in columns if c in headers] for role, columns in ROLES.items()}
    return {role: columns[0] for role, columns in found.items() if columns}


def row_fields(component: Faced, design: Design) -> dict[str, Any]:
    fields: dict[str, Any] = dict.fromkeys(ROLES, EMPTY)
    fields.update({role: design.row.cells[c] for role, c in column_roles(component).items()})
    if component.data is None:
        fields["name"] = component.title
    return fields
