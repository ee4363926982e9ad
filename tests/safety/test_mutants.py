"""Damaged copies of the example games build, or say where the damage is.

PNP_MUTANTS=200 makes a long round: so many for each game and kind of file.
"""

import os

import pytest

from tests.safety.mutants import judge, mutate
from tests.support import GAMES, problems, write_game

_LONG = int(os.environ.get("PNP_MUTANTS", 0))
ROUND = [
    pytest.param(game, suffix, seed, id=f"{game.name}{suffix}-{seed}")
    for game in GAMES
    for suffix, count in {".yaml": 3, ".csv": 1, ".md": 1, ".svg": 4}.items()
    if any(game.rglob(f"*{suffix}"))
    for seed in range(_LONG or count)
]


@pytest.mark.parametrize(("game", "suffix", "seed"), ROUND)
def test_a_damaged_game_builds_or_has_a_located_problem(tmp_path, game, suffix, seed):
    copy = tmp_path / game.name
    judge(copy, mutate(game, copy, suffix, seed))


@pytest.mark.parametrize(
    "text",
    [
        "components: {a: {kind: card, layout: playing-card}}",
        "components: {a: {kind: card, layout: {elements: []}, with: {tone: red}}}",
        "components: {a: {kind: card, size: 0x0}}",
        "components: {a: {kind: card, color: " + "w" * 300 + "}}",
        "components: {a: {kind: item}}\nsetup: [{place: a, onto: park}]",
    ],
)
def test_what_a_long_round_found(tmp_path, text):
    found = problems(write_game(tmp_path, text))
    assert found and all(each.hint and each.file.startswith(str(tmp_path)) for each in found)


def test_a_wrong_step_or_check_hides_no_other(tmp_path):
    text = """
        components: {coin: {kind: item, count: 9}}
        setup:
          - {shuffle: coin, intoo: bag}
          - {deal: bag}
          - {give: coins}
        checks:
          - {that: box.coin == 9, wran: true}
          - {that: box.coin == 8}
    """
    found = {each.line: each.code for each in problems(write_game(tmp_path, text))}
    assert found == {3: "unknown-key", 5: "unknown-component", 7: "unknown-key", 8: "check-failed"}
