"""Among the rows that fit, a card goes where the gap is smallest."""

from collections.abc import Sequence
from functools import partial
from random import Random

from workshop.game.cards import Cards
from workshop.teaching import answers, mistakes
from workshop.teaching.kind import Kind, Position, Recipe
from workshop.teaching.kinds.placing import OnBoard, WhichRow, row
from workshop.teaching.mistakes import Slips
from workshop.teaching.question import Question
from workshop.teaching.sketches import SHEET, board_of, dealt_board, free, lowest_end


class AfterWhich(OnBoard):
    """Which card will this one follow? Without a low card, the cards before it change that, but never its row."""

    form = "after"
    rules = ("lowest_first", "smallest_gap")

    @property
    def answer(self) -> int:
        return self.now.last(self.turn()[-1].row)

    def read(self, typed: object) -> int | None:
        card = answers.number(typed)
        return card if card in self.board.cards + self.cards and card != self.card else None

    def slips(self) -> Slips:
        return mistakes.in_following(self.now, self.card, self.board)

    def hint_cards(self) -> Cards:
        return (min(self.cards),)

    def targets(self) -> Sequence[object]:
        return [card for card in self.every_card if card != self.card]


def inside_a_row(rng: Random, top: int) -> Question | None:
    board = dealt_board(rng, top, 4)
    longest = max(board, key=len)
    cards = free(rng, board, 1, max(longest[0], lowest_end(board)), longest[-1])
    return WhichRow(board=board, card=cards[0], cards=cards) if cards else None


def after(rng: Random, top: int) -> Question | None:
    board = board_of(rng, top, 2)
    cards = free(rng, board, 3, lowest_end(board), top + 1)
    return AfterWhich(board=board, card=max(cards), cards=cards) if len(cards) == 3 else None


def own(given: Position) -> Question:
    return WhichRow(board=given.rows, card=given.asked, cards=given.cards, may_be_low=given.is_low)


KIND = Kind(
    [
        Recipe("four_cards", 1, partial(row, 1, 1), ("nearest_number", "any_row_that_fits")),
        Recipe("first_cards", 2, inside_a_row, ("first_card", "nearest_number")),
        Recipe("between", 2, inside_a_row, ("slips_between", "nearest_number")),
        Recipe("turn", 3, after, ("forgets_placed", "nearest_number")),
    ],
    own,
    Position((59,), SHEET),
)
