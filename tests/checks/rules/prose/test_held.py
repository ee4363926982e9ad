"""Rules with no list, which say in a sentence what the game or each player has."""

import pytest

from tests.checks.rules.reviewing import alarms, review_of

GAME = """
title: Ferry
players: 2
components:
  stone: {kind: token, count: 15, per: player}
  raft: {kind: token, data: [{name: White, count: 9}, {name: Black, count: 9}]}
  troop: {kind: card, count: 60}
  pencil: {kind: item, count: 2, provided: true}
  toll: {kind: tile, name: Toll tile, count: 4}
"""


@pytest.mark.parametrize(
    ("sentence", "right", "wrong"),
    [
        ("Each player has {} stones.", "fifteen", "twelve"),
        ("Each player commands an army of {} stones.", 15, 18),
        ("Each player takes {} stones.", 15, 18),
        ("Each player has {} rafts.", 9, 8),
        ("Ferry requires a table, 2 pencils and {} rafts.", 18, 16),
        ("Equipment: some paper, {} pencils, and a clock.", 2, 3),
        ("Then again the troop deck contains {} troop cards of six colours.", 60, 72),
        ("Lay the {} Toll tiles beside the river.", 4, 5),
        ("There are ${}$ rafts.", 18, 20),
    ],
)
def test_a_count_in_a_sentence_is_compared(review, sentence, right, wrong):
    rules = f"# Ferry\n\nCross the river first.\n\n{sentence}\n"
    outcome, found = review(rules.format(right))
    assert found == () and 5 in {each.at.line for each in outcome.compared}
    assert alarms(review, rules.format(wrong)) == [("stale-number", 5)]


@pytest.mark.parametrize(
    "rules",
    [
        "If each player has 12 stones, the game is a draw.",
        "The first player who has 12 rafts wins.",
        "2 players: each player controls 12 stones.",
        "Use only 50 troop cards.",
        "The harbour has 3 Toll tiles.",
        "Mix the 3 standard Toll tiles.",
        "Lay the 3 Toll tiles with a star beside the river.",
        "Lay the 3 Toll tiles there. Later you will have seen 4 Toll tiles.",
        "Each player takes 1 Toll tile.",
        "## Solo variant\n\nEach player has 12 stones.",
    ],
)
def test_a_number_of_play_is_left_alone(review, rules):
    assert alarms(review, rules) == []


def test_a_sentence_that_was_forgotten_when_the_list_was_changed(review):
    rules = "## Components\n- 30 stones\n- 18 rafts\n\n## Play\nEach player owns {} stones.\n"
    assert alarms(review, rules.format(15)) == []
    assert alarms(review, rules.format(12)) == [("stale-number", 6)]


def test_made_up_of_is_no_share_in_spanish(tmp_path):
    review = review_of(tmp_path, "carta: {kind: card, count: 48}")
    rules = "## Componentes\nEl mazo está compuesto por {} cartas, y las reparte el jugador.\n"
    assert alarms(review, rules.format(48)) == []
    assert alarms(review, rules.format(54)) == [("stale-number", 2)]


def test_a_summary_of_play_is_not_the_list(review):
    rules = (
        "## Key numbers\n- Troop cards: 60\n- Rafts: 18\n- Toll tiles: 3\n- Starting coins: 2\n"
        "- Pencils: 2\n"
    )
    assert alarms(review, rules) == []
    assert 4 in {each.line for each in review(rules)[0].skipped}


def test_a_variant_may_count_otherwise(review):
    rules = "## Components\n- 60 troop cards\n- 18 rafts\n- Long variant: 20 stones per player\n"
    assert alarms(review, rules) == []


def test_a_wrong_list_does_not_make_the_variant_wrong(review):
    rules = (
        "## Components\n- 66 troop cards\n- 18 rafts\n- 4 Toll tiles\n\n"
        "### Long variant\n- 80 troop cards\n"
    )
    assert alarms(review, rules) == [("stale-number", 2)]


def test_numbered_chapters_with_no_blank_line_between_them(review):
    rules = (
        "1. Overview\nCross the river.\nBe first.\n2. Components\n{} troop cards\n18 rafts\n"
        "Toll tiles: 4 squares of card.\n3. The Player Board\nIt has 7 slots.\n"
        "4. The End (Round 5)\nCount your stones.\n"
    )
    outcome, _ = review(rules.format(60))
    assert 9 not in {each.line for each in outcome.skipped}
    assert outcome.has_list and alarms(review, rules.format(60)) == []
    assert alarms(review, rules.format(50)) == [("stale-number", 5)]


def test_nobody_is_given_more_than_their_colour_has(review):
    rules = "## Components\n- 30 stones\n- 18 rafts\n\n## Set-up\nEach player takes {} stones.\n"
    assert alarms(review, rules.format(15)) == alarms(review, rules.format(12)) == []
    assert alarms(review, rules.format(16)) == [("stale-number", 6)]


def test_what_only_an_expansion_lists_is_compared(review):
    rules = "## Components\n- 60 troop cards\n- 18 rafts\n\n### Toll expansion\n- 5 Toll tiles\n"
    assert alarms(review, rules) == [("stale-number", 6)]
