"""Every check of the rules' words, and an account of what they looked at."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pnp.base.problems import Log, Place
from pnp.base.words import counted, first_few, listed, shortened
from pnp.checks.rules.account import near_misses, rows_named, uncounted, unread_lines, untold
from pnp.checks.rules.compared import Compared
from pnp.checks.rules.counts import check_counts, looks_like_box
from pnp.checks.rules.facts import Facts
from pnp.checks.rules.prose.given import check_given
from pnp.checks.rules.prose.handouts import read_setup, setup_passages
from pnp.checks.rules.prose.names import check_names
from pnp.checks.rules.prose.phrases import check_phrases
from pnp.checks.rules.prose.steps import check_steps
from pnp.checks.rules.reading.figures import lines_of
from pnp.checks.rules.reading.lists import find_inventory
from pnp.checks.rules.reading.passages import Rules, read_rules
from pnp.checks.rules.things import Things
from pnp.game.model import Game
from pnp.ledger.results import Ledger
from pnp.rulebook.document import Document

_MOST_NAMED = 12  # lines or components in one sentence


class Review(NamedTuple):
    compared: tuple[Compared, ...] = ()
    unmatched: tuple[Place, ...] = ()  # lines of the list that name nothing in the box
    skipped: tuple[Place, ...] = ()  # lines of the list or set-up with a number not compared
    has_list: bool = False
    has_own_list: bool = False  # a tag makes the list from the data
    finished: bool = False
    uncounted: tuple[str, ...] = ()  # components with which no count was compared
    untold: tuple[Place, ...] = ()  # steps with which no number was compared
    unsure: tuple[str, ...] = ()  # names that may be of cards which the data does not name
    texts: Mapping[int, str] = {}  # of the rules' lines
    unread: tuple[str, ...] = ()  # variants for which the rules cannot be printed
    unknown: tuple[Place, ...] = ()  # lines with no count, whose item may not be in the box

    def joined(self, other: "Review") -> "Review":
        """With the lines that only another variant's rules have."""

        def both(own: Sequence[Place], more: Sequence[Place]) -> tuple[Place, ...]:
            return tuple(sorted({at.line: at for at in (*more, *own)}.values()))

        seen = {each.at.line for each in self.compared}
        return self._replace(
            compared=(*self.compared, *(e for e in other.compared if e.at.line not in seen)),
            unmatched=both(self.unmatched, other.unmatched),
            skipped=both(self.skipped, other.skipped),
            unknown=both(self.unknown, other.unknown),
            has_list=self.has_list or other.has_list,
            uncounted=tuple(each for each in self.uncounted if each in other.uncounted),
            untold=tuple(each for each in self.untold if each in other.untold),
            unsure=tuple(dict.fromkeys((*self.unsure, *other.unsure))),
            texts={**other.texts, **self.texts},
        )

    def summary(self, file: str) -> str:
        """`file` is its name as the reader knows it."""
        return "; ".join(self._clauses(file))

    def _clauses(self, file: str) -> Iterator[str]:
        if not self.finished:
            yield f"The counts in {file} were not compared, because of the errors"
            return
        if self.compared or self.has_list:
            yield f"Compared {counted(len(self.compared), 'count')} in {file}"
        if self.has_own_list:
            whose = "its" if self.compared or self.has_list else f"In {file}, the"
            yield f"{whose} component list is made from the data"
        elif not self.has_list and self.compared:
            yield "found no list of components there"
        elif not self.has_list:
            yield f"Found no list of components in {file}, so no count was compared"
        if self.unmatched:
            yield f"{counted(len(self.unmatched), 'line')} of the list matched no component"
        if self.unknown:
            yield f"an item on {_lines(self.unknown)} may not be in the box"
        if self.skipped:
            yield f"a number on {_lines(self.skipped)} could not be compared"

    def gaps(self) -> Iterator[str]:
        """What stands on one side, and was not found on the other."""
        if self.uncounted and self.has_list:
            names = listed(first_few(self.uncounted, _MOST_NAMED), "or")
            yield f"No count in the rules was compared with {names}"
        if self.untold:
            steps = "steps" if self.untold[1:] else "step"
            where = f"{_lines(self.untold)} of the game file"
            yield f"No number in the rules was compared with the {steps} on {where}"
        for name in self.unread[:_MOST_NAMED]:
            yield f"The rules cannot be printed for {name} alone; check with `--variant {name}`"
        if self.unsure:
            names = listed(first_few([f"'{each}'" for each in self.unsure], _MOST_NAMED), "or")
            yield f"No row of the data is called {names}, which may be among the cards with no name"

    def rows(self) -> Iterator[tuple[int, str, str]]:
        """Each line that was looked at, its words, and what became of its numbers."""
        found: dict[int, list[str]] = {}
        for each in self.compared:
            found.setdefault(each.at.line, []).append(str(each))
        for at in self.unmatched:
            found.setdefault(at.line, []).append("NOT IN THE BOX")
        for at in self.unknown:
            found.setdefault(at.line, []).append("MAY NOT BE IN THE BOX")
        for at in self.skipped:
            rest = "the rest " * (at.line in found)
            found.setdefault(at.line, []).append(f"{rest}NOT COMPARED")
        for line in sorted(found):
            yield line, shortened(self.texts.get(line, "").strip(" |"), 50), "; ".join(found[line])

    def as_json(self) -> dict[str, object]:
        def places(each: Sequence[Place]) -> list[dict[str, object]]:
            return [{"file": at.file, "line": at.line} for at in each]

        left = {
            "lines": places(sorted({*self.unmatched, *self.unknown, *self.skipped})),
            "components": list(self.uncounted),
            "steps": places(self.untold),
            "names": list(self.unsure),
            **({"variants": list(self.unread)} if self.unread else {}),
        }
        return {"compared": [each.as_json() for each in self.compared], "not_compared": left}


def _lines(places: Sequence[Place]) -> str:
    numbers = listed(first_few([str(at.line) for at in places], _MOST_NAMED))
    return f"lines {numbers}" if places[1:] else f"line {numbers}"


def review_rules(ledger: Ledger, document: Document | None, log: Log) -> Review:
    """`document` is None if the rules could not be read."""
    if document is None:
        return Review()
    rules = _words_of(ledger.game, document)
    if ledger.plays:
        with log.catching():
            check_phrases(ledger.plays, rules, log)
    if not ledger.game.broken:  # or else every sum would be wrong
        with log.catching():
            return _review(ledger, rules, {name for name, _ in document.tags}, log)
    return Review()


def _review(ledger: Ledger, rules: Rules, tags: set[str], log: Log) -> Review:
    game, has_own_list = ledger.game, "components" in tags
    things = Things(game, rules.language)
    inventory = find_inventory(rules, looks_like_box(things), game.title)
    facts = Facts(things)
    outcome = check_counts(inventory, facts, has_own_list, log)
    compared, skipped = [*outcome.compared], [*outcome.skipped]
    if game.setup:
        in_list = inventory.line_numbers()
        settled = {each.at for each in compared if each.is_stale or each.at.line in in_list}
        prose = [each for each in read_setup(rules) if each.at not in settled]
        compared += check_steps(prose, rules, ledger.plays, things, log)
        compared += list(check_given(rules, ledger.plays, compared, facts, log))
        told = {each.at.line for each in compared if each.steps}
        skipped = [at for at in skipped if at.line not in told]  # they are gone through below
    read = Counter((each.at.line, each.stated) for each in compared)
    if game.setup:
        skipped += unread_lines(lines_of(setup_passages(rules)), read, rules.language)
    skipped += near_misses(inventory.typed, read, things)
    skipped += rows_named(inventory.texts, compared, things)
    unsure = check_names(rules, things, outcome.unmatched, log)
    warned = {at.line for at in outcome.unmatched}
    return Review(
        tuple(compared),
        outcome.unmatched,
        tuple(sorted({at.line: at for at in skipped if at.line not in warned}.values())),
        outcome.has_list,
        has_own_list,
        finished=True,
        uncounted=() if has_own_list else tuple(uncounted(game, compared)),
        untold=() if "setup" in tags else tuple(untold(ledger.plays, compared)),
        unsure=tuple(unsure),
        texts=inventory.texts,
        unknown=tuple({at.line: at for at in outcome.unknown}.values()),
    )


def review_names(game: Game, document: Document, log: Log) -> None:
    """A scenario's counts and set-up differ from the box on purpose, and its cards do not."""
    if not game.broken:
        rules = _words_of(game, document)
        with log.catching():
            check_names(rules, Things(game, rules.language), (), log)


def _words_of(game: Game, document: Document) -> Rules:
    generated = [at for _, at in document.tags]
    box = game.components.values()
    names = [*(each.title for each in box), *(e.row.name for each in box for e in each.designs)]
    return read_rules(document.at.file, document.blocks, game.language, generated, names)
