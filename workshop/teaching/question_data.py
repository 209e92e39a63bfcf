"""A question as plain data: to send it to a class, and to know it again in the record."""

import json
import re
from dataclasses import dataclass, field, fields
from hashlib import sha256
from typing import Any

from workshop.game.board import Board
from workshop.game.cards import Cards
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.teaching.from_position import read_position
from workshop.teaching.kinds import (
    best_card,
    chances,
    compare,
    difference,
    heads,
    increasing_order,
    known_cards,
    placing,
    plan,
    safe_card,
    sixth_card,
    smallest_gap,
    worded,
)
from workshop.teaching.kinds.face_up import FaceUp
from workshop.teaching.question import Question

MOST_QUESTIONS = 30
LONGEST_TITLE = 60
FORMS: dict[str, type[Question]] = {
    question_class.form: question_class
    for question_class in (
        best_card.BestCard,
        chances.Chances,
        compare.Compare,
        difference.Difference,
        heads.Count,
        heads.Winner,
        increasing_order.Order,
        increasing_order.WhichRows,
        known_cards.CardsLeft,
        known_cards.KnownSafe,
        placing.WhichRow,
        placing.WhichTake,
        plan.Plan,
        safe_card.SafeCard,
        sixth_card.WhatTaken,
        sixth_card.WhoTakes,
        smallest_gap.AfterWhich,
        worded.Worded,
    )
}


@dataclass(frozen=True)
class QuestionData:
    """The fields of every form of question. `support.records.decode` reads it back from JSON."""

    form: str
    rows: tuple[Cards, ...] = ()
    cards: Cards = ()
    card: int = 0
    names: tuple[str, ...] = ()
    piles: dict[str, Cards] = field(default_factory=dict)
    others: Cards | tuple[Cards, ...] = ()
    may_be_low: bool = False
    in_words: bool = False
    shown: bool = False
    text: str = ""
    expected: str = ""
    choices: tuple[str, ...] = ()
    tip: str = ""

    @classmethod
    def of(cls, question: Question) -> "QuestionData":
        values = {field.name: getattr(question, field.name) for field in fields(question)}
        board = values.pop("board", None)
        return cls(question.form, board.rows if board else (), **values)

    def question(self) -> Question:
        """Raises ValueError if this makes no question."""
        try:
            board = Board(*self.rows) if self.rows else None
            read_position(board, None, self.piles or self.cards, self.others or None)
            question_class = FORMS[self.form]
            values: dict[str, Any] = vars(self) | {"board": board}
            if self.form == "plan" and len(self.cards) > plan.MOST_TURNS:
                raise ValueError(self)
            question = question_class(**{field.name: values[field.name] for field in fields(question_class)})
            question.solution()
        except (GameError, LookupError, TypeError, AttributeError, StopIteration) as error:
            raise ValueError(self) from error
        return question

    @property
    def key(self) -> str:
        """A digest of what is asked, the same in each language and whatever the hint. Records hold it."""
        position = [self.rows, self.cards, self.card, list(self.piles.items()), self.others]
        answers = [answer.replace(",", ".") for answer in (self.expected, *sorted(self.choices))]
        content = json.dumps([self.form, position, self.in_words, self.text, answers])
        return sha256(content.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class SeriesData:
    title: str
    questions: tuple[QuestionData, ...]

    def laid_out(self) -> list[Question]:
        """Raises ValueError if this makes no series."""
        try:
            checked_title(self.title, len(self.questions))
        except GameError as error:
            raise ValueError(self.title) from error
        return [data.question() for data in self.questions]


def checked_title(title: object, size: int) -> str:
    """The title of a series of `size` questions, once both are known to be within the limits."""
    if not 1 <= size <= MOST_QUESTIONS:
        raise GameError(t("exercises.series_size", n=size, most=MOST_QUESTIONS))
    if title is None:
        return t("exercises.series")
    if not (isinstance(title, str) and 0 < len(title.strip()) <= LONGEST_TITLE and len(title.splitlines()) == 1):
        raise GameError(t("exercises.series_title", value=shown(title), most=LONGEST_TITLE))
    return title.strip()


def wording(question: Question) -> str:
    """The question with its position, in words, for an adult who reads the results."""
    prompt = question.prompt()
    lines: dict[str, str] = {}
    if board := question.table():
        lines[t("questions.wording.rows")] = " / ".join(map(_spaced, board))
    numbers_in_prompt = re.findall(r"\d+", prompt)
    if any(str(card) not in numbers_in_prompt for card in question.cards):
        lines[t("questions.wording.cards")] = _spaced(question.cards)
    piles = question.beside() if isinstance(question, FaceUp) else question.piles
    for title, cards in piles.items():
        lines[title] = _spaced(cards)
    position = [t("questions.wording.line", title=title, cards=cards) for title, cards in lines.items()]
    return " ".join([prompt, *position])


def _spaced(cards: Cards) -> str:
    return " ".join(map(str, cards))
