"""A pupil's device: the class code, a name, then the lessons, the exercises and a seat."""

import hmac
from copy import deepcopy
from dataclasses import dataclass
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Frame, Scene
from workshop.classroom.records import CODE_LENGTH, Pupil
from workshop.classroom.room import Room
from workshop.game.setup import LONGEST_NAME
from workshop.screens import controls, home
from workshop.screens.classroom.poll import Ballot
from workshop.screens.classroom.seat import Seat
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import LANGUAGES, speaking, t
from workshop.teaching.progress import Progress


@dataclass
class RoomKeeper:
    room: Room
    pupil: Pupil

    def load(self, kind: str) -> Progress:
        return deepcopy(self.pupil.progress.get(kind, Progress()))

    def save(self, kind: str, progress: Progress) -> None:
        self.room.report(self.pupil, kind, progress)


class Device(Screen):
    def __init__(self, room: Room, device: str, code: str) -> None:
        """`code` is its language until it holds a name."""
        super().__init__()
        self.room, self.device, self.language = room, device, code
        self.given_code = ""
        self.wrong_codes = 0
        self.has_bot = False
        self.pupil: Pupil | None = None
        self.activity: Screen | None = None
        self.orders = 0  # how many of the leader's this screen has followed
        room.watchers.add(self)
        self.follow()

    @property
    def is_admitted(self) -> bool:
        return bool(self.pupil) or hmac.compare_digest(self.given_code.encode(), self.room.settings.code.encode())

    def notice(self) -> None:
        self.follow()
        super().notice()

    def follow(self) -> None:
        """Catch up with the room: who we are, where the leader has sent us, and any question to the class."""
        room, before = self.room, self.pupil
        self.pupil = room.holder(self.device)
        if self.pupil is not before:
            self.activity, self.orders = None, 0
            self.language = self.pupil.language if self.pupil else self.language
        with speaking(self.language):
            if self.pupil and self.orders != room.settings.orders:
                self.orders = room.settings.orders
                self.start(room.settings.activity)
            if self.pupil and room.settings.frozen:
                self.close_child()
            elif self.pupil and room.poll:
                if not (isinstance(self.child, Ballot) and self.child.poll is room.poll):
                    self.open(Ballot(room, room.poll, self.pupil))
            elif self.activity:
                self.open(self.activity)
            else:
                self.close_child()

    def switch_language(self, code: str) -> None:
        self.language = code
        if self.pupil:
            self.pupil.language = code
            self.room.keep_pupil(self.pupil)

    def try_code(self) -> None:
        self.given_code = "".join(self.fields.get("code", "").upper().split())[:20]
        if not self.is_admitted:
            self.wrong_codes += 1
            raise GameError(t("room.wrong_code"))

    def claim(self, name: str | None = None) -> None:
        self.room.claim(name or " ".join(self.fields.get("name", "").split()), self.device, self.language)

    def start(self, name: str) -> None:
        assert self.pupil
        table = self.room.table_of(self.pupil) if name == "table" else None
        player = home.Player(self.pupil.name, RoomKeeper(self.room, self.pupil))
        self.activity = Seat(table, table.seat_of(self.pupil)) if table else home.activity(name, player, self.start)
        self.open(self.activity) if self.activity else self.close_child()

    def scene(self) -> Scene:
        if self.pupil and self.room.settings.frozen:
            return Scene(t("room.frozen"), [parts.Poster(t("room.look_up"))])
        if self.pupil:
            table = controls.primary(t("room.my_table"), partial(self.start, "table"), "play")
            player = home.Player(self.pupil.name, RoomKeeper(self.room, self.pupil))
            return home.scene(player, self.start, first=table if self.room.table_of(self.pupil) else None)
        welcome = parts.Poster("Six qui prend")
        if not self.is_admitted:
            code = parts.Field(
                "code", t("room.code"), look="wide", do=self.try_code, longest=CODE_LENGTH * 2, eager=True
            )
            return Scene(t("room.enter_code"), [welcome], [code], buttons=[controls.next_button(self.try_code)])
        if not self.room.settings.listed:
            name = parts.Field(
                "name", t("room.first_name"), look="wide", do=self.claim, longest=LONGEST_NAME, eager=True
            )
            return Scene(t("room.type_name"), [welcome], [name], buttons=[controls.next_button(self.claim)])
        names = [
            parts.Button(
                p.name, do=None if p.device else partial(self.claim, p.name), confirm=t("room.i_am", name=p.name)
            )
            for p in self.room.pupils.values()
        ]
        return Scene(
            t("room.tap_name"), [parts.Group(names, "names")], buttons=[controls.confirm_button(t("room.your_name"))]
        )

    def language_tool(self, code: str) -> Part:
        with speaking(code):
            return controls.tool(t("words.language"), partial(self.switch_language, code), on=code == self.language)

    def frame(self) -> Frame:
        if self.pupil and self.room.settings.frozen:
            return Frame(title=self.pupil.name)
        if self.child is None:
            return Frame(title="Six qui prend", tools=[self.language_tool(code) for code in LANGUAGES])
        if isinstance(self.child, Ballot):
            return Frame()
        for_bot = self.child.for_a_bot() if self.has_bot and isinstance(self.child, Seat) else None
        return Frame(tools=[controls.icon_tool(t("room.menu"), partial(self.start, "menu"), "home")], for_bot=for_bot)
