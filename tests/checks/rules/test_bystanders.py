"""Numbers and names near the list that are not what they seem to be."""

import pytest

from tests.checks.rules.reviewing import alarms, review_of, rows

GAME = """
players: 2-4
components:
  die: {kind: die, count: 5, provided: true}
  cup: {kind: item, name: Dice cup, count: 1}
  storm: {kind: card, count: 5}
  ship: {kind: token, count: 3, per: player}
  tent: {kind: token, count: 5, per: player}
  stamp: {kind: token, count: 12, per: player}
  flag: {kind: token, count: 6, per: player}
setup:
  - {shuffle: storm, into: deck}
"""
LIST = "## Components\n- 5 storm cards\n- Per player: 3 ships, 5 tents, 12 stamps, 6 flags\n"


def test_a_dice_cup_is_none_of_the_dice(review):
    assert alarms(review, LIST + "- 5 dice\n- 1 dice cup") == []
    assert alarms(review, LIST + "- 6 dice\n- 1 dice cup") == [("stale-number", 4)]


def test_what_there_is_none_of_is_not_missing_from_the_box(review):
    assert alarms(review, LIST + "- 0 anchor tokens\n- 5 dice") == []
    assert alarms(review, LIST + "- 9 anchor tokens\n- 5 dice") == [("unmatched-item", 4)]


def test_a_step_may_hand_out_fewer_than_the_list_has_but_not_more(review):
    step = LIST + "\n## Set-up\n1. Each player takes a mat, {} ships, 5 tents, 12 stamps, 6 flags."
    assert alarms(review, step.format(2)) == []
    assert alarms(review, step.format(4)) == [("stale-number", 6)]


def test_a_count_after_another_verb_is_not_of_all_that_was_shuffled(review):
    setup = LIST + "\n## Set-up\n"
    assert alarms(review, setup + "Shuffle the storm cards, stack 3 face down.") == []
    assert alarms(review, setup + "Shuffle the 4 storm cards.") == [("stale-number", 6)]


@pytest.mark.parametrize(
    ("component", "lines"),
    [
        (
            "plan: {kind: tile, data: " + rows(**{"Old Plan": 11, "Area 22 Plan": 9}) + "}",
            "- 11 Old Plan tiles\n- 9 Area 22 Plan tiles (optional)",
        ),
        (
            "dish: {kind: card, data: " + rows(Soup=14, **{"Bun (2 seeds)": 12}, Tart=10) + "}",
            "- 36 dish cards\n  - 14 soup\n  - 12 bun (2 seeds)\n  - 10 tart",
        ),
        (
            "goal: {kind: card, count: 12}\n  star: {kind: token, count: 1, per: player}",
            "- **Goal cards** — 6 open + 6 secret (2 stars each).",
        ),
        ("card: {kind: card, count: 30}", "- Card decks (minimum 24 cards)"),
    ],
)
def test_a_true_line_gets_no_warning(tmp_path, component, lines):
    review = review_of(tmp_path, "coin: {kind: token, count: 30}", component)
    assert alarms(review, f"## Components\n- 30 coins\n{lines}") == []
    assert alarms(review, f"## Components\n- 36 coins\n{lines}") == [("stale-number", 2)]


def test_a_list_of_each_players_pieces_need_not_have_the_common_ones(tmp_path):
    own = {"spear": 24, "rider": 12, "city": 2}
    box = [f"{id}: {{kind: token, count: {n}, per: player}}" for id, n in own.items()]
    review = review_of(tmp_path, *box, "land: {kind: tile, count: 90}")
    rules = "## Pieces\nEach player has a bag containing:\n\n- 24 spears\n- 12 riders\n"
    assert [each.subject for each in review(rules)[1]] == ["city"]


def test_all_the_colours_count_among_one_colours_is_admitted(tmp_path):
    cubes = rows(Rock=4, Paper=4, Fool=2, Sage=2, King=1, Hill=4)
    review = review_of(tmp_path, f"cube: {{kind: token, per: player, data: {cubes}}}")
    rules = (
        "## Components\nFor each player, white or black, 17 cubes of their color: 4 rocks ; 4\n"
        "papers ; 2 fools ; 2 sages ; {} king and 4 hills ."
    )
    assert [[at.line for at in review(rules.format(n))[0].skipped] for n in (1, 2)] == [[], [3]]


def test_a_name_that_may_be_a_suits_is_admitted_and_another_is_warned_of(tmp_path):
    review = review_of(tmp_path, f"cat: {{kind: card, data: {rows(Snow=4, Rain=4, Fog=4)}}}")
    outcome, found = review("Ask anyone for a Seasonal Suit card.")
    assert (outcome.unsure, found) == (("Seasonal Suit",), ())
    assert alarms(review, "Ask anyone for a Seasonal Gale card.") == [("unknown-card", 1)]


@pytest.mark.parametrize(
    ("step", "true", "wrong"),
    [
        ("{give: card, count: all}", "Place 2 cards below the board.", "Place 24 cards in a row."),
        ("{shuffle: card, into: deck}", "Shuffle 20 cards marked A.", "Shuffle 20 cards."),
    ],
)
def test_a_step_that_takes_all_allows_a_sentence_about_some(tmp_path, step, true, wrong):
    review = review_of(tmp_path, f"card: {{kind: card, count: 28}}\nsetup:\n  - {step}")
    assert alarms(review, f"## Set-up\n{true}") == []
    assert alarms(review, f"## Set-up\n{wrong}") == [("stale-number", 2)]


UNITS = f"unit: {{kind: token, per: player, data: {rows(Tank=2, Scout=1, Gun=1, Spy=1, Cook=3)}}}"


@pytest.mark.parametrize(
    "rules",
    [
        "| Unit | Ability |\n|-|-|\n| Scout | Move 1 |\n| Gun | Move 2 |\n| Spy | Jump 1 |\n"
        "| Tank | Move 2 |\n| Cook | Heal 3 |",
        "| Unit | Qty | Attack |\n|-|-|-|\n| Tank | 2 | 4 |\n| Scout | 1 | 2 |\n| Gun | 1 | 2 |\n"
        "| Cook | 3 | 6 |\n| Spy | 1 | 3 |",
        "**Players:** 2\n**Equipment:** a board with 24 points, 30 coins, 16 units, 40 spell cards",
        "## Components\n| Item | Count |\n|-|-|\n| Coins | 30 wooden discs |\n| Spell cards | 40 |",
        "## Components\n- 30 coins\n- 40 spell cards\n\n### Harbour expansion\n- 25 coins",
        "## Components\n- 30 coins\n- 40 spell cards\n- X $ tokens\n- `DeckTest` (56)\n- 1 board",
        "## Components\n- 30 coins\n- 1 board\n\nSpell cards:\n- 3-4 players : 36 spell cards",
    ],
)
def test_numbers_that_are_not_the_list(tmp_path, rules):
    others = "coin: {kind: token, count: 30}", "spell: {kind: card, count: 40}"
    board = "board: {kind: board, columns: 8, rows: 8, cell: 20mm}"
    assert alarms(review_of(tmp_path, UNITS, board, *others), rules) == []


def test_two_decks_with_their_size_before_the_noun(tmp_path):
    decks = "card: {kind: card, count: 20, per: player}", "base: {kind: card, count: 6}"
    rules = "## Components\n- 2 {} card decks (1 per team)\n- 6 base cards\n"
    assert alarms(review_of(tmp_path, *decks), rules.format(20)) == []
    assert alarms(review_of(tmp_path, *decks), rules.format(24)) == [("stale-number", 2)]
