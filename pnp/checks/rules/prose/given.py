"""What the steps give each player, looked for in sentences that their reader could not parse.

As with the counts of the box: if no sentence gives the players the step's number, and the
set-up gives them a number near it, then that number was meant to be it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pnp.base.problems import Log, Place
from pnp.checks.rules.compared import Compared
from pnp.checks.rules.facts import Facts, is_about
from pnp.checks.rules.prose.handouts import PASSIVE, Spoken, spoken_to_players, verb_of
from pnp.checks.rules.prose.steps import figures_of, has_truth_beside, report_step, states_a_count
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.mentions import Mention, mentions_in
from pnp.checks.rules.reading.passages import Rules
from pnp.checks.rules.things import Thing
from pnp.game.steps import Deal, Give
from pnp.ledger.results import Play
from pnp.ledger.steps.actions import Action

_MOST_SENTENCES = 300
_MOST_NUMBERS = 600
_MOST_STEPS = 40


class _Gift(NamedTuple):
    """All that one step hands out, at every player count."""

    at: Place
    thing: Thing
    truths: set[int]
    words: set[str]  # of its name, without the noun
    nouns: set[str]
    sorts: frozenset[str]


class _Said(NamedTuple):
    spoken: Spoken
    mention: Mention
    at: Place
    name: str
    words: set[str]  # of the box, beside the number
    context: set[str]  # those of all the sentence, and of the one before


def check_given(
    rules: Rules, plays: Sequence[Play], done: Sequence[Compared], facts: Facts, log: Log
) -> Iterator[Compared]:
    """Of the steps with which nothing was compared."""
    told = {at for each in done for at in each.steps}
    gifts = list(islice(_gifts(plays, facts), _MOST_STEPS))
    if all(each.at in told for each in gifts):
        return
    used = Counter((each.at.line, each.stated) for each in done if each.steps or each.is_stale)
    said = list(islice(_numbers(rules, facts), _MOST_NUMBERS))
    for gift in (each for each in gifts if each.at not in told):
        facts.things.spend(len(said) * len(gifts))
        own = [each for each in said if _names(each, gift, gifts, facts)]
        free = [each for each in own if not used[each.at.line, each.mention.number]]
        plain = [each for each in free if each.spoken.is_setup and each.spoken.is_certain]
        others = {n for e in gifts if e.thing.ids & gift.thing.ids for n in e.truths}
        near = [
            each
            for each in plain
            if any(is_about(each.mention.number, truth) for truth in gift.truths)
            and each.mention.number not in (*others, gift.thing.total)
            and not has_truth_beside(each.spoken.rest, each.name, gift.truths, rules.language)
        ]
        right = [each for each in free if each.mention.number in gift.truths]
        if right and right[0] in plain and right[0].spoken.is_headed and not near:
            found = right[0]
        elif near and not any(_may_be_right(each, near[0]) for each in right):
            found = near[0]
            number = found.mention.number
            report_step(number, gift.thing.called(number), found.at, gift.truths, gift.at, log)
        else:
            continue
        used[found.at.line, found.mention.number] += 1
        yield Compared(found.mention.number, found.at, gift.thing, (gift.at,), found not in right)


def _may_be_right(right: _Said, near: _Said) -> bool:
    """A rule of play that has the step's number does not excuse the set-up."""
    is_earlier = right.at.line < near.at.line and right.spoken.is_certain
    return right.spoken.is_headed or is_earlier or not near.spoken.is_headed


def _gifts(plays: Sequence[Play], facts: Facts) -> Iterator[_Gift]:
    things = facts.things
    by_step: dict[Place, list[list[Action]]] = {}
    for play in plays:
        things.spend(len(play.actions))
        own: dict[Place, list[Action]] = {}
        for action in play.actions:
            step = action.step
            if isinstance(step, Give | Deal) and "each" in step.seats and states_a_count(step):
                own.setdefault(step.at, []).append(action)
        for at, actions in own.items():
            by_step.setdefault(at, []).append(actions)
    for at, each_play in by_step.items():
        ids = {design.component for design in each_play[0][0].designs}
        known = [e for e in things.known if not e.thing.is_part and e.thing.ids == ids]
        for thing, names, sorts in known:
            truths = {n for actions in each_play for n in figures_of(actions, thing)}
            words = {stem for name in names for stem in name.stems}
            nouns = {noun for name in names for noun in name.nouns}
            yield _Gift(at, thing, truths, words, nouns, sorts)


def _numbers(rules: Rules, facts: Facts) -> Iterator[_Said]:
    language = rules.language
    for spoken in islice(spoken_to_players(rules), _MOST_SENTENCES):
        facts.things.spend(len(spoken.text) + len(spoken.before))
        context = facts.words(f"{spoken.before} {spoken.text}")
        for mention in mentions_in(spoken.text, language):
            name = _name(mention, facts)
            if _is_given(mention, name, spoken.text, language):
                at = spoken.words.at(spoken.start + mention.start)
                yield _Said(spoken, mention, at, name, facts.words(name), context)


def _is_given(mention: Mention, name: str, sentence: str, language: Language) -> bool:
    """As it is in `draws 5 cards` and under `Each player takes:`, but not in `keeps 5 cards`."""
    words, last = language.words(name), " ".join(mention.opening.split()[-2:])
    is_cut = words and (language.is_a(words[0], "small") or language.is_a(words[-1], "unit"))
    if (is_cut and not language.counts_last) or language.says(last, "about"):
        return False
    if not name:
        return verb_of(last, language) == "take" or language.counts_last
    if passive := PASSIVE.search(mention.after):  # `6 cards are dealt to each player`
        return verb_of(passive[1], language) == "take"
    verb = verb_of(mention.opening, language)
    if verb and not (verb == "shuffle" and language.counts_last):
        return verb == "take"
    if language.says(mention.opening, "choose") and language.says(mention.opening[:30], "each"):
        return True
    comes_last = language.code != "en" and verb_of(sentence, language) == "take"
    is_item = not re.match(r"\W*[^\W\d]", mention.opening)
    is_held = language.says(mention.opening[:30], "each") and language.says(last, "holds")
    return comes_last or is_item or is_held or language.says(sentence, "start")


def _name(mention: Mention, facts: Facts) -> str:
    """Up to the word that starts a remark. In Japanese and Korean it stands before its count."""
    language = facts.language
    if language.counts_last and (language.code != "zh" or not mention.after):
        return mention.before[-20:]
    words = mention.after.split()[:6]
    ends = (
        index
        for index, word in enumerate(words)
        if (word.islower() and language.says(word, "tail", "and", "verb"))
        or (language.says(word, "small") and language.says(" ".join(words[index:]), "player"))
    )
    return " ".join(words[: next(ends, None)]).strip(" )")


def _names(said: _Said, gift: _Gift, gifts: Sequence[_Gift], facts: Facts) -> bool:
    things, language = facts.things, facts.language
    name = things.name(said.name)
    meant = things.named(said.name) if name.stems else None
    if not gift.words and name.nouns & gift.nouns and not (meant and meant.ids - gift.thing.ids):
        return not any(each.nouns & name.nouns for each in gifts if each is not gift)
    if meant and not meant.loose:
        return meant.ids >= gift.thing.ids and not meant.is_part
    if gift.words & said.words:
        rivals = (each for each in things.known if not each.thing.ids & gift.thing.ids)
        best = max((len({*n.stems} & said.words) for e in rivals for n in e.names), default=0)
        is_some = language.says(said.name, "some") and not language.says(said.name, "start")
        return len(gift.words & said.words) > best and not is_some
    if meant and not meant.ids & gift.thing.ids:
        return False
    # `Shuffle the Spell cards. Deal 5 to each player`
    is_bare = not name.stems or language.counts_last or (len(name.stems) < 3 and bool(name.sorts))
    is_bare &= not language.says(said.name, "sum", "small") or bool(name.sorts)
    if not is_bare or (name.sorts and not name.sorts & gift.sorts):
        return False
    kin = [each for each in gifts if each.sorts & (name.sorts or gift.sorts)]
    if gift.words & said.context:
        return not any(e.words & said.context for e in kin if e.thing.ids != gift.thing.ids)
    decks = [e for e in things.known if e.sorts & gift.sorts and not e.thing.is_part]
    is_other = any({*n.stems} <= said.context for e in decks for n in e.names if n.stems)
    return kin == [gift] and not is_other and bool(name.sorts or "card" in gift.sorts)
