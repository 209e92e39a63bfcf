"""A pupil's device in a class: it also has a class code, the leader's orders, and a seat."""

import hmac
from dataclasses import replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.scene import Frame, Scene
from workshop.school.pupil import Place, Pupil
from workshop.school.room import Room
from workshop.school.school import School
from workshop.school.seating import seat_together, table_for_device
from workshop.school.settings import CODE_LENGTH
from workshop.school.shared_table import SharedTable
from workshop.screens import controls
from workshop.screens.league import MyBot
from workshop.screens.play.seat import Seat, seat_at
from workshop.screens.pupil.ballots import Ballots
from workshop.screens.pupil.shell import PupilShell
from workshop.screens.pupil.turns import Handover
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t


class Device(PupilShell):
    def __init__(self, school: School, device: str, code: str) -> None:
        super().__init__(school, device, code)
        self.given_code, self.wrong_codes = "", 0
        self.ballots: Ballots | None = None
        self.follow()

    @property
    def room(self) -> Room:
        return (self.pupil and self.school.rooms.get(self.pupil.group)) or self.school.current

    @property
    def is_admitted(self) -> bool:
        return bool(self.pupil) or hmac.compare_digest(self.given_code.encode(), self.school.settings.code.encode())

    def has_bot(self) -> bool:
        """A kernel of this pupil's has entered one, and is still connected."""
        return bool(self.pupils) and self.room.league.has_bot(self.pupils[0].id)

    def change_hands(self, holders: list[Pupil]) -> None:
        super().change_hands(holders)
        self.ballots, self.given_code = None, self.school.settings.code if holders else self.given_code

    def door(self) -> Screen | None:
        return super().door() if self.is_admitted and not self.school.host.on_hub else None

    def due(self) -> Screen | None:
        room = self.room
        room.watchers.add(self)
        if not self.pupil:
            return super().due() if self.is_admitted else None
        if room.orders.frozen:
            return None
        poll = None if room.poll and self.pupil.id in room.poll.excused else room.poll
        if poll and not (self.ballots and self.ballots.poll is poll):
            self.ballots, self.panel = Ballots(room, poll, self.pupils), None
        if isinstance(self.activity, Seat):
            self.change_tables(self.activity)
        return self.panel or (self.ballots if poll else self.activity or self.my_bot(self.pupils[0]))

    def my_bot(self, pupil: Pupil) -> Screen | None:
        """It takes the place of the home screen."""
        if not self.has_bot():
            return None
        shown = self.child
        return shown if isinstance(shown, MyBot) and shown.pupil_id == pupil.id else MyBot(self.room.league, pupil.id)

    def my_table(self) -> SharedTable | None:
        return table_for_device(self.room.tables, self.pupils)

    def sit_at(self, table: SharedTable, sheets_read: int = -1) -> Seat:
        """A device that serves two tables hears of both, and hides each hand until its owner has it."""
        tables = [one for one in self.room.tables if any(map(one.has, self.pupils))]
        for one in tables:
            one.watchers.add(self)
        if len(tables) > 1:
            self.panel = Handover(list(filter(table.has, self.pupils)), self.uncover)
        seat = seat_at(table, self.pupils, sheets_read=sheets_read, has_bot=self.has_bot)
        self.room.league.watchers.add(seat)
        return seat

    def uncover(self) -> None:
        self.panel = None
        self.follow()

    def change_tables(self, seat: Seat) -> None:
        if (table := self.my_table()) is None:
            self.activity = None
        elif table is not seat.shared and not (seat.table.playback or seat.is_awaited):
            self.activity = self.sit_at(table)

    def activity_at(self, place: Place, pupil: Pupil) -> Screen | None:
        if place.activity == "table" and (table := self.my_table()):
            return self.sit_at(table, place.page)
        return None if place.activity.startswith("experiment") else super().activity_at(place, pupil)

    def page(self, place: Place) -> int:
        return self.activity.sheets_read if isinstance(self.activity, Seat) else super().page(place)

    def act(self, action: object) -> None:
        super().act(action)
        if self.pupil:
            self.room.note_use()
        if isinstance(self.activity, Seat):
            self.notice()

    def enter(self, pupil: Pupil) -> None:
        super().enter(pupil)
        seat_together(self.room.tables, self.pupils)

    def start(self, activity: str) -> None:
        self.room.send(list(filter(None, [self.pupil])), activity)

    def try_code(self) -> None:
        self.given_code = "".join(self.fields.get("code", "").upper().split())[:20]
        if not self.is_admitted:
            self.wrong_codes += 1
            raise GameError(t("room.wrong_code"))
        self.follow()

    def scene(self) -> Scene:
        if not self.pupil and self.school.host.on_hub:
            return Scene(t("room.remote.refused.pupil"), [parts.Poster("Six qui prend")])
        if not self.pupil:
            code = parts.Field("code", t("room.code"), "", "wide", self.try_code, CODE_LENGTH * 2, eager=True)
            onward = controls.next_button(self.try_code)
            return Scene(t("room.enter_code"), [parts.Poster("Six qui prend")], [code], buttons=[onward])
        if self.room.orders.frozen:
            return Scene(t("room.frozen"), [parts.Poster(t("room.look_up"))])
        table, back = self.my_table(), controls.primary(t("room.my_table"), partial(self.start, "table"), "play")
        if table and self.room.orders.activity == "table":
            return self.home(first=back)
        scene = self.home([replace(back, look=None)] if table and not table.game.over else [])
        return replace(scene, say=t("room.no_seat_yet")) if self.room.is_playing else scene

    def frame(self) -> Frame:
        if self.pupil and self.room.orders.frozen:
            return Frame(title=t("room.pair", names=self.pupils))
        return super().frame()
