"""A question that is answered on screen: the base of every exercise, and a teacher's own."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqp_widgets import parts
from sqp_widgets.scene import Frame, Scene
from workshop.game.board import Board
from workshop.game.cards import Cards
from workshop.school.record import Record
from workshop.screens import controls
from workshop.screens.learn.attempt import Attempt
from workshop.screens.learn.checked import Checked
from workshop.support.drawing import Picture
from workshop.support.locales import t
from workshop.teaching.entries import Answer
from workshop.teaching.question import Question
from workshop.teaching.question_data import QuestionData, wording
from workshop.teaching.series_work import NO_TITLE


class Asking(Checked):
    """`first` is the question as it was set; `question` is the part of it that is on screen."""

    kind: str
    first: Question
    attempt: Attempt

    @property
    def question(self) -> Question:
        return self.attempt.question

    @property
    def cards(self) -> Cards:
        return self.question.every_card

    @property
    def board(self) -> Board | None:
        return self.question.table()

    @property
    def hand(self) -> Cards:
        return self.question.cards

    @property
    def others(self) -> Cards | tuple[Cards, ...]:
        return getattr(self.question, "others", ())

    def __repr__(self) -> str:
        position = [self.first.table(), list(self.first.cards) or dict(self.first.piles)]
        return f"<Exercise {self.kind} {' '.join(map(str, filter(None, position)))}>"


@dataclass(frozen=True)
class OwnQuestionRecorder:
    """Records the answers to one of a teacher's questions, which is known by its content."""

    record: Record
    question: Question
    title: str = NO_TITLE  # of its series
    number: int = 1

    def answered(self, answer: Answer) -> None:
        key = QuestionData.of(self.question).key
        entry = answer._replace(recipe=str(self.number), question=key, wording=wording(self.question))
        self.record.add(f"series:{self.title}", entry)

    def offers(self) -> Sequence[parts.Part]:
        return ()


class Exercise(Asking):
    """One question, which earns no star. Its answers go into `record`, if there is one."""

    def __init__(self, kind: str, question: Question, record: Record | None = None) -> None:
        super().__init__()
        self.kind = kind
        self.first = question
        self.recorder = OwnQuestionRecorder(record, question) if record else None
        self.restart()

    def restart(self) -> None:
        self.attempt = Attempt(self.first, self.close_child, self.recorder)
        self.open(self.attempt)

    def scene(self) -> Scene:
        again = controls.button(t("lessons.again"), self.restart, "again")
        return Scene(t("exercises.done"), [parts.Poster(t("screens.well_done"))], buttons=[again], tone="good")

    def frame(self) -> Frame:
        return Frame(title=t(f"words.topics.{self.kind}"))

    def picture(self) -> Picture:
        return [(self.first.prompt(), self.first.parts())]
