"""Which pieces to print: some components, a smaller table, or only what has changed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp.base.problems import UsageError, suggest
from pnp.check.ledger import Ledger
from pnp.kit.options import Options
from pnp.kit.proof import Proof
from pnp.kit.stock import Holding, beyond, holding_of, read_stock
from pnp.scene.page import Piece


class Selection(NamedTuple):
    pieces: tuple[Piece, ...]  # with the copies to print
    take_out: tuple[Holding, ...]  # printed before, and no longer in the game
    stock: tuple[Holding, ...]  # what the box holds after this print


def select(proof: Proof, options: Options) -> Selection:
    pieces = proof.pieces
    old = read_stock(options.changed_since) if options.changed_since else []
    whole = [holding_of(piece) for piece in pieces]
    asked = _asked_for(options.only, [*whole, *old], proof)
    wanted = (
        whole
        if options.players is None
        else _at_table(pieces, whole, proof.ledger, options.players)
    )
    wanted = [each if _is_asked(each, asked) else each._replace(copies=0) for each in wanted]
    new = beyond(wanted, old)
    # A smaller table leaves pieces unused, not out of date, so the whole game is the measure.
    gone = [
        each if _is_asked(each, asked) else each._replace(copies=0) for each in beyond(old, whole)
    ]
    kept = [
        each._replace(copies=each.copies - out.copies) for each, out in zip(old, gone, strict=True)
    ]
    stock: Counter[Holding] = Counter()
    for each in (*kept, *new) if kept else ():
        stock[each._replace(copies=0)] += each.copies
    merged = [each._replace(copies=copies) for each, copies in stock.items()] if kept else new
    printed = (
        piece if each.copies == piece.copies else piece._replace(copies=each.copies)
        for piece, each in zip(pieces, new, strict=True)
        if each.copies
    )
    return Selection(tuple(printed), _some(gone), _some(merged))


def _some(holdings: Iterable[Holding]) -> tuple[Holding, ...]:
    return tuple(each for each in holdings if each.copies)


def _names(holding: Holding) -> tuple[str, str, str]:
    return holding.component, holding.name, f"{holding.component}:{holding.name}"


def _is_asked(holding: Holding, asked: set[str]) -> bool:
    if not asked:
        return True
    component, name, both = _names(holding)
    return bool({f"{component}:".casefold(), f":{name}".casefold(), both.casefold()} & asked)


def _asked_for(only: Sequence[str], known: Sequence[Holding], proof: Proof) -> set[str]:
    """As `component:`, `:name` or `component:name`. A component wins over a card of its name."""
    if not only:
        return set()
    meanings = {}
    for each in known:
        meanings[each.name.casefold()] = f":{each.name}"
        meanings[f"{each.component}:{each.name}".casefold()] = f"{each.component}:{each.name}"
    meanings.update({each.component.casefold(): f"{each.component}:" for each in known})
    asked = set()
    for text in only:
        for word in [text] if text.strip().casefold() in meanings else text.split(","):
            if meaning := meanings.get(word.strip().casefold()):
                asked.add(meaning.casefold())
            elif word.strip() in proof.game.components:
                raise UsageError(f"--only: '{word.strip()}' is in the game but is not printed.")
            else:
                hint = suggest(
                    word, (name for each in known for name in _names(each)[: 2 + (":" in word)])
                )
                raise UsageError(f"--only: there is no component or card '{word.strip()}'. {hint}")
    return asked


def _at_table(
    pieces: Sequence[Piece], holdings: Sequence[Holding], ledger: Ledger, players: int
) -> list[Holding]:
    """Without the colours of empty seats, and with each `count: auto` just enough for so many."""
    if players not in ledger.game.players:
        ledger.play(players or -1)  # raises the error that names the counts
    alike = {
        id
        for id, component in ledger.game.components.items()
        if component.is_auto and len({design.row.at for design in component.designs}) == 1
    }
    needed: dict[str, int] = {}
    for stock in ledger.stock:
        if stock.players == players and stock.component in alike:
            needed[stock.component] = max(needed.get(stock.component, 0), stock.needed)
    return [
        each._replace(
            copies=min(each.copies, needed.get(each.component, each.copies))
            if (piece.seat or 0) < players
            else 0
        )
        for piece, each in zip(pieces, holdings, strict=True)
    ]
