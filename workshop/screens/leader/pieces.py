"""What several tabs share."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from io import BytesIO
from typing import Protocol

from sqp_widgets import parts
from sqp_widgets.art import data_url
from sqp_widgets.class_parts import Tile, Tiles
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.game.setup import LONGEST_NAME
from workshop.school.records import Pupil
from workshop.school.room import Room
from workshop.school.school import School
from workshop.school.shared_table import SharedTable
from workshop.screens import controls, home
from workshop.screens.play.seat import seat_at
from workshop.screens.screen import Screen
from workshop.strategy.bots import BUILT_IN
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.levels import RECIPES

MOST_NAMED = 4
KINDS = [topic for topic in home.PATH if topic in RECIPES]


class Leader(Protocol):
    """What a tab may ask of its dashboard."""

    school: School
    room: Room
    chosen: list[Pupil]
    upload: object

    def rooms(self) -> list[Room]: ...
    def show(self, name: str) -> None: ...
    def switch(self, room: Room) -> None: ...


class Tab(Screen):
    def __init__(self, leader: Leader) -> None:
        super().__init__()
        self.leader, self.school, self.room = leader, leader.school, leader.room

    def ask_first(self, question: str, yes: str, do: Action) -> None:
        self.open(Confirm(question, yes, do, self.close_child))

    def ask_name(self, question: str, name: str, do: Callable[[str], object]) -> None:
        self.open(Naming(question, name, do, self.close_child))


class Confirm(Screen):
    def __init__(self, question: str, yes: str, do: Action, leave: Action) -> None:
        super().__init__()
        self.question, self.yes, self.do, self.leave = question, yes, do, leave

    def agree(self) -> None:
        self.do()
        self.leave()

    def scene(self) -> Scene:
        choices = parts.Group([cancel(self.leave), controls.primary(self.yes, self.agree, "check")])
        dialog = parts.Group([parts.Text(self.question, "large"), choices], "dialog")
        return Scene(t("dashboard.are_you_sure"), [dialog], tone="ask")


class Naming(Screen):
    def __init__(self, question: str, name: str, do: Callable[[str], object], leave: Action) -> None:
        super().__init__()
        self.question, self.name, self.do, self.leave = question, name, do, leave

    def give_name(self) -> None:
        if not (name := " ".join(self.fields.get("name", "").split())):
            raise GameError(t("dashboard.no_name"))
        self.do(name)
        self.leave()

    def scene(self) -> Scene:
        field = parts.Field("name", t("dashboard.name"), self.name, "wide", self.give_name, LONGEST_NAME, eager=True)
        choices = parts.Group([cancel(self.leave), controls.primary(t("dashboard.ok"), self.give_name, "check")])
        return Scene(self.question, [parts.Group([field, choices], "dialog")], tone="ask")


def cancel(leave: Action) -> Part:
    return controls.button(t("dashboard.cancel"), leave, "close")


def some(pupils: Sequence[Pupil]) -> str:
    """Their names, or their number."""
    return t("room.pair", names=pupils) if len(pupils) <= MOST_NAMED else t("dashboard.pupils", n=len(pupils))


def activity_name(activity: str) -> str:
    kind, _, topic = activity.partition(":")
    if topic in home.ACTIVITIES.get(kind, ()):
        return t(f"dashboard.activity.{kind}", topic=t(f"words.topics.{topic}"))
    if topic in BUILT_IN:
        return t(f"screens.bots.{topic}")
    return t("dashboard.activity.table" if kind == "table" else "room.menu")


@cache
def qr_code(url: str) -> str:
    import segno  # like the other libraries that only `sqp class` needs, it may be missing beside a Hub

    picture = BytesIO()
    segno.make(url, micro=False).save(picture, kind="svg", omitsize=True, light="white")
    return data_url(picture.getvalue().decode())


def invitation(school: School, look: str) -> list[Part]:
    if not school.address:
        return [parts.Text(t("dashboard.from_notebooks"), look)]
    code = school.settings.code
    words = t("dashboard.address", address=school.address.removeprefix("http://"), code=code)
    return [parts.Image(qr_code(f"{school.address}/{code}"), t("dashboard.qr"), "qr"), parts.Text(words, look)]


def missing(room: Room, table: SharedTable) -> list[int]:
    """The seats that a table waits for, and where nobody is connected."""
    return [seat for seat in table.awaited if table.seats[seat] and not any(map(room.is_here, table.seats[seat]))]


class TableTab(Tab):
    """One from which a table can be visited."""

    leads: bool

    def visit(self, number: int) -> None:
        table = next(table for table in self.room.tables if table.number == number)
        self.open(seat_at(table, None, self.close_child, self.leads))

    def tile(self, table: SharedTable) -> Tile:
        game = table.game
        state = "over" if game.over else "paused" if table.paused else "waiting" if table.awaited else "round_over"
        text = t(f"dashboard.table.{state}", n=len(table.awaited))
        if gone := self.leads and [pupil for seat in missing(self.room, table) for pupil in table.seats[seat]]:
            state, text = "stuck", t("dashboard.table.stuck", names=some(gone))
        title = t("dashboard.table.title", n=table.number, round=table.rounds_over + 1)
        look = {"over": "mastered", "paused": "away", "stuck": "stuck"}.get(state, "here")
        return Tile(title, text, look, do=partial(self.visit, table.number))

    def table_tiles(self) -> list[Part]:
        tiles = list(map(self.tile, self.room.tables))
        return [Tiles(tiles, t("dashboard.tabs.tables"), "wide")] if tiles else []
