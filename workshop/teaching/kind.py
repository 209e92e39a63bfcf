"""What makes a kind of exercise: recipes for fresh questions, and a way to read a teacher's own position."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from workshop.game.board import Board
from workshop.game.cards import Cards
from workshop.support.errors import GameError
from workshop.teaching.question import Question

LEVELS = (1, 2, 3)
RANGES = (30, 60, 104)  # the highest card of a question
# The ranges that some recipes are limited to.
SMALL = (30, 60)
LARGE = (60, 104)
WHOLE_DECK = (104,)


@dataclass(frozen=True)
class Recipe:
    name: str  # stored in pupils' progress
    level: int
    sketch: Callable[[Random, int], Question | None]  # None for a position that does not suit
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
        slips = [slip for slip in question.slips() if slip.mistake in self.traps]
        if {slip.mistake for slip in slips} != set(self.traps):
            return False
        if any(question.is_right(slip.answer) for slip in slips):
            return False
        return any(question.diagnose(slip.answer) == slip.mistake == self.traps[0] for slip in slips)


@dataclass(frozen=True)
class Position:
    """What a teacher lays out. No card is there twice."""

    cards: Cards
    board: Board | None = None
    others: tuple[Cards, ...] = ()  # the rivals' cards, by turn
    card: int | None = None  # one of `cards`
    piles: Mapping[str, Cards] = field(default_factory=dict)

    @property
    def rows(self) -> Board:
        """The board, for a kind whose example has one."""
        assert self.board
        return self.board

    @property
    def asked(self) -> int:
        return self.card or max(self.cards)

    @property
    def is_low(self) -> bool:
        return self.asked == min(self.cards) and self.rows.row_for(self.asked) is None


@dataclass(frozen=True)
class Kind:
    """A position needs a board, or others' cards, if the `example` has them."""

    recipes: list[Recipe]
    own: Callable[[Position], Question | None]  # None for a position that does not suit
    example: Position
    most_turns: int = 0  # of others' cards
    may_have_rows: bool = False
    may_have_piles: bool = False
