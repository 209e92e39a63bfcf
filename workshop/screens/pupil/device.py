"""A pupil's device in a class: it also has a class code, the leader's orders, and a seat."""

import hmac
from dataclasses import replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Frame, Scene
from workshop.school.place import Place
from workshop.school.pupil import Pupil
from workshop.school.room import Room
from workshop.school.school import School
from workshop.school.seating import seat_together, table_for_device
from workshop.school.settings import CODE_LENGTH
from workshop.school.shared_table import SharedTable
from workshop.screens import controls
from workshop.screens.league import MyBot
from workshop.screens.play.seat import Seat, seat_at
from workshop.screens.pupil.ballots import Ballots
from workshop.screens.pupil.sent_series import is_done, open_series, questions_done
from workshop.screens.pupil.shell import PupilShell
from workshop.screens.pupil.turns import Handover
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.activity import SERIES, TABLE, Activity


class Device(PupilShell):
    def __init__(self, school: School, device: str, language: str) -> None:
        super().__init__(school, device, language)
        self.given_code = ""
        self.wrong_codes = 0
        self.ballots: Ballots | None = None
        self.follow()

    @property
    def room(self) -> Room:
        if self.pupil and self.pupil.group in self.school.rooms:
            return self.school.rooms[self.pupil.group]
        return self.school.current

    @property
    def is_admitted(self) -> bool:
        return bool(self.pupil) or hmac.compare_digest(self.given_code.encode(), self.school.settings.code.encode())

    def has_bot(self) -> bool:
        """A kernel of this pupil's has entered one, and is still connected."""
        return bool(self.pupils) and self.room.league.has_bot(self.pupils[0].id)

    def change_hands(self, holders: list[Pupil]) -> None:
        super().change_hands(holders)
        self.ballots = None
        if holders:  # the next child to pick it up need not type the code
            self.given_code = self.school.settings.code

    def door(self) -> Screen | None:
        return super().door() if self.is_admitted and self.school.host.identity.has_door else None

    def due(self) -> Screen | None:
        room = self.room
        room.watchers.add(self)
        if not self.pupil:
            return super().due() if self.is_admitted else None
        if room.orders.frozen:
            return None
        poll = None if room.poll and self.pupil.id in room.poll.excused else room.poll
        if poll and not (self.ballots and self.ballots.poll is poll):
            self.ballots = Ballots(room, poll, self.pupils)
            self.panel = None
        if isinstance(self.activity_screen, Seat):
            self.change_tables(self.activity_screen)
        if self.panel:
            return self.panel
        if poll:
            return self.ballots
        return self.activity_screen or self.my_bot(self.pupils[0])

    def my_bot(self, pupil: Pupil) -> Screen | None:
        """It takes the place of the home screen."""
        if not self.has_bot():
            return None
        if isinstance(self.child, MyBot) and self.child.pupil_id == pupil.id:
            return self.child
        return MyBot(self.room.league, pupil.id)

    def my_table(self) -> SharedTable | None:
        return table_for_device(self.room.tables, self.pupils)

    def sit_at(self, table: SharedTable, sheets_read: int = -1) -> Seat:
        """A device that serves two tables hears of both, and hides each hand until its owner has it."""
        tables = [served for served in self.room.tables if any(map(served.has, self.pupils))]
        for served in tables:
            served.watchers.add(self)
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
            self.activity_screen = None
        elif table is not seat.shared and not (seat.table.playback or seat.is_awaited):
            self.activity_screen = self.sit_at(table)

    def screen_at(self, place: Place, pupil: Pupil) -> Screen | None:
        if place.activity == TABLE and (table := self.my_table()):
            return self.sit_at(table, place.sheets_read)
        if place.activity == SERIES and self.room.series:
            return open_series(self.room.series, self.pupils, place.page)
        if place.activity.kind == "experiment":  # thousands of rounds would hold up the whole class
            return None
        return super().screen_at(place, pupil)

    def bookmark(self, place: Place) -> Place:
        if isinstance(self.activity_screen, Seat):
            return replace(place, sheets_read=self.activity_screen.sheets_read)
        if place.activity == SERIES and self.activity_screen:
            return replace(place, page=questions_done(self.activity_screen))
        return super().bookmark(place)

    def act(self, action: object) -> None:
        super().act(action)
        if self.pupil:
            self.room.note_use()
        if isinstance(self.activity_screen, Seat):
            self.notice()

    def enter(self, pupil: Pupil) -> None:
        super().enter(pupil)
        seat_together(self.room.tables, self.pupils)

    def start(self, activity: Activity) -> None:
        if self.pupil:
            self.room.send([self.pupil], activity)

    def try_code(self) -> None:
        self.given_code = "".join(self.fields.get("code", "").upper().split())[:20]
        if not self.is_admitted:
            self.wrong_codes += 1
            raise GameError(t("room.wrong_code"))
        self.follow()

    def scene(self) -> Scene:
        if not self.pupil and not self.school.host.identity.has_door:
            return Scene(t("room.remote.refused.pupil"), [parts.Poster("Six qui prend")])
        if not self.pupil:
            code = parts.Field("code", t("room.code"), "", "wide", self.try_code, CODE_LENGTH * 2, eager=True)
            onward = controls.next_button(self.try_code)
            return Scene(t("room.enter_code"), [parts.Poster("Six qui prend")], [code], buttons=[onward])
        if self.room.orders.frozen:
            return Scene(t("room.frozen"), [parts.Poster(t("room.look_up"))])
        return self.class_home()

    def class_home(self) -> Scene:
        """The home screen, with a way back to the table and to the teacher's series."""
        room = self.room
        main_button: Part | None = None
        buttons: list[Part] = []
        if table := self.my_table():
            back = partial(self.start, TABLE)
            if room.orders.activity == TABLE:
                main_button = controls.primary(t("room.my_table"), back, "play")
            elif not table.game.over:
                buttons.append(controls.button(t("room.my_table"), back, "play"))
        if room.series and not is_done(room.series, self.pupils):
            back = partial(self.start, SERIES)
            if room.orders.activity == SERIES:
                main_button = controls.primary(t("room.series.open"), back, "play")
            else:
                buttons.append(controls.button(t("room.series.open"), back, "play"))
        scene = self.home(buttons, main_button)
        if room.is_playing and not table:
            return replace(scene, say=t("room.no_seat_yet"))
        return scene

    def frame(self) -> Frame:
        if self.pupil and self.room.orders.frozen:
            return Frame(title=t("room.pair", names=self.pupils))
        frame = super().frame()
        link = self.room.league.link_of(self.pupils[0].id) if self.pupils else None
        return replace(frame, warning=link.complaint() or frame.warning) if link else frame
