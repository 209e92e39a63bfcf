"""Homework: an activity with the teacher's range, which ends on a file to hand in."""

from datetime import date

from sqp_widgets import parts
from sqp_widgets.art import data_url
from sqp_widgets.scene import Frame, Scene
from workshop.school.backup import homework_of
from workshop.school.pupil import Pupil
from workshop.school.roll import Roll
from workshop.screens import controls
from workshop.screens.learn.practice import Practice
from workshop.screens.pupil.activities import NAMES, open_activity
from workshop.screens.screen import Screen
from workshop.storage.backup import FORMAT
from workshop.support.files import file_name
from workshop.support.locales import t
from workshop.teaching.entries import Answer, day_of
from workshop.teaching.levels import RANGES

QUESTIONS = 10
ACTIVITIES = [name for name in NAMES if name.partition(":")[0] in ("exercise", "bot")]


def place_of(activity: str, up_to: int) -> str:
    return f"homework:{up_to}:{activity}"


PLACES = {place_of(activity, up_to): (activity, up_to) for activity in ACTIVITIES for up_to in RANGES}


class Homework(Screen):
    def __init__(self, place: str, roll: Roll, pupil: Pupil) -> None:
        super().__init__()
        (self.name, self.up_to), self.roll, self.pupil = PLACES[place], roll, pupil
        self.work()
        today = (entry for entry in pupil.record.entries(self.name) if day_of(entry) == date.today())
        self.done = sum(isinstance(entry, Answer) and entry.first for entry in today) % QUESTIONS  # after a reload

    def work(self, _again: str = "") -> None:
        kind, _, topic = self.name.partition(":")
        self.done = 0
        if kind == "exercise":
            practice = Practice(topic, self.pupil, up_to=self.up_to)
            practice.after_question, practice.levels = self.count, ()
            self.open(practice)
        elif activity := open_activity(self.name, self.pupil, self.work):
            self.open(activity)

    def count(self) -> None:
        self.done += 1
        if self.done == QUESTIONS:
            self.close_child()

    def scene(self) -> Scene:
        name = file_name(self.pupil.name, t("web.homework.file"), date.today(), ending="json")
        url = data_url(FORMAT.content(homework_of(self.roll, self.pupil), name).decode(), "application/json")
        hand_in = parts.Group([parts.Download(t("web.homework.hand_in"), name, url)], "dialog large")
        more = controls.button(t("web.homework.more"), self.work, "again")
        return Scene(
            t("web.homework.done", name=self.pupil),
            [hand_in],
            buttons=[more],
            tone="good",
            title=t("web.homework.title"),
        )

    def frame(self) -> Frame:
        left = f" ({self.done}/{QUESTIONS})" if isinstance(self.child, Practice) else ""
        return Frame(
            tools=[controls.tool(t("web.homework.finish") + left, self.close_child, "check")] if self.child else []
        )
