"""A row goes up, and the cards of a turn are placed from the lowest."""

from collections.abc import Sequence
from functools import partial
from math import factorial
from random import Random

from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.board import ROWS, increasing_order
from workshop.game.cards import DECK, Cards, distinct, draw
from workshop.teaching import answers, hints, mistakes
from workshop.teaching.kind import LARGE, SMALL, WHOLE_DECK, Kind, Position, Recipe
from workshop.teaching.kinds.placing import OnBoard
from workshop.teaching.mistakes import Slips, mirror
from workshop.teaching.players import colours
from workshop.teaching.question import Question, on_felt
from workshop.teaching.sketches import board_of, free, lowest_end, two_digits


class Order(Question):
    """In which order are these cards placed?"""

    form = "order"
    answered_by = "order"
    rules = ("lowest_first",)

    @property
    def answer(self) -> Cards:
        return tuple(sorted(self.cards))

    def read(self, typed: object) -> Cards | None:
        found = answers.numbers(typed)
        return found if found and tuple(sorted(found)) == self.answer else None

    def slips(self) -> Slips:
        return mistakes.in_ordering(self.cards)

    def hint_cards(self) -> Cards:
        return self.answer[:1]

    def drawn_hint(self) -> Part:
        return hints.tens_and_units(self.answer[:2])

    def values(self) -> dict[str, object]:
        return {"cards": self.cards, "lowest": min(self.cards), "chain": " < ".join(map(str, self.answer))}

    @property
    def options(self) -> int:
        return factorial(len(self.cards))

    def explain(self, answer: object) -> list[Scene]:
        return [Scene(self.solution(), [on_felt(draw.cards(self.answer))])]


class WhichRows(OnBoard):
    """Which rows could take this card, by increasing order alone?"""

    form = "rows"
    answered_by = "several"
    rules = ("increasing_order",)

    @property
    def answer(self) -> tuple[str, ...]:
        return tuple(increasing_order(self.board, self.card))

    def read(self, typed: object) -> tuple[str, ...] | None:
        return answers.rows(typed)

    def slips(self) -> Slips:
        return mistakes.in_listing_rows(self.board, self.card)

    def case(self) -> str:
        return "" if self.answer else "_none"

    def values(self) -> dict[str, object]:
        return super().values() | {"rows": self.answer, "lower": map(self.board.last, self.answer)}

    @property
    def options(self) -> int:
        return int(2 ** len(ROWS))  # each row is picked or not

    def targets(self) -> Sequence[object]:
        return ROWS

    def explain(self, answer: object) -> list[Scene]:
        return self.compared(self.answer)


def any_order(size: int, rng: Random, top: int) -> Question:
    return Order(cards=tuple(rng.sample(DECK[:top], size)), names=tuple(colours(size)))


def order(size: int, hundreds: int, rng: Random, top: int) -> Question:
    twin, *others = rng.sample(two_digits(top), size - hundreds - 1)
    cards = [twin, mirror(twin), *others, *rng.sample(range(100, 105), hundreds)]
    rng.shuffle(cards)
    return Order(cards=distinct(cards), names=tuple(colours(size)))


def rows(rng: Random, top: int) -> Question | None:
    board = board_of(rng, top, 3)
    cards = free(rng, board, 1, lowest_end(board), top + 1)
    return WhichRows(board=board, card=cards[0], cards=cards) if cards else None


def own(given: Position) -> Question | None:
    if len(given.cards) > 1:
        return Order(cards=given.cards, names=tuple(colours(len(given.cards))))
    return WhichRows(board=given.board, card=given.asked, cards=given.cards) if given.board else None


KIND = Kind(
    [
        Recipe("three_cards", 1, partial(order, 3, 0), ("swapped_digits", "seating_order", "highest_first"), LARGE),
        Recipe("small_cards", 1, partial(any_order, 3), ("seating_order", "highest_first"), (30,)),
        Recipe("rows", 2, rows, ("first_card", "swapped_digits")),
        Recipe("rows_past_99", 2, rows, ("first_digit",), WHOLE_DECK),
        Recipe("six_cards", 3, partial(order, 6, 1), ("swapped_digits", "first_digit", "seating_order"), WHOLE_DECK),
        Recipe("five_cards", 3, partial(order, 5, 0), ("swapped_digits", "seating_order"), SMALL),
    ],
    own,
    Position((71, 102, 17)),
    may_have_rows=True,
)
