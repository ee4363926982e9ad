"""Icon, image and pattern elements."""

from pnp.base.problems import Fault, suggest
from pnp.base.units import Measure
from pnp.draw.easel import Easel
from pnp.draw.lettering import OUTLINE_WIDTH
from pnp.draw.patterns import MOTIFS
from pnp.draw.patterns import draw_pattern as repeated
from pnp.game.formula import setting
from pnp.game.layout import Art, Icon, Pattern
from pnp.game.scope import Scope
from pnp.scene.geometry import Box, rectangle, shift
from pnp.scene.items import Group, Item, Path, Stroke, rebuilt

_SPACING = Measure(6.0)


def draw_icon(element: Icon, box: Box, scope: Scope, easel: Easel) -> list[Item]:
    name, icons = element.icon.text(scope).strip().strip(":"), easel.studio.icons
    symbol = icons.find(name)
    if symbol is None:
        easel.log.warn("unknown-icon", f"There is no icon '{name}'", element.at, icons.hint(name))
        symbol = icons.find("help-box-outline")
        assert symbol
    square = box.fitted(1, 1)
    layers = [symbol.draw(easel.ink(element.color, scope))]
    if color := easel.color(element.outline, scope):
        width = setting(element.outline_width, scope, OUTLINE_WIDTH).within(*easel.trim[2:])
        layers.insert(0, _outlined(layers[0], Stroke(color, 2 * width / square.width, round=True)))
    return [Group(tuple(layers), shift(square.x, square.y, square.width))]


def _outlined(group: Group, stroke: Stroke) -> Group:
    def change(item: Item) -> Item | None:
        if isinstance(item, Group):
            return _outlined(item, stroke)
        return Path(item.outline, stroke.color, stroke) if isinstance(item, Path) else None

    return rebuilt(group, change)


def draw_image(element: Art, box: Box, scope: Scope, easel: Easel) -> list[Item]:
    cover = (element.fit.get(scope) if element.fit else None) != "contain"
    radius = setting(element.radius, scope, Measure()).within(box.width, box.height)
    image = easel.studio.gallery.draw(element.image.text(scope), element.at, box, cover)
    return [Group((image,), clip=rectangle(box, radius))]


def draw_pattern(element: Pattern, box: Box, scope: Scope, easel: Easel) -> list[Item]:
    name = element.pattern.text(scope).strip()
    if name == "none":
        return []
    motif = name if name in MOTIFS else easel.studio.icons.find(name)
    if motif is None:
        hint = f"{suggest(name, MOTIFS)} An icon's name also works."
        raise Fault("bad-value", f"There is no pattern '{name}'", element.pattern.at, hint)
    spacing = setting(element.spacing, scope, _SPACING).within(*easel.trim[2:])
    return [repeated(motif, easel.bled(box), box, spacing, easel.ink(element.color, scope))]
