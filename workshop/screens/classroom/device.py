"""A pupil's device: the class code, a name, then the lessons, the exercises and a seat."""

import hmac
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from workshop.api import lesson
from workshop.classroom.room import CODE_LENGTH, Pupil, Room
from workshop.game.drawing import Part
from workshop.game.setup import LONGEST_NAME
from workshop.screens import parts
from workshop.screens.classroom.poll import Ballot
from workshop.screens.classroom.seat import Seat
from workshop.screens.learn.practice import Practice
from workshop.screens.screen import Scene, Screen
from workshop.support.errors import GameError
from workshop.support.locales import LANGUAGES, speaking, t
from workshop.teaching.lessons import SCRIPTS
from workshop.teaching.levels import RECIPES
from workshop.teaching.progress import Progress

LESSONS = ("cards", *SCRIPTS)


def activities(do: Callable[[str], None]) -> list[Part]:
    """A button for each lesson and each exercise; `do` is given its name."""
    return [
        parts.group(
            [parts.button(t(f"words.topics.{n}"), partial(do, f"{kind}:{n}")) for n in names], "box", t(f"room.{kind}s")
        )
        for kind, names in (("lesson", LESSONS), ("exercise", RECIPES))
    ]


class Keeper:
    """A pupil's progress, kept by the room."""

    def __init__(self, room: Room, pupil: Pupil) -> None:
        self.room, self.pupil = room, pupil

    def load(self, kind: str) -> Progress:
        return Progress.checked(self.pupil.progress[kind]) if kind in self.pupil.progress else Progress()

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
        self.sendings = 0  # the leader's last order that this screen has followed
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
            self.activity, self.sendings = None, 0
            self.language = self.pupil.language if self.pupil else self.language
        with speaking(self.language):
            if self.pupil and self.sendings != room.settings.sendings:
                self.sendings = room.settings.sendings
                self.start(room.settings.sent)
            if self.pupil and room.poll:
                if not (isinstance(self.child, Ballot) and self.child.poll is room.poll):
                    self.open(Ballot(room, room.poll, self.pupil.name))
            elif self.activity:
                self.open(self.activity)
            else:
                self.close_child()

    # Actions

    def switch_language(self, code: str) -> None:
        self.language = code
        if self.pupil:
            self.pupil.language = code
            self.room.keep_pupil(self.pupil)

    def try_code(self, typed: str | None = None) -> None:
        self.given_code = "".join((self.fields.get("code", "") if typed is None else typed).upper().split())[:20]
        if not self.is_admitted:
            self.wrong_codes += 1
            raise GameError(t("room.wrong_code"))

    def claim(self, name: str | None = None) -> None:
        self.room.claim(name or " ".join(self.fields.get("name", "").split()), self.device, self.language)

    def start(self, activity: str) -> None:
        assert self.pupil
        kind, _, name = activity.partition(":")
        table = self.room.table_of(self.pupil.name)
        self.activity = None
        if kind == "lesson":
            self.activity = lesson(name)
        elif kind == "exercise":
            self.activity = Practice(name, Keeper(self.room, self.pupil))
        elif kind == "table" and table:
            self.activity = Seat(table, table.seat_of(self.pupil.name))
        self.open(self.activity) if self.activity else self.close_child()

    # Scenes

    def scene(self) -> Scene:
        if self.pupil:
            seated = self.room.table_of(self.pupil.name)
            table = [parts.primary(t("room.my_table"), partial(self.start, "table"), "play")] if seated else []
            hello = parts.poster(t("room.hello", name=self.pupil.name))
            return Scene(t("room.choose"), [*activities(self.start), hello], buttons=table)
        welcome = parts.poster("Six qui prend")
        if not self.is_admitted:
            code = parts.field(
                "code", t("room.code"), look="wide", eager=True, longest=CODE_LENGTH * 2, do=self.try_code
            )
            return Scene(t("room.enter_code"), [welcome], [code], buttons=[parts.next_button(self.try_code)])
        if not self.room.settings.listed:
            name = parts.field(
                "name", t("room.first_name"), look="wide", eager=True, longest=LONGEST_NAME, do=self.claim
            )
            return Scene(t("room.type_name"), [welcome], [name], buttons=[parts.next_button(self.claim)])
        names = [
            parts.button(p.name, None if p.device else partial(self.claim, p.name), confirm=t("room.i_am", name=p.name))
            for p in self.room.pupils.values()
        ]
        return Scene(
            t("room.tap_name"), [parts.group(names, "names")], buttons=[parts.confirm_button(t("room.your_name"))]
        )

    def frame(self, scene: Scene) -> Scene:
        if self.pupil and self.room.settings.frozen:
            return Scene(t("room.frozen"), [parts.poster(t("room.look_up"))], title=self.pupil.name)
        if self.child is None:
            tools = []
            for code in LANGUAGES:
                with speaking(code):
                    tools.append(
                        parts.tool(t("words.language"), partial(self.switch_language, code), on=code == self.language)
                    )
            return replace(scene, title="Six qui prend", tools=tools)
        if isinstance(self.child, Ballot):
            return replace(scene, title=t("room.question"))
        home = parts.tool("", partial(self.start, "menu"), "home", label=t("room.menu"))
        for_bot = self.child.for_a_bot() if self.has_bot and isinstance(self.child, Seat) else None
        return replace(scene, tools=[*scene.tools, home], for_bot=for_bot)
