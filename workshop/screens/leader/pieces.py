"""What several tabs share."""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence, Sized
from datetime import date
from functools import partial
from typing import Protocol

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.school.pupil import Pupil
from workshop.school.room import Room
from workshop.school.school import School
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.files import file_name
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME, visible

MOST_NAMED = 4
MEDIA_TYPES = {"csv": "text/csv", "html": "text/html", "zip": "application/zip", "pdf": "application/pdf"}


class Leader(Protocol):
    """What a tab may ask of its dashboard."""

    school: School
    room: Room
    chosen: list[Pupil]  # those who are ticked in the list, to whom an activity goes
    shows_all_groups: bool  # in the results
    locked: bool
    groups: Sequence[str] | None  # on a Hub, those to which this leader is held

    def rooms(self) -> list[Room]: ...
    def show(self, name: str) -> None: ...
    def show_again(self) -> None: ...
    def ask_for_code(self, then: Action) -> None: ...
    def visit(self, address: str) -> None: ...
    def open_pupil(self, id: str) -> None: ...
    def deliver(self, file: parts.Download) -> None: ...
    def switch(self, room: Room) -> None: ...
    def tell(self, news: str) -> None: ...


class Tab(Screen):
    def __init__(self, leader: Leader) -> None:
        super().__init__()
        self.leader = leader
        self.school = leader.school
        self.room = leader.room
        self.roll = leader.school.roll
        self.host = leader.school.host

    def pupil_link(self, pupil: Pupil, label: str = "") -> Part:
        """Her name, which opens her page."""
        return link(label or str(pupil), partial(self.leader.open_pupil, pupil.id))

    def ask_first(self, question: str, yes: str, do: Action) -> None:
        self.open(Confirm(question, yes, do, self.close_child))

    def ask_name(self, question: str, name: str, do: Callable[[str], object]) -> None:
        self.open(Naming(question, name, do, self.close_child))

    def ask_which(self, question: str, choices: Mapping[str, Action]) -> None:
        self.open(Choosing(question, choices, self.close_child))

    def everybody(self) -> list[Pupil]:
        return [pupil for room in self.leader.rooms() for pupil in room.pupils]

    def class_name(self) -> str:
        rooms = self.leader.rooms()
        return rooms[0].name if len(rooms) == 1 else t("dashboard.whole_class")


class Confirm(Screen):
    def __init__(self, question: str, yes: str, do: Action, leave: Action) -> None:
        super().__init__()
        self.question = question
        self.yes = yes
        self.do = do
        self.leave = leave

    def agree(self) -> None:
        self.do()
        self.leave()

    def scene(self) -> Scene:
        choices = parts.Group([cancel(self.leave), controls.primary(self.yes, self.agree, "check")])
        dialog = parts.Group([parts.Text(self.question), choices], "dialog")
        return Scene(t("dashboard.are_you_sure"), [dialog], tone="ask")


class Naming(Screen):
    def __init__(self, question: str, name: str, do: Callable[[str], object], leave: Action) -> None:
        super().__init__()
        self.question = question
        self.name = name
        self.do = do
        self.leave = leave

    def give_name(self) -> None:
        name = visible(self.fields.get("name", ""))
        if not name:
            raise GameError(t("dashboard.no_name"))
        self.do(name)
        self.leave()

    def scene(self) -> Scene:
        field = parts.Field("name", t("dashboard.name"), self.name, "wide", self.give_name, LONGEST_NAME, eager=True)
        choices = parts.Group([cancel(self.leave), controls.primary(t("dashboard.ok"), self.give_name, "check")])
        return Scene(self.question, [parts.Group([field, choices], "dialog")], tone="ask")


class Choosing(Screen):
    def __init__(self, question: str, choices: Mapping[str, Action], leave: Action) -> None:
        """It is left before the choice is carried out, which may then open another dialog."""
        super().__init__()
        self.question = question
        self.choices = choices
        self.leave = leave

    def pick(self, name: str) -> None:
        self.leave()
        self.choices[name]()

    def scene(self) -> Scene:
        buttons = [controls.button(name, partial(self.pick, name)) for name in self.choices]
        return Scene(self.question, [parts.Group(buttons)], buttons=[cancel(self.leave)], tone="ask")


def download(what: str, about: str, ending: str, content: bytes) -> parts.Download:
    """Named after a class, a group or a child, and the date."""
    name = file_name(about, t(f"dashboard.files.{what}.name"), date.today(), ending=ending)
    url = f"data:{MEDIA_TYPES[ending]};base64,{b64encode(content).decode()}"
    return parts.Download(t(f"dashboard.files.{what}.text"), name, url)


def link(text: str, do: Action) -> Part:
    """A name or a title that opens a page."""
    return parts.Button(text, look="link", do=do)


def cancel(leave: Action) -> Part:
    return controls.button(t("dashboard.cancel"), leave, "close")


def some(pupils: Sequence[Pupil]) -> str:
    """Their names, or their number."""
    return t("room.pair", names=pupils) if len(pupils) <= MOST_NAMED else t("dashboard.pupils", n=len(pupils))


def picked(fields: Mapping[str, str], name: str, options: Sized, otherwise: int = 0) -> int:
    """The number of the option that a `Select` shows."""
    numbers = {str(number): number for number in range(len(options))}
    return numbers.get(fields.get(name, ""), otherwise)
