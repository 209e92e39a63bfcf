"""What the tabs of a class with many devices share: the invitation, and a look at a table."""

from functools import cache, partial
from io import BytesIO

from sqp_widgets import parts
from sqp_widgets.art import data_url
from sqp_widgets.class_parts import Tile, Tiles
from sqp_widgets.parts import Part
from workshop.school.poll import Poll, PollQuestion
from workshop.school.room import Room
from workshop.school.school import School
from workshop.school.shared_table import SharedTable
from workshop.screens.leader.pieces import Tab, some
from workshop.screens.play.seat import seat_at
from workshop.strategy.moments import Moment
from workshop.support.locales import t


@cache
def qr_code(url: str) -> str:
    import segno  # like the other libraries that only `sqp class` needs, it may be missing beside a Hub

    picture = BytesIO()
    segno.make(url, micro=False).save(picture, kind="svg", omitsize=True, light="white")
    return data_url(picture.getvalue().decode())


def invitation(school: School, look: str) -> list[Part]:
    if not school.host.address:
        return [parts.Text(t("dashboard.from_notebooks"), look)]
    code = school.settings.code
    words = t("dashboard.address", address=school.host.address.removeprefix("http://"), code=code)
    return [parts.Image(qr_code(f"{school.host.address}/{code}"), t("dashboard.qr"), "qr"), parts.Text(words, look)]


def missing(room: Room, table: SharedTable) -> list[int]:
    """The seats that a table waits for, and where nobody is connected."""
    return [
        seat for seat in table.awaited if table.seats[seat] and not any(map(room.devices.is_here, table.seats[seat]))
    ]


class TableTab(Tab):
    """One from which a table can be visited."""

    leads: bool

    def visit(self, number: int) -> None:
        table = next(table for table in self.room.tables if table.number == number)
        self.open(seat_at(table, (), self.close_child, self.leads, send=self.send_moment))

    def send_moment(self, moment: Moment) -> None:
        self.room.ask(Poll(PollQuestion(moment.kind, rows=moment.rows, cards=moment.cards, others=moment.others)))
        self.leader.show("projector")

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
