import re

import pytest

from pnp.checks.rules.reading.numbers import Numbers
from tests.checks.rules.reviewing import reviewer
from tests.support import problems, write_game

GAME = """
players: 2-5
components:
  cargo:
    kind: card
    data:
      - {name: Tea, type: starter, count: 10}
      - {name: Silk, type: luxury, count: 12}
      - {name: Seven Seas, type: luxury, count: 8}
  storm: {kind: card, count: 4}
  ship: {kind: token, count: 3, per: player}
  coin: {kind: token, count: 30}
  fetch: {kind: token, name: Fetch marker, count: 21}
  die: {kind: token, name: die, count: 2, provided: true}
"""


@pytest.fixture(scope="module")
def stale(tmp_path_factory):
    review = reviewer(write_game(tmp_path_factory.mktemp("game"), GAME))
    return lambda text: [each.line for each in review(text)[1] if each.code == "stale-number"]


# Each is right with the first number and stale with the second.
CLAIMS = [
    ("- N coins", 30, 31),
    ("* **N** Coin tokens", 30, 25),
    ("1. N wooden coins", "thirty", "twenty-five"),
    ("- N× coins", 30, 3),
    ("- N x Storm", 4, 5),
    ("- Coins: N", 30, 20),
    ("- Storm cards (N)", 4, 6),
    ("- Storm cards – N", 4, 6),
    ("- Tea ×N", 10, 9),
    ("- N Fetch markers, kept in the supply", "Twenty-one", "Twenty"),
    ("- N six-sided dice", "two", "three"),
    ("- N ships", 15, 12),
    ("- N ships", 3, 4),
    ("- N ships in each of 5 colours", 3, 2),
    ("- N ships per player", 3, 2),
    ("- 15 ships (N per player)", 3, 5),
    ("- N ships (3 in each of 5 colours)", 15, 12),
    ("- N red ships", 3, 15),
    ("- N cards", 34, 35),
    ("- N cargo cards in 3 kinds", 30, 32),
    ("- N luxury cards", 20, 21),
    ("- N Seven Seas cards", 8, 7),
    ("- 30 cargo cards (10 Tea, N Silk and 8 Seven Seas)", 12, "eleven"),
    ("- N cargo cards (starter)", 10, 11),
    ("- N coins for the bank", 30, 40),
    ("- a bag of N coins", 30, "two dozen"),
    ("- a pencil, a score pad and N coins", 30, "one hundred and two"),
    ("- :circle: N [coins](#money)", 30, "1,030"),
    ("The box contains 4 storm cards and N coins.", 30, 36),
    ("You will need N coins, 2 dice and some patience.", 30, 36),
    ("There are N storm cards. Shuffle them.", "four", "five"),
    ("4 storms, N coins and 2 dice.", 30, 31),
    ("Each player has N ships.", 3, 4),
    ("### Coins (N)", 30, 31),
    ("- N gold coins", 30, 31),
    ("- N small round coins in a cloth bag", 30, 31),
    ("- N poker-size cargo cards", 30, 31),
    ("- N wooden ship meeples in 5 player colours", 15, 16),
    ("- N ships a player", 3, 4),
    ("Test comes with N coins.", 30, 31),
    ("N coins\n4 storm cards", 30, 31),
]


@pytest.mark.parametrize(("text", "right", "wrong"), CLAIMS)
def test_a_count_in_the_component_list_is_compared(stale, text, right, wrong):
    assert stale(f"# Game\n## Components\n{text.replace('N', str(right))}\n") == []
    assert stale(f"# Game\n## Components\n{text.replace('N', str(wrong))}\n") == [3]


@pytest.mark.parametrize(
    "text",
    [
        "Draw 2 cards.",
        "- Draw 2 cards",
        "- Draw 2 cargo cards and 3 coins",
        "- Draw a card, 2 coins and 1 storm",
        "Two storm cards are removed with 2 players.",
        "- 3 coins buy a ship",
        "One cargo card, the Kraken, is special.",
        "- 30 cargo cards, worth 1, 2 or 3 coins",
        "- 15 ships (2 coins each)",
        "- Silk: 3 coins",
        "- Silk (3)",
        "- Starting money: 5 coins",
        "- 6 cargo cards with a red border",
        "- 5 coins per player",
        "- 5 spare coins",
        "- about 25 coins",
        "- 20 gold coins\n- 10 silver coins",
        "- 20 gold and 10 silver coins",
        "- 30 coins (5 gold coins)",
        "- 30 coins\n- 1 large coin",
        "- 6 red cards\n- 2 small cargo cards",
        "- 20 coins for the bank\n- 10 coins for prizes",
        "Each player gets 5 coins.",
        "Each player takes:\n\n- 5 coins\n- 2 cargo cards",
        "Each ship holds:\n- 2 cargo cards",
        "- 15 ships\n  - 2 coins",
        "There are 3 coins on each island.",
        "### Prices\n- 3 coins: a ship",
        "| Item | Cost |\n|---|---|\n| Ship | 7 |",
        "- {{ box.coin }} coins\n- {{ 2 + 2 }} storms",
        "```yaml\n- 3 coins\n```",
        "<!--\n- 3 coins\n-->",
        "1. [Coins](#coins)\n2. Storm cards",
        "- 30 coins\n## Set-up\n- 5 coins",
        "- 2-5 players\n- 1 pencil\n- 0.5 coins",
    ],
)
def test_other_numbers_are_never_flagged(stale, text):
    assert stale(f"## Components\n\n{text}\n") == []


@pytest.mark.parametrize(
    "heading",
    [
        "# Contents",
        "### What’s in the box",
        "Game components\n---",
        "**Components:**",
        "## 2. Parts",
        "## What is in the box?",
        "## Equipment",
        "## Contents\nFirst, check that you have everything:",
    ],
)
def test_the_usual_headings_open_the_list(stale, heading):
    assert len(stale(f"{heading}\n\n- 31 coins\n")) == 1
    assert stale("## Your turn\n\n- 31 coins\n") == []


@pytest.mark.parametrize(
    "heading", ["Components and set-up", "Setup & Contents", "2. Game components / Preparation"]
)
@pytest.mark.parametrize(
    "set_up",
    [
        "Each player takes 2 ships.",
        "- Each player takes 2 ships",
        "- Each player gets:\n  - 2 ships",
        "1. 5 coins for the bank",
        "Put these in the middle.\n\n- 5 coins\n- 2 storms",
        "There are 5 coins.",
        "Lay out the market.\n\n| Item | Count |\n|---|---|\n| Coin | 5 |",
        "### Each player\n- 2 ships",
    ],
)
def test_a_list_that_shares_its_heading_with_the_set_up_is_compared(stale, heading, set_up):
    assert stale(f"## {heading}\n- 30 coins\n- 15 ships\n\n{set_up}\n") == []
    assert stale(f"## {heading}\n- 31 coins\n- 15 ships\n\n{set_up}\n") == [2]
    below = stale(f"## {heading}\n{set_up}\n\nThe box contains:\n- 31 coins\n")
    assert below == [5 + set_up.count("\n")]


def test_tables_and_wrapped_sentences_give_the_right_line(stale):
    table = (
        "| Qty | Component |\n|--:|---|\n| 30 | Coins |\n| five | Storm cards |\n| 3 each | Ships |"
    )
    wrapped = "The box holds 4 storms,\n2 dice and\n29 coins."
    assert stale(f"# Contents\r\n{table}\n\n{wrapped}\n\n- 30 cargo cards\n  - 9 Tea") == [
        5,
        10,
        13,
    ]


@pytest.mark.parametrize(
    ("language", "words", "number"),
    [
        ("en", "Ninety-nine", 99),
        ("en", "a dozen", 12),
        ("en", "one thousand and eighty", 1080),
        ("de", "Einundzwanzig", 21),
        ("fr", "quatre-vingt-dix", 90),
        ("zh", "十二", 12),
    ],
)
def test_numbers_in_words(language, words, number):
    numbers = Numbers(language)
    assert re.fullmatch(numbers.in_words, words, re.I)
    assert numbers.value(words) == number


def test_the_warning_says_both_figures_and_how_to_stop_typing_them(tmp_path):
    game = "components:\n  coin: {kind: token, count: 30}"
    rules = "# Test\n\n## Components\n\n- Twenty Coins\n"
    (problem,) = problems(write_game(tmp_path, game, {"rules.md": rules}))
    assert (problem.file, problem.line) == (str(tmp_path / "rules.md"), 5)
    assert problem.message == "The rules say 20 Coins, the box has 30"
    assert "{{ box.coin }}" in problem.hint
    assert problem.notes[0].at.line == 2


STATED = """
players: 2-3
values:
  most: {value: 5, stated: ["most Dogs scores #", "the winner takes #"]}
  awards: {value: [5, 3], stated: ["awards # and #"]}
  hand: {value: {2: 7, 3: 6}, stated: ["a hand of # cards"]}
components:
  dog: {kind: token}
"""
RULES = """# Scoring
Most **Dogs** scores five. The winner takes {{ most }}. Draw 2 cards.
Keep a hand of 7 cards, or with three players a hand of 6 cards.

In short, each area awards
3 and 1.
"""


def test_a_value_is_compared_wherever_its_phrases_occur(tmp_path):
    (problem,) = problems(write_game(tmp_path, STATED, {"rules.md": RULES}))
    assert (problem.code, problem.line) == ("stale-number", 6)
    assert problem.message == "The rules say 'awards 3 and 1', but 'awards' is 5 and 3"
    assert not problems(
        write_game(tmp_path, STATED, {"rules.md": RULES.replace("3 and 1", "5 and 3")})
    )


def test_the_rules_are_read_on_past_a_heading_with_a_name_of_its_own(tmp_path):
    rules = RULES.replace("# Scoring", "# Scoring {#points}") + "{# awards 9 and 9 #}\n"
    (problem,) = problems(write_game(tmp_path, STATED, {"rules.md": rules}))
    assert (problem.code, problem.line) == ("stale-number", 6)


def test_a_phrase_that_the_rules_lost_is_reported(tmp_path):
    rules = RULES.replace("awards", "gives")
    (problem,) = problems(write_game(tmp_path, STATED, {"rules.md": rules}))
    assert (problem.code, problem.severity, problem.line) == ("unused-phrase", "warning", 4)


@pytest.mark.parametrize("unit", ["*", "_", "(", "1,", "1 a of ", " ", "one ", "- 1 coin\n", "a:"])
def test_long_runs_of_markup_are_read_in_one_pass(stale, unit):
    assert len(stale("# Contents\n- 31 coins\n\n" + unit * (20_000 // len(unit)))) >= 1
