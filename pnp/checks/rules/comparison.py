"""Whether the counts that the list claims are true, each beside the others."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from pnp.base.problems import Log, Place
from pnp.checks.rules.account import Figures
from pnp.checks.rules.breakdowns import Breakdowns
from pnp.checks.rules.claims import Claim, Found, Reading, agrees, claim_at
from pnp.checks.rules.columns import Columns
from pnp.checks.rules.compared import (
    Agreement,
    Compared,
    among_shares,
    by_chance,
    is_overturned,
    twice_told,
)
from pnp.checks.rules.excuses import Excuses, Suspect, is_off_the_list
from pnp.checks.rules.facts import NEAR, FactKey, facts_of, is_about, is_near
from pnp.checks.rules.parts import find_parts
from pnp.checks.rules.prose.held import Held
from pnp.checks.rules.reading.entries import Entry, Per, total_of
from pnp.checks.rules.reading.figures import Figure, numbers_in
from pnp.checks.rules.reading.lists import Inventory
from pnp.checks.rules.shares import find_shares, find_varieties
from pnp.checks.rules.sightings import LEAST_SUM, NAMED, Sightings
from pnp.checks.rules.stale import report_stale
from pnp.checks.rules.things import Thing
from pnp.checks.rules.totals import find_totals
from pnp.checks.rules.unmatched.leftovers import report_renamed
from pnp.checks.rules.unmatched.strangers import renamed, strangers
from pnp.checks.rules.unstated import Search
from pnp.checks.rules.wholes import Wholes

_FAR = 10


class Comparison:
    def __init__(
        self, reading: Reading, sightings: Sightings, inventory: Inventory, log: Log
    ) -> None:
        things = self.things = reading.things
        self.game, self.language, self.log = things.game, things.language, log
        self.claims, self.restricts = reading.claims, reading.restricts
        self.unmatched, self.skipped = [*reading.unmatched], [*reading.skipped]
        self.compared: list[Compared] = []
        self.unproved: list[Place] = []  # where a number may be right or wrong
        self._agreements: list[Agreement] = []
        self._suspects: list[Suspect] = []
        self._excused: list[Claim] = []
        self.read: Figures = Counter()
        self.sightings, self.inventory = sightings, inventory
        self._is_off = partial(is_off_the_list, reading=reading, inventory=inventory)
        self.strangers: list[Entry] = []  # whose neighbours show that they are items of the list
        self.renamed: list[Place] = []
        # Where a line has a number twice, it is borne out only if both are.
        in_doubt_last = sorted(sightings.in_lists, key=lambda each: not each.fact)
        self._true = {(e.figure.at.line, e.figure.number): e.fact for e in in_doubt_last}
        self._stated: set[tuple[FactKey, int]] = set()  # each with its line
        self.named: set[str] = set()  # the components that some count is of

    def judge(self) -> None:
        self._judge_claims()
        before = Counter(self.read)
        self._judge_sightings()
        self._judge_suspects()
        self._judge_strangers()
        late = self.read - before
        self.skipped = [each for each in self.skipped if (each.at.line, each.count) not in late]
        self.unmatched = [each for each in self.unmatched if (each.at.line, each.count) not in late]
        lucky = list(by_chance(self._agreements, self.compared, self.sightings.in_lists))
        self.unproved += (each.at for each in lucky)
        gone = set(map(id, lucky))
        self.compared = [each for each in self.compared if id(each) not in gone]
        self._judge_unstated()
        self.unproved += (*twice_told(self.compared), *among_shares(self.compared))
        # These may repeat a number of their line.
        self._take(list(find_parts(self.inventory, self.compared, self.things)))
        self._take(list(find_varieties(self.inventory.texts, self.compared, self.things)))

    def _judge_unstated(self) -> None:
        """Each search builds on what the one before it has found."""
        inventory, facts = self.inventory, self.sightings.facts
        columns = Columns(self.compared, self._excused, self.things)
        self._take(self._of_box(columns.counts(inventory.typed)))
        self._take(self._of_box([*Wholes(inventory, self.compared, self.things).totals()]))
        search = Search(inventory.typed, inventory.line_numbers(), self.compared, facts)
        self._take(self._of_box(search.counts()))
        self._take(list(Breakdowns(self.compared, self.things).counts(inventory.typed)))
        self._take(list(find_shares(inventory.texts, self.compared, self.things)))
        self._take(list(find_totals(inventory.typed, self.compared, self.things)))
        listed = {*self.named}  # a sentence of the set-up does not make up for a gap in the list
        self._take(list(Wholes(inventory, self.compared, self.things).named()))
        self._take(list(Held(inventory, self.compared, facts).counts()))
        self.named = listed
        self.unproved += search.doubts

    def _of_box(self, found: Sequence[Found]) -> list[Found]:
        wrong = (each for each in found if not each.is_true)
        idle = [each for each in wrong if self._is_off(each.claim)]
        self.unproved += (each.claim.entry.at for each in idle)
        return [each for each in found if each not in idle]

    def _take(self, found: Sequence[Found]) -> None:
        said = Counter((e.entry.at.line, e.number) for each in found for e in each.claims)
        self.read |= said
        for entries in (self.skipped, self.unmatched, self.strangers):
            entries[:] = (each for each in entries if (each.at.line, each.count) not in said)
        wrong = (each.claim for each in found if not each.is_true)
        overturned = {(each.entry.at.line, each.number): each.thing for each in wrong}
        self.compared[:] = (e for e in self.compared if not is_overturned(e, overturned))
        for each in found:
            self.named |= each.claim.thing.ids
            self.compared += (_compared(e)._replace(is_stale=not each.is_true) for e in each.claims)
            if not each.is_true:
                report_stale(each.claims, self.log)

    def _judge_sightings(self) -> None:
        """Of the numbers that no claim has settled."""
        left, stated = Counter(self.read), {*self._stated}
        read: set[Figure] = set()
        for figure, _, fact in sorted(self.sightings.in_lists, key=lambda each: not each.fact):
            if left[figure.at.line, figure.number]:
                left[figure.at.line, figure.number] -= 1
                read.add(figure)
            elif fact:
                self._agree(_claim(figure, fact.thing), is_exact=False)
        for figure, fact in dict(self.sightings.wrong(read, stated)).items():
            self._suspect([_claim(figure, fact.thing)])

    def _judge_strangers(self) -> None:
        run, stale = self.sightings.main, {e.entry.at.line for each in self._suspects for e in each}
        rows = dict(renamed(run, self.things))
        for figure, row in rows.items():
            report_renamed(figure, row, self.things, self.log)
            self.renamed.append(figure.at)
            self.read[figure.at.line, figure.number] += 1
        named = {(e.entry.at.line, e.number) for e in self.claims if e.thing.is_exact}
        for figure in strangers(run, self.things):
            said = figure.at.line, figure.number
            if figure not in rows and figure.at.line not in stale and said not in named:
                self.compared = [e for e in self.compared if (e.at.line, e.stated) != said]
                self.strangers.append(Entry(figure.name, figure.number, figure.at))

    def _judge_claims(self) -> None:
        alike: dict[object, list[Claim]] = {}
        meant = {
            (figure.at.line, figure.number): matches[0].thing
            for figure, matches, _ in self.sightings.in_lists
            if figure.opens and matches and matches[0].is_sure and matches[0].score > NAMED
        }
        for claim in map(self._beside_others, self.claims):
            other = meant.get((claim.entry.at.line, claim.number), claim.thing)
            is_likelier = is_about(claim.number, other.total) or not agrees(claim, self.things)
            if claim.thing.loose and is_likelier and not other.ids & claim.thing.ids:
                continue  # its words fit another component better, and it is judged as that
            alike.setdefault((claim.thing.key, claim.per), []).append(claim)
        trusts_bare = any(
            each.entry.bare and each.thing.is_part and agrees(each, self.things)
            for each in self.claims
        )
        for claims in alike.values():
            wrong = [each for each in claims if not agrees(each, self.things)]
            for right in (each for each in claims if each not in wrong):
                if self._may_be_chance(right):
                    self.skipped.append(right.entry)
                elif self._has_wrong_sets(right):
                    packs = right.entry.packs
                    entry = right.entry._replace(
                        name=f"{right.entry.name} ({packs} of {right.number})"
                    )
                    self._suspect([right._replace(entry=entry, number=right.number * packs)])
                else:
                    whole = right.thing.total, right.thing.per_color
                    is_whole = bool({right.number, right.number * right.entry.packs} & {*whole})
                    shares = {each.number for each in facts_of(right.thing) if each.is_share}
                    is_share = right.per == "player" and shares <= {right.number}
                    self._agree(right, is_exact=is_whole or is_share)
            first = min(claims, key=lambda each: (each.entry.at.line, bool(each.above)))
            idle = [each for each in wrong if self._is_remark(each, first not in wrong)]
            if len(wrong) > 1 and sum(each.number for each in wrong) == wrong[0].thing.total:
                idle = []  # `6 small fields` and `2 large fields` are all 8
            self.skipped += (each.entry for each in idle)
            if idle and _are_alike(claims):  # they may be meant to add up
                self.unproved += (each.entry.at for each in claims)
            claims[:] = (each for each in claims if each not in idle)
            wrong = [each for each in wrong if each not in idle]
            for above in dict.fromkeys(each.above for each in wrong):
                peers = [each for each in claims if each.above == above]
                self._judge(
                    peers,
                    [each for each in wrong if each.above == above],
                    len(claims) > len(wrong),
                    trusts_bare,
                )

    def _beside_others(self, claim: Claim) -> Claim:
        """What a line means, given the components that have lines of their own."""
        thing = claim.thing
        if len(thing.components) <= 1 and not self.language.is_generic(claim.entry.name):
            return claim
        self.things.spend(len(self.claims))
        others = [e for e in self.claims if e.entry is not claim.entry and not e.thing.is_part]
        taken = {id for each in others if len(each.thing.components) <= 1 for id in each.thing.ids}
        if claim.number < LEAST_SUM and thing.ids - taken:
            return claim._replace(thing=thing.without(taken))
        is_sum = (
            not (thing.generic or thing.is_part)
            and claim.number > thing.total
            and thing.ids <= taken
        )
        kin = self.things.all_called(claim.entry.name) if is_sum else None
        return claim._replace(thing=kin) if kin else claim  # `90 cards`, above `70 playing cards`

    def _has_wrong_sets(self, claim: Claim) -> bool:
        """In `3 sets of 7 cards`, the 7 is one colour's share, and there are 4 colours."""
        thing, packs = claim.thing, claim.entry.packs
        is_share = claim.number in (thing.per_color, thing.total) and not (
            thing.generic or claim.per
        )
        sets = thing.total // claim.number if is_share and claim.number else packs
        return packs > 1 and packs != sets and is_about(packs, sets)

    def _may_be_chance(self, claim: Claim) -> bool:
        """Some of the decks add up to `58 cards`, and they are not those on the next lines."""
        thing, number = claim.thing, claim.number
        own = thing.components if self.things.name(claim.entry.name).sorts else ()
        plain = (thing.total, thing.per_color, *(each.total for each in own))
        if len(thing.components) <= 2 or claim.per or number in plain:
            return False
        self.things.spend(len(self.claims))
        below = (
            each.thing.total
            for each in self.claims
            if each.entry.at.line >= claim.entry.at.line
            and each.thing.ids < thing.ids
            and not (each.thing.is_part or each.per)
        )
        return number not in accumulate(below)

    def _is_remark(self, claim: Claim, is_settled: bool) -> bool:
        """Outside the list proper, or once the list has it right, a far number is of a part."""
        thing = claim.thing
        fits = is_near if is_settled else is_about
        near = fits(claim.number, thing.total) or is_near(claim.number, thing.per_color)
        return not near and (is_settled or claim.entry.is_aside) and not claim.per

    def _judge(
        self, peers: list[Claim], wrong: list[Claim], accounted: bool, trusts_bare: bool
    ) -> None:
        """`peers` all count one thing. It is `accounted` for if some line has it right."""
        thing = wrong[0].thing
        for claims in (wrong, peers):  # `20 coins for the bank` and `10 coins for prizes` are 30
            if len(claims) > 1 and agrees(
                claims[0]._replace(number=sum(c.number for c in claims)), self.things
            ):
                is_mixed = len({each.thing.loose for each in claims}) > 1
                lines = [each.entry.at.line for each in claims]
                is_strewn = max(lines) - min(lines) > 2 * len(lines)
                is_slight = min(e.number for e in claims) == 1 and not _are_alike(claims)
                if is_mixed or is_strewn or is_slight:  # it may be chance
                    self.skipped += (each.entry for each in wrong)
                else:
                    self._note(*wrong)
                return
        if _are_alike(wrong) and sum(each.number for each in wrong) < thing.total:
            self.skipped += (each.entry for each in wrong)  # `1 player aid`, under each picture
            return
        vague = []
        for claim in wrong:
            entry = claim.entry
            if (
                entry.rough
                or not self._can_be_wrong(claim)
                or (entry.bare and thing.is_part and not trusts_bare)
            ):
                self.skipped.append(entry)
            elif (
                claim.thing.loose
                or claim.doubtful
                or self._is_qualified(claim)
                or (thing.generic and len(peers) > 1)
            ):
                vague.append(claim)
            else:
                self._doubt([claim])
        if not vague:
            return
        total = sum(each.number for each in vague)
        near = is_near(total, thing.total) or is_near(total, thing.per_color)
        restricted = any(each.doubtful or self.restricts(each.entry.name) for each in vague)
        alone = not accounted and len(vague) == len(wrong)
        is_breakdown = accounted and bool(vague[0].above)  # which may well be partial
        is_other = thing.loose and total * _FAR < thing.total
        is_one_more = not thing.generic and (total, thing.total) == (2, 1)
        if all(each.entry.is_aside and each.thing.is_part for each in vague):
            self.skipped += (each.entry for each in vague)
        elif ((near or is_one_more) and not is_breakdown and (alone or len(vague) > 1)) or (
            alone and not restricted and not is_other and (thing.is_uniform or total > thing.total)
        ):
            self._doubt(vague)
        else:
            for claim in vague:
                is_stranger = claim.thing.loose and not claim.above and not thing.generic
                (self.unmatched if is_stranger else self.skipped).append(claim.entry)

    def _is_qualified(self, claim: Claim) -> bool:
        """`6 cards with a red border` may be only some, and `30 cards in 3 kinds` are all."""
        remark = claim.entry.remark.partition("(")[0]
        return bool(remark) and not claim.per and not self.language.says(remark, "unit", "plain")

    def _can_be_wrong(self, claim: Claim) -> bool:
        """A share of a common supply is wrong only if there is not enough to go round."""
        is_pack = any(map(self.language.is_pack, self.language.words(claim.entry.name)))
        is_pack |= self.language.sorts_in(claim.entry.name)[:2] == ["pad", "token"]
        is_tool = all(each.kind.lower() == "item" for each in claim.thing.components)
        is_tool &= not (claim.number > 1 and claim.thing.total % claim.number == 0)
        if is_pack and claim.number < claim.thing.total * (1 / _FAR if is_tool else NEAR):
            return False  # `1 Event deck` counts decks, and `1 counter sheet` sheets
        copies = {each.copies for each in claim.thing.designs}
        is_even = len(copies) == 1 and min(copies) > 1 and not claim.thing.is_uniform
        is_of_each_row = is_even and is_near(claim.number, min(copies))
        if claim.per == "player" and not claim.thing.per_color:
            too_many = claim.number * self.game.players[-1] > claim.thing.total
            return is_of_each_row if claim.above else too_many
        return (
            claim.per != "other" or is_of_each_row or is_about(claim.number, claim.thing.per_color)
        )

    def _agree(self, claim: Claim, is_exact: bool) -> None:
        self._note(claim)
        self._agreements.append(Agreement(self.compared[-1], is_exact))

    def _note(self, *claims: Claim) -> None:
        self.compared += map(_compared, claims)
        self._mark(*claims)

    def _mark(self, *claims: Claim) -> None:
        """As read, so that the second reading leaves them alone."""
        for claim in claims:
            ids = claim.thing.components
            named = () if claim.thing.loose else numbers_in(claim.entry.name, self.language)
            self.read.update((claim.entry.at.line, each) for each in (claim.number, *named))
            self._stated.add(((claim.thing.key, claim.number), claim.entry.at.line))
            self.named |= claim.thing.ids if len(ids) == 1 else set()

    def _doubt(self, claims: Sequence[Claim]) -> None:
        """They are stale, unless the box bears them out in another sense."""
        thing = claims[0].thing
        senses = [self._true.get((each.entry.at.line, each.number)) for each in claims]
        is_stated = any(e and e.key == (thing.key, thing.total) for e in self._true.values())
        is_summed = total_of(claims[0].entry.parts) == thing.total
        if all(e and e.thing.key != thing.key and not (e.is_partial and is_summed) for e in senses):
            self.unproved += (each.entry.at for each in claims if not each.thing.loose)
            return
        if is_stated and (thing.loose or thing.generic) and not claims[0].per:
            self.skipped += (each.entry for each in claims)
        else:
            self._suspect(claims)

    def _suspect(self, claims: Suspect) -> None:
        self._suspects.append(claims)
        self._mark(*claims)
        thing = claims[0].thing
        truth = thing.per_color if claims[0].per else thing.total
        self._stated.add(((thing.key, truth), claims[0].entry.at.line))

    def _judge_suspects(self) -> None:
        excuses = Excuses(
            self._suspects, self.compared, self.sightings, self.things, self.inventory
        )
        for claims in self._suspects:
            if excuses.has_one(claims) or self._is_off(claims[0]):
                self.unproved += (each.entry.at for each in claims)
                self._excused += claims
            else:
                self.compared += (_compared(each)._replace(is_stale=True) for each in claims)
                report_stale(claims, self.log)


def _are_alike(claims: Sequence[Claim]) -> bool:
    return len({each.entry.name for each in claims}) == 1 < len(claims)


def _compared(claim: Claim) -> Compared:
    """Of several components that share its words, it means the one that has just so many."""
    thing = claim.thing
    same = {each.id for each in thing.components if each.total == claim.number != thing.total}
    meant = thing.without(thing.ids - same) if len(same) == 1 and not thing.is_part else thing
    return Compared(claim.number, claim.entry.at, meant)


def _claim(figure: Figure, thing: Thing) -> Claim:
    per: Per = "player" if figure.each and thing.per_color else ""
    return claim_at(figure.at, figure.number, figure.name, thing, per)
