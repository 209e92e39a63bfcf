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
from workshop.teaching.series_work import answers_to, attempts_in

Sender = Callable[[SeriesData, str | None], str]  # takes a group's name too, and says where the series went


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

    def send(self, group: str | None = None) -> Sentence:
        """Put the series on the class's screens, on a Hub or beside `sqp class`. Its answers stay on the server.

        A leader who has several groups names one.

        >>> series(exercise("compare", cards=[17, 71]), title="Monday").send()  # doctest: +SKIP
        """
        with speaking(self.language):
            if self.sender is None:
                raise GameError(t("exercises.no_class"))
            questions = tuple(QuestionData.of(question) for question in self.questions)
            return Sentence(self.sender(SeriesData(self.title, questions), group))

    @property
    def finished(self) -> int:
        """How many questions are done."""
        return len(self.right_first_time)

    def restart(self) -> None:
        self.resume(0)

    def resume(self, finished: int) -> None:
        """Go on after so many questions. The record says how those went."""
        self.right_first_time = [self.was_last_right_first_time(question) for question in self.questions[:finished]]
        self.ask_next()

    def was_last_right_first_time(self, question: Question) -> bool:
        answers = answers_to(QuestionData.of(question).key, self.record.entries(f"series:{self.title}"))
        return bool(answers) and all(answer.unaided for answer in attempts_in(answers)[-1])

    def move_on(self) -> None:
        self.right_first_time.append(self.attempt.unaided)
        self.ask_next()

    def ask_next(self) -> None:
        self.close_child()
        if self.finished < len(self.questions):
            question = self.questions[self.finished]
            recorder = OwnQuestionRecorder(self.record, question, self.title, self.finished + 1)
            self.attempt = Attempt(question, self.move_on, recorder)
            self.open(self.attempt)

    def scene(self) -> Scene:
        say = t("exercises.series_done", n=sum(self.right_first_time), total=len(self.questions))
        again = controls.button(t("lessons.again"), self.restart, "again")
        return Scene(say, [parts.Poster(t("screens.well_done"))], buttons=[again], tone="good")

    def frame(self) -> Frame:
        return Frame(title=self.title, strip=controls.dots(self.finished, len(self.questions)))

    def picture(self) -> Picture:
        return [(self.title, []), (self.questions[0].prompt(), self.questions[0].parts())]

    def __repr__(self) -> str:
        return f"<Series {self.title!r} of {len(self.questions)}>"
