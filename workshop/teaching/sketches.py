"""Random positions. A recipe draws again if one has a card past `top`, or does not show its traps."""

from itertools import accumulate, pairwise
from random import Random

from workshop.game.board import ROWS, Board
from workshop.game.cards import DECK, Cards

SHEET = Board(61, 27, 38, 22)  # the example of the leader's sheet


def two_digits(top: int) -> range:
    return range(10, min(top + 1, 100))


def row_sizes(rng: Random, longest: int, lengths: tuple[int, ...]) -> list[int]:
    """The given lengths, then one at random for each other row."""
    return [*lengths, *(rng.randint(1, longest) for _ in range(len(ROWS) - len(lengths)))]


def board_of(rng: Random, top: int, longest: int, *lengths: int) -> Board:
    """Rows of 1 to `longest` cards, some of them of the given `lengths`."""
    sizes = row_sizes(rng, longest, lengths)
    rng.shuffle(sizes)
    widest_gap = top // 9
    rows = []
    for size in sizes:
        first = rng.randint(top // 10, top - 2 - widest_gap // 2 * size)
        gaps = [rng.randint(1, widest_gap) for _ in range(size - 1)]
        rows.append(list(accumulate(gaps, initial=first)))
    return Board(*rows)


def dealt_board(rng: Random, top: int, *lengths: int) -> Board:
    """As `board_of`, but each row may span the whole range, and no two ever want the same card."""
    ends = list(accumulate(row_sizes(rng, 3, lengths), initial=0))
    cards = rng.sample(DECK[1:top], ends[-1])
    rows = [sorted(cards[start:end]) for start, end in pairwise(ends)]
    return Board(*rng.sample(rows, len(rows)))


def free(rng: Random, board: Board, count: int, above: int, below: int) -> Cards:
    """Cards that are not on the board; fewer than `count` if there is no room."""
    cards = [card for card in range(above + 1, min(below, 105)) if card not in board.cards]
    return tuple(rng.sample(cards, min(count, len(cards))))


def lowest_end(board: Board) -> int:
    return min(row[-1] for row in board)
