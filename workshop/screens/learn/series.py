"""A teacher's own questions, asked in turn or printed."""

from collections.abc import Sequence
from os import PathLike

from sqp_widgets import parts
from sqp_widgets.print.link import PdfLink
from sqp_widgets.scene import Frame, Scene
from workshop.school.record import Record
from workshop.screens import controls
from workshop.screens.learn.asking import Asking
from workshop.screens.learn.attempt import Attempt
from workshop.screens.learn.practice import answer_in
from workshop.screens.screen import Screen
from workshop.support.drawing import Picture
from workshop.support.errors import GameError, shown
from workshop.support.files import as_path, write_bytes
from workshop.support.locales import speaking, t
from workshop.support.missing import needing
from workshop.teaching.feedback import Feedback
from workshop.teaching.levels import RANGES

MOST_QUESTIONS, LONGEST_TITLE = 30, 60


class Series(Screen):
    def __init__(self, exercises: Sequence[object], title: object, record: Record) -> None:
        """The answers go into `record`, under the title."""
        super().__init__()
        self.record = record
        if not 1 <= len(exercises) <= MOST_QUESTIONS:
            raise GameError(t("exercises.series_size", n=len(exercises), most=MOST_QUESTIONS))
        title = t("exercises.series") if title is None else title
        if not (isinstance(title, str) and 0 < len(title.strip()) <= LONGEST_TITLE and len(title.splitlines()) == 1):
            raise GameError(t("exercises.series_title", value=shown(title), most=LONGEST_TITLE))
        self.title, self.questions = title.strip(), []
        for exercise in exercises:
            if not isinstance(exercise, Asking):
                raise GameError(t("exercises.not_a_question", value=shown(exercise)))
            self.questions.append(exercise.first)
        self.restart()

    def print(self, path: str | PathLike[str]) -> PdfLink:
        """A worksheet, with the answers on a page apart. A cell shows a link to it."""
        with speaking(self.language), needing("fpdf2"):
            from workshop.teaching.worksheets import series

            link = PdfLink(as_path(path).name, series(self.title, self.questions))
            write_bytes(as_path(path), link.content)
        return link

    def restart(self) -> None:
        self.attempts: list[Attempt] = []
        self.move_on()

    def move_on(self) -> None:
        self.close_child()
        if len(self.attempts) < len(self.questions):
            self.attempts.append(Attempt(self.questions[len(self.attempts)], self.move_on, self))
            self.open(self.attempts[-1])

    def answered(self, feedback: Feedback, typed: object) -> None:
        answer = answer_in(self.attempts[-1], feedback, typed, str(len(self.attempts)), RANGES[-1])
        self.record.add(f"series:{self.title}", answer)

    def offers(self) -> Sequence[parts.Part]:
        return ()

    def scene(self) -> Scene:
        say = t("exercises.series_done", n=sum(a.unaided for a in self.attempts), total=len(self.questions))
        again = controls.button(t("lessons.again"), self.restart, "again")
        return Scene(say, [parts.Poster(t("screens.well_done"))], buttons=[again], tone="good")

    def frame(self) -> Frame:
        return Frame(title=self.title, strip=controls.dots(len(self.attempts) - bool(self.child), len(self.questions)))

    def picture(self) -> Picture:
        return [(self.title, []), (self.questions[0].prompt(), self.questions[0].parts())]

    def __repr__(self) -> str:
        return f"<Series {self.title!r} of {len(self.questions)}>"
