"""The series that the teacher has sent to the class, on a pupil's device."""

from collections.abc import Sequence

from sqp_widgets.parts import Action
from workshop.school.pupil import Pupil
from workshop.screens.learn.series import Series
from workshop.screens.pupil.turns import TakingTurns
from workshop.screens.screen import Screen
from workshop.teaching.question_data import SeriesData
from workshop.teaching.series_work import answers_to


class SharedSeries(Series):
    """For one of two children at a device, who hands it over after each question."""

    def __init__(self, series: SeriesData, pupil: Pupil, end_turn: Action, done: int) -> None:
        super().__init__(series.laid_out(), series.title, pupil.record)
        self.end_turn = end_turn
        self.resume(done)

    def move_on(self) -> None:
        super().move_on()
        self.end_turn()


def open_series(series: SeriesData, pupils: Sequence[Pupil], done: int) -> Screen:
    """At the question that comes after those that are `done`."""
    if len(pupils) > 1:
        return TakingTurns(pupils, lambda pupil, end_turn: SharedSeries(series, pupil, end_turn, done))
    screen = Series(series.laid_out(), series.title, pupils[0].record)
    screen.resume(done)
    return screen


def questions_done(screen: Screen) -> int:
    """By every child of the device, on a screen that `open_series` gave."""
    screens = screen.screens.values() if isinstance(screen, TakingTurns) else [screen]
    return min(own.finished for own in screens if isinstance(own, Series))


def is_done(series: SeriesData, pupils: Sequence[Pupil]) -> bool:
    """Whether each of them has answered each question."""
    keys = [question.key for question in series.questions]
    for pupil in pupils:
        entries = pupil.record.entries(f"series:{series.title}")
        if not all(answers_to(key, entries) for key in keys):
            return False
    return True
