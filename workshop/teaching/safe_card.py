"""Which card of a hand cannot take, whatever the others play? The coach proves it."""

from dataclasses import dataclass
from functools import cached_property

from workshop.game.board import FULL, Board
from workshop.game.cards import DECK
from workshop.game.reasons import places_left
from workshop.strategy.coach import Advice, judge
from workshop.support.drawing import Notes
from workshop.teaching import answers
from workshop.teaching.mistakes import Slip, Slips
from workshop.teaching.question import Question

OTHERS = 3  # players


@dataclass(frozen=True, kw_only=True)
class SafeCard(Question):
    form = "safe"
    board: Board

    @cached_property
    def advice(self) -> dict[int, Advice]:
        hidden = tuple(card for card in DECK if card not in self.cards + self.board.cards)
        return {card: judge(self.board, card, hidden, OTHERS) for card in self.cards}

    @property
    def safe_cards(self) -> list[int]:
        return [card for card in self.cards if self.advice[card].verdict == "safe"]

    @property
    def answer(self) -> int:
        return self.safe_cards[0]

    def is_right(self, answer: object) -> bool:
        return answer in self.safe_cards

    def table(self) -> Board:
        return self.board

    @property
    def options(self) -> int:
        return len(self.cards)

    def read(self, typed: object) -> int | None:
        card = answers.number(typed)
        return card if card in self.cards else None

    def slips(self) -> Slips:
        for card in (card for card in self.cards if not self.is_right(card)):
            row = self.board.row_for(card)
            code = "trusts_low_card" if row is None else "forgets_the_others"
            code = "trusts_full_row" if row and len(self.board[row]) == FULL else code
            yield Slip(code, card, (card, self.board.last(row)) if row else (card,), {"why": self.advice[card].reason})

    def hint_notes(self) -> Notes:
        return places_left(self.board)

    def solution_for(self, answer: object) -> str:
        assert isinstance(answer, int)
        return self._say("solution", card=answer, why=self.advice[answer].reason)

    def values(self) -> dict[str, object]:
        return {"cards": self.cards, "others": OTHERS, "card": self.answer, "why": self.advice[self.answer].reason}
