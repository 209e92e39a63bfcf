"""Seating the class, and looking in on a table."""

from dataclasses import replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Checkbox, Section
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.school.pupil import Pupil
from workshop.school.room import Room
from workshop.school.seating import WAYS, arrange, vacancies
from workshop.school.settings import Desk
from workshop.school.shared_table import SharedTable
from workshop.screens import controls
from workshop.screens.leader.live import TableTab
from workshop.screens.leader.pieces import Leader, cancel, some
from workshop.screens.play.options import GameOptions
from workshop.screens.screen import Screen
from workshop.support.locales import t


def way_in(table: SharedTable, seat: int | None) -> str:
    if seat is None:
        return "next_round"
    return "bot" if table.is_bot(seat) else "pair"


class Latecomer(Screen):
    def __init__(self, room: Room, pupil: Pupil, leave: Action) -> None:
        super().__init__()
        self.room = room
        self.pupil = pupil
        self.leave = leave

    def sit(self, number: int, seat: int | None) -> None:
        table = next(table for table in self.room.tables if table.number == number)
        self.room.seat(self.pupil, table, seat)
        self.leave()

    def seat_button(self, table: SharedTable, seat: int | None) -> Part:
        if seat is not None and table.seats[seat]:
            text = t("dashboard.late.beside", n=table.number, name=table.seats[seat][0])
        else:
            text = t("dashboard.late.table", n=table.number)
        return controls.button(text, partial(self.sit, table.number, seat))

    def scene(self) -> Scene:
        mates = self.room.devices.mates(self.pupil)
        buttons: dict[str, list[Part]] = {"bot": [], "next_round": [], "pair": []}
        if self.pupil in self.room.unseated():
            for table, seat in vacancies(self.room.tables, len(mates)):
                buttons[way_in(table, seat)].append(self.seat_button(table, seat))
        sections = [
            Section(t(f"dashboard.late.{way}"), [parts.Group(seats)], look="panel")
            for way, seats in buttons.items()
            if seats
        ]
        say = t("dashboard.late.say" if sections else "dashboard.late.none", name=some(mates))
        return Scene(say, sections, buttons=[cancel(self.leave)], title=t("dashboard.find_seat"))


class TablesTab(TableTab):
    leads = True

    def __init__(self, leader: Leader) -> None:
        super().__init__(leader)
        self.options = GameOptions()
        self.with_leader = False

    def restore(self, desk: Desk) -> None:
        """The choices that were made for the next game."""
        self.with_leader = desk.with_leader
        if desk.options.keys() == vars(self.options).keys():
            self.options = replace(self.options, **desk.options)

    def save_typing(self) -> None:
        self.options.save_typing(self.fields)

    def toggle_leader(self) -> None:
        self.with_leader = not self.with_leader

    def deal(self, way: str) -> None:
        by_device = {pupil.presence.device: list(self.room.devices.mates(pupil)) for pupil in self.room.present()}
        if tables := arrange(list(by_device.values()), way, self.with_leader, self.options.arguments()):
            self.room.replace_tables(tables)

    def seat(self, way: str) -> None:
        if all(table.game.over for table in self.room.tables):
            self.deal(way)
        else:
            self.ask_first(t("dashboard.games_running"), t("dashboard.reseat"), partial(self.deal, way))

    def find_seat(self, pupil: Pupil) -> None:
        self.open(Latecomer(self.room, pupil, self.close_child))

    def new_game(self) -> Part:
        ways = []
        for way in WAYS:
            seat = partial(self.seat, way) if self.room.present() else None
            ways.append(controls.button(t(f"dashboard.ways.{way}"), seat, "play"))
        leader = Checkbox(t("dashboard.i_play"), do=self.toggle_leader, on=self.with_leader)
        items = [
            *self.options.boxes(),
            parts.Group([*self.options.hand_field(), leader], "spaced"),
            parts.Group(ways, "", t("dashboard.seat_the_class")),
        ]
        return Section(t("desk.tables.new_game"), items, look="panel options")

    def scene(self) -> Scene:
        main = []
        if tiles := self.table_tiles():
            main.append(Section(t("desk.tables.dealt"), tiles, t("desk.tables.visit")))
        if unseated := self.room.unseated():
            buttons = [controls.button(pupil.name, partial(self.find_seat, pupil), "plus") for pupil in unseated]
            main.append(Section(t("dashboard.states.unseated"), [parts.Group(buttons)]))
        present = len(self.room.present())
        say = t("dashboard.how_to_seat", n=present) if present else t("dashboard.nobody_yet")
        return Scene(say, [*main, self.new_game()])
