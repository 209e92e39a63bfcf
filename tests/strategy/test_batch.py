from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from workshop import Board, Game, bots, heads
from workshop.game.board import ROWS, cheapest_row
from workshop.strategy import batch


def column(cards):
    return np.array(cards, np.uint8)[..., None]


@given(st.permutations(range(1, 105)), st.sampled_from([2, 3, 4, 7, 10, 33, 100]), st.randoms(use_true_random=True))
def test_the_simulator_follows_the_board(deck, seats, rng):
    board, boards = Board(*deck[:4]), batch.Boards.starting(column(deck[:4]))
    for cards in zip(*[iter(deck[4:])] * seats, strict=False):
        take = rng.choice([None, None, *range(4)])
        turn = board.place_all(cards, cheapest_row(board) if take is None else ROWS[take])
        taken = boards.play(column(cards), None if take is None else column(take))
        board = turn[-1].board
        assert dict(zip(cards, taken[:, 0], strict=True)) == {move.card: move.heads for move in turn}
        rows = zip(boards.last[:, 0], boards.size[:, 0], boards.cost[:, 0], strict=True)
        assert list(rows) == [(row[-1], len(row), heads(row)) for row in board]


@pytest.mark.parametrize("seed", range(20))
def test_its_greedy_is_the_greedy_bot(seed):
    def both(view):
        hand = column(Random(seed).sample(view.hand, len(view.hand)))
        assert batch.greedy(batch.Boards.copies(view.board, 1), hand)[0] == bots.greedy(view)
        return bots.random(view)

    Game(both, both, both, both, seed=seed, rounds=1, hand_size=15)


@pytest.mark.parametrize(("seats", "expected"), [(2, 8.19), (4, 12.13), (6, 13.58), (10, 14.66)])
def test_random_play_gives_the_known_figures(seats, expected):
    deal = batch.deal(np.random.default_rng(1), seats, 10, 100_000)
    assert batch.play_out(*deal, batch.random).mean() == pytest.approx(expected, abs=0.04)


def test_every_order_is_as_likely():
    rng = np.random.default_rng(1)
    in_order = np.broadcast_to(column([[0], [1], [2], [3]]), (4, 1, 48_000))
    for drawn in batch.draw(rng, 3, 4, 48_000), batch.shuffle(rng, in_order)[:, 0]:
        orders, counts = np.unique(drawn.T, axis=0, return_counts=True)
        assert len(orders) == 24 and all(len(set(order)) == len(order) for order in orders)
        assert counts == pytest.approx(2000, abs=180)
