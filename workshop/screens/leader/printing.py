"""New questions on paper, with no Python: a page that the browser prints."""

import secrets
from collections.abc import Sequence
from datetime import date

from sqp_widgets import parts
from sqp_widgets.art import data_url
from sqp_widgets.class_parts import Section, Select
from sqp_widgets.parts import Part
from sqp_widgets.print.sheets import Booklet
from sqp_widgets.scene import Scene
from workshop.school.next_lesson import skill_to_practise
from workshop.screens import controls
from workshop.screens.leader import addresses
from workshop.screens.leader.pieces import Leader, Tab, picked
from workshop.screens.leader.ranges import OWN_OR_FIXED, picked_range, range_select
from workshop.screens.pupil import activities
from workshop.support.errors import GameError
from workshop.support.files import file_name
from workshop.support.locales import t
from workshop.teaching.activity import Activity
from workshop.teaching.levels import RANGES
from workshop.teaching.worksheets import Worksheet, booklet, for_browser, named_booklet, worksheet

SERIES = range(1000, 10_000)  # the ready-made pack is series 1
BY_NEED = Activity("by_need")  # in place of an exercise: for each pupil, the one that she most needs
BY_NAME = "names"  # in the address: a sheet for each pupil, rather than one to photocopy


def new_series() -> int:
    return secrets.choice(SERIES)


def as_download(sheets: Booklet, about: str, series: int) -> parts.Download:
    name = file_name(t("teach.print.file"), about, series, date.today(), ending="html")
    return parts.Download(t("teach.print.download"), name, data_url(for_browser(sheets).decode(), "text/html"))


def sheet_download(kind: str, up_to: int, mistake: str | None = None) -> parts.Download:
    """One sheet of new questions, and its key. Most of them catch `mistake` out."""
    series = new_series()
    sheet = worksheet(kind, series, up_to, mistake=mistake)
    return as_download(booklet([sheet]), sheet.title, series)


class PrintingPage(Tab):
    def __init__(self, leader: Leader, choices: Sequence[str] = ()) -> None:
        super().__init__(leader)
        self.by_name = BY_NAME in choices and bool(self.room.pupils)
        self.exercise = addresses.chosen_activity(choices, self.exercises())
        self.up_to = addresses.chosen_range(choices)
        self.fit_choices()

    @property
    def address(self) -> str:
        return addresses.of_page(addresses.PRINTING, self.exercise, self.up_to, BY_NAME if self.by_name else None)

    def exercises(self) -> list[Activity]:
        exercises = activities.of_kind("exercise")
        return [*exercises, BY_NEED] if self.by_name else exercises

    def ranges(self) -> Sequence[int | None]:
        return OWN_OR_FIXED if self.by_name else RANGES

    def fit_choices(self) -> None:
        """A sheet to photocopy has one exercise and one range."""
        if self.exercise not in self.exercises():
            self.exercise = self.exercises()[0]
        if self.up_to not in self.ranges():
            self.up_to = RANGES[-1]

    def choose(self) -> None:
        exercises = self.exercises()
        self.exercise = exercises[picked(self.fields, "exercise", exercises, exercises.index(self.exercise))]
        self.up_to = picked_range(self.fields, self.ranges(), self.up_to)

    def choose_whom(self) -> None:
        self.by_name = self.fields.get("whom") == "1"
        if self.by_name:
            self.up_to = None
        self.fit_choices()

    def make_sheets(self) -> None:
        if not self.by_name:
            self.leader.deliver(sheet_download(self.exercise.topic, self.up_to or RANGES[-1]))
        elif not self.room.pupils:
            raise GameError(t("teach.print.nobody"))
        elif self.leader.locked:  # the sheets tell what each child needs
            self.leader.ask_for_code(then=self.make_sheets)
        else:
            self.leader.show_again()
            self.leader.deliver(self.named_sheets())

    def named_sheets(self) -> parts.Download:
        """Pupils with the same exercise and range have the same questions, so that there are few keys."""
        series = new_series()
        drawn: dict[tuple[str, int], Worksheet] = {}
        copies = []
        for pupil in self.room.pupils:
            kind = skill_to_practise(pupil) if self.exercise == BY_NEED else self.exercise.topic
            stuck_at = pupil.record.progress(kind).standing.stuck_at
            up_to = self.up_to or min(pupil.profile.up_to, stuck_at or RANGES[-1])
            if (kind, up_to) not in drawn:
                drawn[kind, up_to] = worksheet(kind, series, up_to)
            copies.append((pupil.name, drawn[kind, up_to]))
        return as_download(named_booklet(copies), self.room.name, series)

    def form(self) -> list[Part]:
        exercises = self.exercises()
        titles = [t("teach.print.by_need") if one == BY_NEED else activities.title(one) for one in exercises]
        fields: list[Part] = [
            Select("exercise", t("teach.print.skill"), titles, exercises.index(self.exercise), self.choose),
            range_select(self.ranges(), self.up_to, self.choose),
        ]
        pupils = self.room.pupils
        if pupils or self.by_name:
            whom = [t("teach.print.to_copy"), t("teach.print.by_name", group=self.room.name, n=len(pupils))]
            fields.insert(0, Select("whom", t("teach.print.whom"), whom, int(self.by_name), self.choose_whom))
        return fields

    def scene(self) -> Scene:
        items: list[Part] = [parts.Group(self.form(), "form")]
        if self.by_name:
            items.append(parts.Text(t("teach.print.one_side"), "quiet"))
        items.append(controls.primary(t("teach.print.make"), self.make_sheets, "download"))
        items.append(parts.Text(t("teach.print.open_it"), "quiet"))
        panel = Section(t("teach.print.heading"), items, look="panel narrow")
        return Scene(t("teach.print.say"), [panel], title=t("teach.print.title"))
