"""Screens worked by mouse and keyboard, with no server, in the room that `sqp show` leaves of 1024×768."""

import pytest
from playwright.sync_api import expect

from scripts.stage import Stage
from tests.browser.driving import View, violations
from workshop import exercise, experiment, lesson, referee, set_language
from workshop.teaching.first_game import RULES
from workshop.teaching.question import Question


def projected(page, screen):
    Stage(page, chrome=56).show(screen)
    return View(page)


@pytest.mark.parametrize("rule", RULES)
def test_each_rule_is_clicked_through(page, rule):
    set_language("fr")
    view = projected(page, lesson(rule))
    for step in lesson(rule).pages:
        assert view.fits()
        question = step if isinstance(step, Question) else None
        if question is None:
            view.press("turn_page")
        while question:
            view.give(question, question.answer)
            expect(view.speech).to_contain_text("Oui")
            while view.offers("forward"):
                view.press("forward")
            question = question.follow_up()
    expect(view.speech).to_contain_text("Bravo")


def test_an_experiment_waits_for_a_prediction_then_follows_its_slider(page):
    view = projected(page, experiment("costly_cards"))
    chart = view.root.locator(".main .bars")
    expect(chart).to_have_count(0)
    view.press("predict")
    before = chart.text_content()
    view.root.get_by_role("slider").press("ArrowRight")
    expect(chart).not_to_have_text(before)
    assert violations(page) == []


def test_a_round_is_refereed_by_keyboard_and_keypad_with_no_scrolling(page):
    view = projected(page, referee())
    view.press("add_person", "add_person", "end_by rounds")
    view.root.get_by_label("Cards for each player").fill("3")
    view.press("start")
    for typed in ("61273822", "654270712399", "2 4344454628"):
        page.keyboard.type(typed)
        view.changing(lambda: page.keyboard.press("Enter"))
        if view.offers("take"):
            view.press("take D")
        assert view.fits()
    for digit in "808182838485":
        view.root.locator(f'[data-type="{digit}"]').click()
    view.press("place")
    while view.move_on():
        assert view.fits()
    expect(view.speech).to_contain_text("fewest heads")


@pytest.mark.parametrize("kind", ["increasing_order", "smallest_gap", "low_card", "sixth_card", "heads"])
def test_an_exercise_goes_wrong_takes_a_hint_and_gets_it_right(page, kind):
    view, twin = projected(page, exercise(kind, seed=1)), exercise(kind, seed=1)
    wrong = next(slip.answer for slip in twin.question.slips() if slip.mistake == twin.recipe.traps[0])
    view.give(twin.question, wrong)
    expect(view.speech).to_have_text(str(twin.check(wrong)))
    expect(view.root.locator('.card[data-highlight="focus"]').first).to_be_visible()
    view.press("hint")
    expect(view.speech).to_have_text(twin.hint())
    assert view.fits()
    view.give(twin.question, twin.question.answer)
    expect(view.speech).to_contain_text("Yes!")
