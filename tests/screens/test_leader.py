import pytest

from tests.pressing import cards_on, move_on, offered, press, said, walk
from workshop import heads, lesson, referee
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


@pytest.mark.parametrize("seats", range(3, 8))
def test_the_guided_game_goes_to_its_end_and_all_the_way_back(seats, language):
    screen, strips = press(lesson("first_game"), f"seat {seats}"), []
    guided = screen.child
    while not offered(screen, "close_child") or guided.part == "deal":
        snapshot = screen.snapshot()
        strips.append(len(snapshot["strip"]))
        if not guided.game.over:
            assert not any("score" in part or "columns" in part for part in walk(snapshot))
        assert first_game.cue(guided.part)["say"] not in str(snapshot).replace("\\xa0", "\xa0")
        assert first_game.cue(guided.part)["say"] in str(press(screen, "toggle_notes").snapshot()).replace(
            "\\xa0", "\xa0"
        )
        move_on(press(screen, "toggle_notes")) or press(screen, offered(screen, "enter ")[0])
    assert strips == sorted(strips) and set(strips) == {0, 1, 2, 3, 4}
    assert guided.game.winners and guided.game.scores[guided.game.names[0]] >= 16
    while offered(screen, "backward"):
        press(screen, "backward")
    assert cards_on(screen) == {*first_game.START.cards, *first_game.HANDS[0]}


def test_with_the_notes_open_the_leader_skips_from_turn_to_turn():
    screen = press(lesson("first_game"), "seat 4")
    assert not offered(screen, "skip")
    press(screen, "toggle_notes")
    titles = [press(screen, "skip").snapshot()["title"] for _ in range(5)]
    assert titles == ["Turn 1", "Turn 2", "Turn 3", "Turn 4", "Free turns"]
    assert not offered(screen, "skip")


def test_a_free_turn_takes_any_real_card():
    screen = press(lesson("first_game"), "seat 3")
    while offered(screen, "forward"):
        press(screen, "forward")
    assert "86 has already been seen" in said(press(screen, "enter_typed", cards="86"))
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
        ("x", "'x'"),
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


def test_any_position_can_be_tried():
    rows = {"A": "61 65 70 71 75", "B": "27", "C": "38", "D": "22"}
    screen = press(referee(), "try_a_card")
    assert "must go up" in said(press(screen, "place", **rows | {"B": "9 8"}, cards="5"))
    assert "9 heads" in said(press(screen, "place", **rows, cards="78"))
    press(press(screen, "forward", "forward"), "place", **rows, cards="2")
    assert "takes row D: 5 heads" in said(press(screen, "take D"))
