"""A rulebook to a game file that builds, with what could not be read left as comments."""

import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnp.base import limits
from pnp.base.folder import Folder
from pnp.base.problems import Fault, GameError, Place, Problem
from pnp.base.totals import running_totals
from pnp.base.words import counted, plural
from pnp.checks.rules.prose.handouts import read_setup, read_start
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.lists import Inventory, find_inventory
from pnp.checks.rules.reading.passages import read_rules
from pnp.checks.rules.things import Things
from pnp.kit.drafting.facts import read_facts
from pnp.kit.drafting.fonts import fallback_for
from pnp.kit.drafting.leftovers import leftovers
from pnp.kit.drafting.objects import the_deck
from pnp.kit.drafting.parts import NO_TOTAL, Planned, plan_components
from pnp.kit.drafting.pieces import looks_like_names, looks_like_pieces
from pnp.kit.drafting.rows import REST
from pnp.kit.drafting.steps import Told, plan_steps
from pnp.kit.drafting.writing import Files, comment, named_files, quoted
from pnp.kit.proof import open_game, prove
from pnp.rulebook.parse.draft import read_draft

_MOST_TRIES = 7
_USUAL_PLAYERS = 2, 4
_GRID = re.compile(r"(?i)\b([2-9]|1\d) ?[x×] ?([2-9]|1\d) (?:grid|board|squares)")
_NEEDS: Mapping[str, tuple[str, ...]] = {
    "board": ("columns: 8 # a guess, as are its rows and its cell", "rows: 8", "cell: 22mm"),
    "track": ("to: 20 # a guess",),
    "pad": ("rows: 8 # a guess",),
}


class Drafted(NamedTuple):
    files: Files
    remarks: tuple[str, ...]  # what was read, and what was not


@running_totals()
def draft_game(source: Path, title: str, in_place: bool) -> Drafted:
    """`title` serves if the rules give none. `in_place` if the game is to lie beside them."""
    draft = _Draft(source, title, in_place)
    with tempfile.TemporaryDirectory() as scratch:
        draft.try_out(Path(scratch))
    files = {**({} if in_place else draft.belongings()), "game.yaml": draft.text().encode()}
    return Drafted(files, tuple(draft.remarks()))


class _Draft:
    def __init__(self, source: Path, title: str, in_place: bool) -> None:
        self.folder, self.source = Folder(source.parent), source
        manuscript = read_draft(self.folder, source.name)
        self.pictures = manuscript.pictures
        self.rules = rules = read_rules(manuscript.file, manuscript.blocks)
        facts = read_facts(rules, manuscript.title)
        self.facts = facts._replace(title=facts.title or title)
        words = " ".join([self.facts.title, *(each.text for each in rules.passages)])
        self.font = fallback_for(words, rules.language.code)
        for judge in (looks_like_pieces, looks_like_names):
            inventory = find_inventory(rules, judge(rules.language), facts.title)
            self.players = facts.players or _likely_players(inventory)
            self.plan = plan_components(inventory, rules.language, self.players[1])
            if self.plan.components:
                break
        self.is_listed = inventory.is_list and judge is looks_like_pieces
        near = {line + step for line in inventory.line_numbers() for step in range(-2, 1)}
        self.listed = [each for each in inventory.typed if each.at.line in near]
        self.left = leftovers(self.plan, inventory, rules.language, self.players[1])
        self.in_place = in_place
        self.rules_file = source.name if in_place else f"rules{source.suffix.lower()}"
        self.told: list[Told] = []
        self.faults: dict[object, Problem] = {}  # why a step, a component or the rules are left out
        self.worked_out: set[str] = (
            set()
        )  # components with no total, of which the set-up needs more
        self._owners: list[object] = []  # of each line of the game file

    def belongings(self) -> Files:
        """The rules, and the pictures that they show."""
        at = Place(self.source.name)
        rules = self.folder.read(self.source.name, at, limits.ASSET_BYTES)
        return {**named_files(self.folder, self.pictures, at), self.rules_file: rules}

    def try_out(self, scratch: Path) -> None:
        """Proves the draft, and leaves out whatever has an error, until it has none."""
        for attempt in range(_MOST_TRIES):
            folder = scratch / str(attempt)
            for name, content in {**self.belongings(), "game.yaml": self.text().encode()}.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
            try:
                game = open_game(folder)
                if not attempt:
                    with suppress(Fault):
                        things = Things(game, self.rules.language)
                        deck = the_deck(self.listed, things)
                        prose = [*read_setup(self.rules)] or read_start(self.rules)
                        self.told = plan_steps(prose, deck, things)
                    continue
                problems = prove(game).problems
            except GameError as error:
                problems = error.problems
            if short := self._guessed_short(problems):
                self.worked_out |= short
                continue
            before = len(self.faults)
            for problem in problems:
                if problem.severity == "error" or problem.code == "never-played":
                    self._leave_out(problem)
            if len(self.faults) == before:
                return

    def _guessed_short(self, problems: Sequence[Problem]) -> set[str]:
        """A step is not left out for a count that is only a guess."""
        guessed = {
            e.id for e in self.plan.components if e.entry.count is None and e.note == NO_TOTAL
        }
        short = {each.component for each in problems if each.code == "short"}
        return (short & guessed) - self.worked_out

    def _leave_out(self, problem: Problem) -> None:
        if Path(problem.file).name == self.rules_file:
            self.faults.setdefault("rules", problem)
            if not self.in_place:
                self.rules_file = f"rules-to-mend{self.source.suffix.lower()}"
            return
        owner = None
        if Path(problem.file).name == "game.yaml" and 1 <= problem.line <= len(self._owners):
            owner = self._owners[problem.line - 1]
        if owner := owner or problem.component:
            self.faults.setdefault(owner, problem)

    def text(self) -> str:
        lines = [(owner, line) for owner, group in self._lines() for line in group]
        self._owners = [owner for owner, _ in lines]
        return "".join(f"{line}\n" for _, line in lines)

    def _lines(self) -> Iterator[tuple[object, list[str]]]:
        """In groups, each with the component or the step that an error there is about."""
        yield None, list(self._head())
        for each in self.plan.components:
            fault, is_auto = self.faults.get(each.id), each.id in self.worked_out
            yield each.id, list(_component(each, fault, is_auto, self.rules.language))
        if not self.plan.components:
            yield None, comment("Not read: no list of components. These cards stand in for it.", 2)
            yield None, ["  card: {kind: card, count: 9, text: To be written}"]
        for line, text, is_partly_read in self.left:
            label = "Read in part" if is_partly_read else "Not read"
            yield None, comment(f"{label}, line {line}: {text}", 2)
        if self.told:
            yield None, ["", "setup:" if self._steps_kept() else "# setup:"]
        for number, told in enumerate(self.told, 1):
            yield number, list(_steps(told, self.faults.get(number)))

    def _head(self) -> Iterator[str]:
        facts, (least, most) = self.facts, self.players
        yield from comment(f"Drafted from {self.source.name}. Look over each kind and count.")
        yield from comment("What could not be read stands in comments, such as this one.")
        yield "format: 1"
        yield f"title: {quoted(facts.title)}"
        guess = "" if facts.says_players else " # a guess: the rules do not plainly say"
        yield f"players: {least}{f'-{most}' if most > least else ''}{guess}"
        for key, text in (("time", facts.time), ("age", facts.age)):
            if text:
                yield f"{key}: {quoted(text)}"
        if self.rules.language.code != "en":
            yield f"language: {self.rules.language.code}"
        if self.font:
            yield f"theme: {{fallback: [{self.font}]}} # installed here; others need it too"
        if fault := self.faults.get("rules"):
            yield from comment(f"The rules cannot be printed yet. Line {fault.line}: {_why(fault)}")
        if self.rules_file != "rules.md":
            yield f"{'# ' if fault else ''}rules: {quoted(self.rules_file)}"
        yield from ("", "components:")

    def _steps_kept(self) -> int:
        return sum(len(each.steps) for n, each in enumerate(self.told, 1) if n not in self.faults)

    def remarks(self) -> Iterator[str]:
        components = counted(len(self.plan.components), "component")
        steps = counted(self._steps_kept(), "set-up step")
        yield f"Read {components} and {steps} in {self.source.name}."
        if not self.plan.components:
            yield "Found no list of components there, so a few blank cards stand in for it."
        elif not self.is_listed:
            yield "Found no plain list of components there, so these are a guess from other counts."
        if not self.facts.players:
            yield "Found no number of players, so that is a guess."
        elif not self.facts.says_players:
            yield "The rules do not plainly say how many can play, so that is a guess."
        unread = len(self.left)
        unread += sum(not each.is_whole or n in self.faults for n, each in enumerate(self.told, 1))
        if unread:
            which = "each" if unread > 1 else "it"
            yield f"Could not read {counted(unread, 'line')}; {which} is a comment in game.yaml."
        if listed := sum(each.id in self.faults for each in self.plan.components):
            yield f"Cannot yet print {counted(listed, 'component')}; game.yaml says why."
        if "rules" in self.faults:
            yield f"The rules, in {self.rules_file}, cannot be printed yet; game.yaml says why."


def _likely_players(inventory: Inventory) -> tuple[int, int]:
    """`15 ships (3 per player)` are for five."""
    entries = inventory.entries
    colors = [e.count // e.share for e in entries if e.count and e.share and e.count % e.share == 0]
    return (2, colors[0]) if colors and 2 <= colors[0] <= 8 else _USUAL_PLAYERS


def _component(
    each: Planned, fault: Problem | None, is_auto: bool, language: Language
) -> Iterator[str]:
    yield f"  {each.id}: # line {each.entry.at.line}"
    yield f"    kind: {'item' if fault else each.kind}"
    if fault:
        yield from comment(f"It cannot yet be printed as a {each.kind}. {_why(fault)}", 4)
    yield f"    name: {quoted(each.name)}"
    if each.plural and each.plural != plural(each.name):
        yield f"    plural: {quoted(each.plural)}"
    if each.rows:
        yield f"    data:{f' # {each.note}' if each.note else ''}"
        for name, count in each.rows:
            note = " # what the parts that the rules name leave over" * (name == REST)
            effect = each.effects.get(name)
            text = f", text: {quoted(effect)}" if effect else ""
            note += " # add its text: that of the rules is too long, or has markup" * (effect == "")
            yield f"      - {{name: {quoted(name)}, count: {count}{text}}}{note}"
    elif is_auto:
        yield "    count: auto # as many as the set-up needs: the rules give no total"
    else:
        yield f"    count: {each.count}{f' # {each.note}' if each.note else ''}"
    if each.per_player:
        yield "    per: player"
    if each.kind == "die" and not fault:
        yield "    provided: true # remove this to print it"
        sided = rf"(?i)\bd(\d{{1,3}})\b|(\d{{1,3}}|{language.numbers.in_words})[- ]sided"
        if sides := re.search(sided, f"{each.name} {each.entry.remark}"):
            yield f"    sides: {language.numbers.value(sides[1] or sides[2])}"
    needs = _NEEDS.get(each.kind, ())
    if each.kind == "board" and (grid := _GRID.search(each.entry.at.text)):
        needs = (f"columns: {grid[1]}", f"rows: {grid[2]}", "cell: 22mm # a guess")
    yield from (f"    {line}" for line in needs if not fault)


def _steps(told: Told, fault: Problem | None) -> Iterator[str]:
    sentence, steps, is_whole = told
    label = "Not read, line" if not steps else "Line" if is_whole else "Read in part, line"
    yield from comment(f"{label} {sentence.at.line}: {sentence.text}", 2)
    if fault:
        yield from comment(f"Left out. {_why(fault)}", 2)
    for step in steps:
        pairs = ", ".join(f"{key}: {_value(value)}" for key, value in step.items())
        yield f"  {'# ' if fault else ''}- {{{pairs}}}"


def _why(fault: Problem) -> str:
    return f"{fault.message}. {fault.hint}"


def _value(value: str | int | list[str]) -> str:
    return f"[{', '.join(map(quoted, value))}]" if isinstance(value, list) else str(value)
