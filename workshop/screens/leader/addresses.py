"""The addresses of the pages that a leader teaches from. After a page's name come her choices: "five_lessons/3/60"."""

from collections.abc import Sequence

from workshop.teaching.activity import Activity
from workshop.teaching.levels import RANGES

MENU = "leader"
GUIDE = "guide"
LESSON = "five_lessons"
CHOOSER = "activities"
PRINTING = "print"
HOMEWORK = "homework"
PROJECTED = "leader:"  # before a pupil's activity that the leader opens on her own screen
WAY_BACK = "?from="  # after a projected activity, and before the page that opened it


def of_page(name: str, *choices: object) -> str:
    return "/".join([name, *(str(choice) for choice in choices if choice)])


def of_projected(activity: str, way_back: str = MENU) -> str:
    return PROJECTED + activity + suffix_for(way_back)


def suffix_for(way_back: str) -> str:
    return "" if way_back == MENU else WAY_BACK + way_back


def chosen_range(choices: Sequence[str]) -> int | None:
    return next((up_to for up_to in RANGES if str(up_to) in choices), None)


def chosen_activity(choices: Sequence[str], offered: Sequence[Activity]) -> Activity:
    """Failing that, the first that is offered."""
    return next((activity for activity in offered if activity in choices), offered[0])
