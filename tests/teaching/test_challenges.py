import pytest

from workshop import Board, Game, bots, exercise
from workshop.teaching.challenges import JUDGES

ORDERS = [[7, 25, 40], [7, 40, 25], [25, 7, 40], [25, 40, 7], [40, 7, 25], [40, 25, 7]]
FULL_BOARD = [23, 24, 25, 26, 28, 29, 30, 31, 39, 40, 41, 42, 62, 63, 64, 65]


def played(*cards, hand=None):
    """Blue's cards go high on row A, and the rival's on row D."""
    hand = hand or cards
    game = Game("Blue", bots.greedy, board=Board(61, 27, 38, 2), hands=[hand, range(3, 3 + len(hand))], rounds=1)
    for card in cards:
        game.play(card)
    return game


@pytest.mark.parametrize(
    ("kind", "answer"),
    [
        ("find_orders", ORDERS),
        ("find_orders", tuple(map(tuple, reversed(ORDERS)))),
        ("find_fair_board", Board(1, 27, 53, 79)),
        ("find_fair_board", Board(79, 1, 53, 27)),
        ("find_longest_run", FULL_BOARD),
        ("find_longest_run", (70, 80, 90, 100, *FULL_BOARD[:12])),
        ("find_most_heads", [11, 22, 33, 44, 55]),
        ("find_most_heads", {99, 55, 66, 88, 11}),
    ],
)
def test_a_right_answer_passes_in_any_form(kind, answer, language):
    assert exercise(kind).check(answer).correct


@pytest.mark.parametrize(
    ("kind", "right"), [("find_diagonal", 9), ("find_low_cards", 40), ("find_rows", 10), ("find_risk", 82)]
)
def test_one_number_alone_is_right(kind, right):
    challenge = exercise(kind)
    assert [number for number in range(106) if challenge.check(number).correct] == [right]


@pytest.mark.parametrize(
    ("kind", "answer", "words"),
    [
        ("find_orders", ORDERS[:4], "starts with 40"),
        ("find_orders", [*ORDERS[:5], ORDERS[0]], "[7, 25, 40] is there twice"),
        ("find_orders", [*ORDERS, [7, 25]], "[7, 25] is not one"),
        ("find_orders", ORDERS[0], "square brackets"),
        ("find_fair_board", Board(1, 26, 52, 78), "24, 25, 25 and 26"),
        ("find_fair_board", Board(21, 42, 63, 84), "no row: 20"),
        ("find_longest_run", FULL_BOARD[:-1], "15\xa0cards placed"),
        ("find_longest_run", [*FULL_BOARD, 66], "66 is a sixth card"),
        ("find_longest_run", FULL_BOARD[::-1], "42 is a low card"),
        ("find_longest_run", [2], "2 is a low card"),
        ("find_most_heads", [55] * 5, "55"),
        ("find_most_heads", [11, 22, 33, 44, 66], "25\xa0heads"),
        ("find_most_heads", [55, 11, 22, 33, 10, 20], "has 6"),
        ("find_clean_round", played(62, 63), "fewer than ten turns"),
        ("find_clean_round", played(62, 63, 64, 65, 66), "You have taken 6"),
        ("find_risk", 75, "The risk of 75 is 3"),
    ],
)
def test_a_wrong_answer_is_told_why(kind, answer, words):
    feedback = exercise(kind).check(answer)
    assert feedback.tried and not feedback.correct and words in str(feedback)


def test_a_round_that_is_not_over_gets_no_verdict_yet():
    feedback = exercise("find_clean_round").check(played(62, hand=[62, 63, 64]))
    assert not feedback.correct and not feedback.tried


@pytest.mark.parametrize("kind", JUDGES)
def test_dots_are_not_a_try_and_nonsense_gets_a_sentence(kind, language):
    challenge = exercise(kind)
    assert not challenge.check(...).tried and not challenge.check([[7, 25, 40], ...]).tried
    for nonsense in (None, "9", True, 9.5, [], [[]], {}, print, -1):
        feedback = challenge.check(nonsense)
        assert not feedback.correct and str(feedback)
    assert len({challenge.snapshot()["say"], challenge.hint(), challenge.solution()}) == 3
