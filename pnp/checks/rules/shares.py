"""Numbers that share out a total which is right: `12 ships (3 each)`, `12 ships in 4 colours`."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

from pnp.checks.rules.claims import Found, claim_at, share_of
from pnp.checks.rules.compared import Compared, on_each_line
from pnp.checks.rules.facts import facts_of, is_about, is_near, sum_suffices
from pnp.checks.rules.reading.entries import per_of
from pnp.checks.rules.reading.figures import Variety, numbers_in, varieties_in
from pnp.checks.rules.reading.language import Language
from pnp.checks.rules.reading.mentions import Mention, all_numbers, mentions_in
from pnp.checks.rules.reading.series import factors_of, names_in, values_of
from pnp.checks.rules.things import Thing, Things

_LONGEST = 300  # characters
_MOST_TRIED = 600  # lines
_TIMES = re.compile(r"[^\d,;()]{0,16}(?<![^\W\d])[x×]\s?$")  # what stands between two factors


def find_shares(
    texts: Mapping[int, str], done: Sequence[Compared], things: Things
) -> Iterator[Found]:
    by_line = on_each_line(done)
    used = {line: [each.stated for each in own] for line, own in by_line.items()}
    stale = {each.at.line for each in done if each.is_stale}
    true = (e for e in done if any(e.stated == fact.number for fact in facts_of(e.thing)))
    for total in islice(true, _MOST_TRIED):
        text, own = texts.get(total.at.line, "")[:_LONGEST], used[total.at.line]
        is_total = total.stated == total.thing.total
        even = partial(_share, beside=by_line[total.at.line])
        for find in (even, _factors, _split) if is_total else (_factors,):
            if total.at.line in stale:
                break
            found = list(find(total, text, own, things))
            own += (each.claim.number for each in found)
            if not all(each.is_true for each in found):
                stale.add(total.at.line)
            yield from found


def _rest(thing: Thing, beside: Sequence[Compared]) -> Thing:
    """What `12 of each colour + 14 wild` shares out has no wild cards."""
    if any(each.is_share for each in facts_of(thing)):
        return thing
    own = (e.thing for e in beside if e.thing.key < thing.key and e.stated == e.thing.total)
    counted = {key for each in own for key in each.key}
    designs = tuple(each for each in thing.designs if id(each) not in counted)
    return thing._replace(designs=designs, is_part=True) if counted and designs else thing


def _share(
    total: Compared, text: str, used: Sequence[int], things: Things, beside: Sequence[Compared]
) -> Iterator[Found]:
    """The 3 of `12 ships (3 each)`, where the data has so many of each colour or row."""
    thing, language = _rest(total.thing, beside), things.language
    share = next((each.number for each in facts_of(thing) if each.is_share), 0)
    is_single = not share and not thing.is_uniform and {e.copies for e in thing.designs} == {1}
    share = share or int(is_single)
    mentions = list(mentions_in(text, language)) if share else []
    start = next((n for n, e in enumerate(mentions, 1) if e.number == total.stated), 0)
    for mention in mentions[start : start + 2] if start else ():
        number = mention.number
        if used.count(number) >= sum(each.number == number for each in mentions):
            if thing is total.thing:
                return
            continue
        # Another way to share them out is as good as the box's.
        is_other = number != share and (
            share in all_numbers(text, language) - {thing.total // share}
            or (number and thing.total % number == 0 and not _is_among_all(mention, thing, things))
        )
        if is_single and not _is_of_each_sort(mention, language):
            continue
        if is_about(number, share) and not is_other and _is_share(mention, thing, things):
            yield Found(claim_at(total.at, number, "", thing, share_of(thing)), number == share)
            return


def _is_among_all(share: Mention, thing: Thing, things: Things) -> bool:
    """The line says among how many: `2 per player`, or `2 each in red, blue and green`."""
    language, rest = things.language, share.rest.partition(")")[0]
    if thing.per_color and per_of(" ".join(rest.split()[:3]), language) == "player":
        return language.means_players(" ".join(rest.split()[1:2]))
    sorts = len(thing.designs) if not thing.per_color else thing.total // thing.per_color
    return any(len(each) == sorts > 2 for each in names_in(rest, language))


def _is_of_each_sort(share: Mention, language: Language) -> bool:
    """As `1 per element` is, but not `2 per player` or `2 effects each`."""
    words = [each for each in language.words(share.rest)[:3] if not language.is_a(each, "small")]
    is_each = language.is_a("".join(words[:1]), "each")
    return is_each and not any(map(language.means_players, words))


def _factors(total: Compared, text: str, used: Sequence[int], things: Things) -> Iterator[Found]:
    """`3 each of 5 types` must make its total, whatever the data knows of types."""
    thing, language = total.thing, things.language
    is_total = total.stated == thing.total
    found = factors_of(thing.total if is_total else 0, text, language)
    if found is None or not (is_total or (found.one == total.stated and not thing.per_color)):
        return
    one, other, has_more = found
    is_slip = is_near(one * other, thing.total) and not (thing.total % one and thing.total % other)
    if one * other == thing.total:
        if sum_suffices(thing, (one, other)):
            unread = Counter(numbers_in(text, language)) - Counter(used)
            for each in unread & Counter((one, other)):
                yield Found(claim_at(total.at, each, "", thing, "other"), True)
    elif is_slip and (one * other > thing.total or not has_more):
        name = f"{thing.called(one * other)} ({one} × {other})"
        yield Found(claim_at(total.at, one * other, name, thing), False)


def _split(total: Compared, text: str, used: Sequence[int], things: Things) -> Iterator[Found]:
    """`8 Skips (3 of each colour)` cannot be, though the data does not split them by colour."""
    thing, language = total.thing, things.language
    if used[1:] or thing.per_color or not thing.is_uniform:
        return
    if any(map(language.means_players, language.words(text))) or language.says(text, "some"):
        return
    mentions = list(mentions_in(text, language))
    if [each.number for each in mentions[-2:-1]] != [thing.total]:
        return
    share = mentions[-1]
    if share.number and (sorts := _sorts(share, things)) is not None:
        is_true = share.number * sorts == thing.total if sorts else not thing.total % share.number
        is_even = not sorts or not thing.total % sorts
        if not is_true and is_even and 1 < share.number <= thing.total / 2:
            yield Found(claim_at(total.at, share.number, "", thing, "other"), False)


def _sorts(share: Mention, things: Things) -> int | None:
    """Among how many it shares them out: 0 if it does not say, and None if it is no share."""
    language, rest = things.language, share.rest.partition(")")[0]
    words = [each for each in language.words(rest) if not language.is_generic(each)]
    if not words or (not language.is_a(words[0], "each") and words[:2] != ["for", "each"]):
        return None
    if not re.search(r"(?:[(:,]|\s[-–—])\s*$", share.lead) or language.says(rest, "verb"):
        return None
    named = [len(each) for each in (*names_in(rest, language), values_of(rest, 1)) if each]
    if named and not (words[0] != "per" and language.is_a("".join(words[1:2]), "small", "tail")):
        return None  # the names are of something else
    numbers = [*all_numbers(rest, language)] if not named else []
    if len(named) + len(numbers) == 1:
        return (named or numbers)[0]
    return 0 if len(words) == 2 and not numbers else None


def _is_share(mention: Mention, thing: Thing, things: Things) -> bool:
    """As in `3 each`, `4 sets of 3` and `3 in 4 colours`, but not in `(3 coins each)`."""
    language, before, after = things.language, mention.before.split(), mention.after.split()
    other = things.named("".join(after[:1]))
    if other and not other.ids & thing.ids:
        return False
    is_factor = _TIMES.match(mention.rest) or _TIMES.match(mention.lead)
    is_packed = any(map(language.is_pack, language.words("".join(before[-2:-1]))))
    is_bare = language.is_a("".join(after[:1]), "tail")
    return (
        bool(is_factor)
        or is_packed
        or (is_bare and any(varieties_in(mention.after, language)))
        or language.says(" ".join([*before[-2:], *after[:3]]), "each", "counter")
    )


def find_varieties(
    texts: Mapping[int, str], done: Sequence[Compared], things: Things
) -> Iterator[Found]:
    """The 4 of `20 pawns in 4 colours`, on a line that has one thing right."""
    for line, own in islice(on_each_line(done).items(), _MOST_TRIED):
        text = texts.get(line, "")[:_LONGEST]
        if not (varieties := list(varieties_in(text, things.language))):
            continue
        first = max(own, key=lambda each: each.thing.total)
        thing, stated = first.thing, {each.stated for each in own}
        is_right = all(each.thing.key <= thing.key and not each.is_stale for each in own)
        if not is_right or not stated & {thing.total, thing.per_color} - {1}:
            continue
        for variety in varieties:
            if truth := _how_many(variety, thing, stated, text, things):
                name = f"{variety.word} of {thing.called(thing.total)}"
                claim = claim_at(first.at, variety.number, name, thing)._replace(truth=truth)
                yield Found(claim, truth == variety.number)


def _how_many(variety: Variety, thing: Thing, stated: set[int], text: str, things: Things) -> int:
    """Colours or kinds the box has of it; 0 where the data does not plainly say."""
    number, language = variety.number, things.language
    splits = _splits(thing, things)
    sizes = {len(each) for each in splits.values()}
    if variety.is_color and thing.per_color:
        seats = len({each.seat for each in thing.designs} - {None})
        # `12 per player in 6 colours` may give each player all six.
        is_mixed = number in sizes or (thing.per_color in stated and not thing.per_color % number)
        is_sure = variety.is_players or (thing.total in stated and not is_mixed)
        return seats if number == seats or (is_sure and is_about(number, seats)) else 0
    meant = [e for key, e in splits.items() if _is_meant(key, e, variety, text, things)]
    factors = factors_of(thing.total, text, language)
    is_factor = factors and number in factors[:2] and factors.one * factors.other == thing.total
    if any(len(each) == number for each in meant) or (is_factor and not meant):
        return number
    if number in sizes:
        return number if not meant and sum(is_near(number, each) for each in sizes) == 1 else 0
    # Four suits and two jokers are five values of the column.
    sure = (e for e in meant if number > len(e) or len({*e.values()}) == 1)
    return next((len(each) for each in sure if is_about(number, len(each))), 0)


def _splits(thing: Thing, things: Things) -> dict[str, Counter[str]]:
    """Its copies by the values of each column that has several."""
    splits: dict[str, Counter[str]] = {}
    for design in (each for each in thing.designs if each.copies):
        things.spend(1 + len(design.row.cells))
        for column, cell in {**design.row.cells, "name": design.row.name}.items():
            if column != "count" and cell not in (None, ""):
                splits.setdefault(column, Counter())[str(cell)] += design.copies
    return {column: each for column, each in splits.items() if len(each) > 1}


def _is_meant(
    column: str, values: Collection[str], variety: Variety, text: str, things: Things
) -> bool:
    """The column is called so, or its values are colours, or the line names them all."""
    language, peek = things.language, things.game.words.peek
    called = (variety.word, *language.listed("colors") * variety.is_color)
    if any(things.name(column).plain == things.name(each).plain for each in called):
        return True
    if variety.is_color and all(language.is_a(peek(each).lower(), "looks") for each in values):
        return True
    words = {*things.name(text.partition(variety.word)[2]).stems}
    names = ({*things.name(peek(each)).stems} for each in values)
    return all(each and each <= words and not min(each).isdigit() for each in names)
