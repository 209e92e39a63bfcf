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


@pytest.mark.parametrize("name", ["greedy", "careful"])
@pytest.mark.parametrize("seed", range(12))
def test_its_bots_are_the_built_in_ones(seed, name):
    def both(view):
        hand = column(Random(seed).sample(view.hand, len(view.hand)))
        assert getattr(batch, name)(batch.Boards.copies(view.board, 1), hand)[0] == bots.BUILT_IN[name](view)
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


@pytest.mark.parametrize("rival", [batch.random, batch.greedy, batch.careful, lambda _, hands: hands.max(axis=0)])
def test_careful_does_better_than_greedy_against_several_kinds_of_rival(rival):
    def lead(policy):
        deal = batch.deal(np.random.default_rng(1), 4, 10, 10_000)
        mine, *others = batch.play_out(*deal, batch.by_seat([policy, rival, rival, rival])).mean(axis=1)
        return np.mean(others) - mine

    assert lead(batch.careful) > lead(batch.greedy) + 0.4
