"""Where a card goes, which three kinds ask in their own ways."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.board import ROWS, Board, Turn, cheapest_row, increasing_order
from workshop.game.cards import Cards, draw, heads
from workshop.game.reasons import comparisons, costs, gaps
from workshop.support.drawing import Notes
from workshop.support.locales import t
from workshop.teaching import answers, hints, mistakes
from workshop.teaching.answers import NONE
from workshop.teaching.mistakes import Slips
from workshop.teaching.question import Question, Replay
from workshop.teaching.sketches import board_of, free, lowest_end


@dataclass(frozen=True, kw_only=True)
class OnBoard(Question):
    """A question on `card`, one of the `cards` of a turn. A low card before it takes the cheapest row."""

    board: Board
    card: int

    def table(self) -> Board:
        return self.board

    def turn(self, answer: object = None) -> Turn:
        return self.board.place_all([card for card in self.cards if card <= self.card], cheapest_row(self.board))

    @property
    def now(self) -> Board:
        """The board when `card` is placed."""
        return self.turn()[-1].before

    def drawn_hint(self) -> Part | None:
        return hints.ends_and_card(tuple(row[-1] for row in self.now), self.card)

    def values(self) -> dict[str, object]:
        turn = self.turn()
        return {
            "card": self.card,
            "lowest": turn[0].card,
            "cheapest": cheapest_row(self.board),
            "ends": [row[-1] for row in self.now],
            "story": " ".join(move.why() for move in turn),
        }

    def focus(self) -> Cards:
        return (self.card,)

    def explain(self, answer: object) -> list[Scene] | Replay:
        return Replay(self.turn(answer))

    def compared(self, rows: Sequence[str]) -> list[Scene]:
        """The solution, with the card compared to the end of each row."""
        board = draw.board(self.board, notes=comparisons(self.board, self.card), focus=rows)
        return [Scene(self.solution(), [board], foot=[draw.cards(self.cards)])]


@dataclass(frozen=True, kw_only=True)
class WhichRow(OnBoard):
    """Where does this card go?"""

    form = "row"
    may_be_low: bool = False  # whether "no row" is offered; it is not before the low card is taught

    @property
    def answer(self) -> str:
        return self.now.row_for(self.card) or NONE

    def read(self, typed: object) -> str | None:
        return answers.row(typed)

    def slips(self) -> Slips:
        return mistakes.in_placing(self.now, self.card, self.board)

    def case(self) -> str:
        turn = self.turn()
        if len(turn) > 1:
            return "_after_low" if turn[0].reason == "low_card" else "_turn"
        if self.answer == NONE:
            return "_low"
        return "_gaps" if len(increasing_order(self.board, self.card)) > 1 else ""

    def follow_up(self) -> Question | None:
        return WhichTake(board=self.board, card=self.card, cards=self.cards) if self.answer == NONE else None

    def values(self) -> dict[str, object]:
        subtractions = gaps(self.now, self.card)
        return super().values() | {"gaps": [subtractions[row] for row in increasing_order(self.now, self.card)]}

    @property
    def rules(self) -> tuple[str, ...]:  # type: ignore[override]
        if self.may_be_low:
            return "smallest_gap", "low_card"
        if len(increasing_order(self.now, self.card)) > 1:
            return "increasing_order", "smallest_gap"
        return ("increasing_order",)

    def targets(self) -> Sequence[object]:
        return ROWS

    def keys(self) -> dict[object, str]:
        return {NONE: t("exercises.no_row")} if self.may_be_low else {}

    def explain(self, answer: object) -> list[Scene] | Replay:
        return self.compared(()) if answer == NONE else super().explain(answer)


class WhichTake(OnBoard):
    """Which row should this low card take? Any is allowed."""

    form = "take"
    rules = ("low_card", "heads")

    @property
    def answer(self) -> str:
        return cheapest_row(self.board)

    def is_right(self, answer: object) -> bool:
        return heads(self.board[str(answer)]) == heads(self.board[self.answer])

    def is_allowed(self, answer: object) -> bool:
        return True

    def read(self, typed: object) -> str | None:
        row = answers.row(typed)
        return row if row in ROWS else None

    def slips(self) -> Slips:
        return mistakes.in_choosing_a_row(self.board)

    def turn(self, answer: object = None) -> Turn:
        return self.board.place_all([self.card], str(answer or self.answer))

    def hint_cards(self) -> Cards:
        return ()

    def hint_notes(self) -> Notes:
        return costs(self.board)

    def drawn_hint(self) -> None:
        return None

    def values(self) -> dict[str, object]:
        best = list(filter(self.is_right, ROWS))
        return super().values() | {"rows": best, "heads": heads(self.board[self.answer])}

    def targets(self) -> Sequence[object]:
        return ROWS


def row(
    longest: int, count: int, rng: Random, top: int, low: int = 0, may_be_low: bool = False, full: int = 0
) -> Question | None:
    """`count` cards, `low` of them low, on a board with `full` full rows. The question is on the highest card."""
    board = board_of(rng, top, longest, *[5] * full)
    end = lowest_end(board)
    low_cards = free(rng, board, low, 0, end)
    other_cards = free(rng, board, count - low, 0 if low else end, min(top + 1, 100))
    cards = low_cards + other_cards
    if len(set(cards)) < count:
        return None
    return WhichRow(board=board, card=max(cards), cards=cards, may_be_low=may_be_low or bool(low or full))
