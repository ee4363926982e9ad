"""Reference cards: the steps of a turn, or a few rules, to keep at hand."""

from collections.abc import Iterator
from math import inf

from pnp.base.colors import readable_on
from pnp.base.units import PT, Size
from pnp.draw.brush import Brush, around
from pnp.draw.emblem import reverse
from pnp.draw.faces import draw_front
from pnp.draw.fittings import headed
from pnp.draw.flat import outline_of
from pnp.draw.studio import Studio, overflow
from pnp.game.component import Design, Flat
from pnp.game.formula import Template
from pnp.game.record import key
from pnp.scene.geometry import Box, circle
from pnp.scene.items import Group, Item, Path
from pnp.scene.page import Piece
from pnp.text.block import draw_block

_MARGIN = 4.0


class Spec(Flat):
    NOUN = "card"
    IN_PLAY = False

    steps: tuple[Template, ...] = key("Numbered lines, above its text.", default=())


def draw(component: Spec, design: Design, studio: Studio) -> Iterator[Piece]:
    brush, size = Brush(component, design, studio), component.extent
    if brush.has_layout and not component.steps:
        front = draw_front(component, design, size, "token", studio)
    else:
        band = min(size.height * 0.17, 18.0)
        top = band + _MARGIN
        body = Box(_MARGIN, top, size.width - 2 * _MARGIN, size.height - top - _MARGIN)
        items = (*headed(brush, size, band, _MARGIN), *_body(brush, component, body))
        front = brush.over(Group(items), size)
    back = reverse(brush, size, component.form, front)
    piece = brush.piece(size, front, outline_of(component))
    yield piece._replace(role="card", back=back, safe=3.0)


def _body(brush: Brush, card: Spec, box: Box) -> Iterator[Item]:
    """All in one size of type: the largest at which everything fits."""
    texts = [(step.text(brush.scope), step.at) for step in card.steps]
    texts += [(brush.fields["text"], brush.place("text"))] * bool(brush.fields["text"])
    for halves in range(21, 11, -1):
        size = halves / 2 * PT
        indents = [size * 2 * (index < len(card.steps)) for index in range(len(texts))]
        blocks = [
            brush.block(text, size, Size(box.width - indent, inf), brush.ink, at=at)
            for (text, at), indent in zip(texts, indents, strict=True)
        ]
        spare = box.height - sum(block.height + size * 0.6 for block in blocks) + size * 0.6
        if spare >= 0 and all(block.fits and block.size == size for block in blocks):
            break
    else:
        whole = brush.block("\n".join(t for t, _ in texts), size, Size(box.width, 0), brush.ink)
        problem = overflow("Its text", whole, box, brush.at).problem
        over = f"Its text does not fit: at 6 pt it is {max(-spare, 0):.1f} mm too long"
        brush.report(problem._replace(message=over) if spare < 0 else problem)
    y, gap = box.y, size * 0.6 + min(max(spare, 0) / max(len(blocks), 1), size * 0.6)
    for number, (block, indent) in enumerate(zip(blocks, indents, strict=True), 1):
        if indent:
            disc = around(box.x + size * 0.7, y + size * 0.55, size * 1.4)
            yield Path(circle(*disc.center, size * 0.7), brush.tone)
            ink = readable_on(brush.tone)
            yield brush.text(str(number), disc.grown(0.5), size * 0.85, ink, "bold")
        yield from draw_block(block, Box(box.x + indent, y, box.width - indent, block.height))
        y += block.height + gap
