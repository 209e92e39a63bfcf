"""The leader's screen: a row of tabs."""

from functools import partial

from sqp_widgets.scene import Frame
from workshop.classroom.room import Room
from workshop.screens import controls
from workshop.screens.classroom.seat import Seat
from workshop.screens.classroom.tabs.lead import LeadTab
from workshop.screens.classroom.tabs.pieces import Tab
from workshop.screens.classroom.tabs.projector import ProjectorTab
from workshop.screens.classroom.tabs.pupils import PupilsTab
from workshop.screens.classroom.tabs.results import ResultsTab
from workshop.screens.classroom.tabs.tables import TablesTab
from workshop.screens.screen import Screen
from workshop.support.locales import t


class Dashboard(Screen):
    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room = room
        self.tabs: dict[str, Tab] = {
            "pupils": PupilsTab(room),
            "tables": TablesTab(room),
            "lead": LeadTab(room, partial(self.show, "projector")),
            "results": ResultsTab(room),
            "projector": ProjectorTab(room),
        }
        self.show("pupils")
        room.watchers.add(self)
        room.for_leader.watchers.add(self)

    def show(self, name: str) -> None:
        self.tab = self.tabs[name]
        self.open(self.tab)

    def notice(self) -> None:
        if isinstance(self.tab.child, Seat) and self.tab.child.shared not in self.room.tables:
            self.tab.close_child()
        super().notice()

    def frame(self) -> Frame:
        if self.tab.child:
            return Frame(warning=self.room.trouble)
        tabs = [
            controls.tool(t(f"room.tabs.{name}"), partial(self.show, name), on=tab is self.tab)
            for name, tab in self.tabs.items()
        ]
        return Frame(title=t("room.dashboard"), tools=tabs, warning=self.room.trouble)
