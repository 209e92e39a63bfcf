"""Fresh questions, three levels to a kind, drawn so that the usual mistakes give themselves away."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from random import Random

from workshop.game.board import Board
from workshop.game.cards import DECK, Cards, distinct, heads
from workshop.support.errors import GameError
from workshop.teaching.mistakes import mirror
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

LEVELS = (1, 2, 3)
TWO_DIGITS = range(10, 100)
Sketch = Callable[[Random], Question | None]  # None for a position that does not suit


@dataclass(frozen=True)
class Recipe:
    name: str  # stored in pupils' progress
    level: int
    sketch: Sketch
    traps: tuple[str, ...]  # wrong rules that never give the right answer here; the first can always be named

    def draw(self, rng: Random) -> Question:
        for _ in range(10_000):
            with suppress(GameError):  # the sketch used a card twice, or went past 104
                if (question := self.sketch(rng)) and self.shows_its_traps(question):
                    return question
        raise RuntimeError(f"No position suits the recipe {self.name}.")

    def shows_its_traps(self, question: Question) -> bool:
        slips = [slip for slip in question.slips() if slip.code in self.traps]
        if {slip.code for slip in slips} != set(self.traps) or any(question.is_right(s.answer) for s in slips):
            return False
        diagnoses = (question.diagnose(slip.answer) for slip in slips if slip.code == self.traps[0])
        return any(found and found.code == self.traps[0] for found in diagnoses)


def board_of(rng: Random, longest: int, *lengths: int) -> Board:
    """Rows of 1 to `longest` cards, some of them of the given `lengths`."""
    sizes = [*lengths, *(rng.randint(1, longest) for _ in range(4 - len(lengths)))]
    rng.shuffle(sizes)
    steps = ([rng.randint(10, 102 - 5 * size), *(rng.randint(1, 11) for _ in range(size - 1))] for size in sizes)
    return Board(*map(accumulate, steps))


def free(rng: Random, board: Board, count: int, above: int = 0, below: int = 105) -> Cards:
    """Cards that are not on the board; fewer than `count` if there is no room."""
    cards = [card for card in range(above + 1, min(below, 105)) if card not in board.cards]
    return tuple(rng.sample(cards, min(count, len(cards))))


def lowest_end(board: Board) -> int:
    return min(row[-1] for row in board)


def order(size: int, hundreds: int, rng: Random) -> Question | None:
    twin, *others = rng.sample(TWO_DIGITS, size - hundreds - 1)
    cards = [twin, mirror(twin), *others, *rng.sample(range(100, 105), hundreds)]
    rng.shuffle(cards)
    return Order(cards=tuple(cards), names=tuple(colours(size))) if len(set(cards)) == size else None


def rows(rng: Random) -> Question | None:
    board = board_of(rng, 3)
    cards = free(rng, board, 1, above=lowest_end(board))
    return WhichRows(board=board, card=cards[0], cards=cards)


def row(
    longest: int, count: int, rng: Random, low: int = 0, may_be_low: bool = False, full: int = 0
) -> Question | None:
    """`count` cards, `low` of them low, on a board with `full` full rows. The question is on the highest card."""
    board = board_of(rng, longest, *[5] * full)
    end = lowest_end(board)
    cards = free(rng, board, low, below=end) + free(rng, board, count - low, 0 if low else end, 100)
    if len(set(cards)) < count:
        return None
    return WhichRow(board=board, card=max(cards), cards=cards, may_be_low=may_be_low or bool(low or full))


def inside_a_row(rng: Random) -> Question | None:
    board = board_of(rng, 3, 4)
    longest = max(board, key=len)
    cards = free(rng, board, 1, above=max(longest[0], lowest_end(board)), below=longest[-1])
    return WhichRow(board=board, card=cards[0], cards=cards) if cards else None


def after(rng: Random) -> Question:
    board = board_of(rng, 2)
    cards = free(rng, board, 3, above=lowest_end(board))
    return AfterWhich(board=board, card=max(cards), cards=cards)


def take(rng: Random) -> Question | None:
    board = board_of(rng, 4)
    cards = free(rng, board, 1, below=lowest_end(board))
    return WhichTake(board=board, card=cards[0], cards=cards)


def after_long_row(length: int, count: int, rng: Random) -> tuple[Board, Cards]:
    board = board_of(rng, 3, length)
    end = max(board, key=len)[-1]
    return board, free(rng, board, count, above=end, below=end + 9 * count)


def taken(length: int, rng: Random) -> Question | None:
    board, cards = after_long_row(length, 1, rng)
    return WhatTaken(board=board, card=cards[0], cards=cards) if cards else None


def who(count: int, rng: Random) -> Question | None:
    board, cards = after_long_row(4, count, rng)
    if len(cards) < count:
        return None
    return WhoTakes(board=board, card=max(cards), cards=cards, names=tuple(colours(count)))


def one_card(among: range | Cards, rng: Random) -> Question:
    return Count(cards=(rng.choice(among),))


def some_cards(fewest: int, most: int, rng: Random) -> Question:
    cards = rng.sample(DECK, rng.randint(fewest, most))
    return Count(cards=tuple(sorted(cards) if most <= 5 else cards))


def winner(rng: Random) -> Question | None:
    """Many plain cards, a few heavy ones, and a pile in between."""
    plain, heavy = ([card for card in DECK if (heads(card) > 1) == wanted] for wanted in (False, True))
    deck = [rng.sample(plain, 3), rng.sample(heavy, 2), rng.sample(plain, 3) + rng.sample(heavy, rng.randint(1, 2))]
    piles = dict(zip(colours(3), map(distinct, rng.sample(deck, 3)), strict=True))
    untied = all(len({measure(pile) for pile in piles.values()}) == 3 for measure in (heads, len))
    return Winner(piles=piles) if untied else None


RECIPES = {
    "increasing_order": [
        Recipe("three_cards", 1, partial(order, 3, 0), ("swapped_digits", "seating_order", "highest_first")),
        Recipe("rows", 2, rows, ("first_card", "swapped_digits")),
        Recipe("rows_past_99", 2, rows, ("first_digit",)),
        Recipe("six_cards", 3, partial(order, 6, 1), ("swapped_digits", "first_digit", "seating_order")),
    ],
    "smallest_gap": [
        Recipe("four_cards", 1, partial(row, 1, 1), ("nearest_number", "any_row_that_fits")),
        Recipe("first_cards", 2, inside_a_row, ("first_card", "nearest_number")),
        Recipe("between", 2, inside_a_row, ("slips_between", "nearest_number")),
        Recipe("turn", 3, after, ("forgets_placed", "nearest_number")),
    ],
    "low_card": [
        Recipe("low", 1, partial(row, 2, 1, low=1), ("nearest_number",)),
        Recipe("not_low", 1, partial(row, 2, 1, may_be_low=True), ("one_row_higher",)),
        Recipe("cheapest", 2, take, ("shortest_row", "costly_row")),
        Recipe("turn", 3, partial(row, 3, 2, low=1), ("forgets_placed",)),
    ],
    "sixth_card": [
        Recipe("full_row", 1, partial(row, 3, 1, full=1), ("avoids_full_row",)),
        Recipe("sixth", 2, partial(taken, 5), ("counts_own_card", "counts_cards", "avoids_full_row")),
        Recipe("fifth", 2, partial(taken, 4), ("takes_at_five",)),
        Recipe("seats", 3, partial(who, 4), ("seating_order", "takes_at_five", "forgets_placed")),
    ],
    "heads": [
        Recipe("plain", 1, partial(one_card, DECK), ("plain_is_zero",)),
        Recipe("family", 1, partial(one_card, range(5, 105, 5)), ("counts_cards", "adds_numbers")),
        Recipe("double", 1, partial(one_card, range(11, 105, 11)), ("counts_cards",)),
        Recipe("55", 1, partial(one_card, (55,)), ("55_as_double", "55_as_five")),
        Recipe("fifties", 1, partial(one_card, range(51, 60)), ("starts_with_five",)),
        Recipe("101", 1, partial(one_card, (101,)), ("101_as_double",)),
        Recipe("row", 2, partial(some_cards, 3, 5), ("counts_cards", "adds_numbers")),
        Recipe("pile", 2, partial(some_cards, 6, 8), ("counts_cards", "adds_numbers", "plain_is_zero")),
        Recipe("winner", 3, winner, ("most_heads_wins", "counts_cards")),
    ],
}


def recipes(kind: str, level: int) -> list[Recipe]:
    return [recipe for recipe in RECIPES[kind] if recipe.level == level]
