"""Tiles: tokens with a terrain, or a grid of their own."""

from collections.abc import Iterator

from pnp.base.colors import readable_on
from pnp.base.units import PT, Size
from pnp.draw.brush import Brush, moved
from pnp.draw.contents import Shown, contents
from pnp.draw.emblem import emblem, face, reverse
from pnp.draw.flat import outline_of
from pnp.draw.studio import Studio
from pnp.draw.terrain import draw_grid, fill_of, ground_of, textured
from pnp.game.cells import EMPTY, Row
from pnp.game.component import Design
from pnp.game.grid import Grid
from pnp.game.terrain import FIELDS, Entry
from pnp.game.tile import Tile
from pnp.scene.geometry import Box, rectangle
from pnp.scene.items import Group, Item, Path
from pnp.scene.page import BLEED, Piece
from pnp.text.block import draw_block

Spec = Tile


def draw(component: Tile, design: Design, studio: Studio) -> Iterator[Piece]:
    brush, size, shape = Brush(component, design, studio), component.extent, component.form
    grid, terrain = component.grid_of(design, studio.scope), component.ground(design, studio.scope)
    if grid:
        front = brush.over(_gridded(brush, component, grid), size)
    elif terrain:
        front = brush.over(_landscape(brush, component, terrain), size)
    else:
        front = face(brush, size, shape, component.show)
    piece = brush.piece(size, front, outline_of(component))
    yield piece._replace(role="token", back=reverse(brush, size, shape, front), safe=1.0)


def _landscape(brush: Brush, tile: Tile, terrain: Entry) -> Group:
    trim = Box(0.0, 0.0, *tile.extent)
    row = Row({**dict.fromkeys(FIELDS, EMPTY), **terrain.facts()}, terrain.at)
    ground = ground_of(row)
    assert ground
    ground = ground._replace(
        color=brush.fields["color"] or ground.color,
        texture=brush.fields["pattern"] or ground.texture,
    )
    brush.fields["image"] = brush.fields["image"] or ground.image
    brush.fields["icon"] = brush.fields["icon"] or terrain.icon
    color = fill_of(ground, brush, terrain.at)
    area = textured(ground, rectangle(trim.grown(BLEED)), min(trim[2:]) / 2.2, brush, terrain.at)
    items: list[Item] = [brush.picture(trim) if brush.fields["image"] else area]
    if not brush.has_layout:
        shown = [each for each in contents(brush, tile.show) if each.column or brush.symbol]
        items.append(emblem(brush, shown, trim, tile.form, color, halo=True, share=0.7))
    return Group(tuple(items))


def _gridded(brush: Brush, tile: Tile, grid: Grid) -> Group:
    """The cells reach the cut, so that tiles side by side make one grid."""
    trim, first = Box(0.0, 0.0, *tile.extent), next(iter(grid.spaces.values()))
    usual = min(grid.spaces.values(), key=lambda row: bool(row["blocked"]), default=first)
    edge = Path(rectangle(trim.grown(BLEED)), fill_of(ground_of(usual), brush, usual.at))
    art = bool(brush.fields["image"])
    items: list[Item] = [brush.picture(trim) if art else edge]
    items.append(draw_grid(grid, brush, None if art else brush.paper))
    if not brush.has_layout:
        shown = [each for each in contents(brush, tile.show) if _is_said(each, brush)]
        items.append(_tag(brush, shown, grid))
    return Group(tuple(items))


def _is_said(shown: Shown, brush: Brush) -> bool:
    return (bool(shown.column) and not shown.spare) or shown.text == brush.symbol


def _tag(brush: Brush, shown: list[Shown], grid: Grid) -> Group:
    """Its name and figures on one tag at the foot, which leaves the cells clear."""
    words = [f":{e.text.strip(':')}:" if e.role in ("icon", "symbol") else e.text for e in shown]
    if not words:
        return Group(())
    area, ink = Box(*grid.area), readable_on(brush.tone)
    size = min(max(area.width / 20, 7 * PT), 11 * PT)
    text, room = " · ".join(words), Size(area.width - 5, max(min(grid.cell) * 0.6, 2.6))
    block = brush.block(text, size, room, ink, "bold")
    box = Box(0.0, 0.0, block.width + 0.02, block.height)
    tag = Box(-1.3, -0.5, box.width + 2.6, box.height + 1.0)
    lettering = brush.text(text, Box(0.0, 0.0, *room), size, ink, "bold")
    if block.fits:
        lettering = Group(tuple(draw_block(block, box, "center", "middle")))
    drawn = Group((Path(rectangle(tag, 1.4), brush.tone), lettering))
    return moved(drawn, area.center[0] - box.width / 2, area.bottom - tag.height - 0.8)
