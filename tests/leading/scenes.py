"""The leader's own screens, for the checks of tests/browser/test_access.py."""

from tests.leading.games import new_games
from tests.leading.test_referee import enter, refereed
from tests.pressing import press
from workshop.screens.leader.lessons import LessonPages
from workshop.screens.leader.stand import Stand
from workshop.screens.play.form import Form


def scenes():
    pages = LessonPages(print, lambda place: f"https://school.test/six-qui-prend.html#{place}")
    for number in range(1, 6):
        yield f"lesson-page-{number}", press(pages, f"turn_to {number}", "make_sheets 30")
    games = new_games()
    yield "stand-rule", press(Stand(games), "forward")
    yield "stand-how-many", press(Stand(games), *["forward"] * 5)
    yield "referee-names", press(Form(games, {}, True, [f"Camille {n}" for n in range(26)]), "toggle_name Camille 3")
    screen = enter(refereed(), 61, 27, 38, 22)
    yield "referee-boxes", screen
    yield "referee-asks", press(enter(press(screen, "toggle_asking"), 65, 42), "forward")
