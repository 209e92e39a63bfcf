"""The leader's screen, in every host: a row of tabs, for what the host can do."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.scene import AdultFrame, Chip, Frame, Scene
from workshop.school.pupil import Pupil
from workshop.school.room import Room
from workshop.school.school import School
from workshop.school.settings import Desk
from workshop.screens import controls
from workshop.screens.leader.activities import ActivitiesTab
from workshop.screens.leader.data import DataTab
from workshop.screens.leader.groups import GroupsTab
from workshop.screens.leader.live import TableTab
from workshop.screens.leader.lock import Lock
from workshop.screens.leader.projector import ProjectorTab
from workshop.screens.leader.pupils import PupilsTab
from workshop.screens.leader.results import ResultsTab
from workshop.screens.leader.tables import TablesTab
from workshop.screens.leader.teach import TeachTab
from workshop.screens.league import LeagueBoard
from workshop.screens.play.seat import Seat
from workshop.screens.pupil import activities
from workshop.screens.screen import Screen
from workshop.support.locales import t

PRIVATE = ("groups", "pupils", "results", "data")
WITH_THE_CLASS = ("pupils", "activities", "tables")  # these show what the screens are doing


class Dashboard(Screen):
    def __init__(self, school: School, groups: Sequence[str] | None = None, key: str = "", like: str = "") -> None:
        """A Hub's leader may be held to some `groups`. What shows is stored under `key`, and starts `like` another."""
        super().__init__()
        self.school, self.groups, self.key = school, groups, key
        self.stored = school.desks.get(key) or school.desks.get(like, Desk())
        self.group, self.name, self.changes, self.news = self.stored.group, "pupils", 0, ""
        self.locked = not school.host.shared  # a shared school's leader came by a secret link, or a login
        self.lay_out(self.room_due(), self.stored)
        school.watchers.add(self)
        school.store.watchers.add(self)
        if key:
            school.keep_desk(key, self.stored)

    def rooms(self) -> list[Room]:
        school = self.school
        if self.groups is not None:
            return list(map(school.hub_room, self.groups))
        return [room for room in school.rooms.values() if room.pupils or not school.host.on_hub] or [school.current]

    def room_due(self) -> Room:
        if not self.school.host.on_hub:
            return self.school.current
        return next((room for room in self.rooms() if room.id == self.group), self.rooms()[0])

    def lay_out(self, room: Room, desk: Desk) -> None:
        self.room, self.group, self.chosen = room, room.id, list[Pupil]()
        self.teach, self.tables = TeachTab(self), TablesTab(self, desk)
        tabs: dict[str, Screen] = {
            "groups": GroupsTab(self),
            "teach": self.teach,
            "pupils": PupilsTab(self),
            "activities": ActivitiesTab(self),
            "tables": self.tables,
            "results": ResultsTab(self),
            "data": DataTab(self),
            "league": LeagueBoard(room.league, partial(room.send_all, "menu")),
            "projector": ProjectorTab(self),
        }
        self.tabs = {name: tab for name, tab in tabs.items() if self.school.host.shared or name in ("teach", *PRIVATE)}
        self.show(desk.tab if desk.tab in self.tabs else "pupils")
        if isinstance(self.child, TableTab) and any(table.number == desk.table for table in room.tables):
            self.child.visit(desk.table)
        self.changes += 1

    def show(self, name: str) -> None:
        self.name = name
        self.tabs[name].close_child()
        self.open(Lock(self.school, self.unlock) if self.locked and name in PRIVATE else self.tabs[name])

    def unlock(self) -> None:
        self.locked = False
        self.show(self.name)

    def switch(self, room: Room) -> None:
        self.group, self.name = room.id, "pupils"
        if not self.school.host.on_hub:
            self.school.switch(room.id)
        self.show("pupils")
        self.notice()

    def tell(self, news: str) -> None:
        """Until the next action."""
        self.news = news

    def keep_typing(self) -> None:
        self.news = ""

    def top_scene(self) -> Scene:
        scene = super().top_scene()
        if self.news:
            scene = replace(scene, say=self.news, tone="good")
        if self.visited or (self.child is self.teach and self.teach.child and self.teach.place):
            return scene
        tabs = list(map(self.tab, self.tabs))
        frame = AdultFrame(t("web.leader.title"), tabs, projected=self.name in ("league", "projector"))
        return replace(scene, title=scene.title or self.tab(self.name).text, adult=frame)

    @property
    def visited(self) -> Seat | None:
        inner = self.child and self.child.child
        return inner if isinstance(inner, Seat) else None

    def lists_over(self, pupils: int) -> bool:
        """Whether it is costly to draw."""
        return self.name == "results" or (
            len(self.room.pupils) > pupils and self.name in WITH_THE_CLASS and not self.visited
        )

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
        self.chosen[:] = [p for p in self.chosen if p.group == self.room.id and self.school.roll.has(p)]
        super().notice()

    def act(self, action: object) -> None:
        super().act(action)
        if self.key and self.desk() != self.stored:
            self.stored = self.desk()
            self.school.keep_desk(self.key, self.stored)

    def status(self) -> list[Chip]:
        room = self.room
        here = t("dashboard.here", n=len(room.present()), total=len(room.pupils))
        sent = t("dashboard.sent", what=t("room.question") if room.poll else activities.title(room.orders.activity))
        return [Chip(text=here, icon="person"), Chip(text=sent, icon="next")]

    def tab(self, name: str) -> parts.Button:
        text, icon = (self.room.name, "person") if name == "groups" else (t(f"dashboard.tabs.{name}"), None)
        return parts.Button(text, icon, name, do=partial(self.show, name), on=name == self.name, repeats=True)

    def frame(self) -> Frame:
        trouble = self.school.store.trouble and t("dashboard.not_saved", cause=self.school.store.trouble)
        if self.visited:
            return Frame(warning=trouble)
        if self.child is self.teach and self.teach.child and self.teach.place:
            back = controls.icon_tool(t("room.menu"), partial(self.teach.go, self.teach.above), "home")
            return Frame(tools=[back], warning=trouble)
        frame = Frame(warning=trouble)
        if not (self.school.host.shared and self.name in WITH_THE_CLASS):
            return frame
        frozen = self.room.orders.frozen
        freeze = controls.tool(
            t("dashboard.frozen" if frozen else "dashboard.freeze"), self.room.freeze, "pause", frozen
        )
        return replace(frame, strip=self.status(), tools=[*frame.tools, freeze])
