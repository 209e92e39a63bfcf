"""The cases for the four steps to a solver: drawn puzzles, the shortest first.

A pupil's solver is slow, so it gets few puzzles. They are chosen so that each shortcut fails on several.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, permutations
from math import factorial
from random import Random

from workshop.game.board import cheapest_row
from workshop.game.cards import DECK, Cards, draw, whole
from workshop.strategy.solver import Puzzle
from workshop.support.locales import t
from workshop.teaching.code_case import Case, Example
from workshop.teaching.code_compare import in_full, plain
from workshop.teaching.sketches import dealt_board, free


def any_puzzle(puzzle: Puzzle) -> bool:
    return True


def puzzles(count: int, turns: int, wanted: Callable[[Puzzle], bool] = any_puzzle) -> Iterator[Puzzle]:
    return islice(filter(wanted, endless_puzzles(turns)), count)


def endless_puzzles(turns: int) -> Iterator[Puzzle]:
    rng = Random(turns)
    while True:
        board = dealt_board(rng, DECK[-1], 4, 5)
        rivals = rng.randint(1, 2)
        cards = list(free(rng, board, count=turns * (1 + rivals), above=0, below=DECK.stop))
        hand = tuple(sorted(cards.pop() for _ in range(turns)))
        others = tuple(tuple(cards.pop() for _ in range(rivals)) for _ in range(turns))
        yield Puzzle(board, hand, others)


def arguments(puzzle: Puzzle, cards: Sequence[int]) -> tuple[object, ...]:
    """As the page writes them: in lists."""
    return puzzle.board, list(cards), [list(turn) for turn in puzzle.others]


def heads_of_order(puzzle: Puzzle, order: Sequence[int]) -> int:
    """When every low card takes the cheapest row."""
    board = puzzle.board
    total = 0
    for card, rivals in zip(order, puzzle.others, strict=True):
        turn = board.place_all([card, *rivals], take=cheapest_row(board))
        total += sum(move.heads for move in turn if move.card == card)
        board = turn[-1].board
    return total


def cheapest_order(puzzle: Puzzle) -> Cards:
    return min(permutations(puzzle.hand), key=partial(heads_of_order, puzzle))


def order_matters(puzzle: Puzzle) -> bool:
    return heads_of_order(puzzle, puzzle.hand) > heads_of_order(puzzle, cheapest_order(puzzle))


def row_matters(turn: int, puzzle: Puzzle) -> bool:
    """Whether every best line takes a row on that turn, and not the cheapest."""
    for line in puzzle.lines_within(puzzle.best.heads):
        if line[turn].take in (None, cheapest_row(puzzle.board_after(line[:turn]))):
            return False
    return True


def count_cases() -> Iterator[Case]:
    for cards in (2, 3, 4, 1, *range(5, 11)):
        yield Example((cards,), factorial(cards)).case()


def total_cases() -> Iterator[Case]:
    rng = Random(1)
    for turns in (1, 2, 3, 4, 5):
        for puzzle in puzzles(10, turns):
            order = rng.sample(puzzle.hand, turns)
            yield Example(arguments(puzzle, order), heads_of_order(puzzle, order)).case()


def is_list_of_cards(answer: object) -> bool:
    cards = plain(answer)
    return isinstance(cards, list | tuple) and all(whole(card) is not None for card in cards)


def order_complaint(puzzle: Puzzle, answer: Sequence[int]) -> str:
    """Any of the cheapest orders is right."""
    order = [int(card) for card in answer]
    if tuple(sorted(order)) != puzzle.hand:
        return t("code.code_order.other_cards", order=in_full(order))
    best = list(cheapest_order(puzzle))
    cost = heads_of_order(puzzle, order)
    least = heads_of_order(puzzle, best)
    if cost == least:
        return ""
    return t("code.code_order.why", order=order, heads=cost, best=best, least=least)


def order_cases() -> Iterator[Case]:
    for puzzle in (*puzzles(6, 2), *puzzles(10, 3, order_matters), *puzzles(4, 4, order_matters)):
        given = arguments(puzzle, puzzle.hand)
        opening = t("code.code_order.case", hand=given[1], others=given[2])
        yield Case(given, [draw.board(puzzle.board)], is_list_of_cards, partial(order_complaint, puzzle), opening)


def solver_cases() -> Iterator[Case]:
    batches = [
        puzzles(4, 1),
        puzzles(5, 2, order_matters),
        puzzles(4, 2, partial(row_matters, 0)),
        puzzles(4, 3, order_matters),
        puzzles(3, 3, partial(row_matters, 1)),
    ]
    for batch in batches:
        for puzzle in batch:
            yield Example(arguments(puzzle, puzzle.hand), puzzle.best.heads).case()
