"""Which card of a hand cannot take, whatever the others play? The coach proves it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random

from sqp_widgets.scene import Scene
from workshop.game.board import FULL, Board
from workshop.game.cards import DECK, Cards, draw
from workshop.game.reasons import places_left
from workshop.strategy.coach import Advice, judge
from workshop.support.drawing import Notes
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching import answers
from workshop.teaching.feedback import Sentence
from workshop.teaching.kind import Kind, Position, Recipe
from workshop.teaching.mistakes import Slip, Slips
from workshop.teaching.question import Question
from workshop.teaching.sketches import dealt_board, free

OTHERS = 3  # players


def misplaced_trust(board: Board, card: int) -> str:
    """The mistake of a child who takes this card for safe."""
    if (row := board.row_for(card)) is None:
        return "trusts_low_card"
    return "trusts_full_row" if len(board[row]) == FULL else "forgets_the_others"


def has_room(board: Board, card: int, hidden: Cards, rivals: int) -> bool:
    """Whether the card's row has a place left, after all the cards that the rivals could slip in before it."""
    row = board.row_for(card)
    if row is None:
        return False
    between = [other for other in hidden if board.last(row) < other < card]
    return len(board[row]) + min(rivals, len(between)) < FULL


def safe_card_hint(question: Question, board: Board, hidden: Cards, rivals: int) -> Sentence:
    """Counting places is not enough for a card that a rival's low card could send elsewhere: the hint names those."""
    with_room = [card for card in question.cards if has_room(board, card, hidden, rivals)]
    sentences = [question.say("room", rivals=rivals)]
    if doubtful := [card for card in with_room if not question.is_right(card)]:
        sentences.append(question.say("beware", doubtful=doubtful))
    return Sentence(" ".join(sentences))


class OneOfTheHand(Question):
    """The answer is one of `cards`."""

    def targets(self) -> Sequence[object]:
        return self.cards

    def read(self, typed: object) -> int | None:
        card = answers.number(typed)
        return card if card in self.cards else None


@dataclass(frozen=True, kw_only=True)
class SafeCard(OneOfTheHand):
    form = "safe"
    rules = ("sixth_card", "low_card")
    board: Board

    @cached_property
    def hidden(self) -> Cards:
        in_sight = self.every_card
        return tuple(card for card in DECK if card not in in_sight)

    @cached_property
    def advice(self) -> dict[int, Advice]:
        return {card: judge(self.board, card, self.hidden, OTHERS) for card in self.cards}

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

    def slips(self) -> Slips:
        for card in self.cards:
            if not self.is_right(card):
                row = self.board.row_for(card)
                pointed_at = (card, self.board.last(row)) if row else (card,)
                yield Slip(misplaced_trust(self.board, card), card, pointed_at, {"why": self.advice[card].reason})

    def hint(self) -> Sentence:
        return safe_card_hint(self, self.board, self.hidden, OTHERS)

    def hint_notes(self) -> Notes:
        return places_left(self.board)

    def solution_for(self, answer: object) -> str:
        assert isinstance(answer, int)
        return self.say("solution", card=answer, why=self.advice[answer].reason)

    def values(self) -> dict[str, object]:
        return {"cards": self.cards, "others": OTHERS, "card": self.answer, "why": self.advice[self.answer].reason}

    def explain(self, answer: object) -> list[Scene]:
        assert isinstance(answer, int)
        board = draw.board(self.board, notes=self.hint_notes(), focus=self.board.row_for(answer) or "")
        return [Scene(self.solution_for(answer), [board], foot=self.lines({answer: "good"}))]


def hand(size: int, lengths: Cards, room_for: int, rng: Random, top: int) -> Question | None:
    """One card alone is safe, and it follows a row of `room_for` cards."""
    board = dealt_board(rng, top, *lengths)
    safe = next(row for row in board if len(row) == room_for)[-1] + rng.randint(1, 5 - room_for)
    held = sorted({safe, *free(rng, board, size - 1, 0, top + 1)})
    if len(held) < size or safe in board.cards or safe > top:
        return None
    row = board.row_for(safe)
    if row is None or len(board[row]) != room_for:
        return None
    question = SafeCard(board=board, cards=tuple(held))
    return question if question.safe_cards == [safe] else None


def own(given: Position) -> Question:
    if not (question := SafeCard(board=given.rows, cards=given.cards)).safe_cards:
        raise GameError(t("exercises.no_safe_card"))
    return question


KIND = Kind(
    [
        Recipe("plain_dangers", 1, partial(hand, 3, (5, 1), 1), ("trusts_low_card", "trusts_full_row")),
        Recipe("crowded", 2, partial(hand, 4, (4, 3), 3), ("forgets_the_others",)),
        Recipe("fifth_place", 3, partial(hand, 5, (5, 4, 3), 4), ("forgets_the_others", "trusts_full_row")),
    ],
    own,
    Position((5, 28, 50), Board(61, 27, [31, 33, 35, 38], 22)),
)
