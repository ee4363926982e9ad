"""The deck for protograf, which runs in an environment of its own."""

import protograf as pg

MARGINS = {"margin_left": 10.5, "margin_right": 10, "margin_top": 16.5, "margin_bottom": 16}
BOLD = {"font_name": "DejaVu Sans Bold", "font_size": 10}
BODY = {"font_name": "DejaVu Sans", "font_size": 7.5, "wrap": True, "align": "left"}


def column(name: str, **more: object) -> object:
    return pg.T("{{" + name + "}}", **more)


def coloured(tone: str) -> list[object]:
    # A column given straight to `stroke` would colour every card as the first.
    edge = {"stroke": tone, "stroke_width": 2.83, "fill": None}
    return [
        pg.rectangle(x=2, y=2, width=59, height=84, rounding=3, **edge),
        pg.circle(cx=55, cy=8.5, radius=4, fill=tone, stroke=None),
    ]


pg.Create(filename="protograf.pdf", paper="A4", units="mm", **MARGINS)
pg.Data(filename="cards.csv")
pg.Deck(width=63, height=88, stroke=None, grid_marks=True, grid_marks_length=5)
pg.Card(
    "*",
    column("color", function=coloured),
    pg.text(text=column("title"), x=5, y=10, align="left", **BOLD),
    pg.text(text=column("cost"), x=55, y=9.8, stroke="white", **BOLD),
    pg.image(column("art"), x=6, y=14, width=51, height=34),
    pg.text(text=column("rules"), x=5, y=50, width=53, height=26, **BODY),
    pg.image(column("icon"), x=51, y=76, width=8, height=8),
)
pg.Save()
