"""The leader's screen: a row of tabs, above what the class is doing."""

from collections.abc import Sequence
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Tabs
from sqp_widgets.scene import Chip, Frame
from workshop.school.records import Desk, Pupil
from workshop.school.room import Room
from workshop.school.school import School
from workshop.screens import controls
from workshop.screens.leader.activities import ActivitiesTab
from workshop.screens.leader.code import CodeBoard
from workshop.screens.leader.groups import GroupsTab
from workshop.screens.leader.pieces import TableTab, activity_name
from workshop.screens.leader.projector import ProjectorTab
from workshop.screens.leader.pupils import PupilsTab
from workshop.screens.leader.results import ResultsTab
from workshop.screens.leader.tables import TablesTab
from workshop.screens.league import LeagueBoard
from workshop.screens.play.seat import Seat
from workshop.screens.pupil.door import by_name
from workshop.screens.screen import Screen
from workshop.support.locales import t

PROJECTED = ("league", "projector")


class Dashboard(Screen):
    def __init__(self, school: School, groups: Sequence[str] | None = None, key: str = "", like: str = "") -> None:
        """A Hub's leader may be held to some `groups`. What shows is stored under `key`, and starts `like` another."""
        super().__init__()
        self.school, self.groups, self.key = school, groups, key
        self.stored = school.desks.get(key) or school.desks.get(like, Desk())
        self.group, self.name, self.changes = self.stored.group, "pupils", 0
        self.upload: object = None  # the fields of the action under way, which may hold a file
        self.lay_out(self.room_due(), self.stored)
        school.watchers.add(self)
        if key:
            school.keep_desk(key, self.stored)

    def rooms(self) -> list[Room]:
        school = self.school
        if self.groups is not None:
            return list(map(school.hub_room, self.groups))
        return [room for room in school.rooms.values() if room.pupils or school.address] or [school.current]

    def room_due(self) -> Room:
        if self.school.address:
            return self.school.current
        return next((room for room in self.rooms() if room.id == self.group), self.rooms()[0])

    def lay_out(self, room: Room, desk: Desk) -> None:
        self.room, self.group, self.chosen = room, room.id, list[Pupil]()
        self.tables = TablesTab(self, desk)
        self.tabs: dict[str, Screen] = {
            "groups": GroupsTab(self),
            "pupils": PupilsTab(self),
            "activities": ActivitiesTab(self),
            "tables": self.tables,
            "results": ResultsTab(self),
            "code": CodeBoard(lambda: by_name(room.pupils.values())),
            "league": LeagueBoard(room.league, partial(room.send, "menu")),
            "projector": ProjectorTab(self),
        }
        self.show(desk.tab if desk.tab in self.tabs else "pupils")
        if isinstance(self.child, TableTab) and any(table.number == desk.table for table in room.tables):
            self.child.visit(desk.table)
        self.changes += 1
        room.watchers.add(self)
        room.for_leader.watchers.add(self)

    def show(self, name: str) -> None:
        self.name = name
        self.open(self.tabs[name])
        self.tabs[name].close_child()

    def switch(self, room: Room) -> None:
        self.group, self.name = room.id, "pupils"
        if self.school.address:
            self.school.switch(room)
        self.show("pupils")
        self.notice()

    @property
    def visited(self) -> Seat | None:
        inner = self.child and self.child.child
        return inner if isinstance(inner, Seat) else None

    def lists_over(self, pupils: int) -> bool:
        """Whether it is costly to draw."""
        return len(self.room.pupils) > pupils and not self.visited and self.name != "league"

    def desk(self) -> Desk:
        table = self.visited.shared.number if self.visited else 0
        return Desk(self.name, self.group, table, dict(vars(self.tables.options)), self.tables.with_leader)

    def decision(self) -> str:
        """A refusal that a full disk caused goes with it."""
        return f"{self.changes}{'!' * bool(self.school.store.trouble)}"

    def notice(self) -> None:
        if self.child and self.visited and self.visited.shared not in self.room_due().tables:
            self.child.close_child()
        if self.room_due() is not self.room:
            self.lay_out(self.room_due(), self.desk())
        self.chosen[:] = [pupil for pupil in self.chosen if pupil.id in self.room.pupils]
        super().notice()

    def act(self, action: object) -> None:
        self.upload = action.get("fields") if isinstance(action, dict) else None
        super().act(action)
        self.upload = None
        if self.key and self.desk() != self.stored:
            self.stored = self.desk()
            self.school.keep_desk(self.key, self.stored)

    def status(self) -> list[Chip]:
        room = self.room
        here = t("dashboard.here", n=len(room.present()), total=len(room.pupils))
        sent = t("dashboard.sent", what=t("room.question") if room.poll else activity_name(room.group.activity))
        return [Chip(text=here, icon="person"), Chip(text=sent, icon="next")]

    def frame(self) -> Frame:
        trouble = self.school.store.trouble and t("dashboard.not_saved", cause=self.school.store.trouble)
        if self.visited:
            return Frame(warning=trouble)
        tabs = [
            parts.Button(
                {"groups": self.room.name, "league": t("league.title")}.get(name) or t(f"dashboard.tabs.{name}"),
                "person" if name == "groups" else None,
                name,
                do=partial(self.show, name),
                on=name == self.name,
                repeats=True,
            )
            for name in self.tabs
        ]
        if self.name in PROJECTED:
            return Frame(title=t("room.dashboard"), tools=[Tabs(tabs)], warning=trouble)
        frozen = self.room.group.frozen
        freeze = controls.tool(
            t("dashboard.frozen" if frozen else "dashboard.freeze"), self.room.freeze, "pause", frozen
        )
        return Frame(title=t("room.dashboard"), strip=self.status(), tools=[Tabs(tabs), freeze], warning=trouble)
