"""One rival draws one of a few cards at random: is it sure, possible or impossible that the child takes?"""

import re
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random

from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.board import FULL, ROWS, Board
from workshop.game.cards import Cards, draw
from workshop.game.reasons import places_left
from workshop.strategy import puzzles
from workshop.strategy.solver import Puzzle, place, row_of
from workshop.support.drawing import Notes
from workshop.support.locales import t
from workshop.teaching import answers, hints
from workshop.teaching.feedback import Sentence
from workshop.teaching.kind import Kind, Position, Recipe
from workshop.teaching.kinds import known_cards
from workshop.teaching.kinds.face_up import FaceUp, counterexample, rivals_rule, what_if
from workshop.teaching.mistakes import Slip, Slips
from workshop.teaching.question import Question

WORDS = ("impossible", "possible", "sure")
MOST_CARDS = 10  # that the rival draws from


@dataclass(frozen=True, kw_only=True)
class Chances(FaceUp):
    """It asks for a word or for a count, and accepts either."""

    form = "chances"
    rules = ("sixth_card",)
    others: Cards
    in_words: bool = False

    @property
    def card(self) -> int:
        return self.cards[0]

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.board, self.cards, ((min(self.others),),))

    def assumption(self) -> str:
        """Only where the row that a low card takes decides the answer."""
        turns = ((other, self.card) for other in self.others if other < self.card)
        results = ({bool(place(self.board.rows, turn, self.card, row)[1]) for row in ROWS} for turn in turns)
        return rivals_rule(self.puzzle) if any(len(result) > 1 for result in results) else ""

    @property
    def is_plain(self) -> bool:
        """Whether nothing depends on the row that a rival's low card takes."""
        return not (self.puzzle.in_doubt or self.assumption())

    def takes_after(self, *before: int) -> bool:
        return bool(place(self.board.rows, [*before, self.card], self.card)[1])

    def takes_against(self, other: int) -> bool:
        return self.takes_after(other) if other < self.card else self.takes_after()

    @cached_property
    def dangers(self) -> Cards:
        """The cards that make the child take."""
        return tuple(other for other in self.others if self.takes_against(other))

    def word(self, count: int) -> str:
        if count == 0:
            return "impossible"
        return "sure" if count == len(self.others) else "possible"

    def as_asked(self, count: int) -> int | str:
        return self.word(count) if self.in_words else count

    @property
    def answer(self) -> int | str:
        return self.as_asked(len(self.dangers))

    def is_right(self, answer: object) -> bool:
        return answer in (len(self.dangers), self.word(len(self.dangers)))

    def read(self, typed: object) -> int | str | None:
        """Also "2 in 5" and "2/5"."""
        found = re.fullmatch(rf"\s*(\d\d?)[^\d.,-]+{len(self.others)}\.?\s*", typed) if isinstance(typed, str) else None
        return answers.word(typed, WORDS) or answers.number(found[1] if found else typed)

    def slips(self) -> Slips:
        dangers = set(self.dangers)
        believed = {  # the cards that each wrong rule takes for dangerous
            "possible_for_sure": set(self.others) if self.in_words and dangers else dangers,
            "forgets_the_others": set(self.others) if self.takes_after() else set(),
            "counts_lower_cards": {other for other in self.others if other < self.card},
            "higher_plays_first": {other for other in self.others if self.takes_after(other)},
        }
        for mistake, cards in believed.items():
            if misjudged := cards ^ dangers:
                yield counterexample(mistake, self.as_asked(len(cards)), self.board, self.card, (min(misjudged),))

    def slips_to(self, answer: object) -> list[Slip]:
        return Question.slips_to(replace(self, in_words=answer in WORDS), answer)

    def beside(self) -> dict[str, Cards]:
        return {t("questions.chances.others"): self.others}

    def keys(self) -> dict[object, str]:
        if self.in_words:
            return {word: t(f"questions.chances.keys.{word}") for word in WORDS}
        return {count: str(count) for count in range(len(self.others) + 1)}

    def hint(self) -> Sentence:
        """Most often the card's own row decides. If a rival's low card can upset that, each card must be tried."""
        if row := self.board.row_for(self.card):
            end = self.board.last(row)
            between = {other for other in self.others if end < other < self.card}
            if len(self.board[row]) == FULL - 1 and set(self.dangers) == between:
                return self.say("hint_last_place", row=row, end=end)
            if len(self.board[row]) == FULL and set(self.dangers) == set(self.others) - between:
                return self.say("hint_full", row=row, end=end)
        return self.say("hint")

    def hint_cards(self) -> Cards:
        row = self.board.row_for(self.card)
        return (self.board.last(row), self.card) if row else (self.card,)

    def hint_notes(self) -> Notes:
        return places_left(self.board)

    def drawn_hint(self) -> Part | None:
        return hints.among(self.others + self.hint_cards(), self.card)

    def explain(self, answer: object) -> list[Scene]:
        """The cards sorted by what they do, then one example of each sort."""
        sorts = {"bad": self.dangers, "good": tuple(other for other in self.others if other not in self.dangers)}
        side = [
            replace(draw.cards(cards, None, t(f"questions.chances.{highlight}"), "others"), highlight=highlight)
            for highlight, cards in sorts.items()
            if cards
        ]
        examples = [what_if(self.board, self.card, cards[:1]) for cards in sorts.values() if cards]
        return [Scene(self.solution(), [draw.board(self.board)], side, [self.hand()]), *examples]

    def case(self) -> str:
        return "_words" if self.in_words else ""

    def written(self, answer: object) -> str:
        return t(f"questions.chances.words.{answer}") if answer in WORDS else str(answer)

    def values(self) -> dict[str, object]:
        count = len(self.dangers)
        why = t(f"questions.chances.why.{self.word(count)}", card=self.card, dangers=self.dangers)
        return {"card": self.card, "count": count, "total": len(self.others), "why": why}


def chances(size: int, length: int, word: str, in_words: bool, rng: Random, top: int) -> Question | None:
    """The rival's `size` next cards in a round of two, and a card that goes to a row of that `length`."""
    for found in puzzles.positions(rng, top, size, 1, size):
        rows = found.board.rows
        others = tuple(sorted(sum(found.others, ())))
        for card in found.hand:
            index = row_of(rows, card)
            if index is not None and len(rows[index]) == length:
                question = Chances(board=found.board, cards=(card,), others=others, in_words=in_words)
                if question.word(len(question.dangers)) == word and question.is_plain:
                    return question
    return None


def own(given: Position) -> Question | None:
    suits = len(given.cards) == 1 and len(given.others[0]) <= MOST_CARDS
    return Chances(board=given.rows, cards=given.cards, others=given.others[0]) if suits else None


KIND = Kind(
    [
        Recipe("possible", 1, partial(chances, 3, 4, "possible", True), ("possible_for_sure", "forgets_the_others")),
        Recipe("impossible", 1, partial(chances, 3, 4, "impossible", True), ("counts_lower_cards",)),
        Recipe("sure", 1, partial(chances, 3, 5, "sure", True), ("counts_lower_cards",)),
        Recipe("fifth_place", 2, partial(chances, 5, 4, "possible", False), ("counts_lower_cards",)),
        Recipe("full_row", 2, partial(chances, 5, 5, "possible", False), ("forgets_the_others",)),
        Recipe("cards_left", 3, known_cards.cards_left, ("forgets_own_hand",)),
        Recipe("known_cards", 3, known_cards.safe_card, ("forgets_the_others",)),
    ],
    own,
    Position((47,), Board(21, [33, 36, 40, 44], [60, 66], 75), ((12, 45, 46, 90),)),
    most_turns=1,
)
