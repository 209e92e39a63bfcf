"""The day's puzzle. It wins no star, and leaves a tick on the home screen."""

from collections.abc import Sequence
from datetime import date

from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Frame
from workshop.school.pupil import Pupil
from workshop.screens.learn.attempt import Attempt
from workshop.screens.screen import Screen
from workshop.storage.solved_puzzle import save_solved
from workshop.support.locales import t
from workshop.teaching.entries import Answer
from workshop.teaching.levels import daily_puzzle


class DailyPuzzle(Screen):
    def __init__(self, pupil: Pupil, when_done: Action) -> None:
        super().__init__()
        self.pupil = pupil
        self.day = date.today()
        self.question = daily_puzzle(self.day, pupil.profile.up_to)
        self.open(Attempt(self.question, when_done, self))

    def answered(self, answer: Answer) -> None:
        if answer.right:
            save_solved(self.pupil.record, self.day)

    def offers(self) -> Sequence[Part]:
        return []

    def frame(self) -> Frame:
        return Frame(title=t("activities.title.puzzle"))
