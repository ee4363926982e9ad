"""One step of the set-up in English."""

import re
from collections.abc import Sequence

from pnp.base.words import counted, listed, plural
from pnp.check.setup.results import Action, Play
from pnp.game.board import Board
from pnp.game.grid import parse_space
from pnp.game.steps import (
    EACH,
    HAND,
    AnyStep,
    Choose,
    Deal,
    Give,
    Move,
    Put,
    Remove,
    SetAside,
    Shuffle,
    Stack,
    Zone,
)

_EQUALS = re.compile(r"""(?:row\.)?(\w+)\s*==\s*(['"])([^'"]+)\2""")
_SIGNS = {"==": "is", "!=": "is not", ">=": "is at least", "<=": "is at most"}
_SIGNS |= {">": "is over", "<": "is under"}
_PILE_WORDS = {"deck", "pile", "stack", "bag", "pool", "supply", "row", "market", "team", "hand"}
_PLACES = {"corner_cells": "corner", "center": "centre", "rim": "outer", "all": "", "cells": ""}


def spoken(name: str) -> str:
    return name.replace("_", " ")


def pile_name(name: str) -> str:
    """`deck` and `draw_pile` say what they are; `discard` does not."""
    words = spoken(name)
    return words if words.split(" ")[-1].lower() in _PILE_WORDS else f"{words} pile"


def seat_name(play: Play, seat: int) -> str:
    roles = play.game.roles
    return roles[seat] if seat < len(roles) else f"Player {seat + 1}"


class Wording:
    def __init__(self, step: AnyStep, play: Play, actions: Sequence[Action]) -> None:
        self.step, self.play, self.game, self.actions = step, play, play.game, actions
        self.firsts = {action.source: action for action in reversed(actions)}
        self.seats: tuple[str, ...] = getattr(step, "seats", ())

    def amounts(self) -> dict[str, int]:
        """The numbers that a player must know, by what they count. "All the rest" needs none."""
        step = self.step
        if not isinstance(step, Move) or self._takes_all(step):
            return {}
        if step.by_seat:
            seated = (action for action in self.actions if action.seat is not None)
            return {seat_name(self.play, action.seat or 0): action.count for action in seated}
        firsts = [self.firsts[source] for source in step.sources if source in self.firsts]
        each = isinstance(step, Put) and firsts and firsts[0].site and firsts[0].site.each
        return {_capital(self._nouns(action)[1]): each or action.count for action in firsts}

    def sentence(self, tabled: bool) -> str:
        """`tabled` leaves the numbers to a table."""
        step = self.step
        if isinstance(step, Zone):
            own = "their" if self.seats else "the"
            return self._said("leave", f"room for {own} {pile_name(step.name)}")
        if not isinstance(step, Move):
            return ""
        firsts = [self.firsts[source] for source in step.sources if source in self.firsts]
        things = [self._things(step, action, tabled) for action in firsts]
        what = listed(things)
        if step.origin:
            own = "their" if self.seats else "the"
            what += f" from {own} {'supply' if step.origin == HAND else pile_name(step.origin)}"
        face = f" face {step.face}" if step.face else ""
        pile = f"{'their own' if self.seats else 'the'} {pile_name(step.into)}" if step.into else ""
        end = ", as the table shows" if tabled else ""
        match step:
            case Deal():
                into = f", to form {pile}" if pile else ""
                return f"Deal {what}{face} to {self._who()}{into}{end}."
            case Give() if self.seats:
                return self._said("take", f"{what}{face}{pile and f', to form {pile}'}{end}")
            case Give() if pile and not self._exists(step.into):
                return f"Put {what}{face} on the table as {pile}{end}."
            case Give():
                return f"Put {what}{face} in {pile or 'the supply'}{end}."
            case Remove():
                return self._said("return", f"{what} to the box{end}")
            case SetAside():
                return self._said("set", f"aside {what}{face}{end}")
            case Shuffle() if step.sources == (step.into,):
                return self._said("shuffle", pile)
            case Shuffle():
                together = " together" * (len(things) > 1)
                link = " into" if self._exists(step.into) else f"{together}{face} to form"
                return self._said("shuffle", f"{what}{link} {pile}{end}")
            case Stack():
                order = (
                    f"{things[0]} on top of {', then '.join(things[1:])}" if things[1:] else what
                )
                link = "on top of" if self._exists(step.into) else "to form"
                return self._said("stack", f"{order}{face} {link} {pile}{end}")
            case Choose():
                return self._said("choose", f"{what}{pile and f' as {pile}'}{end}")
        assert isinstance(step, Put)
        return self._said("place", f"{what}{face} {self._where(step)}{end}")

    def _said(self, verb: str, rest: str) -> str:
        """An order to the table, or what some players do."""
        if not self.seats:
            return f"{_capital(verb)} {rest}."
        ending = "s" if len(self.seats) == 1 else ""
        return f"{_capital(self._who())} {'' if ending else 'each '}{verb}{ending} {rest}."

    def _who(self) -> str:
        def one(seat: str) -> str:
            if seat == EACH:
                return "each player"
            if re.fullmatch(r"\d+", seat):
                return f"player {seat}"
            if seat[:1].isdigit():
                return f"each of players {seat.replace('-', '–')}"
            many = list(self.game.roles).count(seat) > 1
            return f"{'each' if many else 'the'} {spoken(seat)} player"

        return listed(map(one, self.seats))

    def _earlier(self) -> list[Action]:
        first = next(i for i, each in enumerate(self.play.actions) if each.step is self.step)
        return [action for action in self.play.actions[:first] if action.to]

    def _exists(self, pile: str) -> bool:
        return any(
            action.to and action.to.name == pile and action.count for action in self._earlier()
        )

    def _takes_all(self, step: Move) -> bool:
        if step.count is None:
            return isinstance(step, Shuffle | Stack) and not step.by_seat
        return getattr(step.count, "source", "") == "all"

    def _nouns(self, action: Action) -> tuple[str, str]:
        """What one and several of its pieces are called."""
        game = self.game
        group = game.groups.get(action.source)
        if group and group.name:
            return group.name, plural(group.name)
        ids = [action.source] if action.source in game.components else []
        ids = ids or list(dict.fromkeys(design.component for design in action.designs))
        kinds = {game.components[id].kind for id in ids}
        noun = kinds.pop() if len(kinds) == 1 else "piece"
        if group:
            noun = f"{spoken(action.source)} {noun}"
        elif len(ids) == 1:
            return game.components[ids[0]].name, game.components[ids[0]].plural
        return noun, plural(noun)

    def _things(self, step: Move, action: Action, tabled: bool) -> str:
        (one, many), count, tail = self._nouns(action), action.count, ""
        if action.site and action.site.each:
            count = action.site.each
        piled = action.source not in self.game.components and action.source not in self.game.groups
        names = list(dict.fromkeys(design.name for design in action.designs))
        if step.named:
            each = count // len(step.named)
            if each == 1 and not tabled and not self._takes_all(step):
                return f"the {listed(step.named)} {one if count == 1 else many}"
            tail = f" ({'' if tabled or count == each else f'{each} each of '}{listed(step.named)})"
        elif step.where and not step.for_each:
            if equals := _EQUALS.fullmatch(step.where.source):
                one, many = f"{equals[3]} {one}", f"{equals[3]} {many}"
            elif len(names) <= 4:
                tail = f" ({listed(names, 'and' if self._takes_all(step) else 'or')})"
            else:
                test = re.sub("[=!<>]=|[<>]", lambda sign: _SIGNS[sign[0]], step.where.source)
                tail = f" whose {spoken(test).replace('row.', '')}"
        if step.of_each:
            kinds = len({str(d.row.get(step.of_each, "")) for d in action.designs}) or 1
            share = "the same number" if tabled else count // kinds
            tail += f" ({share} of each {spoken(step.of_each)})"
        elif step.for_each:
            tail += f" (those for each {spoken(step.for_each)})"
        if action.designs and action.designs[0].seat is not None and not piled:
            tail = (" of their colour" if self.seats else " of each player's colour") + tail
        own = "their" if self.seats and self._own(action.source) else "the"
        pile = f"{own} {pile_name(action.source)}"
        if self._takes_all(step):
            if piled and not step.where:
                return pile
            used = {design[:2] for earlier in self._earlier() for design in earlier.designs}
            rest = any(design[:2] in used for design in action.designs) and not piled
            things = f"the {'remaining ' * rest}{many}" if rest or count != 1 else f"the {one}"
            things = things if rest or count == 1 else f"all {things}"
        else:
            things = many if tabled else counted(count, one, many)
        return things + tail + (f" from {pile}" if piled else "")

    def _own(self, pile: str) -> bool:
        return any(a.to and a.to.name == pile and a.to.seat is not None for a in self._earlier())

    def _where(self, step: Put) -> str:
        site, onto = self.actions[0].site, self.game.components.get(step.onto)
        if not site or not onto:
            return f"on the {spoken(step.onto)}"
        every = site.each is not None and len(site.spots) > 1
        if not isinstance(onto, Board):
            return f"on each {onto.name}" if every else f"on the {onto.plural}"
        kind = site.spots[0].kind if site.spots else "cell"
        noun = {"cell": "space" if onto.printed else "place"}.get(kind, kind)
        terms = [term.source for term in step.spots]
        if len(terms) == 1 and re.fullmatch(r"[\w ]+", terms[0]) and not parse_space(terms[0]):
            name = _PLACES.get(terms[0].replace(" ", "_"), spoken(terms[0]))
            name = re.sub(rf"\s*\b({noun}|cell)s?$|(?<![su])s$", "", name)
            logic = re.search(r"\b(not|and|or)\b", name)
            noun = f"marked {noun}" if logic else f"{name} {noun}".strip()
        elif terms and len(site.spots) <= 6:
            filled = every or sum(action.count for action in self.actions) >= len(site.spots)
            names = listed((spot.name for spot in site.spots), "and" if filled else "or")
            return f"on {'each of ' * every}{names} of the {onto.name}"
        elif terms:
            noun = f"marked {noun}"
        if noun.startswith("marked "):
            return f"on the {onto.name}, as in the set-up picture"
        noun = f"empty {noun}" if step.free else noun
        if len(site.spots) == 1:
            return f"on the {noun} of the {onto.name}"
        if every:
            return f"on each {noun} of the {onto.name}"
        if not terms and not step.free:
            return f"on the {onto.name}"
        return f"on any {noun if self.actions[0].count == 1 else plural(noun)} of the {onto.name}"


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
