"""Login cards, to print and cut out."""

from collections.abc import Iterable
from io import BytesIO

import segno
from jinja2 import Template

from sqp_widgets.print.paper import MARGIN, Paper
from workshop.classroom.hub import PAGES, page_words
from workshop.classroom.hub.roster import Roster
from workshop.support.locales import language, t

CARDS_A_PAGE = 10

# In millimetres.
WIDTH = 91
HEIGHT = 50
PAD = 5
QR = 20


def unprintable(roster: Roster, logins: Iterable[str]) -> list[str]:
    """Those whose cards the PDF cannot write in full."""
    paper = Paper("", language(), "")
    return [login for login in logins if not paper.can_print(roster.members[login].name + roster.url)]


def web_cards(roster: Roster, passwords: dict[str, str]) -> bytes:
    template: Template = Template((PAGES / "own/sqp-cards.html").read_text("utf-8"), autoescape=True)
    shown = [(roster.members[login].name, login, password) for login, password in passwords.items()]
    return template.render(sqp=page_words(language()), url=roster.url, cards=shown).encode()


def cards(roster: Roster, passwords: dict[str, str]) -> bytes:
    paper = Paper(t("hub.card.title"), language(), t("hub.card.footer"))
    qr_code = BytesIO()
    segno.make_qr(roster.url).save(qr_code, kind="png", scale=8, border=0)

    def line(text: str, x: float, y: float, size: float, room: float, style: str = "") -> None:
        text = text if paper.can_print(text) else t("hub.card.see_page")
        paper.set_font("text", style, size)
        paper.set_font_size(size * min(1, room / max(paper.get_string_width(text), 1)))
        paper.text(x, y, text)

    for index, (login, password) in enumerate(passwords.items()):
        if index % CARDS_A_PAGE == 0:
            paper.sheet(t("hub.card.title"))
            paper.set_dash_pattern(2, 2)
        row, column = divmod(index % CARDS_A_PAGE, 2)
        left = MARGIN + column * WIDTH
        top = MARGIN + 13 + row * HEIGHT
        paper.rect(left, top, WIDTH, HEIGHT)
        paper.image(qr_code, left + WIDTH - PAD - QR, top + PAD, QR)
        x = left + PAD
        wide = WIDTH - 2 * PAD
        narrow = wide - PAD - QR  # beside the QR code
        line(roster.members[login].name, x, top + 10, 16, narrow, "B")
        line(roster.url, x, top + 16, 10, narrow)
        line(t("hub.page.login"), x, top + 24, 8, narrow)
        line(login, x, top + 30, 15, narrow, "B")
        line(t("hub.page.password"), x, top + 38, 8, wide)
        line(password, x, top + 44, 15, wide, "B")
    return paper.content()
