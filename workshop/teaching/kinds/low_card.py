"""A card that is lower than all four ends takes a row of its player's choice."""

from functools import partial
from random import Random

from workshop.teaching.kind import Kind, Position, Recipe
from workshop.teaching.kinds.placing import WhichRow, WhichTake, row
from workshop.teaching.question import Question
from workshop.teaching.sketches import SHEET, board_of, free, lowest_end


def take(rng: Random, top: int) -> Question | None:
    board = board_of(rng, top, 4)
    cards = free(rng, board, 1, 0, lowest_end(board))
    return WhichTake(board=board, card=cards[0], cards=cards) if cards else None


def own(given: Position) -> Question:
    if given.is_low:
        return WhichTake(board=given.rows, card=given.asked, cards=given.cards)
    return WhichRow(board=given.rows, card=given.asked, cards=given.cards, may_be_low=True)


KIND = Kind(
    [
        Recipe("low", 1, partial(row, 2, 1, low=1), ("nearest_number",)),
        Recipe("not_low", 1, partial(row, 2, 1, may_be_low=True), ("one_row_higher",)),
        Recipe("cheapest", 2, take, ("shortest_row", "costly_row")),
        Recipe("turn", 3, partial(row, 3, 2, low=1), ("forgets_placed",)),
    ],
    own,
    Position((2,), SHEET),
)
