import pytest

from tests.checks.rules.reviewing import reviewer
from tests.support import problems, write_game

GAME = """
players: 2-3
components:
  tool:
    kind: card
    data:
      - {name: Iron Hammer, type: heavy, count: 6}
      - {name: Saw, type: light, count: 6}
      - {name: Chisel, type: light, count: 6}
      - {name: Rasp, type: light, count: 6}
  job: {kind: card, count: 40}
  coin: {kind: token, count: 30}
setup:
  - {give: tool, named: [Iron Hammer, Saw], count: 2, to: each}
  - {shuffle: job, into: deck}
  - {remove: deck, count: 4}
  - {deal: deck, count: {2: 7, 3: 6}}
  - {deal: deck, count: 3, to: [], into: market, face: up}
  - {give: coin, count: 5, to: each}
"""


@pytest.fixture(scope="module")
def warnings(tmp_path_factory):
    review = reviewer(write_game(tmp_path_factory.mktemp("game"), GAME))
    return lambda text: [(each.code, each.line, each.subject) for each in review(text)[1]]


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("Each player takes N coins.", "five", "four"),
        ("Give each player N coins and 2 Saw cards.", 5, 6),
        ("1. Shuffle the job cards and deal N job cards to each player.", 7, 5),
        ("Shuffle the job cards and deal N to each player.", 7, 5),
        ("Deal N cards to each player.", 6, 9),
        ("With 3 players, deal N job cards each.", 6, 7),
        ("Each player takes:\n\n- 5 coins\n- N *Saw* cards", 2, 3),
        ("Everyone starts with N coins.", 5, 3),
        ("Each starts with N coins.", 5, 3),
        ("Take N coins and place them on your mat.", 5, 6),
        ("Draw N job cards, keep them secret and return the rest.", 7, 5),
        ("Remove N job cards from the game without looking.", 4, 6),
        ("Reveal N job cards to form the market.", 3, 4),
        ("Shuffle the N job cards.", 40, 36),
    ],
)
def test_the_prose_is_held_against_the_steps(warnings, text, right, wrong):
    assert warnings(f"## Set-up\n{text.replace('N', str(right))}") == []
    ((code, line, _),) = warnings(f"## Set-up\n{text.replace('N', str(wrong))}")
    assert (code, line) == ("stale-number", 2 + text.count("\n"))


@pytest.mark.parametrize(
    "text",
    [
        "## Set-up\nDraw 2 cards.",
        "## Set-up\nThe first player takes 1 coin.",
        "## Set-up\nIf you are new, each player may take 8 coins.",
        "## Set-up\nPlace 2 coins on the table.",
        "## Set-up\nEach player takes 5 coins. Then each player gives 1 coin to the bank.",
        "## Set-up\nShuffle.\n## Income\nEach player takes 3 coins.",
    ],
)
def test_other_numbers_near_the_set_up_are_left_alone(warnings, text):
    assert warnings(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Play a *Steel Mallet* card.",
        "Play the Steel Mallet card.",
        'Play the "Steel Mallet" card.',
        "Play the **Steel Mallet** card.",
        "A *Saw* beats a *Rasp*, a *Chisel* and the *Steel Mallet*.",
        "- **Saw**: cuts\n- **Rasp**: files\n- **Chisel**: carves\n- **Steel Mallet**: hits",
        "| Card | Does |\n|-|-|\n| Saw | a |\n| Rasp | b |\n| Chisel | c |\n| Steel Mallet | d |",
    ],
)
def test_a_card_that_was_renamed(warnings, text):
    assert warnings(text) == [("unknown-card", text.count("\n") + 1, "Steel Mallet")]
    assert warnings(text.replace("Steel Mallet", "Iron Hammer")) == []


@pytest.mark.parametrize(
    "text",
    [
        "Play two *Saws*, any Heavy card, or a **Job** card.",
        "**Draw** cards until you have five. Discard cards at will.",
        "The *Market* cards lie *face up*. This is **Important**.",
        "## Playing Cards\nYou may *Never* pass.",
    ],
)
def test_other_capitals_and_emphasis_name_no_card(warnings, text):
    assert warnings(text) == []


def test_a_further_document_is_read_for_names_and_not_for_counts(tmp_path):
    solo = "## Components\n- 3 coins\n\nPlay a *Steel Mallet* card.\n"
    game = write_game(tmp_path, GAME + "documents: {solo: solo.md}", {"solo.md": solo})
    assert [(each.code, each.line) for each in problems(game)] == [("unknown-card", 4)]


def test_a_number_in_an_earlier_sentence_is_no_excuse(warnings):
    text = "It is for ages 5 and over. Every player starts with {} coins."
    assert warnings(text.format(5)) == []
    assert [code for code, *_ in warnings(text.format(6))] == ["stale-number"]


def test_cards_are_dealt_under_no_heading_of_set_up(warnings):
    text = "At the start of the game a card is discarded and {} job cards are dealt to each player."
    assert warnings(text.format(7)) == []
    assert [code for code, *_ in warnings(text.format(8))] == ["stale-number"]


def test_when_a_card_works_is_not_its_name(warnings):
    text = 'Play the "Saw" card or the "Rasp" card. Then check the "At Game End" cards.'
    assert warnings(text) == []


@pytest.mark.parametrize(("first", "second", "untold"), [(2, 1, 0), (3, 1, 1), (2, 2, 1)])
def test_two_steps_of_one_thing_each_need_their_number(tmp_path, first, second, untold):
    steps = "[\n{deal: job, count: 2, to: each},\n{deal: job, count: 1, to: each}]"
    game = f"players: 2\ncomponents: {{job: {{kind: card, count: 40}}}}\nsetup: {steps}"
    rules = "## Set-up\n1. Each player draws {} job cards.\n2. Each player gets {} job cards more."
    outcome, _ = reviewer(write_game(tmp_path, game))(rules.format(first, second))
    assert len(outcome.untold) == untold
