"""Seating the class, and looking in on a table."""

from dataclasses import replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.game.setup import VARIANTS
from workshop.school.pupil import Pupil
from workshop.school.room import Room
from workshop.school.seating import WAYS, arrange, vacancies
from workshop.school.settings import Desk
from workshop.screens import controls
from workshop.screens.leader.live import TableTab
from workshop.screens.leader.pieces import Leader, cancel, some
from workshop.screens.play.options import GameOptions
from workshop.screens.screen import Screen
from workshop.support.locales import t


class Latecomer(Screen):
    def __init__(self, room: Room, pupil: Pupil, leave: Action) -> None:
        super().__init__()
        self.room, self.pupil, self.leave = room, pupil, leave

    def sit(self, number: int, seat: int | None) -> None:
        self.room.seat(self.pupil, next(table for table in self.room.tables if table.number == number), seat)
        self.leave()

    def scene(self) -> Scene:
        mates = self.room.devices.mates(self.pupil)
        ways: dict[str, list[Part]] = {"bot": [], "next_round": [], "pair": []}
        for table, seat in vacancies(self.room.tables, len(mates)) if self.pupil in self.room.unseated() else ():
            way = "next_round" if seat is None else "bot" if table.is_bot(seat) else "pair"
            text = t("dashboard.late.table", n=table.number)
            if seat is not None and table.seats[seat]:
                text = t("dashboard.late.beside", n=table.number, name=table.seats[seat][0])
            ways[way].append(controls.button(text, partial(self.sit, table.number, seat)))
        boxes = [parts.Group(found, "box", t(f"dashboard.late.{way}")) for way, found in ways.items() if found]
        say = t("dashboard.late.say" if boxes else "dashboard.late.none", name=some(mates))
        return Scene(say, [parts.Group(boxes, "column scrolls")], buttons=[cancel(self.leave)])


class TablesTab(TableTab):
    leads = True

    def __init__(self, leader: Leader, desk: Desk) -> None:
        super().__init__(leader)
        self.options, self.with_leader = GameOptions(), desk.with_leader
        if desk.options.keys() == vars(self.options).keys():
            self.options = replace(self.options, **desk.options)

    def keep_typing(self) -> None:
        self.options.keep_typing(self.fields)

    def toggle_leader(self) -> None:
        self.with_leader = not self.with_leader

    def deal(self, way: str) -> None:
        options = {"variant": "junior", "count": self.options.count}
        chosen = options if self.options.variant == "junior" else self.options.arguments()
        devices = {pupil.device: list(self.room.devices.mates(pupil)) for pupil in self.room.present()}
        if tables := arrange(list(devices.values()), way, self.with_leader, chosen):
            self.room.replace_tables(tables)

    def seat(self, way: str) -> None:
        if all(table.game.over for table in self.room.tables):
            self.deal(way)
        else:
            self.ask_first(t("dashboard.games_running"), t("dashboard.reseat"), partial(self.deal, way))

    def find_seat(self, pupil: Pupil) -> None:
        self.open(Latecomer(self.room, pupil, self.close_child))

    def scene(self) -> Scene:
        room, present = self.room, len(self.room.present())
        ways = [
            controls.button(t(f"dashboard.ways.{way}"), partial(self.seat, way) if present else None, "play")
            for way in WAYS
        ]
        leader = controls.button(t("dashboard.i_play"), self.toggle_leader, on=self.with_leader)
        late = [controls.button(pupil.name, partial(self.find_seat, pupil), "plus") for pupil in room.unseated()]
        return Scene(
            t("dashboard.how_to_seat", n=present) if present else t("dashboard.nobody_yet"),
            [
                *self.options.boxes([*VARIANTS, "junior"]),
                parts.Group([*self.options.hand_field(), leader], "box"),
                *self.table_tiles(),
            ],
            [
                parts.Group(ways, "column", t("dashboard.seat_the_class")),
                *([parts.Group(late, "scrolls", t("dashboard.states.unseated"))] if late else []),
            ],
        )
