"""A total beside its parts or its factors, where the data knows only the total."""

import pytest

from tests.checks.rules.reviewing import alarms, review_of, reviewer, rows
from tests.support import write_game

GAME = """
players: 2
components:
  town: {kind: token, count: 34}
  stone: {kind: token, count: 10, per: player}
  peril: {kind: card, count: 15}
  omen: {kind: card, count: 54}
"""
LIST = "## Components\n- 20 stones\n"


@pytest.mark.parametrize(
    ("lines", "right", "wrong"),
    [
        ("- 34 towns (10 gold, {} marble, 12 iron)", 12, 14),
        ("- 34 towns (10 gold, {} marble, 12 iron)", 12, 10),
        ("- Towns (34: {} dark, 17 light)", 17, 20),
        ("- 34 towns: {} ones and 4 fives", 30, 24),
        ("- 15 perils ({} each of 5 types: bats, rats, pits, traps and fire)", 3, 4),
        ("- 15 perils (3 for each of {} regions)", 5, 4),
        ("- 54 omens: 3 families of {} cards each", 18, 15),
        ("- 54 omens in 3 suits (sun, moon, star) of {} cards each", 18, 15),
        ("- 54 omens ({} decks of 18)", 3, 4),
        ("\n| Piece | Qty |\n|-|-|\n| Perils (3 colours, {} each) | 15 |", 5, 6),
    ],
)
def test_the_sum_is_compared_when_it_is_right_and_caught_when_it_is_wrong(
    review, lines, right, wrong
):
    outcome, _ = review(LIST + lines.format(right))
    assert (alarms(review, LIST + lines.format(right)), outcome.skipped) == ([], ())
    last = (LIST + lines).count("\n") + 1
    assert alarms(review, LIST + lines.format(wrong)) == [("stale-number", last)]


def test_the_warning_does_the_sum_and_points_at_each_part(review):
    found = review(LIST + "- 34 towns\n  - 10 gold\n  - 14 marble\n  - 12 iron")[1]
    (warning,) = (each for each in found if each.code == "stale-number")
    assert warning.message == (
        "The rules say 10 gold, 14 marble and 12 iron (36 in all), the box has 34"
    )
    assert [warning.line, *(each.at.line for each in warning.notes[:2])] == [4, 5, 6]


@pytest.mark.parametrize(
    "line",
    [
        "34 towns (4 gold, 6 marble)",
        "34 towns (20 gold, 16 with a crown)",
        "34 towns, including 14 gold and 16 marble",
        "34 towns (14 gold, 16 marble and some blank)",
        "34 towns (14 gold, 20 marble, 2 with a crown)",
        "54 omens (4 suits of 13, plus jokers)",
        "54 omens (4 suits of 12, 6 jokers)",
        "15 perils (3 swords, 4 skulls each)",
        "15 perils and 3 sets of 4",
    ],
)
def test_parts_that_need_not_make_the_total(review, line):
    assert alarms(review, f"{LIST}- {line}") == []


@pytest.fixture(scope="module")
def with_rows(tmp_path_factory):
    game = """
players: 2
components:
  starter: {kind: card, data: [{name: Penny, count: 28}, {name: Hut, count: 12}]}
  letter: {kind: tile, data: [{name: E, count: 48}, {name: Blank, count: 2}]}
  suit:
    kind: card
    data: [{name: 1, hue: red, count: 4}, {name: 2, hue: red, count: 4},
           {name: Skip, hue: red, count: 1}, {name: Wild, count: 4}]
  trick:
    kind: card
    data: [{name: Oil, count: 3}, {name: Nails, count: 3}, {name: Smoke, count: 3}]
"""
    return reviewer(write_game(tmp_path_factory.mktemp("game"), game))


@pytest.mark.parametrize(
    ("lines", "right", "wrong"),
    [
        ("- 4 starter decks of 10 cards ({} Pennies, 3 Huts)", 7, 30),
        ("- {} letter tiles\n- 2 blank tiles", 48, 46),
        ("- {} red suit cards, numbered 1 to 2", 8, 10),
        ("- Trick cards (3 each of {} types)", 3, 4),
        ("- 9 Trick cards (3 in each of {} colours)", 3, 2),
    ],
)
def test_sums_where_the_data_has_rows(with_rows, lines, right, wrong):
    assert alarms(with_rows, "## Components\n" + lines.format(right)) == []
    assert alarms(with_rows, "## Components\n" + lines.format(wrong)) == [("stale-number", 2)]


@pytest.mark.parametrize(
    "line", ["40 starters (25 copper, 15 straw)", "40 starters (4 sets of 10)"]
)
def test_a_right_sum_does_not_vouch_for_rows_that_may_differ(with_rows, line):
    outcome, _ = with_rows(f"## Components\n- {line}")
    assert [each.line for each in outcome.skipped] == [2]


def test_one_of_each_row(tmp_path):
    elements = f"element: {{kind: card, data: {rows(Fire=1, Air=1, Ice=1, Sand=1, Mist=1)}}}"
    review = review_of(tmp_path, elements, "coin: {kind: token, count: 30}")
    rules = "## Components\n- 30 coins\n- 5 element cards ({})\n"
    assert alarms(review, rules.format("one per element")) == []
    assert alarms(review, rules.format("two per player")) == []
    assert alarms(review, rules.format("two per element")) == [("stale-number", 3)]


def test_a_share_whose_line_names_all_the_colours(tmp_path):
    game = "players: 2-4\ncomponents: {marker: {kind: token, per: player, count: 1}}"
    review = reviewer(write_game(tmp_path, game))
    rules = "## Components\n| Item | Qty | Notes |\n|-|-|-|\n"
    rules += "| Markers | 4 | {} each: Red/White/Blue/Pink |"
    assert alarms(review, rules.format(1)) == []
    assert alarms(review, rules.format(2)) == [("stale-number", 4)]


def test_the_parts_of_a_share_are_shares(tmp_path):
    review = review_of(tmp_path, f"pawn: {{kind: token, data: {rows(usable=20, spare=5)}}}")
    assert alarms(review, "## Components\n- 25 pawns (5 per player, 4 usable + 1 spare)") == []


def test_a_share_that_agrees_with_the_whole_by_chance_is_named(tmp_path):
    data = "[{name: Starting pawn, count: 1}, {name: Reserve pawn, count: 5}]"
    review = review_of(
        tmp_path,
        f"pawn: {{kind: token, per: player, data: {data}}}",
        "horse: {kind: token, per: player, count: 2}",
        "coin: {kind: token, count: 30}",
    )
    rules = "## Components\n- 30 coins\n- Each player's reserve: 6 pawns, 2 horses\n"
    assert [each.line for each in review(rules)[0].skipped] == [3]


@pytest.mark.parametrize(
    ("line", "right", "wrong"),
    [
        ("Omen cards, {} in a face-down deck: Seize 12, Ward 9, Pact 3", 24, 28),
        ("1 map deck with {} cards\n- 24 omen cards", 12, 14),
    ],
)
def test_a_total_that_its_rows_or_its_deck_give_away(tmp_path, line, right, wrong):
    omens = f"omen: {{kind: card, data: {rows(Seize=12, Ward=9, Pact=3)}}}"
    others = "coin: {kind: token, count: 30}", "map: {kind: card, count: 12}"
    review, rules = review_of(tmp_path, omens, *others), f"## Components\n- 30 coins\n- {line}\n"
    assert alarms(review, rules.format(right)) == []
    assert alarms(review, rules.format(wrong)) == [("stale-number", 3)]


def test_rows_named_after_a_dash(tmp_path):
    review = review_of(tmp_path, f"omen: {{kind: card, data: {rows(Seize=12, Ward=9, Pact=7)}}}")
    rules = "## The deck\n- 12 Cards - Seize\n- {} Cards - Ward\n- 7 Cards - Pact\n"
    assert alarms(review, rules.format(9)) == []
    assert alarms(review, rules.format(8)) == [("stale-number", 3)]
