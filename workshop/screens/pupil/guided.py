"""An exercise that the pupil's shell steers: for two children in turn, or for one level of the path."""

from collections.abc import Sequence

from sqp_widgets.parts import Action
from workshop.school.pupil import Pupil
from workshop.screens.learn.practice import Practice
from workshop.screens.pupil.turns import TakingTurns
from workshop.screens.screen import Screen
from workshop.teaching.activity import Activity
from workshop.teaching.levels import RANGES
from workshop.teaching.stars import STARS


def in_turns(exercise: Activity, pupils: Sequence[Pupil], first: Pupil) -> Screen:
    def practice_for(pupil: Pupil, end_turn: Action) -> Screen:
        practice = Practice(exercise.topic, pupil, up_to=exercise.up_to or RANGES[-1])
        practice.after_question = end_turn
        return practice

    others = [pupil for pupil in pupils if pupil is not first]
    return TakingTurns([first, *others], practice_for)


def one_level(exercise: Activity, pupil: Pupil, back_to_path: Action) -> Screen:
    """A child who only presses the main button is led back to the path at the end of each level."""
    practice = Practice(exercise.topic, pupil, up_to=exercise.up_to or RANGES[-1])
    levels_before = practice.progress.stars.count(STARS)

    def leave_after_level() -> None:
        if practice.progress.stars.count(STARS) > levels_before:
            back_to_path()

    practice.after_question = leave_after_level
    practice.after_crown = back_to_path
    return practice
