"""Why a number that is not the box's may be right all the same.

A false warning teaches a designer to ignore the true ones. So a line that has an excuse gets no
warning, and the report names it as one that could not be compared.
"""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import combinations

from pnp.checks.rules.claims import Claim, Reading
from pnp.checks.rules.compared import Compared
from pnp.checks.rules.facts import Match, facts_of
from pnp.checks.rules.meanings import meanings
from pnp.checks.rules.reading.entries import per_of
from pnp.checks.rules.reading.figures import is_by_players
from pnp.checks.rules.reading.lists import LONGEST, Inventory
from pnp.checks.rules.reading.sections import is_recap
from pnp.checks.rules.sightings import GAP, LEAST_SUM, Sighting, Sightings
from pnp.checks.rules.things import Thing, Things

Suspect = Sequence[Claim]  # one count, or several of one thing that were added up

_FAR = 3  # times too many or too few for a slip, but for a plain item of the list
_MOST_SUMMED = 6
_MOST_ABOVE = 200  # passages between a line and its heading
_ADDED = re.compile(r"(\d{1,7})(?: [^\W\d]+)? ?\+ ?(\d{1,7})")  # `9 + 9 cards`, `9 cards + 2 more`
_EACH_APART = re.compile(r", each (?!player|colou?r\b(?! \w+ing))|\d(?:\W+[^\W\d]+){6,}\W+each\b")


class Excuses:
    def __init__(
        self,
        suspects: Sequence[Suspect],
        agreed: Collection[Compared],
        sightings: Sightings,
        things: Things,
        inventory: Inventory,
    ) -> None:
        self._things, self._language = things, things.language
        self._sightings, self._marked = sightings, inventory.marked
        self._texts = inventory.texts
        self._headings = [each for each in inventory.elsewhere if each.kind == "heading"]
        self._agreed = agreed
        self._suspected: dict[object, list[int]] = {}
        for claim, *_ in suspects:
            self._suspected.setdefault(claim.thing.key, []).append(claim.entry.at.line)
        self._true = [(each.at.line, (each.thing.key, each.stated)) for each in agreed]
        self._true += [(each.figure.at.line, each.fact.key) for each in sightings.true if each.fact]
        self._repeats = [each[0].entry.at.line for each in suspects if self._stated_at(each[0])]

    def has_one(self, suspect: Suspect) -> bool:
        claim = suspect[0]
        sighting = self._sightings.at(claim.entry.at.line, claim.number)
        if self._is_far(suspect, sighting) or self._is_key(claim, sighting):
            return True
        if self._is_scrap(claim, sighting) or self._is_of_another_box(claim):
            return True
        if self._is_remark(claim, sighting) or self._is_of_its_label(claim):
            return True
        if self._is_in_name(claim) or self._follows_truth(claim) or self._has_row_named(claim):
            return True
        if not suspect[1:] and claim.thing.components[1:] and claim.thing.allows(claim.number):
            return True  # `60 chips` are of one of the two sorts
        if claim.per:
            return self._is_no_share(claim, sighting)
        return (
            self._is_worth(claim)
            or self._is_number_of_sorts(claim)
            or self._is_of_one_suit(claim)
            or self._is_one_row(claim)
            or self._adds_up_its_parts(claim)
            or self._has_truth_beside(claim)
            or self._is_one_of_pairs(claim)
            or self._leaves_out_a_row(claim)
            or self._is_of_a_range(claim)
            or (sighting is not None and self._has_true_sense(claim, sighting))
        )

    def _text(self, claim: Claim) -> str:
        return self._texts.get(claim.entry.at.line, "")[:LONGEST]

    def _stated_at(self, claim: Claim) -> set[int]:
        """The lines that have the right count."""
        thing = claim.thing
        self._things.spend(len(self._true))
        truth = thing.key, thing.per_color if claim.per else thing.total
        return {line for line, fact in self._true if fact == truth}

    def _is_far(self, suspect: Suspect, sighting: Sighting | None) -> bool:
        """`6 regions` are on the one map, and not six maps."""
        claim, number = suspect[0], sum(each.number for each in suspect)
        thing, line = claim.thing, claim.entry.at.line
        truths = [each.number for each in facts_of(thing)]
        truths += self._things.rows(thing) if claim.per else ()
        is_item = line in self._marked and (sighting is None or sighting.figure.is_plain)
        is_listed = is_item and self._sightings.is_in_main(line) and not thing.loose
        return not is_listed and all(max(number, e) > _FAR * min(number, e) for e in truths)

    def _is_key(self, claim: Claim, sighting: Sighting | None) -> bool:
        """To a picture, as in `3 Bonus slot: where you place upgrades`."""
        line, more = claim.entry.at.line, sighting.figure.more if sighting else ""
        is_explained = claim.number < LEAST_SUM and bool(re.match(r": [^\W\dA-Z]+ \w", more))
        is_run = line not in self._marked and self._sightings.is_key(line, claim.number)
        return is_run or (is_explained and not self._things.name(claim.entry.name).nouns)

    def _is_scrap(self, claim: Claim, sighting: Sighting | None) -> bool:
        """Of an index, a picture or a sentence: `Leads, 46`, `2 R`, `one of the dice`."""
        line, name = claim.entry.at.line, claim.entry.name
        is_ranged = re.match(r"\W*\d+\D{1,4}\d+ players?:", self._text(claim), re.I)
        if is_by_players(self._text(claim), self._language) or (
            is_ranged and self._stated_at(claim)
        ):
            return True  # a table by the number of players
        if re.search(r"\d \+ \d+ \+ \d.*=", self._text(claim)) and re.match(r"[x×] ?\d", name):
            return True  # a term of a sum
        is_letter = name.isascii() and len(name) < 2 and not claim.thing.is_part
        if line not in self._marked and (is_letter or name.startswith("of the ")):
            return True
        if self._sightings.is_in_main(line):
            return False
        is_page = re.search(r"(?:\.\.|,)\s*\d+(?: \(\D+\))?$", self._text(claim))
        return bool(is_page) or not (
            sighting or line in self._marked or self._language.sorts_in(name)
        )

    def _is_of_another_box(self, claim: Claim) -> bool:
        """An expansion lists the same things again, and most of its numbers differ."""
        line = claim.entry.at.line
        label, colon, _ = self._text(claim).partition(":")
        if colon and not re.search(r"\d", label) and self._language.says(label, "variant"):
            return True  # `Advanced variant: 20 stones for each player`
        differing = sum(abs(each - line) <= GAP for each in self._repeats)
        is_apart = all(abs(each - line) > GAP for each in self._stated_at(claim))
        return (line in self._repeats and is_apart and differing > 2) or self._is_variant(claim)

    def _is_variant(self, claim: Claim) -> bool:
        """It stands under `Extended variant`, and another count under an earlier heading."""
        above = [each for each in self._headings if each.at.line < claim.entry.at.line][-1:]
        own = (each for each in above if self._language.says(each.text[:LONGEST], "condition"))
        lines = (*self._stated_at(claim), *self._suspected.get(claim.thing.key, ()))
        return any(line < each.at.line for each in own for line in lines)

    def _is_of_its_label(self, claim: Claim) -> bool:
        """`Blue chips: 14 of value 1` is not of the green chips on the line above."""
        label, colon, _ = self._text(claim).partition(":")
        if not (colon and claim.thing.is_part):
            return False
        owners = meanings(label.partition("(")[0], self._things)
        total = re.match(r"\W*(\d{1,7}) ", label)  # `11 tokens: 8 blue, 3 black`
        said = (claim.entry.at.line, int(total[1]) if total else 0)
        owners += (e.thing for e in self._agreed if (e.at.line, e.stated) == said)
        return bool(owners) and not any(each.ids & claim.thing.ids for each in owners)

    def _is_in_name(self, claim: Claim) -> bool:
        """The box has one `52-card deck`."""
        titles = " ".join(each.title for each in claim.thing.components)
        return bool(re.search(rf"(?<!\d){claim.number}-[^\W\d]", titles))

    def _follows_truth(self, claim: Claim) -> bool:
        """As the 2 of `1 Bonus card (x2)` does."""
        line, truth = claim.entry.at.line, claim.thing.total
        is_after = re.search(rf"^\D*{truth}\D.*(?<!\d){claim.number}(?!\d)", self._text(claim))
        return bool(is_after) and not claim.per and line in self._stated_at(claim)

    @cached_property
    def _rows(self) -> dict[int, list[tuple[set[str], Thing]]]:
        """The words of each row's name, by its count in all and in one colour."""
        rows: dict[int, list[tuple[set[str], Thing]]] = {}
        for whole in (each.thing for each in self._things.known if not each.thing.is_part):
            for key, designs in self._things.by_value(whole).items():
                if key[:1] == ("=",):
                    row = whole._replace(designs=tuple(designs))
                    for count in {row.total, row.per_color}:
                        rows.setdefault(count, []).append(({*key[1:]}, row))
        return rows

    def _has_row_named(self, claim: Claim) -> bool:
        """`Reserve: 5 pawns` has each word of the row `Reserve pawn`, which no other number has."""
        things, thing, line = self._things, claim.thing, claim.entry.at.line
        texts = self._text(claim), claim.entry.name, thing.designs[0].row.name
        words, said, own = ({*things.name(each).plain} for each in texts)
        taken = {key for each in self._agreed if each.at.line == line for key in each.thing.key}
        things.spend(len(rows := self._rows.get(claim.number, ())))
        return any(
            name > said if row.ids & thing.ids else name == said != own
            for name, row in rows
            if said and name <= words and not row.key & taken and row.key != thing.key
        )

    def _is_one_of_pairs(self, claim: Claim) -> bool:
        """`Coins: 1 (30x), 5 (15x)` are 45."""
        numbers = [int(each) for each in re.findall(r"\d{1,7}", self._text(claim))]
        columns = (numbers[::2], numbers[1::2]) if len(numbers) > 3 else ()
        return any(claim.number in each and sum(each) == claim.thing.total for each in columns)

    def _leaves_out_a_row(self, claim: Claim) -> bool:
        """`98 letter tiles` and `2 blank tiles` are the data's 100."""
        self._things.spend(len(self._agreed))
        line, thing = claim.entry.at.line, claim.thing
        beside = (each for each in self._agreed if abs(each.at.line - line) == 1)
        rows = (each.stated for each in beside if each.thing.key < thing.key)
        return not (claim.entry.parts or thing.is_part) and thing.total - claim.number in rows

    def _is_of_a_range(self, claim: Claim) -> bool:
        """`19 red cards, numbered 0 to 9` leaves out the red cards that have no number."""
        self._things.spend(len(claim.thing.designs))
        is_ranged = re.search(r"\d ?(?:[-–]|[^\W\d]{1,7}) ?\d", self._text(claim))
        numbered = (each.copies for each in claim.thing.designs if each.row.name.isdigit())
        return bool(is_ranged) and claim.number == sum(numbered)

    def _is_remark(self, claim: Claim, sighting: Sighting | None) -> bool:
        """Once the rules have it right, only a plain item can have it wrong."""
        stated = self._stated_at(claim)
        if not stated or claim.thing.loose:
            return bool(stated)
        if sighting is None or claim.per:
            return False
        if claim.entry.at.line in stated and claim.number > claim.thing.total and claim.above:
            return True  # `150 cards (240 challenges in all)`
        said = {*self._things.name(sighting.figure.name).stems}
        return len(said - {*self._words_for(claim)}) > 1

    def _words_for(self, claim: Claim) -> Iterator[str]:
        for known in self._things.known:
            if known.thing.ids <= claim.thing.ids:
                yield from (stem for name in known.names for stem in name.plain)
                yield from (stem for key in self._things.by_value(known.thing) for stem in key)

    def _is_no_share(self, claim: Claim, sighting: Sighting | None) -> bool:
        """The `each` of `6 pawns, each of another colour` shares nothing out."""
        thing, text = claim.thing, self._text(claim)
        if sighting and sighting.figure.is_aside and not self._language.says(text, "player"):
            owners = meanings(re.split(r"[:—(]", text)[0], self._things)
            if owners and not any(each.ids & thing.ids for each in owners):
                return True  # `Goals: 6 open, 6 secret (2 stars each)`
        if claim.number != thing.total:  # `7 for each faction`, of which there may be any number
            is_share = claim.per == "player" and not thing.per_color and claim.number > 1
            return is_share and thing.total % claim.number == 0 and "player" not in text.lower()
        if thing.per_color:  # `Penguins (4 colours, 4 each) | 16`
            return sighting is not None and not (sighting.figure.each or claim.above)
        is_joined = re.search(r"\s\d", claim.entry.name)  # `300 cubes 25 in each colour`
        is_apart = _EACH_APART.search(text)
        is_below = claim.entry.remark and not self._language.says(text, "each")
        return bool(is_joined or is_apart or is_below or claim.entry.at.line not in self._marked)

    def _is_worth(self, claim: Claim) -> bool:
        """As the 1 of `1 Rouble tokens` is. `11 +1 tokens` are some of a kind that has others."""
        name = claim.entry.name
        is_plural = self._language.code == "en" and bool(re.search(r"[^su]s$", name))
        is_one = claim.number == 1 and is_plural and claim.thing.total > 2
        return is_one or bool(re.match(r"[-+–−]\d", name) and claim.thing.loose)

    def _adds_up_its_parts(self, claim: Claim) -> bool:
        """The lines under `Cards (48)` make 48, or else some of the box's decks do."""
        kin = self._things.all_called(claim.entry.name)
        is_more = claim.thing.loose and claim.number > claim.thing.total
        if kin and is_more and kin.allows(claim.number):
            return True
        parts = [each.count or 0 for each in claim.entry.parts]
        return len(parts) > 1 and sum(parts) == claim.number and len(claim.thing.components) > 1

    def _is_number_of_sorts(self, claim: Claim) -> bool:
        """`7 weather symbols` are seven sorts, with ten tokens of each."""
        designs = self._things.whole(claim.thing).designs
        self._things.spend(len(designs))
        if not claim.number == len({id(each.row) for each in designs}) > 2:
            return False
        named = self._things.named(claim.entry.name)
        return len({each.copies for each in designs}) == 1 and not (named and named.is_part)

    def _is_one_row(self, claim: Claim) -> bool:
        """`5 Pirates` are the row of just that name, though there is a `Pirate Map` too."""
        language, peek = self._language, self._things.game.words.peek

        def stems(name: str) -> list[str]:
            return [language.stem(each) for each in language.words(name)]

        said = stems(claim.entry.name)
        self._things.spend(len(claim.thing.designs))
        own = (each.copies for each in claim.thing.designs if stems(peek(each.row.name)) == said)
        return 0 < claim.number == sum(own)

    def _is_of_one_suit(self, claim: Claim) -> bool:
        """As in `2 Skip, 2 Swap per colour`, and in `4 decks of 10 cards (7 Pennies, 3 Huts)`."""
        thing, text = claim.thing, self._text(claim)
        is_share = thing.is_part and 0 < 2 * claim.number <= thing.total
        last = re.split(r"\d", text)[-1]
        if not is_share or thing.total % claim.number:
            return False
        packs = re.findall(rf"(?<!\d){thing.total // claim.number} ([^\d(:]+)", text)
        return bool(per_of(last, self._language)) or any(
            map(self._language.is_pack, self._language.words(" ".join(packs)))
        )

    def _has_truth_beside(self, claim: Claim) -> bool:
        """`1 tower, made of 5 discs` has the box's 5, and no other count explains it."""
        line, truth = claim.entry.at.line, claim.thing.total
        other = self._sightings.at(line, truth)
        is_idle = other and other.figure.name and not (other.fact or other.figure.column)
        terms = _ADDED.findall(self._text(claim))
        is_added = any(int(one) + int(two) == truth for one, two in terms)
        return is_added or (truth > _FAR and bool(is_idle) and claim.number < truth)

    def _has_true_sense(self, claim: Claim, sighting: Sighting) -> bool:
        figure, matches, _ = sighting
        language, number, thing = self._language, claim.number, claim.thing
        packs = {*language.words(figure.name)} - {*language.words(thing.designs[0].row.name)}
        if any(map(language.is_pack, packs)) and 2 * number <= thing.total:
            return True  # `12 Tribe decks`
        whole = self._things.whole(thing)
        is_whole = thing.is_part and whole.total == number and figure.opens and not claim.above
        if is_whole and self._things.named(figure.name) == whole:
            return True  # a row's name only stands beside its words
        if thing.loose and any(e.is_sure and e.thing.total == number > 2 for e in matches):
            return True
        is_inner = (figure.is_aside or not figure.opens) and not thing.is_part
        if is_inner and number * self._things.game.players[-1] == thing.total:
            return True  # `for each player: 6 cubes, 1 card`
        beside = (e for e in self._sightings.true if 0 <= e.figure.at.line - figure.at.line < 2)
        others = (e for e in beside if e.figure.is_aside and e.thing and e.thing.ids != thing.ids)
        if any(
            e.figure.number + thing.total == number and _shares_name(e, matches) for e in others
        ):
            return not claim.above  # `66 workers (2 white, 16 of each colour)`
        is_vague = thing.loose or len(thing.components) > 1
        return is_vague and number >= LEAST_SUM and is_sum(number, matches)


def _shares_name(other: Sighting, matches: Sequence[Match]) -> bool:
    return any(each.thing == other.thing for each in matches)


def is_sum(number: int, matches: Sequence[Match]) -> bool:
    """`47 building tiles` are 7 neutral and 40 private ones."""
    named = {each.thing.key: each.thing.total for each in matches if not each.thing.is_part}
    totals = [*named.values()][:_MOST_SUMMED]
    return any(sum(each) == number for n in (2, 3) for each in combinations(totals, n))


def is_off_the_list(claim: Claim, reading: Reading, inventory: Inventory) -> bool:
    """An expansion counts the same things anew. A step or a summary may use only some."""
    line, thing, language = claim.entry.at.line, claim.thing, reading.language
    end = bisect_right(inventory.elsewhere, line, key=lambda each: each.at.line)
    above = inventory.elsewhere[max(end - _MOST_ABOVE, 0) : end]
    heading = next((each for each in reversed(above) if each.kind == "heading"), None)
    if heading is None:
        return False
    words = heading.text[:LONGEST]
    if language.says(words, "variant"):
        return reading.first_lines.get(thing.key, line) < heading.at.line
    is_fewer = claim.number < (thing.per_color if claim.per else thing.total)
    is_step = language.says(words, "setup") and above[-1].numbered
    is_play = is_step or is_recap(words, language)
    return is_fewer and is_play and not language.says(words, "contents")
