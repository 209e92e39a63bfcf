"""What the strategy questions share: the others' cards in sight, and what becomes of the child's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.board import ROWS, Board, Placement, Turn
from workshop.game.cards import Cards, draw
from workshop.strategy.solver import Puzzle, play
from workshop.support.drawing import Highlights, Notes
from workshop.support.locales import t
from workshop.teaching.feedback import Sentence
from workshop.teaching.mistakes import Slip
from workshop.teaching.question import Keys, Question

MOST_OTHERS = 13  # in a turn
MOST_ARROWS = 3  # at the end of a row


def rivals_rule(puzzle: Puzzle) -> str:
    """Which row a rival's low card takes; nothing if there is never one."""
    if not any(puzzle.low_rivals()):
        return ""
    return t("questions.theirs.first_cheapest" if puzzle.in_doubt else "questions.theirs.cheapest")


def placed(board: Board, card: int, others: Cards, take: str | None = None) -> Placement:
    return next(move for move in play(board, card, others, take) if move.card == card)


def story(move: Placement) -> str:
    """What becomes of the child's card."""
    facts = {"card": move.card, "row": move.row, "end": move.before.last(move.row), "heads": move.heads}
    return t(f"questions.yours.{move.reason}", **facts)


def arrivals(turn: Turn) -> dict[str, str]:
    """At the end of each row, the cards that go there."""
    notes = {}
    for row in ROWS:
        if cards := [str(move.card) for move in turn if move.row == row]:
            per_line = ceil(len(cards) / MOST_ARROWS)
            lines = [", ".join(cards[start : start + per_line]) for start in range(0, len(cards), per_line)]
            notes[row] = "\n".join(f"← {line}" for line in lines)
    return notes


def counterexample(
    mistake: str, answer: object, board: Board, card: int, others: Cards, take: str | None = None
) -> Slip:
    """A wrong rule, with a turn that shows it to be wrong."""
    values = {"why": what_if(board, card, others, take).say, "card": card, "higher": max(others)}
    return Slip(mistake, answer, (card, *others), values, arrivals(play(board, card, others, take)))


def what_if(board: Board, card: int, others: Cards, take: str | None = None) -> Scene:
    """The rows at the moment when `card` arrives."""
    move = placed(board, card, others, take)
    highlights = dict.fromkeys(move.taken, "bad") | dict.fromkeys([card, *others], "focus")
    is_low = move.reason == "low_card"
    rows = [(*row, card) if row == move.before[move.row] and not is_low else row for row in move.before]
    waiting = [other for other in (card, *others) if other > card or (other == card and is_low)]
    first = play(board, card, others, take)[0]
    said = [t("questions.yours.if_several" if len(others) > 1 else "questions.yours.if", cards=others)]
    if first.reason == "low_card" and first.card != card:
        said.append(t("questions.yours.if_low", row=first.row))
    said.append(story(move))
    return Scene(" ".join(said), [draw.board(rows, highlights, focus=move.row)], foot=[draw.cards(waiting, highlights)])


@dataclass(frozen=True, kw_only=True)
class FaceUp(Question):
    """`cards` is the child's hand."""

    board: Board

    def table(self) -> Board:
        return self.board

    def beside(self) -> dict[str, Cards]:
        """The cards that lie beside the board, by title."""
        raise NotImplementedError

    @property
    def every_card(self) -> Cards:
        return sum(self.beside().values(), super().every_card)

    def assumption(self) -> str:
        """What the answer takes for granted about the rivals, if anything."""
        return ""

    def prompt(self) -> Sentence:
        return Sentence(f"{super().prompt()} {self.assumption()}".strip())

    def hint_cards(self) -> Cards:
        return ()

    def hand(self, highlights: Highlights | None = None, cards: Sequence[int] | None = None) -> parts.Cards:
        cards = self.cards if cards is None else cards
        return draw.cards(
            cards, highlights, t("questions.yours.hand" if len(cards) > 1 else "questions.yours.card"), "hand"
        )

    def others_part(self, highlights: Highlights | None = None) -> list[Part]:
        return [draw.cards(sorted(cards), highlights, title, "others") for title, cards in self.beside().items()]

    def view(self, highlights: Highlights, notes: Notes | None, keys: Keys) -> Scene:
        side = self.others_part(highlights)
        if keys:
            side.append(parts.Group(list(keys.values()), "keys"))
        return Scene(self.prompt(), [draw.board(self.board, highlights, notes)], side, [self.hand(highlights)])

    def parts(self, highlights: Highlights | None = None, notes: Notes | None = None) -> list[Part]:
        others = parts.Group(self.others_part(highlights), "column")
        return [parts.Group([draw.board(self.board, highlights, notes), others], "beside"), self.hand(highlights)]
