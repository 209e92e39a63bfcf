from pathlib import Path

import pytest

from tests.pressing import cards_on, move_on, offered, press, said, walk
from workshop import heads, lesson, referee
from workshop.screens.leader.first_game import Guided
from workshop.storage.run import FORMAT
from workshop.teaching import first_game


@pytest.mark.parametrize("seats", range(3, 8))
def test_the_set_deal_brings_in_one_rule_a_turn(seats):
    one, two, three, four = first_game.dictated(seats).round.turns
    assert {move.reason for move in one + two + three[1:]} == {"fits"}
    tricky = next(move for move in two[:3] if move.card == 69)
    assert (tricky.row, tricky.before.last("A")) == ("C", 71)
    low, sixth = three[0], four[0]
    assert (low.card, low.reason, low.row) == (4, "low_card", "B")
    assert sorted(map(heads, low.before.rows))[1] > low.heads and len(low.taken) > min(map(len, low.before.rows))
    assert (sixth.card, sixth.reason, sixth.row, sixth.heads) == (86, "sixth_card", "A", 13)


def arrow(screen):
    """The action of the right arrow, if any."""
    return next((part["do"] for part in walk(screen.snapshot()) if "ArrowRight" in part.get("keys", "")), None)


def told(screen):
    return " ".join(part["text"] for part in walk(screen.snapshot()) if part.get("kind") == "text")


@pytest.mark.parametrize("seats", range(3, 8))
def test_the_right_arrow_alone_goes_from_the_cards_to_the_winners_and_the_left_one_back(seats, language):
    screen, strips, before_a_choice = press(lesson("first_game"), f"seat {seats}"), [], 1
    guided = screen.child
    assert len(cards_on(screen)) == 104
    while action := arrow(screen):
        snapshot = screen.snapshot()
        strips.append(len(snapshot["strip"]))
        before_a_choice += guided.part not in ("free", "count")
        assert not any("score" in part or "columns" in part for part in walk(snapshot))
        press(screen, action)
    assert len(strips) + 2 <= 50  # with the first screen and the last
    assert before_a_choice + 1 <= 25  # the leader chooses first
    assert strips == sorted(strips) and set(strips) == {0, 1, 2, 3, 4}
    [totals] = screen.snapshot()["main"]
    assert {bar["text"]: bar["n"] for bar in totals["bars"]} == guided.game.scores
    assert [bar["text"] for bar in totals["bars"] if bar["on"]] == guided.game.winners
    while offered(screen, "backward"):
        press(screen, "backward")
    assert len(cards_on(screen)) == 104 and not guided.run.moves


def test_a_reload_goes_on_from_any_step_with_the_guides_clock_but_next_week_starts_afresh(monkeypatch):
    screen = lesson("first_game")
    while action := arrow(screen):
        before = press(screen, action).snapshot()
        screen = lesson("first_game")
        assert screen.snapshot() | {"at": ""} == before | {"at": ""}
    began = screen.child.run.began
    monkeypatch.setattr("workshop.storage.run.time", lambda: began + 14 * 60)
    assert "Time used: 14 min. This part should end at 15 min" in told(press(lesson("first_game"), "toggle_notes"))
    monkeypatch.setattr("workshop.storage.run.time", lambda: began + 3600)
    assert offered(lesson("first_game"), "seat")


def test_a_stored_run_opens():
    run = FORMAT.read(Path(__file__).parents[1] / "samples/run-v1.json")
    assert said(Guided(run, None, print)).startswith("Red, you choose")


def test_the_notes_keep_the_answer_until_it_is_asked_for():
    screen = press(lesson("first_game"), "seat 3", "toggle_notes", *["skip"] * 3)
    assert said(screen) == "Where does 69 go?" and "69 − 33" not in told(screen)
    assert "69 − 33" in told(press(screen, "show_answer")) and "Expect" not in told(press(screen, "forward"))


def test_with_the_notes_open_the_leader_skips_from_turn_to_turn():
    screen = press(lesson("first_game"), "seat 4")
    assert not offered(screen, "skip")
    press(screen, "toggle_notes")
    titles = [press(screen, "skip").snapshot()["title"] for _ in range(6)]
    assert titles == ["The deal", "Turn 1", "Turn 2", "Turn 3", "Turn 4", "Free turns"]
    assert not offered(screen, "skip")


def test_a_free_turn_takes_any_real_card_but_another_pairs():
    screen = press(lesson("first_game"), "seat 3")
    while offered(screen, "forward"):
        press(screen, "forward")
    assert "86 has already been seen" in said(press(screen, "enter_typed", cards="86"))
    assert "another pile (Blue)" in said(press(screen, "enter_typed", cards="62"))
    assert "another pile (Red)" in said(press(screen, "enter_typed", cards="50 29")) and offered(screen, "enter 50")
    assert "it is 41" in said(press(screen, "enter_typed", cards="41 42 43"))


def refereed(ending="until", **fields):
    return press(press(referee(), "remove 3", "remove 2", f"end_by {ending}"), "start", hand_size="2", **fields)


def test_the_referee_places_asks_for_the_row_and_keeps_the_score_over_rounds():
    screen = refereed("rounds", limit="2")
    for _ in range(2):
        for cards in ("61 27", "38, 22", "65;2", "70 71"):
            press(screen, "enter_typed", cards=cards)
            if offered(screen, "take"):
                assert said(screen).startswith("Red, your 2")
                press(screen, "take D")
            while move_on(screen):
                pass
    assert screen.child.game.sheet == ((0, 5), (0, 5))
    assert said(screen).startswith("Blue wins")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("27", "27 has already"),
        ("65", "65 has already"),
        ("1 2", "waiting for 1"),
        ("x", "“x” is not a card"),
        ("105", "105"),
        ("3 3", "twice"),
    ],
)
def test_the_referee_refuses_a_card_by_name_and_undoes_one_card_at_a_time(typed, words):
    screen = press(press(refereed(), "enter_typed", cards="61 27 38 22"), "enter_typed", cards="65")
    assert words in said(press(screen, "enter_typed", cards=typed))
    assert cards_on(screen) == {61, 27, 38, 22, 65}
    assert cards_on(press(screen, "undo", "undo")) == {61, 27, 38}
    assert "enter 27" not in offered(press(screen, "toggle_grid")) and "enter 22" in offered(screen)
    assert said(screen).startswith("Tap the four") and "Tap it" in said(press(screen, "enter 22"))


def test_the_referee_corrects_one_card_of_a_turn():
    screen = press(press(press(referee(), "start"), "enter_typed", cards="61 27 38 22"), "enter_typed", cards="65 42")
    fields = {part["name"]: part["value"] for part in walk(press(screen, "correct").snapshot()) if "value" in part}
    assert "27 has already" in said(press(screen, "correct", **fields | {"card0": "27"}))
    press(press(screen, "correct", **fields | {"card0": "56"}), "enter_typed", cards="70 71")
    press(screen, "correct")
    press(screen, "correct", card0="56", card1="24", card2="70", card3="71")
    assert screen.child.game.round.played == ((56, 24, 70, 71),) and "it is 24" in said(screen)


def test_looking_back_with_the_referee_offers_other_cards_only_once_it_knows_them():
    screen = press(press(refereed("rounds"), "enter_typed", cards="61 27 38 22"), "enter_typed", cards="65 42")
    while move_on(screen):
        pass
    assert "another card" not in said(press(screen, "look_back")) and "The referee will know" in told(screen)
    press(press(screen, "close_child"), "enter_typed", cards="70 71")
    while offered(screen, "forward"):
        press(screen, "forward")
    assert "another card" in said(press(screen, "look_back")) and len(offered(screen, "try_card")) == 2
