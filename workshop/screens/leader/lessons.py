"""The five lessons, each as a page to teach from."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.print.excerpt import excerpt
from sqp_widgets.print.link import PdfLink
from sqp_widgets.scene import Scene
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.storage import kit
from workshop.support.files import read_bytes
from workshop.support.locales import t
from workshop.teaching.five_lessons import LESSONS
from workshop.teaching.levels import RANGES


def name_of(place: str) -> str:
    kind, _, topic = place.rpartition(":")
    if place == "referee":
        return t("referee.title")
    return t(f"form.variants.{topic}" if kind == "game" else f"words.topics.{topic}")


class LessonPages(Screen):
    def __init__(self, go: Callable[[str], None], homework: Callable[[str], str | None]) -> None:
        """`go` opens a place, and `homework` gives its address, if the kit is on the web."""
        super().__init__()
        self.go, self.homework = go, homework
        self.turn_to(1)

    def turn_to(self, number: int) -> None:
        self.plan = LESSONS[number - 1]
        self.sheets: dict[int, parts.Download] = {}  # by range: the one that was asked for

    def open_place(self, place: str) -> None:
        self.go(place)

    def make_sheets(self, up_to: int) -> None:
        """They are cut from the ready-made pack, as the one file has no PDF library."""
        number = self.plan.number
        chapters = [*["leader", "rules"] * (number == 1), f"lesson{number}-{up_to}"]
        pdf = excerpt(read_bytes(kit.SHIPPED / kit.pack_name()), chapters)
        link = PdfLink(t("five_lessons.file", n=number, up_to=up_to), pdf)
        self.sheets = {up_to: parts.Download(t("five_lessons.download"), link.name, link.url)}

    def printing(self) -> Part:
        ranges = [controls.button(str(n), partial(self.make_sheets, n), on=n in self.sheets) for n in RANGES]
        return parts.Group([*ranges, *self.sheets.values()], "more", t("five_lessons.print"))

    def scene(self) -> Scene:
        plan = self.plan
        entries = [parts.Group([parts.Text(text)], "", heading) for heading, text in plan.entries()]
        at_home: Part = controls.button(t("five_lessons.address"), partial(self.open_place, "homework"), "home")
        if address := self.homework(f"exercise:{plan.homework}"):
            at_home = parts.Field("address", t("five_lessons.address"), address, "wide")
        places = [
            controls.button(name_of(place), partial(self.open_place, place), "play")
            for place in dict.fromkeys([*[plan.opening][: plan.opening.kind != "example"], *plan.activities])
        ]
        tabs = [
            replace(controls.tool(str(n), partial(self.turn_to, n), on=other is plan), label=other.title)
            for n, other in enumerate(LESSONS, 1)
        ]
        return Scene(
            plan.text("aim"),
            [parts.Group([*entries, at_home], "lesson-plan")],
            [parts.Group(places, "column", t("five_lessons.open"))],
            buttons=[self.printing()],
            title=plan.title,
            tools=tabs,
        )
