"""The one file's screen: the pupil's shell and the leader's, and an address for each place: "fr/leader"."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import unquote

from sqp_widgets.parts import Part
from sqp_widgets.scene import Frame, Scene
from workshop.school.pupil import Place, Pupil
from workshop.school.school import School
from workshop.screens import controls
from workshop.screens.leader import teach
from workshop.screens.leader.dashboard import PRIVATE, Dashboard
from workshop.screens.pupil import activities, home, homework
from workshop.screens.pupil.door import Door
from workshop.screens.pupil.shell import PupilShell
from workshop.screens.screen import Screen
from workshop.support.locales import LANGUAGES, speaking, t

PLAYING = ":playing"  # after a game's address: the latest one, so that a reload shows it again even if it is over
PUPILS_PLACES = ("menu", "experiments", *activities.NAMES, *homework.PLACES)


class Tablet(PupilShell):
    def __init__(self, school: School, code: str) -> None:
        super().__init__(school, "tab", code)
        self.wanted = Place()  # until it is known who is playing
        self.follow()

    def visit(self, place: Place, child: Pupil | None = None) -> None:
        """A device that knows no name does not ask for one, except for homework."""
        roll, is_homework, self.wanted = self.school.roll, place.activity in homework.PLACES, place
        self.panel = None
        if self.pupil is roll.guest and is_homework:
            self.school.devices.release(self.pupils)
        elif self.pupils:
            self.school.devices.send(dict.fromkeys(self.pupils, place))
        elif (child := child or (None if roll.pupils() else roll.guest)) and not (is_homework and child is roll.guest):
            self.enter(child)
        self.follow()

    def enter(self, pupil: Pupil) -> None:
        pupil.place, self.wanted = self.wanted, Place()
        super().enter(pupil)

    def door(self) -> Screen:
        return Door(self.school, self.enter, guest=self.wanted.activity not in homework.PLACES)

    def activity_at(self, place: Place, pupil: Pupil) -> Screen | None:
        if place.activity in homework.PLACES:
            return homework.Homework(place.activity, self.school.roll, pupil)
        return super().activity_at(place, pupil)

    def switch_language(self, code: str) -> None:
        super().switch_language(code)
        self.school.keep_settings(language=code)

    def scene(self) -> Scene:
        if self.place and self.place.activity == "experiments":
            back = controls.button(t("screens.back"), partial(self.start, "menu"), "back")
            return replace(home.experiments(self.start), buttons=[back])
        experiments = controls.button(t("web.experiments.title"), partial(self.start, "experiments"), "chart")
        notebooks = controls.button(t("web.notebooks"), partial(teach.in_page, "notebooks"), "book")
        return self.home([experiments, *[notebooks] * self.school.host.has_notebooks])


class OneTab(Screen):
    def __init__(self, school: School) -> None:
        super().__init__()
        self.school, self.tablet = school, Tablet(school, self.language)
        self.visits, self.warning = 0, ""
        self.open(self.tablet)

    @property
    def address(self) -> str:
        if isinstance(desk := self.child, Dashboard):
            name = desk.teach.place or "leader" if desk.name == "teach" else desk.name
            name = name if name in (*PRIVATE, *teach.PLACES, "leader") else f"leader:{name}"
            page = activities.page_of(desk.teach.place, desk.teach.child) if name == "referee" else 0
        else:
            place = self.tablet.place or self.tablet.wanted
            name = place.activity if self.tablet.pupil or place.activity != "menu" else "who"
            page = 0 if name.startswith("lesson:") else place.page
        return f"{self.language}/{'' if name == 'menu' else name}{PLAYING * bool(page)}"

    def decision(self) -> str:
        return str(self.visits)

    def visit(self, address: str, child: Pupil | None = None) -> None:
        first, _, rest = unquote(address).partition("/")
        self.language, place = (first, rest) if first in LANGUAGES else (self.language, first)
        self.tablet.language = self.language
        with speaking(self.language):
            self.go(place, child)

    def go(self, place: str, child: Pupil | None = None) -> None:
        name, page = place.removesuffix(PLAYING) or "menu", int(place.endswith(PLAYING))
        self.visits, self.warning = self.visits + 1, ""
        if name in (*PRIVATE, *teach.PLACES) or name.partition(":")[0] == "leader":
            self.lead(name.removeprefix("leader").removeprefix(":"), page)
            return
        self.open(self.tablet)
        if name == "who":
            self.ask_again()
        else:
            self.warning = "" if name in PUPILS_PLACES else t("web.no_such_place")
            self.tablet.visit(Place() if self.warning else Place(name, page), child)

    def lead(self, name: str, page: int) -> None:
        """Whoever picks the device up after the leader is asked who they are."""
        self.ask_again()
        desk = (
            self.child
            if isinstance(self.child, Dashboard) and self.child.language == self.language
            else Dashboard(self.school)
        )
        desk.show(name if name in PRIVATE else "teach")
        desk.teach.go("" if name in PRIVATE else name, page)
        self.open(desk)

    def ask_again(self) -> None:
        place = self.tablet.place
        self.school.devices.release(self.tablet.pupils)
        self.tablet.wanted = Place(place.activity) if place and place.activity in homework.PLACES else Place()
        self.tablet.panel = None
        self.tablet.follow()

    def lock(self) -> None:
        if isinstance(desk := self.child, Dashboard):
            desk.locked = True
            if desk.name in PRIVATE:
                desk.show(desk.name)

    def act(self, action: object) -> None:
        with self.tablet.checking(action):
            super().act(action)
        self.tablet.keep_page()
        self.language = self.tablet.language if self.child is self.tablet else self.language
        if isinstance(self.child, Dashboard) and self.child.teach.place:  # it may now be handed to the children
            self.lock()

    def frame(self) -> Frame:
        tools: Sequence[Part] = ()
        if isinstance(self.child, Dashboard) and not (self.child.teach.child and self.child.teach.place):
            tools = [controls.icon_tool(t("web.leader.leave"), partial(self.go, ""), "home")]
        elif self.child is self.tablet and not (self.tablet.pupil and self.tablet.child):
            tools = [controls.tool(t("web.leader.title"), partial(self.go, "leader"), "projector")]
        return Frame(tools=tools, warning=self.warning)
