"""The others' cards of this turn are face up: which card of the hand takes the fewest heads?"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random

from workshop.game.board import Board, cheapest_row
from workshop.game.cards import Cards
from workshop.strategy import puzzles
from workshop.strategy.solver import LineOfPlay, Puzzle, cost, place
from workshop.support.drawing import Notes
from workshop.support.locales import t
from workshop.teaching.kind import Kind, Position, Recipe
from workshop.teaching.kinds.face_up import MOST_OTHERS, arrivals, placed, story
from workshop.teaching.kinds.plan import PlayedOut
from workshop.teaching.kinds.safe_card import OneOfTheHand
from workshop.teaching.mistakes import Slip, Slips
from workshop.teaching.question import Question

LARGEST_HAND = 10


@dataclass(frozen=True, kw_only=True)
class BestCard(OneOfTheHand, PlayedOut):
    """A low card counts with its cheapest row."""

    form = "best"
    others: Cards

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.board, self.cards, (self.others,))

    @property
    def answer(self) -> int:
        return self.puzzle.best[0].card

    def read(self, typed: object) -> int | None:
        return super().read(typed[0].card if isinstance(typed, LineOfPlay) else typed)

    def line(self, answer: object) -> LineOfPlay:
        return next(line for line in self.puzzle.lines if line[0].card == answer)

    def story(self, card: object) -> str:
        assert isinstance(card, int)
        return story(placed(self.board, card, self.others))

    def looks_best(self, before: Sequence[int]) -> list[int]:
        """The wrong cards that seem the cheapest to a child who places only the cards in `before` ahead of theirs."""
        costs = {card: cost(place(self.board.rows, [*before, card], card)[1]) for card in self.cards}
        return [card for card in self.cards if costs[card] == min(costs.values()) and not self.is_right(card)]

    def slips(self) -> Slips:
        misled = self.looks_best([])
        for card in misled:
            yield Slip("forgets_the_others", card, (card, *self.others))
        for card in self.looks_best(sorted(self.others)):
            if card not in misled and (higher := [other for other in self.others if other > card]):
                values = {"card": card, "higher": min(higher)}
                yield Slip("higher_plays_first", card, (card, min(higher)), values)

    def beside(self) -> dict[str, Cards]:
        return {t("questions.best.others" if len(self.others) > 1 else "questions.best.other"): self.others}

    def hint_notes(self) -> Notes:
        return arrivals(self.board.place_all(self.others, cheapest_row(self.board)))

    def solution_for(self, answer: object) -> str:
        return self.say("solution", why=self.story(answer))

    def values(self) -> dict[str, object]:
        return {"cards": self.cards, "fewest": self.puzzle.best.heads, "why": self.story(self.answer)}


def one_turn(size: int, rivals: int, themes: Sequence[str], rng: Random, top: int) -> Question | None:
    found = puzzles.find(rng, top, size, rivals, 1, themes)
    return BestCard(board=found.board, cards=found.hand, others=found.others[0]) if found else None


def higher_rival(rng: Random, top: int) -> Question | None:
    """The hand gains a card that reaches a full row just before a rival's."""
    if found := puzzles.find(rng, top, 2, 3, 1, ["follow_the_taker"]):
        board = found.board
        [others] = found.others
        for card in (other - gap for other in others for gap in (2, 1)):
            is_free = card > 0 and card not in (*board.cards, *found.hand, *others)
            if is_free and puzzles.fate(board.rows, card, others) == "sixth":
                question = BestCard(board=board, cards=tuple(sorted((card, *found.hand))), others=others)
                return question if puzzles.margin(question.puzzle) >= puzzles.MARGIN else None
    return None


def own(given: Position) -> Question | None:
    suits = 1 < len(given.cards) <= LARGEST_HAND and len(given.others[0]) <= MOST_OTHERS
    return BestCard(board=given.rows, cards=given.cards, others=given.others[0]) if suits else None


KIND = Kind(
    [
        Recipe("one_rival", 1, partial(one_turn, 3, 1, []), ("forgets_the_others",)),
        Recipe("two_rivals", 2, partial(one_turn, 3, 2, []), ("forgets_the_others",)),
        Recipe("follow_the_taker", 2, partial(one_turn, 3, 2, ["follow_the_taker"]), ("forgets_the_others",)),
        Recipe("higher_rival", 3, higher_rival, ("higher_plays_first",)),
        Recipe("four_cards", 3, partial(one_turn, 4, 3, []), ("forgets_the_others",)),
    ],
    own,
    Position((12, 47, 80), Board(21, [33, 36, 40], [60, 66], 75), ((45, 46, 90),)),
    most_turns=1,
)
