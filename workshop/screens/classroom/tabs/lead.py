"""Orders to every screen."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action
from sqp_widgets.scene import Scene
from workshop.classroom.room import Room
from workshop.screens import controls, home
from workshop.screens.classroom.tabs.pieces import Tab
from workshop.support.locales import t
from workshop.teaching.levels import RECIPES


class LeadTab(Tab):
    def __init__(self, room: Room, project: Action) -> None:
        super().__init__(room)
        self.project = project

    def ask(self, kind: str) -> None:
        self.room.ask(kind)
        self.project()

    def scene(self) -> Scene:
        room = self.room
        asks = [controls.button(t(f"words.topics.{kind}"), partial(self.ask, kind)) for kind in RECIPES]
        orders = [
            controls.button(t("room.freeze"), room.freeze, "pause", room.settings.frozen),
            controls.button(t("room.all_to_menu"), partial(room.send, "menu"), "home"),
            controls.button(t("room.all_to_tables"), partial(room.send, "table") if room.tables else None, "play"),
        ]
        return Scene(
            t("room.lead"),
            [*home.menu(room.send), parts.Group(asks, "box", t("room.ask"))],
            [parts.Group(orders, "column")],
        )
