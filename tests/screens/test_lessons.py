import pytest

from tests.pressing import give, offered, press, said, walk
from workshop import GameError, lesson

RULES = ["increasing_order", "smallest_gap", "low_card", "sixth_card"]
WORDS = {"smallest_gap": "gap", "low_card": "low card", "sixth_card": "sixth"}


@pytest.mark.parametrize("rule", RULES)
def test_a_lesson_runs_to_its_end_and_uses_no_later_rule(rule, language):
    screen, heard = lesson(rule), []
    while not offered(screen, "restart"):
        heard.append(str(screen.snapshot()))
        if turns := offered(screen, "turn_page") + offered(screen, "forward"):
            press(screen, turns[0])
        else:
            heard.append(said(press(screen, "hint")))
            give(screen, screen.child.question, screen.child.question.answer)
            assert screen.snapshot()["tone"] == "good"
    if language == "en":
        assert [word for word in WORDS.values() if word in " ".join(heard)][-1:] == [WORDS.get(rule)][: rule in WORDS]


def test_the_gap_is_asked_before_it_is_shown():
    screen = press(lesson("smallest_gap"), "turn_page")
    assert said(screen) == "What is the gap between 27 and 42?"


def test_the_strategy_lesson_is_played_to_its_end_in_about_forty_steps(language):
    screen, played = lesson("strategy"), 0
    while not offered(screen, "restart"):
        assert screen._moves - played <= 41  # every press but the hints, and the steps that go on by themselves
        if turns := offered(screen, "turn_page") + offered(screen, "forward"):
            press(screen, turns[0])
        else:
            give(press(screen, "hint"), screen.child.question, screen.child.question.answer)
            played += screen.snapshot()["tone"] == "good"
    assert played == 8


def test_a_family_lights_up():
    deck = press(lesson("cards"), "light 5")
    lit = [card["n"] for card in walk(deck.snapshot()) if card.get("kind") == "card" and "highlight" not in card]
    assert lit == [11, 22, 33, 44, 66, 77, 88, 99]
    assert "7 heads" in said(press(deck, "look_at 55"))


def test_an_unknown_lesson_lists_the_others():
    with pytest.raises(GameError, match=r"'gap'.*'smallest_gap'"):
        lesson("gap")
