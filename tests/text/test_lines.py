import random

import pytest

from pnp.scene.items import GlyphRun, Group
from pnp.text.breaks import plain_parts, segments, tokens, unicode_segments
from pnp.text.lines import break_lines, draw_line
from tests.text.typeset import lines, page, style, words


def test_the_quick_path_breaks_as_unicode_does():
    chance, quick = random.Random(1), 0
    pieces = [*"aé1Жλ" * 4, *"     \n", *"-+.,:;!?()\"“”'’%/"]
    for _ in range(20_000):
        text = "".join(chance.choices(pieces, k=7))
        if all(map(plain_parts, tokens(text))):
            quick += 1
            assert segments(text) == unicode_segments(text), text
    assert quick > 1000


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("well-known fact", ["well-", "known", "fact"]),
        ("10\xa0mm wide", ["10\xa0mm", "wide"]),
        ("Quoi ? « Oui » : non !", ["Quoi ?", "« Oui » :", "non !"]),
        ("gain -1 or +1/+1", ["gain", "-1", "or", "+1/+1"]),
        ("one\u200btwo", ["one", "two"]),
        ("**bo**ld, *it*.", ["bold,", "it."]),
        ("pay 2:coin:. (:heart:)", ["pay", "2:coin:.", "(:heart:)"]),
        (":coin::coin:", [":coin:", ":coin:"]),
        ("a\r\n\r\nb\u2028c\td\x07", ["a", "", "b", "c", "d"]),
    ],
)
def test_where_lines_may_end(text, expected):
    assert lines(text, 0.1) == expected
    assert not any(word.missing for word in words(text))


def test_a_soft_hyphen_shows_only_at_a_break():
    assert lines("Karten\xadstapel", 20) == ["Kartenstapel"]
    assert lines("Karten\xadstapel", 4) == ["Karten-", "stapel"]


def test_thai_breaks_between_words_and_japanese_not_before_a_stop():
    assert lines("ภาษาไทยง่าย", 0.1, style("Noto Sans Thai")) == ["ภาษา", "ไทย", "ง่าย"]
    assert lines("「カード」を引く。", 0.1, style("Noto Sans CJK JP")) == [
        "「カー", "ド」", "を", "引", "く。",
    ]  # fmt: skip


def test_kerning_and_ligatures():
    assert words("AV")[0].width < words("A")[0].width + words("V")[0].width
    assert len(words("fi")[0].shaped.glyphs) == 1


@pytest.mark.parametrize("align", ["left", "center", "right"])
def test_an_icon_sits_between_its_neighbours(align):
    before, icon, after = page("Pay :coin: now", align=align).scene.items
    assert isinstance(icon, Group)
    assert icon.transform.e == pytest.approx(before.x + before.width + 0.3)
    assert after.x == pytest.approx(icon.transform.e + icon.transform.a + 0.3)
    assert icon.transform.f < before.y < icon.transform.f + icon.transform.a


def test_justified_lines_reach_both_edges():
    line = break_lines(words("one two three four five six seven"), 10)[0]
    last = draw_line(line, 0, 0, 1, 10, "justify")[-1]
    assert last.x + line.words[-1].ink == pytest.approx(10)


def test_hebrew_starts_at_the_right_with_numbers_and_latin_unturned():
    runs = page("קח 12 gold קלפים", style("Noto Sans", "Noto Sans Hebrew")).scene.items
    assert all(isinstance(run, GlyphRun) for run in runs)
    assert " ".join(run.text for run in runs).split() == ["קלפים", "gold", "12", "קח"]
    assert runs[-1].x + runs[-1].width == pytest.approx(95)


def test_the_language_decides_the_direction_of_a_mixed_paragraph():
    def rtl(language):
        return break_lines(words("Bonus קח", style("Noto Sans Hebrew", language=language)), 99)[
            0
        ].rtl

    assert (rtl("he"), rtl("en")) == (True, False)


def test_arabic_joins_across_spans():
    arabic = style("Noto Sans Arabic")

    def names(text):
        found = words(text, arabic)
        return {w.look.font.shaper.get_glyph_name(g.id) for w in found for g in w.shaped.glyphs}

    assert names("مر**حب**ا") == names("مرحبا")
