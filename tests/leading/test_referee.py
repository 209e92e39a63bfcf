from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.stage import Stage
from tests.pressing import cards_on, move_on, offered, press, said, walk
from workshop import referee
from workshop.storage.referee_settings import FORMAT


def refereed(ending="until", **fields):
    return press(press(referee(), "remove 3", "remove 2", f"end_by {ending}"), "start", hand_size="2", **fields)


def enter(screen, *cards, action="place"):
    return press(screen, action, **{f"card{n}": str(card) for n, card in enumerate(cards)})


def boxes(screen):
    return {part["label"]: part["value"] for part in walk(screen.snapshot()) if part.get("look") == "card-box"}


def test_a_turn_costs_the_numbers_and_one_press():
    screen = enter(enter(press(referee(), "start"), 61, 27, 38, 22), 65, 42, 70, 71)
    marked = {part["n"] for part in walk(screen.snapshot()) if part.get("highlight") == "focus"}
    assert marked == {65, 42, 70, 71} and said(screen).startswith("Nobody takes")
    assert said(enter(screen, 78, 75, 43, 44)) == "For Blue: 9 heads (61, 65, 70, 71 and 75)."
    assert boxes(screen) == dict.fromkeys(["Blue", "Red", "Green", "Yellow"], "")
    assert screen.snapshot()["title"].endswith("Turn 3 of 6")


def test_the_referee_asks_for_the_row_and_keeps_the_score_over_rounds():
    screen = refereed("rounds", limit="2")
    for _ in range(2):
        assert said(enter(enter(screen, 61, 27, 38, 22), 65, 2)).startswith("Red, your 2")
        assert said(press(screen, "take D")) == "For Red: 5 heads (22)."
        assert {70, 71} < cards_on(enter(screen, 70, 71))  # the last turn shows before the scores
        while move_on(screen):
            pass
    assert screen.child.game.sheet == ((0, 5), (0, 5))
    assert said(screen).startswith("Blue wins")


def test_it_asks_for_the_row_and_the_gap_before_it_tells():
    screen = enter(press(enter(refereed(), 61, 27, 38, 22), "toggle_asking"), 23, 42)
    for name, card, row, end in (("Blue", 23, "D", 22), ("Red", 42, "C", 38)):
        assert said(screen) == f"{name}: in which row does {card} go?"
        assert not any(part.get("note") or part.get("highlight") for part in walk(screen.snapshot()["main"]))
        assert said(press(screen, "forward")).startswith(f"In row {row}. What is the gap between {end} and {card}?")
        assert not any(part.get("note") for part in walk(screen.snapshot()["main"]))
        assert said(press(screen, "forward")).startswith(f"{card} − {end} = {card - end}.")
        press(screen, "forward")
    assert offered(screen, "place")


@pytest.mark.parametrize(
    ("typed", "words"),
    [("27", "27 has already"), ("65", "twice"), ("", "box is empty"), ("x", "“x” is not a card"), ("105", "105")],
)
def test_a_card_is_refused_by_name_and_none_is_placed(typed, words):
    screen = enter(refereed(), 61, 27, 38, 22)
    assert words in said(enter(screen, 65, typed)) and cards_on(screen) == {61, 27, 38, 22}


def test_an_undo_puts_the_cards_back_in_their_boxes():
    screen = press(enter(refereed(), 61, 27, 38, 22), "undo")
    assert boxes(screen) == {"A": "61", "B": "27", "C": "38", "D": ""}
    press(enter(enter(screen, 16, 27, 38, 22), 65, 42), "undo")
    assert boxes(screen) == {"Blue": "65", "Red": ""}
    assert "27 has already" in said(enter(screen, 56, 27)) and screen.child.game.round.chosen == (65, None)
    assert cards_on(enter(screen, 56, 42)) == {16, 27, 38, 22, 56, 42}


def test_one_card_of_a_turn_is_corrected():
    screen = press(enter(enter(refereed(), 61, 27, 38, 22), 65, 42), "correct")
    assert boxes(screen) == {"Blue": "65", "Red": "42"}
    assert "27 has already" in said(enter(screen, 27, 42, action="correct"))
    assert enter(screen, 65, 24, action="correct").child.game.round.played == ((65, 24),)


@pytest.mark.parametrize(
    ("away", "back"),
    [
        ("toggle_asking", []),
        ("correct", ["close_child"]),
        ("toggle_sheet", ["toggle_sheet"]),
        ("look_back", ["close_child"]),
    ],
)
def test_typed_cards_outlast_any_other_button(away, back):
    screen = enter(enter(refereed(), 61, 27, 38, 22), 65, 42)
    press(enter(screen, 70, "", action=away), *back)
    assert boxes(screen) == {"Blue": "70", "Red": ""}


def test_typed_cards_outlast_a_correction_and_an_undo_of_the_turn_before():
    screen = enter(enter(enter(refereed(), 61, 27, 38, 22), 65, 42), 70, 7, action="correct")
    assert boxes(enter(screen, 65, 24, action="correct")) == {"Blue": "70", "Red": "7"}
    assert boxes(enter(screen, 70, 7, action="undo")) == {"Blue": "65", "Red": ""}
    assert boxes(enter(screen, 65, 25)) == {"Blue": "70", "Red": "7"}


def test_ask_first_outlasts_a_reload():
    press(enter(refereed(), 61, 27, 38, 22), "toggle_asking")
    reloaded = referee()
    reloaded.resume_latest()
    assert said(enter(reloaded, 23, 42)) == "Blue: in which row does 23 go?"


def test_the_stored_settings_open():
    assert FORMAT.read(Path(__file__).parents[1] / "samples/referee-v1.json").asks_first


def test_the_keypad_and_the_keyboard_fill_one_box_after_the_other(page):
    def tap(keys):
        for key in keys:
            page.click(f'[data-type="{key.strip("<")}"]')

    Stage(page).show(screen := press(referee(), "start"))
    tap("447 103<41")
    page.click("[name=card0]")
    tap("55")
    page.click("[name=card3]")
    page.keyboard.type("10\n")
    expect(page.get_by_label("Blue")).to_be_focused()
    page.keyboard.type("56 8 100,12\n")
    expect(page.locator(".title")).to_contain_text("Turn 2")
    current = screen.child.game.round
    assert (current.laid, current.played) == ((55, 7, 104, 10), ((56, 8, 100, 12),))


def test_typing_goes_on_in_the_next_box_after_ask_first(page):
    Stage(page).show(screen := enter(press(referee(), "start"), 61, 27, 38, 22))
    page.click("[name=card0]")
    page.keyboard.type("6542")
    page.get_by_role("button", name="Ask first").click()
    expect(page.get_by_label("Green")).to_be_focused()
    page.keyboard.type("7071\n")
    expect(page.get_by_role("status")).to_contain_text("in which row")
    assert screen.child.game.round.played == ((65, 42, 70, 71),)
