"""Parts the rules by their headings: the list of components, the set-up, and the rest."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.checks.rules.reading.language import NOUNS, ORDERS, Language
from pnp.checks.rules.reading.passages import TYPED_HEADING, Rules
from pnp.checks.rules.reading.text import Passage

_LONGEST_LEAD = 80  # characters
_MOST_IDLE = 5  # passages with no count, after which a list under no real heading is over


class Section(NamedTuple):
    passages: list[Passage]
    lists_box: bool = False
    sets_up: bool = False


def sections(rules: Rules) -> Iterator[Section]:
    """The stretches under a heading of contents or of set-up, and those between them."""
    language = rules.language
    section, level, idle = Section([]), 0, 0
    for passage in rules.passages:
        if passage.kind == "heading":
            lists_box, sets_up = subject_of(passage.text, language)
            within = passage.depth > level > 0
            if passage.depth == level == TYPED_HEADING and section.lists_box:
                within = bool(language.sorts_in(passage.text)) or language.says(
                    passage.text, "player"
                )
            if sets_up and section.lists_box and len(section.passages) <= 1:
                section = section._replace(sets_up=True)  # two headings side by side on a page
            elif not within or (sets_up and not section.sets_up) or (lists_box and section.sets_up):
                yield section
                section, idle = Section([], lists_box, sets_up), 0
                level = passage.depth if lists_box or sets_up else 0
        elif section.sets_up and _leads_to_list(passage, language):
            section = section._replace(lists_box=True)
        elif not section.lists_box and _leads_to_list(passage, language):
            yield section
            section, level, idle = Section([], lists_box=True), TYPED_HEADING, _MOST_IDLE
        elif level == TYPED_HEADING and section.lists_box:
            idle = 0 if passage.kind != "text" else idle + 1 + len(passage.text) // 200
            if idle > _MOST_IDLE:
                yield section
                section, level = Section([]), 0
        section.passages.append(passage)
    yield section


def _leads_to_list(passage: Passage, language: Language) -> bool:
    """As `The game contains:` and `You will need these materials:` do."""
    text, says = passage.text, language.says
    if passage.kind != "text" or not text.endswith(":") or len(text) > _LONGEST_LEAD:
        return False
    is_other = says(text, "each", "player", "condition", "some", *ORDERS)
    return says(text, "holds") and says(text, "box") and not is_other


def subject_of(heading: str, language: Language) -> tuple[bool, bool]:
    """`Game components` heads the list. `Moving pieces` and `Table of contents` do not."""
    words = " ".join(language.words(re.sub(r"\(.*", "", heading)))
    sets_up = bool(language.pattern("setup").search(words))
    rest, found = language.pattern("contents").subn("", language.pattern("setup").sub("", words))
    others = [
        word
        for word in rest.split()
        if not word.isdigit()
        and not language.is_generic(word)
        and not language.is_a(word, "and", "whole", "tail", "verb", "player", "each", "heading")
    ]
    return bool(found) and len(others) <= (0 if language.code == "en" else 3), sets_up


def is_recap(heading: str, language: Language) -> bool:
    """`Quick reference` heads numbers of all sorts, and `Card reference` heads cards."""
    return language.says(heading, "recap") and not {*language.sorts_in(heading)} & {*NOUNS}
