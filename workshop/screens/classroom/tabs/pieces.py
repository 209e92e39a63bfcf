"""What several tabs show."""

from collections.abc import Callable
from functools import cache, partial
from io import BytesIO

from sqp_widgets import parts
from sqp_widgets.art import data_url
from sqp_widgets.parts import Part
from workshop.classroom.room import Room
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.support.locales import t


@cache
def qr_code(url: str) -> str:
    import segno  # like the other libraries that only `sqp class` needs, it may be missing beside a Hub

    picture = BytesIO()
    segno.make(url, micro=False).save(picture, kind="svg", omitsize=True, light="white")
    return data_url(picture.getvalue().decode())


def invitation(room: Room, look: str) -> list[Part]:
    if not room.address:
        return [parts.Text(t("room.from_notebooks"), look)]
    words = t("room.address", address=room.address.removeprefix("http://"), code=room.settings.code)
    return [parts.Image(qr_code(f"{room.address}/{room.settings.code}"), t("room.qr"), "qr"), parts.Text(words, look)]


def table_buttons(room: Room, visit: Callable[[int], None]) -> list[Part]:
    buttons: list[Part] = []
    for table in room.tables:
        game = table.game
        state = "paused" if table.paused else "playing" if game.waiting_for else game.phase
        label = t(f"room.table.{state}", n=table.number, round=len(game.rounds), waiting=len(game.waiting_for))
        buttons.append(controls.button(label, partial(visit, table.number)))
    return buttons


class Tab(Screen):
    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room = room
