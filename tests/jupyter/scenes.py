"""The top line of a child's screen, at its most crowded."""

from tests.web.tab import Tab
from workshop.support.locales import language


def crowded():
    tab = Tab(languages=[language()]).be("Marie-Antoinette")
    for kind in ("compare", "smallest_gap"):
        tab.win(kind, 4)
        yield f"named-{kind}", tab.session.screen
    tab.go("homework:30:exercise:compare")
    yield "named-homework", tab.session.screen
