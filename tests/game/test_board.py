from itertools import repeat

import numpy as np
import pytest

from workshop import Board, GameError, IllegalMove, InvalidCard, RowChoiceNeeded, heads, set_language

SHEET = Board(61, 27, 38, 22)


def test_the_deck_has_171_heads_in_five_families():
    counts = [heads(card) for card in range(1, 105)]
    assert {n: counts.count(n) for n in set(counts)} == {1: 76, 2: 9, 3: 10, 5: 8, 7: 1}
    assert [heads(card) for card in (1, 5, 10, 11, 52, 55, 100, 101)] == [1, 2, 3, 5, 1, 7, 3, 1]
    assert heads(iter(range(1, 105))) == 171
    assert heads([]) == 0


def test_the_sheets_turn():
    turn = SHEET.place_all([65, 42, 70, 71])
    assert [(move.card, move.row) for move in turn] == [(42, "C"), (65, "A"), (70, "A"), (71, "A")]
    assert turn[-1].board == Board([61, 65, 70, 71], 27, [38, 42], 22)
    assert SHEET.rows == ((61,), (27,), (38,), (22,))


def test_the_smallest_gap_is_not_the_nearest_number():
    assert SHEET.row_for(59) == "C"
    assert "59 − 38 = 21" in str(SHEET.place(59))


def test_a_low_card_takes_the_row_of_its_choice():
    board = Board(61, 27, [38, 42, 64, 67], 22)
    assert board.row_for(2) is None
    with pytest.raises(RowChoiceNeeded, match="take="):
        board.place_all([70, 2])
    move = board.place(2, take="c")
    assert (move.reason, move.row, move.taken, move.heads) == ("low_card", "C", (38, 42, 64, 67), 4)
    assert move.board["c"] == (2,)


def test_the_fifth_card_is_safe_and_the_sixth_takes_five():
    fifth, sixth = Board([61, 65, 70, 71], 27, 38, 22).place_all([78, 75])
    assert (fifth.reason, fifth.heads) == ("fits", 0)
    assert (sixth.reason, sixth.taken, sixth.heads) == ("sixth_card", (61, 65, 70, 71, 75), 9)
    assert sixth.board["A"] == (78,)


def test_numpy_integers_become_plain_ones():
    board = Board(np.int8(61), np.array([27, 30]), np.array(38), np.uint64(22))
    assert repr(board) == "Board([61], [27, 30], [38], [22])"
    assert type(board.place(np.int64(59)).card) is int


@pytest.mark.parametrize("value", [0, 105, "42", 4.5, 4.0, True, None, b"4", -1])
def test_what_is_not_a_card_is_named(value, language):
    for call in (heads, SHEET.place, SHEET.row_for, lambda card: Board([card], 101, 102, 103)):
        with pytest.raises(InvalidCard, match={"en": "is not a card", "fr": "n’est pas une carte"}[language]) as error:
            call(value)
        assert repr(value) in str(error.value)


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: Board(7, 27, 38, 7), InvalidCard, "7 is there twice"),
        (lambda: Board([42, 38], 1, 2, 3), GameError, r"this order: 38, 42"),
        (lambda: Board(range(10, 16), 1, 2, 3), GameError, "Row A has 6"),
        (lambda: Board(1, [], 2, 3), GameError, "Row B has 0"),
        (lambda: Board(1, 2, 3), GameError, "not 3"),
        (lambda: SHEET["E"], GameError, "'E' is not a row"),
        (lambda: SHEET.place(2, take=0), GameError, "0 is not a row"),
        (lambda: SHEET.place(27), IllegalMove, "27 is already"),
        (lambda: SHEET.place_all([2, 27], take="B"), IllegalMove, "27 is already"),
        (lambda: SHEET.place_all([40, 40]), InvalidCard, "40 is there twice"),
        (lambda: heads(10**5000), InvalidCard, "not a card"),
        (lambda: set_language("de"), GameError, "'de'"),
    ],
)
def test_bad_positions_are_refused(call, kind, words):
    with pytest.raises(kind, match=words) as error:
        call()
    assert error.value._render_traceback_() == [str(error.value)]


def test_boards_placements_and_turns_draw_themselves():
    assert 'alt="Row A: 61. Row B: 27. Row C: 38. Row D: 22."' in SHEET._repr_html_()
    for value in (SHEET.place(59), SHEET.place_all([59, 70])):
        assert value._repr_html_().count("<img") == 2
        assert "smallest gap" in value._repr_html_()


@pytest.mark.parametrize("call", [heads, Board(1, 2, 3, 4).place_all, lambda cards: Board(cards, 2, 3, 4)])
def test_cards_that_never_end_are_refused(call):
    with pytest.raises(GameError):
        call(repeat(7))
