"""One side of a design, drawn by its layout."""

from collections.abc import Mapping
from typing import Any

from pnp.base.problems import Fault, Note, Problem, suggest
from pnp.base.units import Size
from pnp.draw.easel import Easel
from pnp.draw.elements import draw_elements, own_reads
from pnp.draw.fields import ROLES, column_roles, row_fields
from pnp.draw.figures import paint_of
from pnp.draw.studio import Studio
from pnp.game.cells import EMPTY
from pnp.game.component import Component, Design, Faced, Look
from pnp.game.formula import Template
from pnp.game.layout import Element, Layout
from pnp.game.scope import Names, Scope
from pnp.scene.geometry import Box, rectangle
from pnp.scene.items import Group, Path
from pnp.scene.page import BLEED

_NO_PLAYER = Names("player", dict.fromkeys(("name", "color", "symbol", "number"), EMPTY))


def design_scope(design: Design, studio: Studio) -> Scope:
    """The values, the row's columns and `player`, whose parts are empty for a common piece."""
    scope = studio.scope.with_row(design.row)
    player = _NO_PLAYER
    if design.seat is not None:
        own = studio.game.player_colors[design.seat]
        parts = {"name": own.name, "color": own.color, "symbol": own.symbol}
        player = Names("player", {**parts, "number": design.seat + 1})
    scope.setdefault("player", player)
    return scope


def draw_front(
    component: Faced, design: Design, size: Size, default: str, studio: Studio, **more: Any
) -> Group:
    """`default` is the layout if the component names none. `more` joins the fields of `piece`."""
    return draw_side(
        component,
        component,
        design,
        size,
        default,
        {**row_fields(component, design), **more},
        studio,
    )


def draw_back(
    component: Faced, design: Design, size: Size, front: Group, studio: Studio, **more: Any
) -> Group | None:
    """A built-in back sees none of the row unless it asks, so equal settings give equal backs."""
    back = component.back
    if back is None:
        return None
    if isinstance(back.layout, Template) and back.layout.source == "same":
        return front
    return draw_side(
        back, component, design, size, "back", {**dict.fromkeys(ROLES, EMPTY), **more}, studio
    )


def draw_side(
    look: Look,
    component: Component,
    design: Design,
    size: Size,
    default: str,
    fields: Mapping[str, Any],
    studio: Studio,
) -> Group:
    """Problems are logged under the design's name, and the rest of the side is still drawn."""
    easel = Easel(studio, Layout(), Box(0.0, 0.0, *size), studio.log)
    items = []
    try:
        scope = design_scope(design, studio)
        wanted = (
            look.layout.text(scope).strip() if isinstance(look.layout, Template) else look.layout
        )
        easel.layout = layout = studio.layout(wanted or default, look.place("layout"))
        scope = _layout_scope(look, layout, size, fields, scope, studio)
        if ground := paint_of(layout.background, easel.trim, scope, easel):
            items.append(Path(rectangle(easel.trim.grown(BLEED)), ground))
        face = Group((*items, *draw_elements(layout.elements, easel.trim, scope, easel)))
    except Fault as fault:
        studio.log.add(on_design(fault.problem, component, design, None))
        face = Group(())
    for element, problem in easel.found:
        studio.log.add(on_design(problem, component, design, element))
    return face


def _layout_scope(
    look: Look, layout: Layout, size: Size, fields: Mapping[str, Any], scope: Scope, studio: Studio
) -> Scope:
    piece = {**fields, "width": size.width, "height": size.height}
    for name in ("text", "icon", "image", "color", "pattern"):
        if template := getattr(look, name):
            piece[name] = template.value(scope)
    piece["pattern"] = piece.get("pattern") or studio.game.theme.pattern
    inner = scope.child({"piece": Names("piece", piece)})
    for name in look.given:
        if name not in layout.settings:
            message = f"The layout has no setting '{name}'"
            raise Fault("unknown-key", message, look.given[name].at, suggest(name, layout.settings))
    for name, template in layout.settings.items():
        inner[name] = look.given[name].value(scope) if name in look.given else template.value(inner)
    return inner


def on_design(
    problem: Problem, component: Component, design: Design, element: Element | None
) -> Problem:
    """The problem as the designer needs it: on the row, naming the card and the field."""
    if problem.code in ("unknown-column", "unknown-name", "ambiguous-name", "unknown-key", "limit"):
        return problem._replace(component=component.id)  # the same for every row: say it once
    fields = _columns_shown(element, component) if element else []
    where = f"{design.name}, {', '.join(fields)}" if fields else design.name
    notes = (Note(problem.at, "drawn here"),) if problem.at != design.row.at else ()
    return problem._replace(
        message=f"{where}: {problem.message[:1].lower()}{problem.message[1:]}",
        at=design.row.at,
        notes=problem.notes + notes,
        component=component.id,
        piece=design.name,
    )


def _columns_shown(element: Element, component: Component) -> list[str]:
    content = getattr(element, element.TAG, None)
    paths = content.reads if isinstance(content, Template) else own_reads(element)[0]
    roles = column_roles(component) if isinstance(component, Faced) else {}
    headers = component.table.headers
    columns = {
        roles.get(p[1], "") if p[0] == "piece" and p[1:] else p[p[0] == "row" and len(p) > 1]
        for p in paths
    }
    return [f"column '{header}'" for column, header in headers.items() if column in columns]
