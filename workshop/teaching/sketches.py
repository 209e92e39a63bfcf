"""Rough positions, with no card past `top` if all goes well. A recipe keeps those that show its traps."""

from itertools import accumulate, pairwise
from random import Random

from workshop.game.board import Board
from workshop.game.cards import DECK, Cards

SHEET = Board(61, 27, 38, 22)  # the example of the leader's sheet


def two_digits(top: int) -> range:
    return range(10, min(top + 1, 100))


def board_of(rng: Random, top: int, longest: int, *lengths: int) -> Board:
    """Rows of 1 to `longest` cards, some of them of the given `lengths`."""
    sizes, step = [*lengths, *(rng.randint(1, longest) for _ in range(4 - len(lengths)))], top // 9
    rng.shuffle(sizes)
    steps = (
        [rng.randint(top // 10, top - 2 - step // 2 * size), *(rng.randint(1, step) for _ in range(size - 1))]
        for size in sizes
    )
    return Board(*map(accumulate, steps))


def dealt_board(rng: Random, top: int, *lengths: int) -> Board:
    """As `board_of`, but each row may span the whole range, and no two ever want the same card."""
    ends = list(accumulate([*lengths, *(rng.randint(1, 3) for _ in range(4 - len(lengths)))], initial=0))
    cards = rng.sample(DECK[1:top], ends[-1])
    return Board(*rng.sample([sorted(cards[start:end]) for start, end in pairwise(ends)], 4))


def free(rng: Random, board: Board, count: int, above: int, below: int) -> Cards:
    """Cards that are not on the board; fewer than `count` if there is no room."""
    cards = [card for card in range(above + 1, min(below, 105)) if card not in board.cards]
    return tuple(rng.sample(cards, min(count, len(cards))))


def lowest_end(board: Board) -> int:
    return min(row[-1] for row in board)
