"""The components of a draft: each piece once, with its rows, and a comment for the rest."""

import re

import pytest
import yaml

from pnp.kit.drafting.game_file import draft_game
from tests.support import pdf_texts, run


@pytest.fixture
def draft(tmp_path):
    """Gives each component by its name, as its count or its rows, and then the game file."""

    def drafted_box(rules):
        (tmp_path / "rules.md").write_text(rules, "utf-8")
        drafted = draft_game(tmp_path / "rules.md", "Game", True)
        text = drafted.files["game.yaml"].decode()
        box = {
            each.get("name", ""): {str(e["name"]): e["count"] for e in each["data"]}
            if "data" in each
            else f"{each['count']} each"
            if "per" in each
            else each["count"]
            for each in yaml.safe_load(text)["components"].values()
        }
        return box, "\n".join([text, *drafted.remarks])

    return drafted_box


def comments(text):
    return [int(each) for each in re.findall(r"# (?:Not read|Read in part), line (\d+)", text)]


@pytest.mark.parametrize(
    ("lines", "box"),
    [
        (
            "- **Spy cards (12):**\n- 5x Mole\n- 7x Courier\n- 9 coins",
            {"Spy card": {"Mole": 5, "Courier": 7}, "Coin": 9},
        ),
        (
            "9 boards, 12 red, green and blue cubes, 50 coins",
            {"Board": 9, "Red, green and blue cube": 12, "Coin": 50},
        ),
        (
            "60 stones in two colours, 30 red and 30 blue.",
            {"Stone": {"red": 30, "blue": 30}},
        ),
        (
            "- 45 cards\n- 26 Ally cards\n- 19 Rival cards",
            {"Ally card": 26, "Rival card": 19},
        ),
        (
            "- Total: 45 cards\n- 26 Ally cards\n- 19 Rival cards",
            {"Ally card": 26, "Rival card": 19},
        ),
        (
            "The deck has 12 cards:\n\n| Card type | Count |\n|-|-|\n| Tea | 5 |\n| Silk | 7 |",
            {"Card": {"Tea": 5, "Silk": 7}},
        ),
        (
            "- 30 Wood\n- 20 Stone\n- 10 Plastic",
            {"Wood": 30, "Stone": 20, "Plastic": 10},
        ),
        (
            "- 24 Event cards\n- 12 Spell cards\n- 12 Trap cards",
            {"Event card": 24, "Spell card": 12, "Trap card": 12},
        ),
    ],
)
def test_a_total_and_its_breakdown_are_drafted_once_and_a_chance_sum_is_left_alone(
    draft, lines, box
):
    assert draft(f"## Components\n{lines}\n")[0] == box


def test_a_sum_that_may_be_a_total_is_pointed_out(draft):
    counts = "- 30 Fog tokens\n- 10 Rain tokens\n- 12 Sun tokens\n- 8 Ice tokens\n- 5 Hail tokens"
    box, text = draft(f"## Components\n{counts}\n")
    assert list(box.values()) == [30, 10, 12, 8, 5]
    assert "count: 30 # this may be the total of the next 3" in text


def test_groups_of_a_deck_give_way_to_their_cards(draft):
    groups = "**Attack (20)**\n- Slash x9\n- Stab x11\n\n**Guard (18)**\n- Block x12\n- Dodge x6"
    box, _ = draft(f"## Deck\nThe deck has 52 cards:\n\n{groups}\n\n**Rest (14)**\n- Heal x14\n")
    assert box == {"Card": {"Slash": 9, "Stab": 11, "Block": 12, "Dodge": 6, "Heal": 14}}


@pytest.mark.parametrize(
    ("lines", "rows"),
    [
        ("- Role cards (3 each of Duke, Spy, Cook)", {"Duke": 3, "Spy": 3, "Cook": 3}),
        ("- 24 Number cards (1-3). 8 cards each", {"1": 8, "2": 8, "3": 8}),
        (
            "- 24 gems, 6 each of ruby, jade, opal and onyx",
            dict.fromkeys(("ruby", "jade", "opal", "onyx"), 6),
        ),
        ("Each player has a deck of 10 cards:\n- 6 Strike\n- 4 Parry", {"Strike": 6, "Parry": 4}),
        ("- 54 coins (46 × 1, 8 × 5)", {"1": 46, "5": 8}),
        ("- Coins: 500 x40, 100 x50", {"500": 40, "100": 50}),
        ("- 24 gems, 12 🟨 10 🟩 2 🟦", {"🟨": 12, "🟩": 10, "🟦": 2}),
        ("- 90 letter tiles: A-40, B-20, C-30", {"A": 40, "B": 20, "C": 30}),
        ("- 90 letter tiles\n\nLetters: A×40, B×20, C×30", {"A": 40, "B": 20, "C": 30}),
        ("- 28 cards: one 0 and two each of 1-3 per colour", {"0": 4, "1": 8, "2": 8, "3": 8}),
        ("- 16 action cards: 2 Skip, 2 Swap per colour", {"Skip": 8, "Swap": 8}),
        ("- 9 hazard cards (3 of each)", {"Hazard 1": 3, "Hazard 2": 3, "Hazard 3": 3}),
        ("- **Red**: 12x value-1, 8x value-2", {"value-1": 12, "value-2": 8}),
        (
            "- 10 cards in red and blue\n  - Each suit has: three 1s, two 2s",
            {"red 1": 3, "red 2": 2, "blue 1": 3, "blue 2": 2},
        ),
        (
            "| Card | Red | Blue | Total |\n|-|-|-|-|\n| Earl | 3 | 2 | 5 |\n| Mage | 4 | 5 | 9 |",
            {"Red Earl": 3, "Blue Earl": 2, "Red Mage": 4, "Blue Mage": 5},
        ),
    ],
)
def test_the_rows_that_a_line_implies(draft, lines, rows):
    assert list(draft(f"## Components\n{lines}\n")[0].values()) == [rows]


@pytest.mark.parametrize(
    "rules",
    [
        "## Deck\n| Value | Name | Count |\n|-|-|-|\n| 1 | Guard | 5 |\n| 2 | Monk | 2 |\n"
        "| 3 | Baron | 3 |",
        "## Tiles\n| Tile | # | Points |\n|-|-|-|\n| Guard | 5 | 1 |\n| Monk | 2 | 2 |\n"
        "| Baron | 3 | 3 |",
        "## Card list\n### Guard (5 cards)\nGuess.\n### Monk (2 cards)\nLook.\n### Baron (3 cards)",
        "## Cards\nDeal 2 to each player.\n\n| Name | Qty |\n|-|-|\n| Guard | 5 |\n| Monk | 2 |\n"
        "| Baron | 3 |",
        "## Card distribution\n```\nGuard   5\nMonk    2\nBaron   3\n```",
    ],
)
def test_a_row_that_equals_the_others_together_is_no_total(draft, rules):
    assert list(draft(rules)[0].values()) == [{"Guard": 5, "Monk": 2, "Baron": 3}]


@pytest.mark.parametrize(
    ("lines", "box"),
    [
        (
            "- 4 player sets, each containing:\n  - 1 mat\n  - 5 workers",
            {"Mat": "1 each", "Worker": "5 each"},
        ),
        ("- 4 sets of player pieces (5 huts, 15 roads each)", {"Hut": "5 each", "Road": "15 each"}),
        ("- 2 decks: 30 Event cards and 20 Item cards", {"Event card": 30, "Item card": 20}),
        ("- 4 decks with 24 cards each\n- A pair of dice", {"Card": 96, "Die": 2}),
        ("- 2 dice\n- Cards numbered 1-3", {"Die": 2, "Card": {"1": 1, "2": 1, "3": 1}}),
        (
            "Cargo cards 36\nShip cards 6\nFuel tokens 24",
            {"Cargo card": 36, "Ship card": 6, "Fuel token": 24},
        ),
        ("- 36 Guest cards (plus 4 blank cards)", {"Guest card": 36, "Blank card": 4}),
        ("- 30 coins (+5 spare)\n- d20 x 2", {"Coin": 30, "Spare coin": 5, "D20": 2}),
        ("- 1 deck of Haunt cards (18 cards)", {"Haunt card": 18}),
        ("- 3 dice, for 2-4 players\n- 90 Level 1-3 cards", {"Die": 3, "Level 1-3 card": 90}),
        (
            "- 24 Event cards\n- 24 Major Event cards (9 Flood, 15 Fire)",
            {"Event card": 24, "Major Event card": {"Flood": 9, "Fire": 15}},
        ),
        ("- 9 tiles, for the spaces A-2, B-3, C-4", {"Tile": 9}),
        (
            "- Three 30-card Domain decks\n- Four sets of 25 coloured cubes",
            {"Domain card": 90, "Coloured cube": 100},
        ),
        ("- 45 cards\n- 5 mats\n- 4 players: 36 cards, 4 mats", {"Card": 45, "Mat": 5}),
        ("- 8 Queen (one copy)\n- 1 Guard (five)\n- 3 Chance spaces", {"Queen": 1, "Guard": 5}),
        (
            "- 30 ants\n- 2 beetles\n\nPlay starts with one ant putting one piece down.",
            {"Ant": 30, "Beetle": 2},
        ),
        (
            "| Card | Copies |\n|-|-|\n| Numbers 0-2 | 4 each |",
            {"Numbers 0-2": {"0": 4, "1": 4, "2": 4}},
        ),
        ("- 10 vouchers, worth 5 if you default and 5 if you lose", {"Voucher": 10}),
        ("- 30 ants\n- 2 moths\n\n1. Choose 1 ant from hand and hide it.", {"Ant": 30, "Moth": 2}),
        ("- 3 copies of each of the 12 spell cards", {"Spell card": 36}),
        ("- Meeples x8 x5 colours\n- 30+ index cards", {"Meeple": 40, "Index card": 30}),
        (
            "- 48 cards describing the weather\n- 6 buses\n- 28 dominoes",
            {"Card": 48, "Bus": 6, "Domino": 28},
        ),
        (
            "- 12 Ja! Ballot cards\n- 6 Article 48 tiles",
            {"Ja! Ballot card": 12, "Article 48 tile": 6},
        ),
        ("Gems: 40 in all\nNoble tiles: 10 (double-sided)", {"Gem": 40, "Noble tile": 10}),
        (
            "The box has 4 chips (2 Spies, 1 Cook, 1 Maid), 1 bag and 2 Joker tokens.",
            {"Chip": {"Spy": 2, "Cook": 1, "Maid": 1}, "Bag": 1, "Joker token": 2},
        ),
    ],
)
def test_sets_packs_and_names(draft, lines, box):
    assert draft(f"## Components\n{lines}\n")[0] == box


@pytest.mark.parametrize(
    "rules",
    [
        "G A M E C O N T E N T S\n\n48 balls\n25 rings",
        "## Preparation\nYou'll need the following materials:\n\n- 48 balls\n- 25 rings",
    ],
)
def test_a_list_of_things_that_no_known_noun_names(draft, rules):
    assert draft(rules)[0] == {"Ball": 48, "Ring": 25}


def test_with_no_list_other_counts_are_drafted_as_a_guess(draft):
    box, text = draft("## Roles\nThere are 3 Wolves, 1 Seer and 7 Villagers.")
    assert box == {"Wolf": 3, "Seer": 1, "Villager": 7}
    assert "these are a guess from other counts" in text


def test_what_each_player_gets_stays_each_player_s(draft):
    own, shared = "- 1 mat\n- 10 cubes of their colour", "- 40 market cards\n- 12 goal tiles"
    box, _ = draft(f"## Setup\nEach player gets:\n{own}\n\nPut in the middle:\n{shared}\n")
    assert box == {"Mat": "1 each", "Cube": "10 each", "Market card": 40, "Goal tile": 12}


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ("- 24 cards (10 Tea, 14 Silk)\n- 12 ships (3 per player)", []),
        ("- 30 coins\n- 4 heroes, each with a deck of 40 cards", [3]),
        ("The game comes with 18 Loot cards. You will also need a pencil and one d6.", [2]),
        ("1. Game board\n2. Action cards (x40)", [2]),
        ("- 30 coins\n\n## Laws\n| Law | Amount |\n|-|-|\n| Fair | 6 |\n| Foul | 11 |", [7, 8]),
    ],
)
def test_a_count_that_is_not_in_the_draft_is_a_comment(draft, lines, left):
    assert comments(draft(f"## Components\n{lines}\n")[1]) == left


@pytest.mark.parametrize(
    "lines",
    [
        "- Maid (x15): Guess a card.\n- Cook (x2): Look at 1 card.",
        "- 15 Maids - Guess a card.\n- 2 Cooks - Look at 1 card.",
        "| Card | Count | Effect |\n|-|-|-|\n| Maid | 15 | Guess a card. |\n"
        "| Cook | 2 | Look at 1 card. |",
    ],
)
def test_what_a_card_does_is_printed_on_it(tmp_path, lines):
    (tmp_path / "rules.md").write_text(f"## The deck\nThe deck has 17 cards:\n\n{lines}\n")
    assert run("new", tmp_path / "game", "--from", tmp_path / "rules.md").exit_code == 0
    assert run("build", tmp_path / "game", "-o", tmp_path / "kit", "--format", "pdf").exit_code == 0
    sheets = [each for each in (tmp_path / "kit").glob("*.pdf") if "rule" not in each.name]
    printed = " ".join(page for each in sheets for page in pdf_texts(each))
    assert (printed.count("Guess a card."), printed.count("Look at 1 card.")) == (15, 2)


def test_the_sides_of_a_die_the_grid_of_a_board_and_a_case_of_two_players(draft):
    box = "- 2 ten-sided dice\n- 1 5x6 grid board\n- 1 rule sheet\n- 40 cards"
    _, text = draft(f"## Components\n{box}\n## Setup\nRemove 6 cards in a 2-player game.\n")
    assert "sides: 10" in text and "columns: 5\n    rows: 6" in text and "kind: reference" in text
    assert "players: 2-4 # a guess" in text


def test_an_effect_that_a_card_has_no_room_for_is_pointed_out(draft):
    long = "Look at a card. " * 20
    _, text = draft(f"## Components\n- 17 cards:\n  - Maid (x15): Guess it.\n  - Cook (x2): {long}")
    assert 'text: "Guess it."' in text and "{name: Cook, count: 2} # add its text" in text


@pytest.mark.parametrize(
    ("line", "name", "drafted"),
    [
        ("Coins (63 x1, 12 x5, 9 x10)", "Coin", {"1": 63, "5": 12, "10": 9}),
        ("Coins (1 x63, 5 x12, 10 x9)", "Coin", {"1": 63, "5": 12, "10": 9}),
        ("Coins (1 x20, 5 x10)", "Coin", {"1": 20, "5": 10}),
        ("3 or 4 dice", "Die", 3),
        ("Resources: 17 Wood, 15 Stone, 5 Reed", "Stone", 15),
        ("1 cloth draw bag", "Cloth draw bag", 1),
        ("54 cards: ranks 2-10 in 5 suits, plus 3 Jacks, 3 Queens and 3 Kings", "Card", 54),
    ],
)
def test_a_number_is_taken_for_what_it_counts(draft, line, name, drafted):
    assert draft(f"## Components\n- 12 ships\n- 8 tiles\n- {line}")[0][name] == drafted


def test_colours_that_the_draft_lacks_are_a_comment_and_those_that_it_has_are_not(draft):
    lines = "- 28 followers in 5 colours\n- 9 gems in 3 colours (3 red, 3 green, 3 blue)"
    assert comments(draft(f"## Components\n{lines}")[1]) == [2]


def test_thousands_with_a_plus_are_not_read_as_two(draft):
    box, text = draft("## Components\n- 12 ships\n- 8 tiles\n- 2,000+ counters")
    assert (box, comments(text)) == ({"Ship": 12, "Tile": 8}, [4])


def test_a_heading_that_counts_one_for_each_colour_is_not_multiplied(draft):
    rules = "## Components\n### Screens (4 - one in each player color: Red, Blue, Pink, Green)\n"
    assert draft(rules + "### Coins (30)")[0] == {"Screen": "1 each", "Coin": 30}


def test_what_stands_under_a_label_is_part_of_the_total_above(draft):
    rules = "## Components\n### Pawns & Markers (5 total)\n- Breakdown:\n"
    box, _ = draft(rules + "  - Office Pawns (4)\n  - Mood Marker (1)\n### Coins (30)")
    assert list(box.values()) == [{"Office Pawn": 4, "Mood Marker": 1}, 30]


def test_items_with_no_count(draft):
    box, text = draft(
        "2-4 players\n\n## Components\n- 30 coins\n- Hero cards\n- Event deck\n- Player aids\n"
        "- Void pile\n- Stock certificates / share tokens\n"
    )
    assert box.pop("Stock certificates / share tokens") == 1
    assert box == {"Coin": 30, "Hero card": 1, "Event deck": 1, "Player aid": 4}
    assert comments(text) == [8]


def test_a_guessed_count_does_not_cost_a_step(draft):
    box, text = draft(
        "2-4 players\n\n## Components\n- 30 coins\n- Hero cards\n\n"
        "## Setup\n1. Deal 3 Hero cards to each player.\n"
    )
    assert box == {"Coin": 30, "Hero card": "auto"}
    assert "\n  - {deal: hero, count: 3, to: each}" in text


def test_what_each_player_has_where_there_is_no_list(draft):
    box, _ = draft(
        "For 2 players. The game requires a table and 2 dice. Each player has fifteen checkers.\n\n"
        "Each player has 3 actions, and each player has 20 points.\n"
    )
    assert box == {"Die": 2, "Checker": "15 each"}


def test_steps_under_no_heading_of_set_up(draft):
    _, text = draft(
        "2-4 players\n\n## Components\n- 30 coins\n- 40 Spell cards\n- A 6 x 6 game board\n\n"
        "## How to play\nEveryone starts with 2 coins. Each player draws 1 Spell card.\n"
    )
    game = yaml.safe_load(text.partition("\nRead ")[0])
    assert game["setup"] == [{"give": "coin", "count": 2, "to": "each"}]
    assert [each["count"] for each in game["components"].values()] == [30, 40, 1]


@pytest.mark.parametrize(
    ("play", "players"), [("Each player takes a turn.", "2-4"), ("Beat your own score.", "1")]
)
def test_one_player_is_believed_only_of_a_game_with_no_others(draft, play, players):
    _, text = draft(f"## Components\n- 1 Player cheat sheet\n- 30 Wood tokens\n\n## Play\n{play}\n")
    assert f"\nplayers: {players} #" in text
    assert "\n  wood:" in text and "kind: reference" in text
