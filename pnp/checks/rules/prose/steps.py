"""Numbers in the set-up's prose that the game's steps contradict."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from pnp.base.problems import Log, Note, Place
from pnp.base.words import listed
from pnp.checks.rules.compared import Compared
from pnp.checks.rules.facts import is_about
from pnp.checks.rules.prose.handouts import Handout, Sentence, said_of_everyone, setup_passages
from pnp.checks.rules.reading.figures import lines_of, numbers_in
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.lists import LONGEST
from pnp.checks.rules.reading.mentions import mentions_in
from pnp.checks.rules.reading.passages import Rules
from pnp.checks.rules.reading.wholes import narrows
from pnp.checks.rules.things import Thing, Things
from pnp.game.expressions.formula import Expr
from pnp.game.steps import AnyStep, Choose, Deal, Give, Move, Put, Remove, SetAside, Shuffle
from pnp.ledger.results import Play
from pnp.ledger.steps.actions import Action

_STEPS: Mapping[str, tuple[type[Move], ...]] = {
    "take": (Give, Deal, Choose),
    "remove": (Remove, SetAside),
    "place": (Put, Give, Deal),
    "shuffle": (Shuffle,),
}
_LONGEST_NAME = 6  # words


class _Mismatch(NamedTuple):
    """A number in the prose that none of the steps which it seems to describe bears out."""

    handout: Handout
    thing: Thing
    actions: list[Action]
    truths: set[int]


def check_steps(
    prose: Sequence[Sentence], rules: Rules, plays: Sequence[Play], things: Things, log: Log
) -> Iterator[Compared]:
    """A number is wrong only if no player count, variant or choice bears it out."""
    wrong: list[_Mismatch] = []
    told: set[object] = set()  # steps for which some sentence has the right number
    for text, handout in ((sentence.text, e) for sentence in prose for e in sentence.handouts):
        number, thing = handout.entry.count, _named(handout.entry.name, things)
        if number is None or thing is None:
            continue
        actions: list[Action] = []
        truths: set[int] = set()
        for play in [each for each in plays if each.players in handout.players] or plays:
            things.spend(len(play.actions))
            done = [each for each in play.actions if _does(each, handout, thing, things)]
            actions += done
            truths.update(figures_of(done, thing))
        if not truths:
            continue
        is_close = any(is_about(number, each) for each in truths)
        is_close &= not things.language.says(handout.entry.name, "some")
        is_close &= not (handout.verb == "shuffle" and narrows(handout.entry.remark))
        if number in truths or number in (thing.total, thing.per_color):
            told.update((id(each.step), key) for each in actions for key in (thing.key, None))
            own = [each for each in actions if number in figures_of([each], thing)]
            steps = _places(own or actions) if number in truths else ()
            yield Compared(number, handout.entry.at, thing, steps)
        elif is_close or _is_plain(handout, thing, actions):
            line = handout.entry.at.text
            is_sure = handout.certain and not _has_other_sense(handout, text, truths)
            is_sure &= not has_truth_beside(line, handout.entry.name, truths, things.language)
            if is_sure and all(map(_is_counted, actions)):
                wrong.append(_Mismatch(handout, thing, actions, truths))
    elsewhere = list(said_of_everyone(rules)) if wrong else []
    main = _main_setup(rules) if wrong else set()
    for handout, thing, actions, truths in wrong:
        things.spend(10 * len(elsewhere))
        entry = handout.entry
        is_told = all((id(e.step), thing.key if thing.is_part else None) in told for e in actions)
        is_slip = entry.at.line in main and any(is_about(entry.count or 0, e) for e in truths)
        if not is_told and (is_slip or not _is_said(handout, truths, elsewhere, rules.language)):
            shown = _shown(actions, thing, truths)
            report_step(entry.count or 0, entry.name, entry.at, shown, actions[0].step.at, log)
            yield Compared(entry.count or 0, entry.at, thing, _places(actions), is_stale=True)


def report_step(number: int, name: str, at: Place, truths: set[int], step: Place, log: Log) -> None:
    log.warn(
        "stale-number",
        f"The rules say {number} {name}, the set-up has {listed(sorted(truths)[:8], 'or')}",
        at,
        "Correct one of them, or write {{ setup }} to have the steps written for you.",
        notes=(Note(step, "the step is here"),),
        subject=name,
    )


def _main_setup(rules: Rules) -> set[int]:
    """The lines right under the first heading of set-up, if it says nothing else."""
    heading, *below = setup_passages(rules)
    words = rules.language.pattern("setup").sub("", " ".join(rules.language.words(heading.text)))
    is_plain = all(each.isdigit() or rules.language.is_filler(each) for each in words.split())
    own = takewhile(lambda each: is_plain and each.kind != "heading", below)
    return {each.at.line for each in lines_of(own)}


def _has_other_sense(handout: Handout, sentence: str, truths: set[int]) -> bool:
    """It picks out some with many words, or else `takes a 16-card deck and draws 5 cards`."""
    sizes = map(int, re.findall(r"\b(\d{1,4})-[^\W\d]", sentence))
    return len(handout.entry.name.split()) > _LONGEST_NAME or bool(truths & {*sizes})


def has_truth_beside(line: str, name: str, truths: set[int], language: Language) -> bool:
    """As in `Draw 6 cards and keep 4`, but not in `Take 6 cards and 4 coins`."""
    own = {*map(language.stem, language.words(name))}
    for each in mentions_in(line[:LONGEST], language):
        first = language.words(each.after)[:1]
        is_bare = not first or language.is_a(first[0], "small", "and")
        if each.number in truths and (is_bare or own == {language.stem(first[0])}):
            return True
    return False


def _is_said(
    handout: Handout, truths: set[int], elsewhere: Sequence[Sentence], language: Language
) -> bool:
    """A sentence that was not read as the set-up's gives each player the right number of them."""
    line = handout.entry.at.line
    name = {language.stem(each) for each in language.words(handout.entry.name)[:2]}
    for text, at, *_ in elsewhere if handout.to_each else ():
        is_named = name <= {*map(language.stem, language.words(text))}
        if is_named and abs(at.line - line) > 1 and truths & {*numbers_in(text, language)}:
            return True
    return False


def _places(actions: Sequence[Action]) -> tuple[Place, ...]:
    return tuple(dict.fromkeys(each.step.at for each in actions))


def _named(name: str, things: Things) -> Thing | None:
    """In a sentence, no mark shows where a name ends: `5 coins at the start`."""
    words = name.split()[:6]
    found = [things.named(name)]
    if not (found[0] and not found[0].loose):
        language = things.language
        ends = (
            n for n in range(len(words) - 1, 0, -1) if not language.sorts_in(" ".join(words[n:]))
        )
        found += (things.named(" ".join(words[:n])) for n in ends if words[n].islower())
    return next((each for each in found if each and not each.loose), found[0])


def _is_plain(handout: Handout, thing: Thing, actions: Sequence[Action]) -> bool:
    """If not, only a number close to the steps' is taken for a slip."""
    is_given = handout.to_each and not all(isinstance(each.step, Put) for each in actions)
    is_vague = thing.loose or (thing.generic and bool(thing.components[1:]))
    is_vague |= all(takes_all(each.step) for each in actions)  # and then some of it is placed
    return not (is_vague or handout.verb == "shuffle" or (handout.verb == "place" and is_given))


def _does(action: Action, handout: Handout, thing: Thing, things: Things) -> bool:
    step = action.step
    if not isinstance(step, _STEPS[handout.verb]):
        return False
    is_personal = "each" in step.seats
    if is_personal != handout.to_each or (step.seats and not is_personal):
        return False
    if handout.verb == "take" and not is_personal:
        return False  # whoever draws, it is not the set-up's supply
    things.spend(len(action.designs))
    named = thing.key
    return any(id(design) in named for design in action.designs)


def states_a_count(step: AnyStep) -> bool:
    return isinstance(step, Move) and bool(step.count or step.named or step.by_seat)


def takes_all(step: AnyStep) -> bool:
    return isinstance(step, Move) and isinstance(step.count, Expr) and step.count.source == "all"


def _is_counted(action: Action) -> bool:
    """`All that is left` agrees with any prose about some of it."""
    return states_a_count(action.step) or isinstance(action.step, Shuffle)


def _each_row(action: Action) -> int | None:
    """The count that a step gives of each of several rows."""
    step = action.step
    if isinstance(step, Move) and step.named:
        return action.count // len(step.named)
    if isinstance(step, Move) and step.of_each:
        values = {str(design.row.get(step.of_each)) for design in action.designs}
        return action.count // max(len(values), 1)
    return action.site.each if action.site else None


def figures_of(actions: Sequence[Action], thing: Thing) -> Iterator[int]:
    """Every way to state what these steps do with a thing: each by itself, or added up."""
    sums: Counter[object] = Counter()
    named = thing.key
    for action in actions:
        whole = all(id(design) in named for design in action.designs)
        if (each := _each_row(action)) is not None:
            yield each
        if whole or not thing.is_part:
            yield action.count
            for key in (action.seat, (action.seat, id(action.step)), (action.seat, action.source)):
                sums[key] += action.count
    yield from sums.values()


def _shown(actions: Sequence[Action], thing: Thing, truths: set[int]) -> set[int]:
    own = {(_each_row(each) if thing.is_part else None) or each.count for each in actions}
    return own & truths or truths
