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


def invitation_text(school: School) -> str:
    address = school.host.devices.join_address
    if not address:
        return t("dashboard.from_notebooks")
    return t("dashboard.address", address=address.removeprefix("http://"), code=school.settings.code)


def invitation(school: School) -> list[Part]:
    """How to join the class, for the projector."""
    text = parts.Text(invitation_text(school), "huge")
    address = school.host.devices.join_address
    if not address:
        return [text]
    return [parts.Image(qr_code(f"{address}/{school.settings.code}"), t("dashboard.qr"), "qr"), text]


def missing(room: Room, table: SharedTable) -> list[int]:
    """The seats that a table waits for, and where nobody is connected."""
    pupils_seats = [seat for seat in table.awaited if table.seats[seat]]
    return [seat for seat in pupils_seats if not any(map(room.devices.is_here, table.seats[seat]))]


class TableTab(Tab):
    """One from which a table can be visited."""

    leads: bool  # the leader's own view, with her hand and her tools, rather than the projector's

    def visit(self, number: int) -> None:
        table = next(table for table in self.room.tables if table.number == number)
        self.open(seat_at(table, (), self.close_child, self.leads, send=self.send_moment))

    def send_moment(self, moment: Moment) -> None:
        self.room.ask(Poll(PollQuestion(moment.kind, rows=moment.rows, cards=moment.cards, others=moment.others)))
        self.leader.show("projector")

    def table_state(self, table: SharedTable) -> tuple[str, str]:
        """The state of its tile, and the same in words. The projector names nobody."""
        gone = [pupil for seat in missing(self.room, table) for pupil in table.seats[seat]]
        if gone and self.leads:
            return "stuck", t("dashboard.table.stuck", names=some(gone))
        if table.game.over:
            return "mastered", t("dashboard.table.over")
        if table.paused:
            return "away", t("dashboard.table.paused")
        if table.awaited:
            return "here", t("dashboard.table.waiting", n=len(table.awaited))
        return "here", t("dashboard.table.round_over")

    def table_tiles(self) -> list[Part]:
        tiles = []
        for table in self.room.tables:
            state, text = self.table_state(table)
            title = t("dashboard.table.title", n=table.number, round=table.rounds_over + 1)
            tiles.append(Tile(title, text, state, do=partial(self.visit, table.number)))
        return [Tiles(tiles, t("desk.pages.tables"), "wide")] if tiles else []
