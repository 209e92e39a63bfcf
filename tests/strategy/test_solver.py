from itertools import permutations
from random import Random
from types import SimpleNamespace

import pytest

from workshop import Board, bots, heads
from workshop.strategy.puzzles import margin, obvious_card, positions, theme
from workshop.strategy.solver import Puzzle


def plain_search(board, order, others):
    """The fewest heads for this order, by `Board` alone."""
    if not others:
        return 0
    cards, totals = [order[0], *others[0]], []
    chooses = order[0] == min(cards) and board.row_for(order[0]) is None
    for row in "ABCD" if chooses else [min("ABCD", key=lambda row: heads(board[row]))]:
        turn = board.place_all(cards, take=row)
        taken = next(move.heads for move in turn if move.card == order[0])
        totals.append(taken + plain_search(turn[-1].board, order[1:], others[1:]))
    return min(totals)


@pytest.mark.parametrize(("size", "rivals", "length"), [(4, 3, 1), (2, 1, 2), (3, 2, 3), (4, 1, 4)])
def test_the_solver_agrees_with_a_plain_search(size, rivals, length):
    for seed, top in enumerate((30, 104)):
        for puzzle in positions(Random(seed), top, size, rivals, length):
            orders = permutations(puzzle.hand, length)
            expected = {order: plain_search(puzzle.board, order, puzzle.others) for order in orders}
            assert {order: puzzle.best_with(order).heads for order in expected} == expected
            assert puzzle.best.heads == min(expected.values())
            worst = puzzle.lines[-1]
            shown = [move.heads for turn in puzzle.turns(worst) for move in turn if move.card in puzzle.hand]
            assert shown == [move.heads for move in worst]
            assert obvious_card(puzzle.board, puzzle.hand) == bots.greedy(SimpleNamespace(**vars(puzzle)))


def test_a_rival_with_two_cheapest_rows_leaves_a_doubt():
    assert Puzzle(Board(21, 31, 40, 50), (60,), ((2,),)).in_doubt
    assert not Puzzle(Board(21, 35, 40, 50), (60,), ((2,),)).in_doubt
    assert not Puzzle(Board(21, 31, 40, 50), (1,), ((2,),)).in_doubt


def test_the_first_error_may_come_before_the_turn_that_costs():
    puzzle = Puzzle(Board([10, 11, 12, 13], 40, 7, 80), (16, 41), ((90,), (14,)))
    line = puzzle.best_with((41, 16))
    assert [move.heads for move in line] == [0, 11] and puzzle.first_error(line) == 0
    assert (puzzle.best.cards, margin(puzzle), theme(puzzle)) == ((16, 41), 11, "keep_for_later")
