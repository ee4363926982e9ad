import pytest

from pnp.impose.booklet import booklet
from pnp.impose.press import Press, parse_press
from pnp.scene.items import Group
from pnp.scene.page import Page


def order(count):
    pages = [Page(148.5, 210, Group((), label=number + 1)) for number in range(count)]
    return [
        {half.items[0].label: half.transform.e for half in side.scene.items}
        for side in booklet(pages, Press())
    ]


def test_eight_pages_fold_into_order():
    assert [tuple(side) for side in order(8)] == [(8, 1), (2, 7), (6, 3), (4, 5)]


def test_blanks_pad_the_end_and_inner_pages_creep_towards_the_fold():
    assert order(5) == [
        {1: 148.5},
        {2: 0},
        {3: pytest.approx(148.4)},
        {4: 0.1, 5: pytest.approx(148.4)},
    ]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["a4", "a4-landscape"])
@pytest.mark.parametrize("offset", [(0, 0), (1.5, -1)])
def test_page_two_lies_behind_page_one_whatever_the_flip_and_the_drift(flip, paper, offset):
    press = parse_press(paper, flip=flip, offset=offset)
    front, back = booklet([Page(148.5, 210, Group(()))] * 4, press)

    def spot(side, half, x):
        return side.scene.transform.apply(*side.scene.items[half].transform.apply(x, 30))

    x, y = spot(front, 1, 20)
    about_upright_edge = (flip == "long") == (front.height > front.width)
    behind = (front.width - x, y) if about_upright_edge else (x, front.height - y)
    assert spot(back, 0, 148.5 - 20) == pytest.approx(
        tuple(map(sum, zip(behind, offset, strict=True)))
    )
    assert not any(offset) or front[:2] == press.paper
