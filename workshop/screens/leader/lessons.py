"""The five lessons, each as a page to teach from."""

from collections.abc import Sequence
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import DataTable
from sqp_widgets.parts import Part
from sqp_widgets.print.excerpt import excerpt
from sqp_widgets.print.link import PdfLink
from sqp_widgets.scene import Scene
from workshop.screens import controls
from workshop.screens.leader import addresses, printing
from workshop.screens.leader.pieces import Leader, Tab, link
from workshop.screens.leader.ranges import picked_range, range_select
from workshop.screens.leader.setting_homework import address_field, site_of
from workshop.screens.pupil import activities
from workshop.storage import kit
from workshop.support.files import read_bytes
from workshop.support.locales import t
from workshop.teaching.activity import Activity
from workshop.teaching.five_lessons import HEADINGS, LESSONS
from workshop.teaching.levels import RANGES
from workshop.teaching.worksheets import booklet, worksheet


class LessonPage(Tab):
    def __init__(self, leader: Leader, choices: Sequence[str] = ()) -> None:
        super().__init__(leader)
        self.plan = next((plan for plan in LESSONS if str(plan.number) in choices), LESSONS[0])
        self.up_to = addresses.chosen_range(choices) or RANGES[-1]

    @property
    def address(self) -> str:
        return addresses.of_page(addresses.LESSON, self.plan.number, self.up_to)

    def turn_to(self, number: int) -> None:
        self.plan = LESSONS[number - 1]

    def choose_range(self) -> None:
        self.up_to = picked_range(self.fields, RANGES, self.up_to)

    def project(self, activity: Activity) -> None:
        if activity.kind == "exercise":
            activity = activity.at_range(self.up_to)
        self.leader.visit(addresses.of_projected(activity, way_back=self.address))

    def choose(self, exercise: Activity) -> None:
        self.leader.visit(addresses.of_page(addresses.CHOOSER, exercise, self.up_to))

    def activity_link(self, activity: Activity) -> Part:
        """Where the children have screens, an exercise leads to the page that sends it to them."""
        can_be_sent = activity.kind == "exercise" and self.host.devices.are_live
        return link(activities.title(activity), partial(self.choose if can_be_sent else self.project, activity))

    def set_homework(self) -> None:
        self.leader.visit(addresses.of_page(addresses.HOMEWORK, Activity("exercise", self.plan.homework), self.up_to))

    def make_sheets(self) -> None:
        """They are cut from the ready-made pack, as the one file has no PDF library."""
        number = self.plan.number
        chapters = [f"lesson{number}-{self.up_to}"]
        if number == 1:
            chapters = ["leader", "rules", *chapters]
        pdf = excerpt(read_bytes(kit.SHIPPED / kit.pack_name()), chapters)
        file = PdfLink(t("five_lessons.file", n=number, up_to=self.up_to), pdf)
        self.leader.deliver(parts.Download(t("five_lessons.download"), file.name, file.url))

    def make_new_sheets(self) -> None:
        series = printing.new_series()
        sheets = booklet(worksheet(key, series, self.up_to) for key in self.plan.sheets)
        self.leader.deliver(printing.as_download(sheets, self.plan.title, series))

    def tools_for(self, step: str) -> list[Part]:
        """What she can do at one step of the plan."""
        match step:
            case "ready":
                sheets = controls.button(t("five_lessons.print"), self.make_sheets, "download")
                new_sheets = link(t("five_lessons.print_new"), self.make_new_sheets)
                return [sheets, new_sheets]
            case "show":
                return [controls.primary(t("five_lessons.project"), partial(self.project, self.plan.opening), "play")]
            case "do":
                return [self.activity_link(activity) for activity in self.plan.activities]
            case "homework":
                return [link(t("five_lessons.set_homework"), self.set_homework)]
        return []

    def row(self, step: str) -> list[Part | str]:
        words: list[Part] = [parts.Text(self.plan.text(step))]
        if step == "homework" and site_of(self.school):
            words.append(address_field(self.school, Activity("exercise", self.plan.homework), self.up_to))
        heading = t(f"five_lessons.headings.{step}")
        return [heading, parts.Group(words, "column"), parts.Group(self.tools_for(step), "column")]

    def scene(self) -> Scene:
        numbers = [
            parts.Button(
                str(plan.number), do=partial(self.turn_to, plan.number), on=plan is self.plan, label=plan.title
            )
            for plan in LESSONS
        ]
        columns = [t(f"five_lessons.columns.{name}") for name in ("step", "plan", "tools")]
        table = DataTable(self.plan.title, columns, [self.row(step) for step in HEADINGS], "lesson-plan")
        choices = [
            parts.Group(numbers, "", t("five_lessons.lesson")),
            range_select(RANGES, self.up_to, self.choose_range),
        ]
        return Scene(self.plan.text("aim"), [parts.Group(choices, "form in-line"), table], title=self.plan.title)
