import pytest

from pnp.impose.booklet import booklet
from pnp.scene.items import Group
from pnp.scene.page import Page


def order(count):
    pages = [Page(148.5, 210, Group((), label=number + 1)) for number in range(count)]
    return [
        {half.items[0].label: half.transform.e for half in side.scene.items}
        for side in booklet(pages)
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
