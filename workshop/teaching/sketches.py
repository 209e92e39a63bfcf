"""Rough positions, with no card past `top` if all goes well. A recipe keeps those that show its traps."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from random import Random

from workshop.game.board import Board
from workshop.game.cards import DECK, Cards, distinct, heads
from workshop.teaching.mistakes import mirror
from workshop.teaching.number_questions import Compare, Difference
from workshop.teaching.players import colours
from workshop.teaching.question import Question
from workshop.teaching.questions import (
    AfterWhich,
    Count,
    Order,
    WhatTaken,
    WhichRow,
    WhichRows,
    WhichTake,
    WhoTakes,
    Winner,
)
from workshop.teaching.safe_card import SafeCard

Sketch = Callable[[Random, int], Question | None]  # None for a position that does not suit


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


# Numbers alone


def either_way(rng: Random, one: int, other: int) -> Question:
    return Compare(cards=distinct(rng.sample([one, other], 2)))


def two_cards(rng: Random, top: int, widest: int = 99) -> Question:
    small = rng.choice(two_digits(top))
    return either_way(rng, small, small + rng.randint(1, min(widest, top)))


def twins(rng: Random, top: int) -> Question:
    card = rng.choice(two_digits(top))
    return either_way(rng, card, mirror(card))


def one_more_digit(rng: Random, top: int) -> Question:
    small, big = (range(80, 100), range(100, 105)) if top > 100 else (range(3, 10), range(10, top))
    return either_way(rng, rng.choice(small), rng.choice(big))


def gap(narrowest: int, widest: int, borrows: bool, rng: Random, top: int) -> Question | None:
    small = rng.randint(1, top)
    big = small + rng.randint(narrowest, widest)
    return Difference(cards=(small, big)) if (big % 10 < small % 10) == borrows else None


def any_order(size: int, rng: Random, top: int) -> Question:
    return Order(cards=tuple(rng.sample(DECK[:top], size)), names=tuple(colours(size)))


def order(size: int, hundreds: int, rng: Random, top: int) -> Question:
    twin, *others = rng.sample(two_digits(top), size - hundreds - 1)
    cards = [twin, mirror(twin), *others, *rng.sample(range(100, 105), hundreds)]
    rng.shuffle(cards)
    return Order(cards=distinct(cards), names=tuple(colours(size)))


# On a board


def rows(rng: Random, top: int) -> Question | None:
    board = board_of(rng, top, 3)
    cards = free(rng, board, 1, lowest_end(board), top + 1)
    return WhichRows(board=board, card=cards[0], cards=cards) if cards else None


def row(
    longest: int, count: int, rng: Random, top: int, low: int = 0, may_be_low: bool = False, full: int = 0
) -> Question | None:
    """`count` cards, `low` of them low, on a board with `full` full rows. The question is on the highest card."""
    board = board_of(rng, top, longest, *[5] * full)
    end = lowest_end(board)
    cards = free(rng, board, low, 0, end) + free(rng, board, count - low, 0 if low else end, min(top + 1, 100))
    if len(set(cards)) < count:
        return None
    return WhichRow(board=board, card=max(cards), cards=cards, may_be_low=may_be_low or bool(low or full))


def inside_a_row(rng: Random, top: int) -> Question | None:
    board = dealt_board(rng, top, 4)
    longest = max(board, key=len)
    cards = free(rng, board, 1, max(longest[0], lowest_end(board)), longest[-1])
    return WhichRow(board=board, card=cards[0], cards=cards) if cards else None


def after(rng: Random, top: int) -> Question | None:
    board = board_of(rng, top, 2)
    cards = free(rng, board, 3, lowest_end(board), top + 1)
    return AfterWhich(board=board, card=max(cards), cards=cards) if len(cards) == 3 else None


def take(rng: Random, top: int) -> Question | None:
    board = board_of(rng, top, 4)
    cards = free(rng, board, 1, 0, lowest_end(board))
    return WhichTake(board=board, card=cards[0], cards=cards) if cards else None


def after_long_row(length: int, count: int, rng: Random, top: int) -> tuple[Board, Cards]:
    board = board_of(rng, top, 3, length)
    end = max(board, key=len)[-1]
    return board, free(rng, board, count, end, min(end + 9 * count, top + 1))


def taken(length: int, rng: Random, top: int) -> Question | None:
    board, cards = after_long_row(length, 1, rng, top)
    return WhatTaken(board=board, card=cards[0], cards=cards) if cards else None


def who(count: int, rng: Random, top: int) -> Question | None:
    board, cards = after_long_row(4, count, rng, top)
    if len(cards) < count:
        return None
    return WhoTakes(board=board, card=max(cards), cards=cards, names=tuple(colours(count)))


def hand(size: int, lengths: Cards, room_for: int, rng: Random, top: int) -> Question | None:
    """One card alone is safe, and it follows a row of `room_for` cards."""
    board = dealt_board(rng, top, *lengths)
    safe = next(row for row in board if len(row) == room_for)[-1] + rng.randint(1, 5 - room_for)
    held = sorted({safe, *free(rng, board, size - 1, 0, top + 1)})
    if len(held) < size or safe in board.cards or safe > top or len(board[board.row_for(safe) or ""]) != room_for:
        return None
    question = SafeCard(board=board, cards=tuple(held))
    return question if question.safe_cards == [safe] else None


# Heads


def one_card(among: Sequence[int], rng: Random, _top: int) -> Question:
    return Count(cards=(rng.choice(among),))


def some_cards(fewest: int, most: int, rng: Random, top: int) -> Question:
    cards = rng.sample(DECK[:top], rng.randint(fewest, most))
    return Count(cards=tuple(sorted(cards) if most <= 5 else cards))


def winner(rng: Random, top: int) -> Question | None:
    """Many plain cards, a few heavy ones, and a pile in between."""
    plain, heavy = ([card for card in DECK[:top] if (heads(card) > 1) == wanted] for wanted in (False, True))
    plain, heavy = rng.sample(plain, 6), rng.sample(heavy, rng.randint(3, 4))
    deck = [plain[:3], heavy[:2], plain[3:] + heavy[2:]]
    piles = dict(zip(colours(3), map(tuple, rng.sample(deck, 3)), strict=True))
    untied = all(len({measure(pile) for pile in piles.values()}) == 3 for measure in (heads, len))
    return Winner(piles=piles) if untied else None
