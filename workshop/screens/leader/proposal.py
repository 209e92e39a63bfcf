"""The next lesson, in words, with the page that prepares it."""

from dataclasses import dataclass

from workshop.school.next_lesson import Revision, next_lesson
from workshop.school.room import Room
from workshop.screens.leader import addresses
from workshop.screens.pupil import activities
from workshop.support.locales import t
from workshop.teaching.activity import PUZZLE, Activity
from workshop.teaching.five_lessons import LESSONS


@dataclass(frozen=True)
class Proposal:
    title: str
    why: str
    address: str


def proposal(room: Room) -> Proposal:
    step = next_lesson(room.pupils, has_played=bool(room.roll.record(room.id).games))
    if step is None:
        return Proposal(
            t("teach.next.beyond"), t("teach.next.all_mastered"), addresses.of_page(addresses.CHOOSER, PUZZLE)
        )
    if isinstance(step, Revision):
        exercise = Activity("exercise", step.kind)
        title = t("teach.next.revise", topic=activities.title(exercise))
        why = t(f"teach.next.{step.reason}", n=step.pupils, total=len(room.pupils))
        return Proposal(title, why, addresses.of_page(addresses.CHOOSER, exercise, step.up_to))
    why = t("teach.next.first" if step is LESSONS[0] else "teach.next.not_begun")
    return Proposal(step.title, why, addresses.of_page(addresses.LESSON, step.number))
