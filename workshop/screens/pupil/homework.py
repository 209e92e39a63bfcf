"""Homework: an activity with the teacher's range, which ends on a file to hand in."""

from datetime import date

from sqp_widgets import parts
from sqp_widgets.art import data_url
from sqp_widgets.scene import Frame, Scene
from workshop.school.backup import homework_of
from workshop.school.place import Place
from workshop.school.pupil import Pupil
from workshop.screens import controls
from workshop.screens.learn.practice import Practice
from workshop.screens.pupil.activities import open_activity
from workshop.screens.screen import Screen
from workshop.storage.backup import HOMEWORK
from workshop.support.files import file_name
from workshop.support.locales import t
from workshop.teaching.activity import Activity
from workshop.teaching.entries import Answer, day_of
from workshop.teaching.levels import RANGES

QUESTIONS = 10


class Homework(Screen):
    def __init__(self, activity: Activity, pupil: Pupil) -> None:
        super().__init__()
        self.activity = activity
        self.pupil = pupil
        pupil.record.homework_under_way = self.under_way
        self.begin()
        self.done = self.answered_today() % QUESTIONS  # after a reload

    def under_way(self) -> str:
        """Only what the child does on this screen is her homework."""
        return self.activity if self.acting else ""

    def answered_today(self) -> int:
        entries = [entry for stretch in homework_of(self.pupil, self.activity).work for entry in stretch.entries]
        first_tries = [entry for entry in entries if isinstance(entry, Answer) and entry.first]
        return sum(day_of(answer) == date.today() for answer in first_tries)

    def begin(self, _again: object = None) -> None:
        self.done = 0
        if self.activity.kind == "exercise":
            practice = Practice(self.activity.topic, self.pupil, up_to=self.activity.up_to or RANGES[-1])
            practice.after_question = self.count
            practice.levels = ()
            self.open(practice)
        elif screen := open_activity(Place(self.activity.in_class()), self.pupil, self.begin):
            self.open(screen)

    def count(self) -> None:
        self.done += 1
        if self.done == QUESTIONS:
            self.close_child()

    def scene(self) -> Scene:
        name = file_name(self.pupil.name, t("web.homework.file"), date.today(), ending="json")
        content = HOMEWORK.content(homework_of(self.pupil, self.activity), name)
        download = parts.Download(t("web.homework.hand_in"), name, data_url(content.decode(), "application/json"))
        return Scene(
            t("web.homework.done", name=self.pupil),
            [parts.Group([download], "dialog large")],
            buttons=[controls.button(t("web.homework.more"), self.begin, "again")],
            tone="good",
            title=t("web.homework.title"),
        )

    def frame(self) -> Frame:
        if not self.child:
            return Frame()
        text = t("web.homework.finish")
        if isinstance(self.child, Practice):
            text += f" ({self.done}/{QUESTIONS})"
        return Frame(tools=[controls.tool(text, self.close_child, "check")])
