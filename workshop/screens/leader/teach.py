"""What the leader teaches from: the next lesson, the pages that prepare one, and whatever she projects."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import DataTable, Section
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.school.ids import GUEST
from workshop.school.place import Place
from workshop.school.profile import Profile
from workshop.school.pupil import Pupil
from workshop.screens import controls
from workshop.screens.in_page import in_page
from workshop.screens.leader import addresses
from workshop.screens.leader.lessons import LessonPage
from workshop.screens.leader.pieces import Leader, Tab, download, link
from workshop.screens.leader.printing import PrintingPage
from workshop.screens.leader.proposal import proposal
from workshop.screens.leader.setting_homework import HomeworkPage
from workshop.screens.pupil import activities
from workshop.screens.screen import Screen
from workshop.storage import kit
from workshop.storage.games import GameShelf
from workshop.support.files import read_bytes
from workshop.support.locales import t
from workshop.teaching.activity import Activity
from workshop.teaching.five_lessons import EXAMPLES, LESSONS, REFEREE

Page = LessonPage | PrintingPage | HomeworkPage
PAGES: dict[str, type[Page]] = {
    addresses.LESSON: LessonPage,
    addresses.PRINTING: PrintingPage,
    addresses.HOMEWORK: HomeworkPage,
}


def projected_place(address: str) -> Place | None:
    """What the address puts on the projector, if anything."""
    name = address.partition(addresses.WAY_BACK)[0]
    place = Place.parse_address(name.removeprefix(addresses.PROJECTED))
    if activities.is_for_leader(place.activity):
        return place
    if name.startswith(addresses.PROJECTED) and activities.has_opener(place.activity):
        return None if place.activity.is_homework else place
    return None


def is_address(address: str) -> bool:
    name = address.partition("/")[0]
    return name in (addresses.MENU, addresses.GUIDE, *PAGES) or projected_place(address) is not None


class TeachTab(Tab):
    def __init__(self, leader: Leader) -> None:
        super().__init__(leader)
        self.record = self.roll.record(self.room.id)  # each group has its own games
        self.projected: Place | None = None
        self.way_back = addresses.MENU  # from what is projected
        self.shows_guide = False  # the one file's page draws it over the menu

    @property
    def is_projected(self) -> bool:
        return self.projected is not None

    @property
    def address(self) -> str:
        if self.projected:
            place = activities.bookmark(self.projected, self.child)
            if activities.is_for_leader(place.activity):
                return place.address + addresses.suffix_for(self.way_back)
            return addresses.of_projected(place.address, self.way_back)
        if isinstance(self.child, Page):
            return self.child.address
        return addresses.GUIDE if self.shows_guide else addresses.MENU

    def visit(self, address: str) -> None:
        """An address that leads nowhere shows the menu."""
        name, *choices = address.split("/")
        self.close_child()
        if place := projected_place(address):
            self.way_back = address.partition(addresses.WAY_BACK)[2] or addresses.MENU
            self.project(place)
        elif name in PAGES:
            self.open(PAGES[name](self.leader, choices))
        else:
            self.shows_guide = name == addresses.GUIDE

    def close_child(self) -> None:
        super().close_child()
        self.projected = None
        self.shows_guide = False

    def go(self, address: str) -> None:
        self.leader.visit(address)

    def go_back(self) -> None:
        self.go(self.way_back)

    def go_on(self, activity: Activity) -> None:
        """One projected activity leads to another."""
        if activities.has_opener(activity) or activities.is_for_leader(activity):
            self.project(Place(activity))
        else:
            self.go_back()

    def project(self, place: Place) -> None:
        self.projected = place
        self.open(self.screen_at(place))

    def screen_at(self, place: Place) -> Screen:
        """The leader's own activities need her group. Like a pupil's, each is loaded as it is opened."""
        games = GameShelf(self.record)
        match place.activity.kind:
            case "first_game":
                from workshop.screens.leader.first_game import FirstGame

                return FirstGame(games, partial(self.go_on, REFEREE))
            case "referee":
                from workshop.screens.play.form import Form

                form = Form(games, {}, real_cards=True, names=[pupil.name for pupil in self.room.pupils])
                if place.in_game:
                    form.resume_latest()
                return form
            case "stand":
                from workshop.screens.leader.stand import Stand

                return Stand(games)
            case "example":
                from workshop.screens.leader.opening_example import OpeningExample

                return OpeningExample(EXAMPLES[place.activity.topic], self.go_back)
        screen = activities.open_activity(place, Pupil(Profile(GUEST), self.record), self.go_on)
        assert screen
        return screen

    def print_pack(self) -> None:
        self.leader.deliver(download("pack", "", "pdf", read_bytes(kit.SHIPPED / kit.pack_name())))

    # The menu

    def entry(self, name: str, do: Action | None = None) -> list[Part | str]:
        """Unless told what to do, it opens the address `name`."""
        return [link(t(f"web.leader.{name}"), do or partial(self.go, name)), t(f"web.leader.about.{name}")]

    def entries(self, name: str, rows: list[list[Part | str]]) -> Part:
        title = t(f"teach.menu.{name}")
        return Section(title, [DataTable(title, [t("teach.menu.what"), t("teach.menu.use")], rows, "entries")])

    def next_lesson(self) -> Part:
        proposed = proposal(self.room)
        prepare = controls.primary(t("teach.next.prepare"), partial(self.prepare, proposed.address), "next")
        title = t("teach.next.title", title=proposed.title)
        return Section(title, [prepare], proposed.why, "panel proposal")

    def prepare(self, address: str) -> None:
        self.go(address)

    def lessons(self) -> Part:
        rows: list[list[Part | str]] = [
            [link(plan.title, partial(self.go, addresses.of_page(addresses.LESSON, plan.number))), plan.text("aim")]
            for plan in LESSONS
        ]
        return self.entries("lessons", rows)

    def to_prepare(self) -> Part:
        rows = [self.entry(addresses.PRINTING), self.entry(addresses.HOMEWORK)]
        if self.host.devices.are_live:
            rows.append(self.entry("pack", self.print_pack))
        else:  # the page holds the pack and the guide
            rows += [self.entry("pack", partial(in_page, "pack")), self.entry(addresses.GUIDE)]
        if self.host.web_address:
            rows.append(self.entry("file", partial(in_page, "file")))
        return self.entries("prepare", rows)

    def scene(self) -> Scene:
        to_project = self.entries("project", [self.entry(name) for name in ("first_game", "referee", "stand")])
        main = [self.next_lesson(), parts.Group([to_project, self.to_prepare()], "columns of-tables"), self.lessons()]
        return Scene(t("teach.menu.say"), main)
