"""The questions that open a lesson, for the projector. They go into nobody's record."""

from collections.abc import Sequence

from sqp_widgets.parts import Action
from sqp_widgets.scene import Frame
from workshop.screens import controls
from workshop.screens.learn.attempt import Attempt
from workshop.screens.screen import Screen
from workshop.support.locales import t
from workshop.teaching.question import Question


class OpeningExample(Screen):
    def __init__(self, questions: Sequence[Question], when_done: Action) -> None:
        super().__init__()
        self.questions = questions
        self.when_done = when_done
        self.index = 0
        self.open(Attempt(questions[0], self.move_on))

    def move_on(self) -> None:
        if self.index + 1 < len(self.questions):
            self.index += 1
            self.open(Attempt(self.questions[self.index], self.move_on))
        else:
            self.when_done()

    def frame(self) -> Frame:
        return Frame(title=t("activities.title.example"), strip=controls.dots(self.index, len(self.questions)))
