"""What the record says should come next, for a group or for one pupil."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from workshop.school import on_paper
from workshop.school.pupil import Pupil
from workshop.teaching.five_lessons import LESSONS, LessonPlan
from workshop.teaching.levels import RECIPES
from workshop.teaching.mastery import Standing

MANY_STUCK = 1 / 3  # of a group: going over the skill then comes before any new lesson
MOST_MASTERED = 3 / 4  # of a group: the skill then needs no more lessons


@dataclass(frozen=True)
class Revision:
    """A lesson on one skill."""

    kind: str
    reason: Literal["stuck", "not_mastered"]
    pupils: int  # of whom the reason holds
    up_to: int | None = None  # the range at which most of them are stuck


def next_lesson(pupils: Sequence[Pupil], has_played: bool) -> LessonPlan | Revision | None:
    """None once most pupils master every skill. `has_played` says that the leader has run a game with them."""
    first_lesson, *later_lessons = LESSONS
    if not (has_played or any(not pupil.record.is_empty for pupil in pupils)):
        return first_lesson
    if revision := _where_many_are_stuck(pupils):
        return revision
    for plan in later_lessons:
        working = sum(_has_worked_on(pupil, plan) for pupil in pupils)
        if not pupils or working < len(pupils) / 2:
            return plan
    return _first_not_mastered(pupils)


def skill_to_practise(pupil: Pupil) -> str:
    """The first on the path at which she is stuck; or else, that she has not mastered; or else, the last."""
    stuck = [kind for kind in RECIPES if _stuck_at(pupil, kind)]
    not_mastered = [kind for kind in RECIPES if not _masters(pupil, kind)]
    return (stuck or not_mastered or list(RECIPES)[-1:])[0]


def _stuck_at(pupil: Pupil, kind: str) -> int | None:
    """The range, whether the trouble showed on screen or on paper."""
    if stuck_at := _standing(pupil, kind).stuck_at:
        return stuck_at
    return pupil.profile.up_to if on_paper.struggles(pupil.record, kind) else None


def _masters(pupil: Pupil, kind: str) -> bool:
    return _standing(pupil, kind).state == "mastered" or on_paper.does_well(pupil.record, kind)


def _standing(pupil: Pupil, kind: str) -> Standing:
    return pupil.record.progress(kind).standing


def _has_worked_on(pupil: Pupil, plan: LessonPlan) -> bool:
    """On screen, or on one of its sheets."""
    on_screen = any(pupil.record.progress(kind).tries for kind in plan.skills)
    return on_screen or not set(plan.sheets).isdisjoint(pupil.record.begun("paper"))


def _where_many_are_stuck(pupils: Sequence[Pupil]) -> Revision | None:
    for kind in RECIPES:
        ranges = [up_to for pupil in pupils if (up_to := _stuck_at(pupil, kind))]
        if ranges and len(ranges) >= MANY_STUCK * len(pupils):
            [(commonest_range, _)] = Counter(ranges).most_common(1)
            return Revision(kind, "stuck", len(ranges), commonest_range)
    return None


def _first_not_mastered(pupils: Sequence[Pupil]) -> Revision | None:
    for kind in RECIPES:
        mastering = sum(_masters(pupil, kind) for pupil in pupils)
        if mastering < MOST_MASTERED * len(pupils):
            return Revision(kind, "not_mastered", len(pupils) - mastering)
    return None
