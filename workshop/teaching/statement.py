"""What a question asks: its position and its sentences. `marking.py` and `question.py` build on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from sqp_widgets.parts import Cards as CardsPart
from sqp_widgets.parts import Part
from workshop.game.board import Board
from workshop.game.cards import Cards, draw
from workshop.support.drawing import Highlights, Notes, colour_of
from workshop.support.locales import catalogue, language, t
from workshop.teaching.feedback import Sentence


@dataclass(frozen=True, kw_only=True)
class Statement:
    """Its sentences are under `questions.<form>` in the catalogues, or else `questions.any`, and take `values()`."""

    form: ClassVar[str]
    cards: Cards = ()  # in play, or to count
    names: tuple[str, ...] = ()  # of those who played `cards`
    piles: Mapping[str, Cards] = field(default_factory=dict)

    def table(self) -> Board | None:
        return None

    @property
    def every_card(self) -> Cards:
        """In reading order: the rows, then what lies under them."""
        board = self.table()
        on_board = board.cards if board else ()
        return on_board + sum(self.piles.values(), self.cards)

    def values(self) -> dict[str, object]:
        raise NotImplementedError

    def case(self) -> str:
        """A suffix to the keys of the sentences, where the form has several of each."""
        return ""

    def say(self, name: str, **values: object) -> Sentence:
        sentences = catalogue(language(), "questions")[self.form]
        if name + self.case() in sentences:
            key = f"{self.form}.{name}{self.case()}"
        elif name in sentences:
            key = f"{self.form}.{name}"
        else:
            key = f"any.{name}"
        return Sentence(t(f"questions.{key}", **self.values() | values))

    def prompt(self) -> Sentence:
        return self.say("prompt")

    def hint(self) -> Sentence:
        """Followed to the letter, it leads to the answer: `tests/teaching/test_hints.py` follows each one."""
        return self.say("hint")

    def hint_cards(self) -> Cards:
        """The cards to look at, after a hint or a wrong answer."""
        board = self.table()
        return tuple(row[-1] for row in board) if board else ()

    def lines(self, highlights: Highlights | None = None) -> list[CardsPart]:
        """The cards that are not on the board: one line, or one for each pile."""
        if self.piles:
            return [draw.cards(pile, highlights, name) for name, pile in self.piles.items()]
        line = draw.cards(self.cards, highlights)
        for card, name in zip(line.cards, self.names, strict=False):
            card.badge = name
            card.colour = colour_of(name)
            card.label = f"{name}, {card.label}"
        return [line]

    def parts(self, highlights: Highlights | None = None, notes: Notes | None = None) -> list[Part]:
        """The position, to draw."""
        if board := self.table():
            return [draw.board(board, highlights, notes), *self.lines(highlights)]
        return [*self.lines(highlights)]
