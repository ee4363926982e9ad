"""`pnp check`, `pnp list` and `pnp stats`."""

import csv
import io
import json
import os
import subprocess
import sys
from fractions import Fraction
from itertools import combinations

import pytest
from markdown_it import MarkdownIt

from pnp.checks.balance.decks import at_least
from tests.support import ROOT, run, write_game

GAME = """
players: 2-5
components:
  cargo:
    kind: card
    data:
      - {name: Tea, type: starter, cost: 1, count: 6}
      - {name: Silk, type: luxury, cost: 10, count: 3}
      - {name: Jade, type: luxury, cost: 2, count: 1}
  ship: {kind: token, count: 3, per: player}
  fetch: {kind: token, name: Fetch marker, count: 21}
  coin: {kind: token, count: auto}
  d6: {kind: token, name: die, count: 2, provided: true}
setup:
  - {give: cargo, count: 2, to: each}
  - {give: ship, count: 2, to: each}
  - {give: coin, count: 3, to: each}
  - {give: d6, count: 2}
  - {need: fetch, count: 4 * players + 1}
"""


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path, GAME)


def line(result, start):
    return next(" ".join(each.split()) for each in result.stdout.splitlines() if start in each)


def test_check_shows_what_each_player_count_needs(game):
    result = run("check", game)
    assert result.exit_code == 0
    assert (
        line(result, "Fetch")
        == "Fetch markers 21 9 (12 spare) 13 (8 spare) 17 (4 spare) 21 (exact)"
    )
    assert line(result, "Ship").startswith("Ship tokens (each colour) 3 2 (1 spare)")
    assert result.stdout.endswith("No problems.\n")


def test_a_shortage_fails_in_the_table_and_in_json(tmp_path):
    game = write_game(tmp_path, GAME.replace("count: 21", "count: 20"))
    assert line(run("check", game), "Fetch markers  ").endswith("21 (1 SHORT)")
    result = run("check", game, "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, list(answer), answer["ok"]) == (
        1,
        ["ok", "problems", "compared", "not_compared"],
        False,
    )
    (problem,) = answer["problems"]
    assert (problem["code"], problem["line"], problem["players"]) == ("short", 18, [5])
    listed = run("list", game, "--json")
    assert (listed.exit_code, "pnp check" in listed.stderr) == (0, True)
    assert json.loads(listed.stdout)["components"][2]["count"] == 20


def test_warnings_fail_only_when_strict(tmp_path):
    game = write_game(tmp_path, GAME + "checks: [{that: false, warn: true}]")
    for flags, ok in (((), True), (("--strict",), False)):
        result = run("check", game, "--json", *flags)
        assert (result.exit_code, json.loads(result.stdout)["ok"]) == (int(not ok), ok)


def test_explain_gives_the_ledger_step_by_step(game):
    result = run("check", game, "--explain", "fetch")
    assert "Fetch markers, 5 players: 21 in the box, 21 needed (exact)" in result.stdout
    assert line(result, "= 21").startswith("18 need fetch 21")
    ledger = json.loads(run("check", game, "--explain", "coin", "--json").stdout)["ledger"]
    assert [each["entries"][0]["left"] for each in ledger] == [9, 6, 3, 0]


@pytest.mark.parametrize("command", ["check", "list", "stats"])
@pytest.mark.parametrize("text", [None, "components: [", "components: {a: {kind: crad}}"])
def test_json_is_all_there_is_even_when_the_game_does_not_load(tmp_path, command, text):
    result = run(command, write_game(tmp_path, text) if text else tmp_path / "lost", "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["ok"], bool(answer["problems"])) == (1, False, True)


@pytest.mark.parametrize(
    "arguments",
    [
        "check --explain fech",
        "check --variant long --json",
        "list --players 6 --json",
        "list --players 0",
        "list --format xml",
        "list --json --format csv",
        "stats carg",
        "stats --by colour",
        "stats --where cost>",
        "stats --where price>1",
        "stats --draw 11",
        "stats --at-least 2",
    ],
)
def test_wrong_usage_is_status_2(game, arguments):
    command, *flags = arguments.split()
    result = run(command, game, *flags)
    assert (result.exit_code, result.stdout, bool(result.stderr)) == (2, "", True)


def counts(*arguments):
    parts = json.loads(run("list", *arguments, "--json").stdout)["components"]
    return {each["id"]: each["count"] for each in parts}


def test_list_counts_every_physical_copy(game):
    assert counts(game) == {"cargo": 10, "ship": 15, "fetch": 21, "coin": 15, "d6": 2}
    assert counts(game, "--players", 3) == {**counts(game), "ship": 9, "coin": 9}
    assert line(run("list", game, "--players", 3), "Fetch").startswith("21 13 Fetch markers")
    printed, provided = run("list", game).stdout.split("You provide")
    assert "Print these: 61" in printed
    assert ("dice" in provided, "dice" in printed) == (True, False)


def test_a_variant_moves_what_it_borrows_to_you_provide(tmp_path):
    more = """
    sets: {purse: {name: a purse, parts: {penny: 20}}}
    variants: {alone: Alone, cheap: {borrow: {from: purse, parts: {coin: penny}}}}
    """
    game = write_game(tmp_path, GAME + more.replace("    ", ""))
    assert "penny" not in run("list", game, "--variant", "alone").stdout
    provided = run("list", game, "--variant", "cheap").stdout.split("You provide")[1]
    assert "penny from a purse" in provided


ODD = r"""
components:
  "@a": {kind: token, provided: true, name: "=1+1", note: "-2;=3 | *b* <i> [red]x\e[2J żółw"}
  deck: {kind: card, provided: true, data: [{name: "[/b]żółw\e[31m"}, {name: B}]}
"""


def test_the_games_text_stays_text_in_csv_and_markdown(tmp_path):
    game = write_game(tmp_path, ODD)
    header, row, _ = csv.reader(io.StringIO(run("list", game, "--format", "csv").stdout))
    assert dict(zip(header, row, strict=True))["Component"] == "'=1+1"
    assert not any(part.startswith(tuple("=+-@")) for cell in row for part in cell.split(";"))
    markdown = run("list", game, "--format", "markdown").stdout
    html = MarkdownIt().enable("table").render(markdown)
    assert "<td>-2;=3 | *b* &lt;i&gt; [red]x\\x1b[2J żółw</td>" in html


@pytest.mark.parametrize("command", ["list", "stats"])
def test_an_ascii_console_gets_plain_ascii(tmp_path, command):
    done = subprocess.run(
        [sys.executable, "-m", "pnp", command, write_game(tmp_path, ODD)],
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        check=True,
    )
    assert done.stdout.isascii()
    assert b"\x1b" not in done.stdout
    assert (b"[red]x" if command == "list" else b"[/b]") in done.stdout


def test_odds_equal_a_count_of_every_hand():
    for matching in range(8):
        for drawn in range(1, 8):
            hands = [
                sum(card < matching for card in hand) for hand in combinations(range(7), drawn)
            ]
            for least in range(9):
                expected = Fraction(sum(each >= least for each in hands), len(hands))
                assert at_least(least, drawn, matching, 7) == expected


def test_stats_chart_a_column_by_copies(game):
    result = run("stats", game, "--by", "Cost")
    rows = [each.split() for each in result.stdout.splitlines() if "%" in each]
    assert [(*row[:3], len(row[3])) for row in rows] == [
        ("1", "6", "60.0%", 24),
        ("2", "1", "10.0%", 4),
        ("10", "3", "30.0%", 12),
    ]
    assert line(run("stats", game), "luxury").startswith("luxury 4 40.0%")


def test_stats_chart_rows_with_no_names_by_their_columns_and_skip_a_lone_row(tmp_path):
    components = """
components:
  chit: {kind: token, count: 2, data: [{number: 6}, {number: 8}]}
  crown: {kind: token, data: [{name: Crown}]}
"""
    game = write_game(tmp_path, components)
    (deck,) = json.loads(run("stats", game, "--json").stdout)["decks"]
    assert deck["columns"] == {"number": [{"value": "6", "count": 2}, {"value": "8", "count": 2}]}
    assert run("stats", game, "crown").stdout.startswith("Crown token: 1")


def test_stats_give_exact_odds(game):
    flags = ["--where", "type == 'luxury'", "--draw", 3, "--at-least", 2]
    assert line(run("stats", game, *flags), "at least") == "at least 2 33.33% 1/3"
    (deck,) = json.loads(run("stats", game, "cargo", "d6", *flags, "--json").stdout)["decks"]
    assert (deck["count"], deck["matching"], deck["odds"][0]["fraction"]) == (12, 4, "13/55")


def test_a_size_is_listed_with_its_unit_and_only_where_it_is_ours(tmp_path):
    game = write_game(
        tmp_path, "components: {d: {kind: die, size: 16mm}, p: {kind: die, provided: true}}"
    )
    listed = json.loads(run("list", game, "--json").stdout)["components"]
    assert [each["size"] for each in listed] == ["16 mm", ""]
    borrowing = run("list", ROOT / "data/dogs-out", "--variant", "catan", "--json").stdout
    assert {each["size"] for each in json.loads(borrowing)["components"] if each["source"]} == {""}
