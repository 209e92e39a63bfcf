"""As children use a screen: they tap twice, and some cannot read it."""

import pytest

from scripts.stage import Stage
from tests.browser.driving import View
from tests.pressing import press
from workshop import Board, Game, exercise, lesson, play, set_language

UPRIGHT, WIDE = {"width": 768, "height": 950}, {"width": 1024, "height": 700}
VOICES = """(voices) => {
    window.heard = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.assign(speechSynthesis, { getVoices: () => voices, speak: (u) => heard.push([u.voice.name, u.text]) });
}"""


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("viewport", [UPRIGHT, WIDE], ids=["upright", "wide"])
def test_tapping_on_and_on_at_play_uncovers_no_hand_and_reaches_no_link(new_page, viewport):
    page, game = new_page(viewport=viewport), Game("Ana", "Bo", board=Board(1, 2, 3, 4), seed=1)
    Stage(page).show(screen := play(game))
    page.evaluate(
        """document.body.insertAdjacentHTML("beforeend", "<a href=#away style='display: block; height: 99em'>")"""
    )
    view = View(page)
    for _ in game.names:
        view.press("uncover")
        view.control("play ").click()
        view.root.locator(".primary").click(trial=True)
        for pause in (500, 600, 100, 100, 1100, 50):  # some taps come after the second's grace
            if view.root.locator(".primary").count():
                spot = centre(view.root.locator(".primary"))
            page.mouse.click(*spot)
            page.wait_for_timeout(pause)
        assert screen.chooser.viewer is None and view.offers("uncover") and "#away" not in page.url


def test_a_second_tap_on_hint_does_not_give_the_solution(new_page):
    page = new_page()
    Stage(page).show(press(exercise("compare", cards=[17, 71]), "give >"))
    view = View(page)
    spot = centre(view.control("hint"))
    view.changing(lambda: page.mouse.click(*spot))
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", spot) == "sqp-shield"
    view.press("solve")
    assert "17 < 71" in view.speech.inner_text()


def test_the_right_arrow_confirms_a_row_and_ends_the_first_game(new_page):
    page, screen = new_page(), press(lesson("first_game"), "seat 3")
    while screen.child.part != "free":
        press(screen, "forward")
    Stage(page).show(press(screen, "enter_typed", cards="1 62 77"))
    view = View(page)
    view.control("enter C").click()
    while not view.offers("restart"):
        view.changing(lambda: page.keyboard.press("ArrowRight"))
    assert screen.child.game.round.turns[4][0].row == "C" and screen.child.game.over


def test_sentences_are_read_by_the_devices_own_voice_with_signs_as_words(new_page):
    set_language("fr")
    page = new_page()
    stage, remote = Stage(page), {"name": "remote", "lang": "fr-FR", "localService": False, "default": True}
    page.evaluate(VOICES, [remote, {"name": "english", "lang": "en-GB", "localService": True}])
    stage.show(exercise("difference", cards=[38, 42]))
    assert page.locator("[data-voice]").count() == 0
    page.evaluate(VOICES, [remote, {"name": "own", "lang": "fr-CA", "localService": True}])
    page.evaluate("speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    page.get_by_label("Lire à voix haute").click()
    page.get_by_label("Lire toutes les phrases").click()
    page.keyboard.press("4")
    View(page).press("submit")
    asked, *_, answered = page.evaluate("heard")
    assert asked == ["own", "Quelle est la différence entre 38 et 42 ?"]
    assert answered[1] == "Oui ! 42 moins 38 égale 4, car 38 plus 4 égale 42."
    assert page.locator(".verdict .check").is_visible()
