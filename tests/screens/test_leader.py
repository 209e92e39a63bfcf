from pathlib import Path

import pytest

from tests.pressing import cards_on, offered, press, said, walk
from workshop import heads, lesson
from workshop.screens.leader.first_game import Guided
from workshop.storage.run import FORMAT, LeaderRun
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


@pytest.mark.parametrize(("step", "moves"), [(31, [50, 7, 29, "D", 100]), (40, [50, 7, 29, "D", 100, 62, 77])])
def test_a_run_in_which_the_last_cards_were_chosen_opens_and_ends_alike(step, moves):
    guided = Guided(LeaderRun(3, step, moves), None, print)
    assert guided.game.round.played[-2:] == ((50, 7, 29), (100, 62, 77))
    while action := arrow(guided):
        press(guided, action)
    assert guided.game.scores == {"Leader": 16, "Blue": 8, "Red": 0} and "win" in said(guided)


def test_the_second_game_follows_and_a_restart_is_remembered():
    screen = press(lesson("first_game"), "seat 3")
    while action := arrow(screen):
        press(screen, action)
    assert press(screen, "second_game").snapshot()["title"] == "The referee"
    press(lesson("first_game"), "restart")
    assert offered(lesson("first_game"), "seat")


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
    assert {41, 42, 43} <= cards_on(press(screen, "enter_typed", cards="41 42 43"))
    assert {"enter 50", "enter 100"} <= set(offered(press(screen, "forward", "forward")))
