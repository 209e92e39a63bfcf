"""Login cards, to print and cut out."""

import logging
from io import BytesIO

import segno

from sqp_widgets.print.paper import MARGIN, Paper
from workshop.classroom.hub.roster import Roster
from workshop.support.locales import language, t

WIDTH, HEIGHT, PAD, QR = 91, 50, 5, 20  # millimetres
A_PAGE = 10


def cards(roster: Roster, passwords: dict[str, str]) -> bytes:
    logging.getLogger("fpdf").setLevel(logging.ERROR)  # a name in a script that the font lacks still has its login
    paper = Paper(t("hub.card.title"), language(), t("hub.card.footer"))
    code = BytesIO()
    segno.make_qr(roster.url).save(code, kind="png", scale=8, border=0)

    def line(text: str, x: float, y: float, size: float, room: float, style: str = "") -> None:
        paper.set_font("text", style, size)
        paper.set_font_size(size * min(1, room / max(paper.get_string_width(text), 1)))
        paper.text(x, y, text)

    for index, (login, password) in enumerate(passwords.items()):
        if index % A_PAGE == 0:
            paper.sheet(t("hub.card.title"))
            paper.set_dash_pattern(2, 2)
        row, column = divmod(index % A_PAGE, 2)
        left, top = MARGIN + column * WIDTH, MARGIN + 13 + row * HEIGHT
        paper.rect(left, top, WIDTH, HEIGHT)
        paper.image(code, left + WIDTH - PAD - QR, top + PAD, QR)
        x, wide, narrow = left + PAD, WIDTH - 2 * PAD, WIDTH - 3 * PAD - QR
        line(roster.members[login].name, x, top + 10, 16, narrow, "B")
        line(roster.url, x, top + 16, 10, narrow)
        line(t("hub.page.login"), x, top + 24, 8, narrow)
        line(login, x, top + 30, 15, narrow, "B")
        line(t("hub.page.password"), x, top + 38, 8, wide)
        line(password, x, top + 44, 15, wide, "B")
    return paper.content()
