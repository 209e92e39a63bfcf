"""Fresh questions, three levels to a kind, drawn so that the usual mistakes give themselves away."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from workshop.game.cards import DECK, whole
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.teaching import sketches as sketch
from workshop.teaching.question import Question

LEVELS = (1, 2, 3)
RANGES = (30, 60, 104)  # the highest card of a question
SMALL, LARGE, WHOLE_DECK = (30, 60), (60, 104), (104,)


@dataclass(frozen=True)
class Recipe:
    name: str  # stored in pupils' progress
    level: int
    sketch: sketch.Sketch
    traps: tuple[str, ...]  # wrong rules that never give the right answer here; the first can always be named
    ranges: tuple[int, ...] = RANGES

    def draw(self, rng: Random, up_to: int = RANGES[-1]) -> Question:
        for _ in range(10_000):
            with suppress(GameError):  # the sketch used a card twice, or went past 104
                question = self.sketch(rng, up_to)
                if question and max(question.every_card) <= up_to and self.shows_its_traps(question):
                    return question
        raise RuntimeError(f"No position suits the recipe {self.name}.")

    def shows_its_traps(self, question: Question) -> bool:
        slips = [slip for slip in question.slips() if slip.code in self.traps]
        if {slip.code for slip in slips} != set(self.traps) or any(question.is_right(s.answer) for s in slips):
            return False
        return any(question.diagnose(slip.answer) == slip.code == self.traps[0] for slip in slips)


RECIPES = {
    "compare": [
        Recipe("far_apart", 1, sketch.two_cards, ("turns_sign_round",)),
        Recipe("twins", 2, sketch.twins, ("swapped_digits", "turns_sign_round"), LARGE),
        Recipe("larger_units", 2, sketch.two_cards, ("swapped_digits", "turns_sign_round")),
        Recipe("one_more_digit", 3, sketch.one_more_digit, ("first_digit", "turns_sign_round")),
        Recipe("neighbours", 3, partial(sketch.two_cards, widest=4), ("swapped_digits", "turns_sign_round")),
    ],
    "increasing_order": [
        Recipe(
            "three_cards", 1, partial(sketch.order, 3, 0), ("swapped_digits", "seating_order", "highest_first"), LARGE
        ),
        Recipe("small_cards", 1, partial(sketch.any_order, 3), ("seating_order", "highest_first"), (30,)),
        Recipe("rows", 2, sketch.rows, ("first_card", "swapped_digits")),
        Recipe("rows_past_99", 2, sketch.rows, ("first_digit",), WHOLE_DECK),
        Recipe(
            "six_cards", 3, partial(sketch.order, 6, 1), ("swapped_digits", "first_digit", "seating_order"), WHOLE_DECK
        ),
        Recipe("five_cards", 3, partial(sketch.order, 5, 0), ("swapped_digits", "seating_order"), SMALL),
    ],
    "difference": [
        Recipe("same_ten", 1, partial(sketch.gap, 2, 8, False), ("counts_both_ends", "adds_numbers")),
        Recipe("next_ten", 2, partial(sketch.gap, 3, 9, True), ("smaller_from_larger", "counts_both_ends")),
        Recipe("wide", 3, partial(sketch.gap, 11, 59, True), ("smaller_from_larger", "counts_both_ends")),
    ],
    "smallest_gap": [
        Recipe("four_cards", 1, partial(sketch.row, 1, 1), ("nearest_number", "any_row_that_fits")),
        Recipe("first_cards", 2, sketch.inside_a_row, ("first_card", "nearest_number")),
        Recipe("between", 2, sketch.inside_a_row, ("slips_between", "nearest_number")),
        Recipe("turn", 3, sketch.after, ("forgets_placed", "nearest_number")),
    ],
    "low_card": [
        Recipe("low", 1, partial(sketch.row, 2, 1, low=1), ("nearest_number",)),
        Recipe("not_low", 1, partial(sketch.row, 2, 1, may_be_low=True), ("one_row_higher",)),
        Recipe("cheapest", 2, sketch.take, ("shortest_row", "costly_row")),
        Recipe("turn", 3, partial(sketch.row, 3, 2, low=1), ("forgets_placed",)),
    ],
    "sixth_card": [
        Recipe("full_row", 1, partial(sketch.row, 3, 1, full=1), ("avoids_full_row",)),
        Recipe("sixth", 2, partial(sketch.taken, 5), ("counts_own_card", "counts_cards", "avoids_full_row")),
        Recipe("fifth", 2, partial(sketch.taken, 4), ("takes_at_five",)),
        Recipe("seats", 3, partial(sketch.who, 4), ("seating_order", "takes_at_five", "forgets_placed")),
    ],
    "heads": [
        Recipe("plain", 1, partial(sketch.one_card, DECK), ("plain_is_zero",)),
        Recipe("family", 1, partial(sketch.one_card, range(5, 105, 5)), ("misses_family", "adds_numbers")),
        Recipe("double", 1, partial(sketch.one_card, range(11, 105, 11)), ("misses_family",)),
        Recipe("55", 1, partial(sketch.one_card, (55,)), ("55_as_double", "55_as_five"), LARGE),
        Recipe("fifties", 1, partial(sketch.one_card, range(51, 60)), ("starts_with_five",), LARGE),
        Recipe("101", 1, partial(sketch.one_card, (101,)), ("101_as_double",), WHOLE_DECK),
        Recipe("row", 2, partial(sketch.some_cards, 3, 5), ("counts_cards", "adds_numbers")),
        Recipe("pile", 2, partial(sketch.some_cards, 6, 8), ("counts_cards", "adds_numbers", "plain_is_zero")),
        Recipe("winner", 3, sketch.winner, ("most_heads_wins", "counts_cards")),
    ],
    "safe_card": [
        Recipe("plain_dangers", 1, partial(sketch.hand, 3, (5, 1), 1), ("trusts_low_card", "trusts_full_row")),
        Recipe("crowded", 2, partial(sketch.hand, 4, (4, 3), 3), ("forgets_the_others",)),
        Recipe("fifth_place", 3, partial(sketch.hand, 5, (5, 4, 3), 4), ("forgets_the_others", "trusts_full_row")),
    ],
}


def recipes(kind: str, level: int | None = None, up_to: int = RANGES[-1]) -> list[Recipe]:
    return [recipe for recipe in RECIPES[kind] if level in (None, recipe.level) and up_to in recipe.ranges]


def as_one_of(value: object, known: tuple[int, ...], what: str) -> int:
    """A range or a level, as a teacher typed it."""
    if (number := whole(value)) is None or number not in known:
        raise GameError(t(f"exercises.not_a_{what}", value=shown(value), known=known))
    return number
