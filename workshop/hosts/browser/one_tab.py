"""The one file's screen: the pupil's shell and the leader's desk, and an address for each place: "fr/leader".

The desk and homework are imported when they are first opened, which shortens every child's start.
"""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import unquote

from sqp_widgets.parts import Part
from sqp_widgets.scene import Frame, Scene
from workshop.school.place import Place
from workshop.school.pupil import Pupil
from workshop.school.school import School
from workshop.screens import controls
from workshop.screens.in_page import in_page
from workshop.screens.pupil import activities, home
from workshop.screens.pupil.door import Door
from workshop.screens.pupil.shell import PupilShell
from workshop.screens.screen import Screen
from workshop.support.locales import LANGUAGES, speaking, t
from workshop.teaching.activity import MENU, Activity

if TYPE_CHECKING:
    from workshop.screens.leader.dashboard import Dashboard

EXPERIMENTS = Activity("experiments")
DOOR = "who"  # its address


class Tablet(PupilShell):
    def __init__(self, school: School, language: str) -> None:
        super().__init__(school, "tab", language)
        self.wanted = Place()  # until it is known who is playing
        self.follow()

    @staticmethod
    def can_open(activity: Activity) -> bool:
        return activity in (MENU, EXPERIMENTS) or activities.has_opener(activity)

    @property
    def address(self) -> str:
        place = self.place or self.wanted
        if place.activity == MENU:
            return "" if self.pupil else DOOR
        return place.address

    def visit(self, place: Place, child: Pupil | None = None) -> None:
        """A device that knows no name does not ask for one, except for homework."""
        guest = self.school.roll.guest
        needs_a_name = place.activity.is_homework
        if child is None and not self.school.roll.pupils():
            child = guest
        self.wanted = place
        self.panel = None
        if self.pupil is guest and needs_a_name:
            self.school.devices.release(self.pupils)
        elif self.pupils:
            self.send_to(place)
        elif child and not (child is guest and needs_a_name):
            self.enter(child)
        self.follow()

    def ask_again(self) -> None:
        """Homework waits for whoever gives their name next."""
        activity = self.place.activity if self.place else MENU
        self.school.devices.release(self.pupils)
        self.wanted = Place(activity if activity.is_homework else MENU)
        self.panel = None
        self.follow()

    def enter(self, pupil: Pupil) -> None:
        pupil.presence.place = self.wanted
        self.wanted = Place()
        super().enter(pupil)

    def door(self) -> Screen:
        return Door(self.school, self.enter, guest=not self.wanted.activity.is_homework)

    def screen_at(self, place: Place, pupil: Pupil) -> Screen | None:
        if place.activity.is_homework:
            from workshop.screens.pupil.homework import Homework

            return Homework(place.activity, pupil)
        return super().screen_at(place, pupil)

    def switch_language(self, language: str) -> None:
        super().switch_language(language)
        self.school.save_settings(language=language)

    def scene(self) -> Scene:
        if self.place and self.place.activity == EXPERIMENTS:
            back = controls.button(t("screens.back"), partial(self.start, MENU), "back")
            return replace(home.experiments(self.start), buttons=[back])
        more: list[Part] = [controls.button(activities.title(EXPERIMENTS), partial(self.start, EXPERIMENTS), "chart")]
        if self.school.host.has_notebooks:
            more.append(controls.button(t("web.notebooks"), partial(in_page, "notebooks"), "book"))
        return self.home(more)


class OneTab(Screen):
    def __init__(self, school: School) -> None:
        super().__init__()
        self.school = school
        self.tablet = Tablet(school, self.language)
        self.desk: Dashboard | None = None  # while it is on screen
        self.visits = 0
        self.warning = ""
        self.open(self.tablet)

    @property
    def address(self) -> str:
        return f"{self.language}/{(self.desk or self.tablet).address}"

    def decision(self) -> str:
        return str(self.visits)

    def visit(self, address: str, child: Pupil | None = None) -> None:
        """`child` was playing just before a reload."""
        address = unquote(address)
        first_part, _, rest = address.partition("/")
        if first_part in LANGUAGES:
            self.language = first_part
            address = rest
        self.tablet.language = self.language
        with speaking(self.language):
            self.go(address, child)

    def go(self, address: str, child: Pupil | None = None) -> None:
        self.visits += 1
        self.warning = ""
        place = Place.parse_address(address or MENU)
        if address == DOOR:
            self.show_tablet()
            self.ask_again()
        elif self.tablet.can_open(place.activity):
            self.show_tablet()
            self.tablet.visit(place, child)
        elif not self.try_desk(address):
            self.warning = t("web.no_such_place")
            self.show_tablet()
            self.tablet.visit(Place(), child)

    def show_tablet(self) -> None:
        self.desk = None
        self.open(self.tablet)

    def try_desk(self, address: str) -> bool:
        """Open the desk, if the address is one of its own. Whoever picks the device up next is asked who they are."""
        from workshop.screens.leader.dashboard import Dashboard, is_address

        if not is_address(address):
            return False
        self.ask_again()
        if self.desk is None or self.desk.language != self.language:
            self.desk = Dashboard(self.school)
        self.desk.visit(address)
        self.open(self.desk)
        return True

    def desk_address(self) -> str:
        """Until there are pupils, there is nothing to say of today, nor to lock."""
        return "today" if self.school.roll.pupils() else "leader"

    def ask_again(self) -> None:
        self.tablet.ask_again()

    def lock(self) -> None:
        if self.desk:
            self.desk.lock()

    def act(self, action: object) -> None:
        with self.tablet.checking(action):
            super().act(action)
        self.tablet.save_place()
        if self.desk is None:
            self.language = self.tablet.language
        elif self.desk.is_projecting:  # the device may now be handed to the children
            self.desk.lock()

    def frame(self) -> Frame:
        tools: list[Part] = []
        is_at_activity = self.tablet.pupil and self.tablet.child
        if self.desk and not self.desk.is_projecting:
            tools.append(controls.icon_tool(t("web.leader.leave"), partial(self.go, ""), "home"))
        elif not (self.desk or is_at_activity):
            tools.append(controls.tool(t("web.leader.title"), partial(self.go, self.desk_address()), "projector"))
        return Frame(tools=tools, warning=self.warning)
