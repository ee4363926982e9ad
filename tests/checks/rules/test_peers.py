"""An item that the box lacks, in a list whose other lines account for all that it has."""

import pytest

from tests.checks.rules.reviewing import alarms, review_of

GAME = """
players: 2
components:
  storm: {kind: card, count: 16}
  beacon: {kind: card, count: 10}
  fear: {kind: token, count: 12}
  hope: {kind: token, count: 8}
  mat: {kind: mat, name: player mat, count: 2}
"""
BEFORE = "## Components\n- 16 Storm cards\n- 10 Beacon cards\n"
AFTER = "\n- 2 player mats\n- 12 fear tokens\n- 8 hope tokens\n"


@pytest.mark.parametrize(
    "line",
    [
        "8 Winter Storm cards",  # not some of the Storm cards
        "10 beacon tokens",  # not the Beacon cards again
        "20 stress tokens",  # not the other tokens together
        "14 dice",  # not the total of the next two lines
    ],
)
def test_the_item_left_over_is_not_in_the_box(review, line):
    outcome, _ = review(f"{BEFORE}- {line}{AFTER}")
    assert alarms(review, f"{BEFORE}- {line}{AFTER}") == [("unmatched-item", 4)]
    assert 4 not in {each.at.line for each in outcome.compared}


def test_a_part_of_a_total_that_the_box_does_not_reach(review):
    rules = "## Components\n- 32 cards: 16 Storm, 6 Ghost, 10 Beacon" + AFTER
    assert "Ghost" in [each.subject for each in review(rules)[1]]


@pytest.mark.parametrize(
    "line",
    [
        "4 spare Storm cards",
        "26 Storm and Beacon cards",
        "26 cards in total",
        "1 rulebook and 1 scenario booklet",
        "Tokens in 1, 2, and 5 denominations",
        "one contains the tokens",
        "1 dice tray (not included)",
        "Optional: 1 sand timer",
    ],
)
def test_lines_that_are_no_further_item(review, line):
    assert alarms(review, f"{BEFORE}- {line}{AFTER}") == []


def test_each_side_has_a_line_and_together_they_are_right(review):
    rules = (
        "## Components\n- **Day:** 1 player mat, 10 Beacon cards, 8 hope tokens\n"
        "- **Night:** 1 player mat, 16 Storm cards, 12 fear tokens\n"
    )
    outcome, found = review(rules)
    assert (found, outcome.skipped) == ((), ())


def test_an_item_with_no_count_is_not_in_the_box(review):
    rules = f"{BEFORE}- Weather cards{AFTER}"
    assert alarms(review, rules) == [("unmatched-item", 4)]


def test_an_item_that_has_no_count_and_only_shares_a_noun(tmp_path):
    review = review_of(
        tmp_path,
        "wood: {kind: token, name: Wood token, count: 30}",
        "ore: {kind: token, name: Ore token, count: 30}",
        "ship: {kind: card, count: 20}",
    )
    rules = "## Components\n- 20 ship cards\n- Wood tokens\n- Food tokens\n- Ore tokens\n"
    assert alarms(review, rules) == [("unmatched-item", 4)]
    outcome, found = review(rules.replace("- Food tokens\n", ""))
    assert (found, outcome.unknown) == ((), ())


@pytest.mark.parametrize("line", ["Merchant", "Score track", "Weather cards: sun or rain"])
def test_a_doubtful_item_with_no_count_is_named_in_the_report(review, line):
    outcome, _ = review(f"{BEFORE}- {line}{AFTER}")
    assert alarms(review, f"{BEFORE}- {line}{AFTER}") == []
    assert {"file": outcome.compared[0].at.file, "line": 4} in (
        outcome.as_json()["not_compared"]["lines"]
    )


def test_the_report_says_which_item_may_be_missing(review):
    outcome, _ = review(f"{BEFORE}- Merchant{AFTER}")
    said = "Compared 5 counts in rules.md; an item on line 4 may not be in the box"
    assert outcome.summary("rules.md") == said
    assert (4, "Merchant", "MAY NOT BE IN THE BOX") in outcome.rows()


def test_a_board_is_not_one_of_the_mats(review):
    assert alarms(review, f"{BEFORE}- 1 game board{AFTER}") == [("unmatched-item", 4)]


def test_a_count_that_agrees_by_chance_under_another_sub_heading(review):
    rules = (
        "## Components\n### Cards\n- 16 Storm cards\n- 10 Beacon cards\n\n### Pieces\n"
        "- 10 beacon tokens\n- 12 fear tokens\n\n### Others\n- 8 hope tokens\n- 2 player mats\n"
    )
    assert alarms(review, rules) == [("unmatched-item", 7)]
    assert 7 not in {each.at.line for each in review(rules)[0].compared}


def test_one_die_is_not_another(tmp_path):
    review = review_of(
        tmp_path,
        "d6: {kind: die, name: d6, count: 4, provided: true}",
        "ship: {kind: card, count: 20}",
        "coin: {kind: token, count: 30}",
    )
    rules = "## Components\n- 20 ship cards\n- 4 d20\n- 30 coins\n"
    assert alarms(review, rules) == [("unmatched-item", 3)]
    for name in ("d6", "dice", "6-sided dice"):
        assert alarms(review, rules.replace("d20", name)) == []


def test_a_third_colour_of_cubes(tmp_path):
    review = review_of(
        tmp_path,
        "red: {kind: token, name: Red cube, count: 6}",
        "black: {kind: token, name: Black cube, count: 3}",
    )
    rules = "## Components\n- 6 red cubes\n- 7 yellow cubes\n- 3 black cubes\n"
    assert alarms(review, rules) == [("unmatched-item", 3)]


@pytest.mark.parametrize("line", ["4 bags", "1 ant"])
def test_a_short_name_or_a_bag_is_an_item(review, line):
    rules = f"## Components\n- 16 Storm cards\n- {line}\n"
    assert alarms(review, rules) == [("unmatched-item", 3)]


def test_a_label_over_other_lines_is_no_item(review):
    rules = f"{BEFORE}- Feeling tokens:\n  - fear (grey)\n  - hope (yellow){AFTER}"
    assert alarms(review, rules) == []
