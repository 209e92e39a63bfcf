"""The leader's own screens, for the checks of tests/browser/test_access.py."""

from tests.classroom.term import work_for_a_term
from tests.leading.games import new_games
from tests.leading.test_referee import enter, refereed
from tests.pressing import press
from tests.web.tab import Tab
from workshop.screens.leader.stand import Stand
from workshop.screens.play.form import Form
from workshop.support.locales import language


def teaching():
    tab = Tab(languages=[language()])
    screen = tab.session.screen
    work_for_a_term(tab.session.school, skills=5)
    for address in ("leader", "activities/exercise:low_card", "homework", "print/by_need/names", "example:3"):
        tab.go(address)
        yield f"teach-{address.partition('/')[0].partition(':')[0]}", screen
    tab = Tab(languages=[language()], web="https://school.test/six-qui-prend.html").go("homework")
    yield "teach-homework-by-address", tab.session.screen
    for number in (1, 3, 5):
        yield f"lesson-page-{number}", tab.go(f"five_lessons/{number}/60").session.screen


def scenes():
    games = new_games()
    yield "stand-rule", press(Stand(games), "forward")
    yield "stand-how-many", press(Stand(games), *["forward"] * 5)
    yield "referee-names", press(Form(games, {}, True, [f"Camille {n}" for n in range(26)]), "toggle_name Camille 3")
    screen = enter(refereed(), 61, 27, 38, 22)
    yield "referee-boxes", screen
    yield "referee-asks", press(enter(press(screen, "toggle_asking"), 65, 42), "forward")
