"""The leader's desk, in every host: it opens one of the `PAGES`, inside an adult's frame."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from sqp_widgets import parts
from sqp_widgets.class_parts import Delivery, Notice
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import AdultFrame, Chip, Frame, Scene
from workshop.school.ids import new_id
from workshop.school.pupil import Pupil
from workshop.school.room import Room
from workshop.school.school import School
from workshop.school.settings import Desk
from workshop.screens import controls
from workshop.screens.leader import teach
from workshop.screens.leader.activities import ActivitiesTab
from workshop.screens.leader.data import backup_download
from workshop.screens.leader.live import TableTab
from workshop.screens.leader.lock import Lock
from workshop.screens.leader.pages import PAGES, Page
from workshop.screens.leader.pupil_page import PupilPage
from workshop.screens.leader.tables import TablesTab
from workshop.screens.leader.undoing import undo_tool
from workshop.screens.play.seat import Seat
from workshop.screens.pupil import activities
from workshop.screens.screen import Screen
from workshop.support.locales import t

FIRST_PAGE = "today"


def is_address(address: str) -> bool:
    """Whether the desk of the one file can open it."""
    page = PAGES.get(address.partition("/")[0])
    return not page.needs_live_devices if page else teach.is_address(address)


class Dashboard(Screen):
    def __init__(self, school: School, groups: Sequence[str] | None = None, key: str = "", like: str = "") -> None:
        """A Hub's leader may be held to some `groups`. What shows is stored under `key`, and starts `like` another."""
        super().__init__()
        self.school = school
        self.groups = groups
        self.key = key
        self.stored = school.desks.get(key) or school.desks.get(like) or Desk(FIRST_PAGE)
        self.group = self.stored.group
        self.name = FIRST_PAGE  # of the page that is open
        self.locked = school.host.devices.asks_leaders_code
        self.shows_all_groups = False  # in the results
        self.layouts = 0  # an action that was meant for an earlier one is stale
        self.news = ""
        self.delivery: Delivery | None = None
        self.lay_out(self.room_due(), self.stored)
        school.watchers.add(self)
        school.store.watchers.add(self)
        if key:
            school.save_desk(key, self.stored)

    # Groups

    def rooms(self) -> list[Room]:
        school = self.school
        if self.groups is not None:
            return [school.hub_room(name) for name in self.groups]
        if school.host.identity.teacher_edits_lists:
            return list(school.rooms.values())
        return [room for room in school.rooms.values() if room.pupils] or [school.current]

    def room_due(self) -> Room:
        """The one that this window should be showing."""
        shown = self.school.host.groups.shown(self.school.current.id, self.group)
        rooms = {room.id: room for room in self.rooms()}
        return rooms.get(shown) or rooms.get(self.school.current.id) or self.rooms()[0]

    def switch(self, room: Room) -> None:
        self.group = room.id
        self.name = "pupils"
        if self.school.host.identity.teacher_edits_lists:
            self.school.switch(room.id)
        self.show("pupils")
        self.notice()

    def lay_out(self, room: Room, desk: Desk) -> None:
        """Make the pages of one group, and open the one that `desk` names."""
        self.room = room
        self.group = room.id
        self.chosen: list[Pupil] = []
        are_live = self.school.host.devices.are_live
        self.pages = {name: page.make(self) for name, page in PAGES.items() if are_live or not page.needs_live_devices}
        self.teach = cast(teach.TeachTab, self.pages["teach"])
        self.activities = cast(ActivitiesTab, self.pages["activities"])
        self.tables = cast(TablesTab | None, self.pages.get("tables"))
        if self.tables:
            self.tables.restore(desk)
        self.visit(desk.page or desk.tab)
        if isinstance(self.child, TableTab) and any(table.number == desk.table for table in room.tables):
            self.child.visit(desk.table)
        self.layouts += 1

    # Pages

    @property
    def page(self) -> Page:
        return PAGES[self.name]

    def show(self, name: str) -> None:
        self.name = name
        self.pages[name].close_child()
        self.show_again()

    def show_again(self) -> None:
        """The open page, as it was left."""
        if self.locked and self.page.is_locked:
            self.ask_for_code(then=self.show_again)
        else:
            self.open(self.pages[self.name])

    @property
    def address(self) -> str:
        if self.name == "teach":
            return self.teach.address
        if self.name == "activities":
            return self.activities.address
        return self.name

    def visit(self, address: str) -> None:
        name, _, choices = address.partition("/")
        if name not in self.pages:
            self.show("teach")
            self.teach.visit(address)
            return
        self.show(name)
        if name == "activities":
            self.activities.choose_from(choices)

    def open_pupil(self, id: str) -> None:
        """Her page covers the one that is open, which is then found as it was left."""
        if self.locked:
            self.ask_for_code(then=partial(self.open_pupil, id))
        else:
            self.open(PupilPage(self, self.school.roll.everyone[id], self.show_again))

    @property
    def visited(self) -> Seat | None:
        """The table at which the leader is looking in."""
        inner = self.child.child if self.child else None
        return inner if isinstance(inner, Seat) else None

    @property
    def is_projecting(self) -> bool:
        """An activity for the children fills the screen."""
        return self.child is self.teach and self.teach.is_projected

    # The leader's code

    def ask_for_code(self, then: Action) -> None:
        def unlock() -> None:
            self.locked = False
            then()

        self.open(Lock(self.school, unlock))

    def lock(self) -> None:
        """What she was in the middle of is there again once she has typed her code."""
        self.locked = True
        self.delivery = None
        self.show_again()

    # What lasts until the next action

    def tell(self, news: str) -> None:
        self.news = news

    def deliver(self, file: parts.Download) -> None:
        self.delivery = Delivery(file, new_id())

    def save_typing(self) -> None:
        self.news = ""
        self.delivery = None

    def back_up(self) -> None:
        if self.locked:
            self.ask_for_code(then=self.back_up)
        else:
            self.show_again()
            self.deliver(backup_download(self))

    # Following the school

    def lists_over(self, pupils: int) -> bool:
        """Whether it is too costly to draw at each answer, given how many pupils make a crowd."""
        is_crowded = self.page.shows_the_screens and len(self.room.pupils) > pupils
        return self.page.is_costly or (is_crowded and not self.visited)

    def desk(self) -> Desk:
        """What to store, so that a reload shows the same."""
        desk = Desk(self.name, self.group, page=self.address)
        if self.visited:
            desk = replace(desk, table=self.visited.shared.number)
        if self.tables:
            desk = replace(desk, options=dict(vars(self.tables.options)), with_leader=self.tables.with_leader)
        return desk

    def decision(self) -> str:
        """A refusal that a full disk caused goes when the disk has room again."""
        return f"{self.layouts}!" if self.school.store.trouble else str(self.layouts)

    def is_listed(self, pupil: Pupil) -> bool:
        roll = self.school.roll
        return pupil is roll.guest or (roll.has(pupil) and any(room.id == pupil.group for room in self.rooms()))

    def notice(self) -> None:
        room = self.room_due()
        if self.child and self.visited and self.visited.shared not in room.tables:
            self.child.close_child()
        if room is not self.room:
            self.lay_out(room, replace(self.desk(), page=""))  # what was open in the page belonged to the other group
        if isinstance(self.child, PupilPage) and not self.is_listed(self.child.pupil):
            self.show_again()
        self.chosen[:] = [pupil for pupil in self.chosen if pupil.group == room.id and self.is_listed(pupil)]
        super().notice()

    def act(self, action: object) -> None:
        super().act(action)
        if self.key and self.desk() != self.stored:
            self.stored = self.desk()
            self.school.save_desk(self.key, self.stored)

    # The frame

    def page_button(self, name: str, text: str, is_open: bool) -> parts.Button:
        return parts.Button(text, do=partial(self.show, name), on=is_open, repeats=True)

    def tab_buttons(self) -> list[parts.Button]:
        """A tab opens on its first page."""
        first_pages: dict[str, str] = {}
        for name in self.pages:
            first_pages.setdefault(PAGES[name].tab, name)
        return [
            self.page_button(name, t(f"desk.tabs.{tab}"), tab == self.page.tab) for tab, name in first_pages.items()
        ]

    def page_buttons(self) -> list[parts.Button]:
        names = [name for name in self.pages if PAGES[name].tab == self.page.tab]
        if len(names) == 1 or isinstance(self.child, PupilPage):
            return []
        return [self.page_button(name, t(f"desk.pages.{name}"), name == self.name) for name in names]

    def notices(self) -> list[Part]:
        if self.delivery:
            return [Notice(t("desk.delivered", name=self.delivery.file.name), [self.delivery], "good")]
        is_at_risk = self.school.host.devices.can_lose_work and self.school.needs_backup
        if is_at_risk and self.page.reminds_to_back_up and self.child is self.pages[self.name]:
            return [Notice(t("desk.unsaved.say"), [controls.primary(t("desk.unsaved.do"), self.back_up, "download")])]
        return []

    def top_scene(self) -> Scene:
        scene = super().top_scene()
        if self.news:
            scene = replace(scene, say=self.news, tone="good")
        if self.visited or self.is_projecting:
            return scene
        frame = AdultFrame(
            t("web.leader.title"), self.tab_buttons(), self.page_buttons(), self.notices(), self.page.is_projected
        )
        return replace(scene, title=scene.title or t(f"desk.pages.{self.name}"), adult=frame)

    def status(self) -> list[Chip]:
        room = self.room
        wording = self.school.host.identity.wording
        here = t(f"desk.screens.here.{wording}", n=len(room.present()), total=len(room.pupils))
        sent = t("room.question") if room.poll else activities.title(room.orders.activity)
        return [Chip(text=here, icon="person"), Chip(text=t("dashboard.sent", what=sent), icon="next")]

    def freeze_tool(self) -> Part:
        is_frozen = self.room.orders.frozen
        text = t("dashboard.frozen") if is_frozen else t("dashboard.freeze")
        return controls.tool(text, self.room.freeze, "pause", is_frozen)

    def frame(self) -> Frame:
        trouble = self.school.store.trouble
        warning = t("dashboard.not_saved", cause=trouble) if trouble else ""
        if self.visited:
            return Frame(warning=warning)
        if self.is_projecting:
            return Frame(tools=[controls.icon_tool(t("room.menu"), self.teach.go_back, "home")], warning=warning)
        label = t("desk.open_group", name=self.room.name)
        group = parts.Button(self.room.name, "person", "tool", do=partial(self.show, "groups"), label=label)
        undo = [] if self.locked or self.page.is_projected else undo_tool(self)
        if self.school.host.devices.are_live and self.page.shows_the_screens and self.child is self.pages[self.name]:
            return Frame(strip=self.status(), tools=[*undo, self.freeze_tool(), group], warning=warning)
        return Frame(tools=[*undo, group], warning=warning)
