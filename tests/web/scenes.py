"""The one file's own scenes, at their most crowded, for tests/browser/scenes.py."""

from tests.classroom.acting import paste
from tests.pressing import move_on, press
from tests.web.tab import Tab
from workshop.support.locales import language


def standalone():
    tab = Tab(languages=[language()], web="https://school.test/six-qui-prend.html").win()
    screen = tab.session.screen
    press(tab.be("Léa M.").be("Léa R."), "add")
    tab.go("who")
    yield "web-who", screen
    tab.be("Lea")
    yield "web-is-it-you", screen
    tab.go("results")
    yield "web-choose-code", screen
    paste(tab.lead("pupils"), "\n".join(f"Marie-Lou {letter}." for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
    press(tab, "choose Léa R.", "put_in_bin", "agree")
    for place in ("pupils", "results", "data", "leader", "homework"):
        tab.go(place)
        yield f"web-{place}", screen
    tab.be("Marie-Lou A.").win("compare", 5).go("bot:random")
    while move_on(tab):
        pass
    for place in ("", "experiments", "my_games", "puzzle", "homework:30:exercise:compare"):
        tab.go(place)
        yield f"web-{place.partition(':')[0] or 'home'}-child", screen
    press(tab, "close_child")
    yield "web-hand-in", screen
