"""Numbers and names near the list that are not what they seem to be."""

import pytest

from tests.checks.rules.reviewing import alarms, reviewer
from tests.support import write_game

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


@pytest.fixture(scope="module")
def review(tmp_path_factory):
    return reviewer(write_game(tmp_path_factory.mktemp("game"), GAME))


def test_a_dice_cup_is_none_of_the_dice(review):
    assert alarms(review, LIST + "- 5 dice\n- 1 dice cup") == []
    assert alarms(review, LIST + "- 6 dice\n- 1 dice cup") == [("stale-number", 4)]


@pytest.mark.parametrize("line", ["4 or 5 dice", "Sets of dice (minimum 4 dice)"])
def test_a_rough_count_gets_no_warning(review, line):
    assert alarms(review, f"{LIST}- {line}") == []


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
