"""Pieces on sheets."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.base.units import EPSILON, Size
from pnp.scene.geometry import Box, shift
from pnp.scene.items import Group
from pnp.scene.page import Page, Piece

PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}


class Side(NamedTuple):
    page: int  # from 1
    box: Box
    rotation: int = 0


class Placed(NamedTuple):
    piece: Piece
    front: Side
    back: Side | None


class Imposition(NamedTuple):
    pages: tuple[Page, ...]
    placed: tuple[Placed, ...]


def impose(pieces: Sequence[Piece], paper: Size) -> Imposition:
    pages: list[Page] = []
    placed = []
    for (width, height), alike in groupby(pieces, lambda piece: (piece.width, piece.height)):
        copies = [piece for piece in alike for _ in range(piece.copies)]
        across, down = (
            max(int((p - 12.7 + EPSILON) / s), 1)
            for p, s in zip(paper, (width, height), strict=True)
        )
        left, top = (paper.width - across * width) / 2, (paper.height - down * height) / 2
        for start in range(0, len(copies), across * down):
            fronts, backs = [], []
            for index, piece in enumerate(copies[start : start + across * down]):
                box = Box(
                    left + index % across * width, top + index // across * height, width, height
                )
                behind = box._replace(x=paper.width - box.right)
                fronts.append(Group((Group((piece.front,), clip=piece.outline),), shift(*box[:2])))
                if piece.back:
                    backs.append(
                        Group((Group((piece.back,), clip=piece.outline),), shift(*behind[:2]))
                    )
                back = Side(len(pages) + 2, behind) if piece.back else None
                placed.append(Placed(piece, Side(len(pages) + 1, box), back))
            pages += [Page(*paper, Group(tuple(side))) for side in (fronts, backs) if side]
    return Imposition(tuple(pages), tuple(placed))
