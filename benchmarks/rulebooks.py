"""Makes each labelled count of some rulebooks wrong in turn, and prints what pnp catches.

    python benchmarks/rulebooks.py FOLDER [--each]

FOLDER holds a game for each rulebook, whose game.yaml has the true box. Beside it, counts.csv
labels the counts of the rules' list:

    line,typed,nth,count,wrong,of
    14,30,1,30,,coin
    15,four,2,4,five,

`nth` says which of the line's `typed` is meant. `wrong` is needed only for a number in words.
Digits go up and down by turns, by a fifth and by at least 1. `of` is the component, unless the
count is of several. setup.csv, if there is one, labels the number of each step in the same way.

Then each component is taken out of the box in turn, and each card that the rules name is renamed.
Last, the game is drafted from its rules, and the draft is held against both sets of labels.
`--each` names every miss and false alarm.
"""

import csv
import re
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from pnp.base.folder import Folder
from pnp.base.problems import Log, Place
from pnp.checks.rules.review import review_rules
from pnp.kit.drafting.game_file import draft_game
from pnp.kit.proof import open_game, prove
from pnp.ledger.run import run_ledger
from pnp.rulebook.document import Document
from pnp.rulebook.parse.draft import read_draft

NEW_NAME = "Quillon"
MOST_RENAMED = 10  # of a game's cards
SLACK = 0.15  # by which a draft may differ from the true box in its number of pieces
STEPS = r"(?m)^  # (?:Line|Read in part, line) (\d+):.*\n(?:  #  .*\n)*((?:  - .*\n)+)"
FINE = ("caught", "compared", "named", "drafted", "listed", "with no error", "about right")


def made_wrong(text, label, upwards):
    count = int(label["count"])
    step = max(1, count // 5)
    wrong = label["wrong"] or str(count + step if upwards or count < 3 else count - step)
    lines = text.split("\n")
    index = int(label["line"]) - 1
    places = re.finditer(rf"(?<!\d){re.escape(label['typed'])}(?!\d)", lines[index])
    start, end = list(places)[int(label["nth"]) - 1].span()
    lines[index] = lines[index][:start] + wrong + lines[index][end:]
    return "\n".join(lines)


def review(ledger, file, text):
    file.write_text(text, "utf-8")
    draft, log = read_draft(Folder(file.parent), file.name), Log()
    return review_rules(ledger, Document(draft.blocks, Place(draft.file)), log), log.problems


def read_labels(file):
    return list(csv.DictReader(file.read_text("utf-8").splitlines())) if file.exists() else []


def check(game, text, folder, file):
    """The warnings about the true rules, and then what becomes of each fault."""
    ledger = run_ledger(game, Log())
    first, before = review(ledger, file, text)
    for outcome, found in (("compared", first.compared), ("named", first.skipped)):
        for line in {getattr(each, "at", each).line for each in found}:
            yield "lines of the true rules", outcome, line, ""
    for each in before:
        yield "false warnings", each.code, each.line, each.message
    known = {each.message for each in before}

    def news(ledger, text):
        report, problems = review(ledger, file, text)
        return report, [each for each in problems if each.message not in known]

    for test, name in (("wrong counts", "counts.csv"), ("wrong set-up numbers", "setup.csv")):
        for number, label in enumerate(read_labels(folder / name)):
            line = int(label["line"])
            report, problems = news(ledger, made_wrong(text, label, number % 2 == 0))
            is_admitted = (
                label.get("of") in report.uncounted
                if name == "counts.csv"
                else game.setup[number].at in report.untold
            )
            yield (
                test,
                verdict(line, report, problems, is_admitted),
                line,
                text.split("\n")[line - 1],
            )
    for id in game.components:
        others = {key: each for key, each in game.components.items() if key != id}
        report, problems = news(run_ledger(game.but(components=others, setup=()), Log()), text)
        is_caught = any(each.code in ("unmatched-item", "stale-number") for each in problems)
        lines = {int(e["line"]) for e in read_labels(folder / "counts.csv") if e.get("of") == id}
        is_named = lines & {at.line for at in (*report.skipped, *report.unknown)}
        missed = "missed, and the line is named" if is_named else "missed"
        yield "components taken out", "caught" if is_caught else missed, 0, id
    decks = [each for each in game.components.values() if each.kind == "card" and each.designs[1:]]
    for name in list(dict.fromkeys(d.name for each in decks for d in each.designs))[:MOST_RENAMED]:
        renamed, mentions = re.subn(rf"\b{re.escape(name)}\b", NEW_NAME, text)
        if mentions and len(name) > 3 and name[0].isupper():
            is_caught = any(NEW_NAME in each.message for each in news(ledger, renamed)[1])
            yield "cards renamed", "caught" if is_caught else "missed", 0, name


def verdict(line, report, problems, is_admitted):
    stale = [each for each in problems if each.code == "stale-number"]
    if any(line in (each.line, *(note.at.line for note in each.notes)) for each in stale):
        return "caught"
    if line in (at.line for at in report.unmatched + report.skipped):
        return "missed, and the line is named"
    if is_admitted:
        return "missed, and its component or step is named"
    return "missed in silence" if report.has_list else "missed, and no list was found"


def draft(rules, labels, steps, folder, pieces):
    """A count is drafted if a component from its line has it, or a row below, or a whole kind."""
    for name, content in draft_game(rules, "Draft", False).files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    game = open_game(folder)
    errors = [each.message for each in prove(game).problems if each.severity == "error"]
    yield "drafts", "with an error" if errors else "with no error", 0, " ".join(errors)
    ratio = pieces_in(game) / pieces
    size = "too many" if ratio > 1 + SLACK else "too few" if ratio < 1 - SLACK else "about right"
    yield "drafts, by their pieces", size, 0, f"{pieces_in(game)} for {pieces}"
    text = (folder / "game.yaml").read_text("utf-8")
    sources = dict(re.findall(r"(?m)^  (\S+): # line (\d+)", text))
    left = {*map(int, re.findall(r"# (?:Not read|Read in part), line (\d+)", text))}
    offers, kinds = [], Counter()
    for id, line in sources.items():
        each, line = game.components[id], int(line)
        own = sum(design.copies for design in each.designs if design.seat == 0)
        offers += [({count}, range(line - 1, line + 2)) for count in (each.total, own)]
        if each.designs[1:] and not each.per:
            offers += [({row.copies}, range(line, line + 40)) for row in each.designs]
        kinds[each.kind] += each.total
    for why in re.findall(r"# It cannot yet be printed as a (.*)", text):
        yield "components that the draft cannot print", "left as items", 0, why
    labelled = {int(each["line"]) + step for each in labels for step in (-1, 0, 1)}
    for id, line in sources.items():
        if game.components[id].total > 1:  # one of a thing is seldom typed, and so not labelled
            outcome = "listed" if int(line) in labelled else "not on the list"
            yield "components in the draft", outcome, int(line), id
    offers += [({total}, range(10**6)) for total in kinds.values() if total > 9]
    for label in labels:
        line, count = int(label["line"]), int(label["count"])
        offer = next((each for each in offers if count in each[0] and line in each[1]), None)
        if offer:
            offers.remove(offer)
        missed = "not drafted, and the line is a comment" if line in left else "not drafted"
        yield "counts in the draft", "drafted" if offer else missed, line, count
    yield from drafted_steps(text, steps)


def drafted_steps(text, labels):
    """A step is drafted if one from the sentence on its line, or just above, has its number."""
    steps = re.findall(STEPS, text)
    for label in labels:
        own = " ".join(each for line, each in steps if 0 <= int(label["line"]) - int(line) < 3)
        is_drafted = re.search(rf"count: {label['count']}\b", own)
        yield "steps in the draft", "drafted" if is_drafted else "not drafted", label["line"], ""


def pieces_in(game):
    return sum(each.total for each in game.components.values())


def main(folder, names_each):
    tallies, books = defaultdict(Counter), sorted(e.parent for e in folder.glob("*/counts.csv"))
    for book in books:
        game = open_game(book)
        rules = book / (game.rules or "rules.md")
        with tempfile.TemporaryDirectory() as scratch:
            found = list(check(game, rules.read_text("utf-8"), book, Path(scratch, rules.name)))
            labels = (read_labels(book / name) for name in ("counts.csv", "setup.csv"))
            found += draft(rules, *labels, Path(scratch, "draft"), pieces_in(game))
        is_quiet = all(test != "false warnings" for test, *_ in found)
        tallies["rulebooks"][f"with {'no' if is_quiet else 'a'} false warning"] += 1
        for test, outcome, line, detail in found:
            tallies[test][outcome] += 1
            if names_each and outcome not in FINE:
                print(f"{book.name}:{line}: {test}: {outcome}: {str(detail)[:110]}")
    for test, tally in tallies.items():
        print(f"{tally.total():5} {test}")
        for outcome, number in sorted(tally.items()):
            print(f"{number:9} {outcome} ({number / tally.total():.0%})")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--each" in sys.argv)
