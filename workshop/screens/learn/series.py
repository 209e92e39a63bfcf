"""A teacher's own questions, asked in turn, printed, or sent to the class."""

from collections.abc import Callable, Sequence
from os import PathLike

from sqp_widgets import parts
from sqp_widgets.print.link import PdfLink
from sqp_widgets.scene import Frame, Scene
from workshop.school.record import Record
from workshop.screens import controls
from workshop.screens.learn.asking import Asking, OwnQuestionRecorder
from workshop.screens.learn.attempt import Attempt
from workshop.screens.screen import Screen
from workshop.support.drawing import Picture
from workshop.support.errors import GameError, shown
from workshop.support.files import as_path, write_bytes
from workshop.support.locales import speaking, t
from workshop.support.missing import needing
from workshop.teaching.feedback import Sentence
from workshop.teaching.question import Question
from workshop.teaching.question_data import QuestionData, SeriesData, checked_title

Sender = Callable[[SeriesData], str]  # gives the sentence that says where the series went


def question_of(exercise: object) -> Question:
    if isinstance(exercise, Question):
        return exercise
    if isinstance(exercise, Asking):
        return exercise.first
    raise GameError(t("exercises.not_a_question", value=shown(exercise)))


class Series(Screen):
    def __init__(
        self, exercises: Sequence[object], title: object, record: Record, sender: Sender | None = None
    ) -> None:
        """The answers go into `record`, under the title."""
        super().__init__()
        self.record = record
        self.sender = sender
        self.title = checked_title(title, len(exercises))
        self.questions = [question_of(exercise) for exercise in exercises]
        self.restart()

    def print(self, path: str | PathLike[str]) -> PdfLink:
        """Write a worksheet, with the answers on a page apart. A cell shows a link to it.

        >>> series(exercise("compare", cards=[17, 71])).print("monday.pdf")  # doctest: +SKIP
        """
        with speaking(self.language), needing("fpdf2"):
            from workshop.teaching.worksheets import series

            link = PdfLink(as_path(path).name, series(self.title, self.questions))
            write_bytes(as_path(path), link.content)
        return link

    def send(self) -> Sentence:
        """Put the series on the class's screens, on a Hub or beside `sqp class`. Its answers stay on the server.

        >>> series(exercise("compare", cards=[17, 71]), title="Monday").send()  # doctest: +SKIP
        """
        with speaking(self.language):
            if self.sender is None:
                raise GameError(t("exercises.no_class"))
            questions = tuple(QuestionData.of(question) for question in self.questions)
            return Sentence(self.sender(SeriesData(self.title, questions)))

    def restart(self) -> None:
        self.attempts: list[Attempt] = []
        self.move_on()

    def move_on(self) -> None:
        self.close_child()
        done = len(self.attempts)
        if done < len(self.questions):
            question = self.questions[done]
            recorder = OwnQuestionRecorder(self.record, question, self.title, done + 1)
            self.attempts.append(Attempt(question, self.move_on, recorder))
            self.open(self.attempts[-1])

    def scene(self) -> Scene:
        right = sum(attempt.unaided for attempt in self.attempts)
        say = t("exercises.series_done", n=right, total=len(self.questions))
        again = controls.button(t("lessons.again"), self.restart, "again")
        return Scene(say, [parts.Poster(t("screens.well_done"))], buttons=[again], tone="good")

    def frame(self) -> Frame:
        finished = len(self.attempts) - 1 if self.child else len(self.attempts)
        return Frame(title=self.title, strip=controls.dots(finished, len(self.questions)))

    def picture(self) -> Picture:
        return [(self.title, []), (self.questions[0].prompt(), self.questions[0].parts())]

    def __repr__(self) -> str:
        return f"<Series {self.title!r} of {len(self.questions)}>"
