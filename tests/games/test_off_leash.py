"""Off Leash: slots on cards, a marker for each card, and blind draws from two bags."""

import pytest

from pnp.base.folder import EXAMPLES
from tests.games.editing import edited, ledger_problems
from tests.support import problems, run

GAME = "off-leash"
THOUGHTS = "count: 14\n    data: [{name: Chase}, {name: Smell}, {name: Lick}]"
MARKERS = "data: dogs\n    layout: marker"
CARDS = "data: dogs\n    layout: dog"


def found(folder):
    return {problem.code for problem in problems(folder)}


def shortages(folder):
    return [problem for problem in ledger_problems(folder) if problem.code == "short"]


def test_the_figures():
    result = run("check", "--strict", EXAMPLES / GAME)
    assert result.exit_code == 0
    lines = {" ".join(line.split()) for line in result.stdout.splitlines()}
    assert {
        "dog cards 8 8 (exact)",
        "dog markers 8 8 (exact)",
        "Thoughts 42 42 (exact)",
        "walkers (each colour) 1 1 (exact)",
    } <= lines


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        (THOUGHTS, THOUGHTS.replace("14", "13 if name == 'Lick' else 14"), "Thought"),
        (MARKERS, f"where: name != 'Moss'\n    {MARKERS}", "Moss"),
        (CARDS, f"where: name != 'Moss'\n    {CARDS}", "dog card"),
    ],
)
def test_one_piece_fewer_is_short(tmp_path, old, new, named):
    (problem,) = shortages(edited(tmp_path, GAME, old, new))
    assert named in problem.message
    assert list(problem.players) == [2]


def test_the_thoughts_needed_follow_the_table_of_dogs(tmp_path):
    (problem,) = shortages(edited(tmp_path, GAME, "Pug,0,4", "Pug,0,5", "dogs.csv"))
    assert problem.component == "thought"
    assert "43" in problem.message


def test_a_dog_that_nobody_is_dealt_is_left_over(tmp_path):
    copy = edited(tmp_path, GAME, "dogs_each: 4", "dogs_each: 3")
    assert [problem.code for problem in ledger_problems(copy)] == ["left-over"]


def test_a_starting_space_fewer_leaves_no_room(tmp_path):
    copy = edited(tmp_path, GAME, "P . . s . . .", "P . . . . . .")
    assert {"no-room", "check-failed"} <= found(copy)


def test_a_card_shows_a_slot_for_each_point_of_room(tmp_path):
    copy = edited(tmp_path, GAME, "[2, 3, 2]", "[2, 2, 2]", "layouts/dog.yaml")
    (problem,) = problems(copy)
    assert "Coco" in problem.message


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("size: 16mm\n    count: 14", "size: 17mm\n    count: 14"),
        ("size: 23mm\n    data: tiles.csv", "size: 26mm\n    data: tiles.csv"),
    ],
)
def test_a_thought_must_fit_a_slot_and_a_tile_a_space(tmp_path, old, new):
    assert found(edited(tmp_path, GAME, old, new)) == {"does-not-fit"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("icon: thought-bubble-outline", 'icon: "{{ signs[name] }}"'),
        ("icon: tree-outline", 'icon: "{{ icon }}"'),
    ],
)
def test_a_back_that_tells_is_marked(tmp_path, old, new):
    assert found(edited(tmp_path, GAME, old, new)) == {"marked-back"}
