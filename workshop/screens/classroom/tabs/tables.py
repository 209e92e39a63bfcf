"""Seating the class, and looking in on a table."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.classroom.room import Room
from workshop.classroom.seating import WAYS, arrange
from workshop.game.setup import VARIANTS
from workshop.screens import controls
from workshop.screens.classroom.seat import Seat
from workshop.screens.classroom.tabs.pieces import Tab, table_buttons
from workshop.screens.play.options import GameOptions
from workshop.support.locales import t


class TablesTab(Tab):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.options, self.with_leader = GameOptions(), False

    def keep_typing(self) -> None:
        self.options.keep_typing(self.fields)

    def toggle_leader(self) -> None:
        self.with_leader = not self.with_leader

    def seat(self, way: str) -> None:
        self.room.replace_tables(arrange(self.room, way, self.with_leader, self.options.arguments()))

    def visit(self, number: int) -> None:
        table = self.room.tables[number - 1]
        self.open(Seat(table, table.open_seat, self.close_child, leads=True))

    def scene(self) -> Scene:
        running = any(not table.game.over for table in self.room.tables)
        confirm = t("room.reseat") if running else None
        ways = [
            parts.Button(t(f"room.ways.{way}"), "play", do=partial(self.seat, way), confirm=confirm) for way in WAYS
        ]
        leader = controls.button(t("room.i_play"), self.toggle_leader, on=self.with_leader)
        tables = table_buttons(self.room, self.visit)
        return Scene(
            t("room.how_to_seat"),
            [
                *self.options.boxes(VARIANTS),
                parts.Group([*self.options.hand_field(), leader], "box"),
                *([parts.Group(tables, "names box", t("room.tabs.tables"))] if tables else []),
            ],
            [parts.Group(ways, "column", t("room.seat_the_class"))],
            buttons=[controls.confirm_button(t("room.games_running"))] if running else [],
        )
