"""One group at work together: the leader's orders, a question for all, a series, the tables and the league.

The one file has rooms and none of these, so each is imported when it is first needed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from time import monotonic, time
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from workshop.school.devices import Devices
from workshop.school.place import Place
from workshop.school.pupil import Pupil
from workshop.school.roll import Roll
from workshop.school.store import Records
from workshop.support.locales import t
from workshop.support.watched import Watched
from workshop.teaching.activity import MENU, SERIES, TABLE, Activity
from workshop.teaching.feedback import Feedback
from workshop.teaching.progress import answer_to

if TYPE_CHECKING:
    from workshop.school.league import League
    from workshop.school.poll import Poll
    from workshop.school.shared_table import SharedTable
    from workshop.school.table_bots import TableBots
    from workshop.teaching.question_data import SeriesData

T = TypeVar("T")
USE_NOTED_EVERY = 600  # seconds
STAND_IN_AFTER = 60  # seconds for which a table waits for a pupil who has gone


@dataclass
class Orders:
    frozen: bool = False
    activity: Activity = MENU  # where every screen was last sent
    used_at: float | None = None  # roughly; None between two lessons


class SeatScore(NamedTuple):
    table: int
    player: str
    heads: int


class Room(Watched):
    """It announces what every screen of the group shows, once that is stored."""

    def __init__(self, id: str, roll: Roll, devices: Devices) -> None:
        super().__init__()
        self.id = id
        self.group = roll.register.groups[id]  # as it was: an undo can remove it while a screen still shows it
        self.roll = roll
        self.devices = devices
        self.store = roll.store
        self.orders = Orders()
        self.poll: Poll | None = None
        self.series: SeriesData | None = None  # the last that the teacher sent
        self.tables: list[SharedTable] = []
        self.missed_since: dict[tuple[SharedTable, int], float] = {}  # by table and seat

    @cached_property
    def league(self) -> "League":
        from workshop.school.league import League

        return League(lambda record: self.store.write({f"league:{self.id}": record}))

    @cached_property
    def table_bots(self) -> "TableBots":
        from workshop.school.table_bots import TableBots

        table_bots = TableBots(self.league, self.running_tables)
        self.watchers.add(table_bots)
        return table_bots

    def load(self) -> None:
        """Go on from what is stored."""
        from workshop.school.poll import Poll
        from workshop.school.shared_table import SharedTable, TableRecord
        from workshop.teaching.question_data import SeriesData

        def add_stored_table(number: str, record: TableRecord) -> None:
            self.add_table(SharedTable.restored(int(number), record, {pupil.id: pupil for pupil in self.pupils}))

        self.orders = self._stored("orders", Orders) or Orders()
        self.poll = self._stored("poll", Poll)
        self.series = self._stored("series", SeriesData, SeriesData.laid_out)
        self.load_league()
        self.store.read(f"table:{self.id}:", TableRecord, add_stored_table)

    def load_league(self) -> None:
        from workshop.school.league_record import LeagueRecord

        self.league.record = self._stored("league", LeagueRecord) or LeagueRecord()

    def _stored(self, name: str, kind: type[T], check: Callable[[T], object] = bool) -> T | None:
        """None if there is no such record, or if it is damaged."""
        records: dict[str, T] = {}

        def take(rest_of_key: str, record: T) -> None:
            check(record)
            records[rest_of_key] = record

        self.store.read(f"{name}:{self.id}", kind, take)
        return records.get("")

    @property
    def name(self) -> str:
        return self.roll.register.groups.get(self.id, self.group).name

    def __str__(self) -> str:
        return self.name

    @property
    def pupils(self) -> list[Pupil]:
        return self.roll.pupils(self.id)

    def present(self) -> list[Pupil]:
        return list(filter(self.devices.is_here, self.pupils))

    @property
    def is_at_work(self) -> bool:
        """Pupils hold devices, and were at work a few minutes ago."""
        is_recent = time() - (self.orders.used_at or 0) < 2 * USE_NOTED_EVERY
        return is_recent and any(pupil.presence.device for pupil in self.pupils)

    def note_use(self) -> None:
        if self.devices.is_stored and abs(time() - (self.orders.used_at or 0)) > USE_NOTED_EVERY:
            self.orders.used_at = time()
            self.store.write({f"orders:{self.id}": self.orders})

    def save_orders(self, more: Records | None = None) -> None:
        self.orders.used_at = time()
        self.store.write({f"orders:{self.id}": self.orders, f"poll:{self.id}": self.poll, **(more or {})})
        self.announce()

    # Tables

    def key_of(self, table: "SharedTable") -> str:
        return f"table:{self.id}:{table.number}"

    def table_of(self, pupil: Pupil) -> "SharedTable | None":
        return next((table for table in self.tables if table.has(pupil)), None)

    def add_table(self, table: "SharedTable") -> None:
        table.save = lambda table: self.store.write({self.key_of(table): table.record()})
        table.watchers.add(self.table_bots)
        self.tables.append(table)

    def replace_tables(self, tables: Sequence["SharedTable"]) -> None:
        removed = dict.fromkeys(map(self.key_of, self.tables))
        self.tables = []
        for table in tables:
            self.add_table(table)
        self.send_all(TABLE, {**removed, **{self.key_of(table): table.record() for table in tables}})

    @property
    def is_playing(self) -> bool:
        return self.orders.activity == TABLE and not all(table.game.over for table in self.tables)

    def running_tables(self) -> list["SharedTable"]:
        """Those at which a move can be made now."""
        if self.orders.frozen:
            return []
        return [table for table in self.tables if not (table.paused or table.game.over)]

    def unseated(self) -> list[Pupil]:
        """Those who are there while the others play, and have no seat."""
        if not self.is_playing:
            return []
        seated = {pupil for table in self.tables for pupil in table.pupils}
        return [pupil for pupil in self.present() if seated.isdisjoint(self.devices.mates(pupil))]

    def replace_absentees(self) -> None:
        """To call every few seconds. A stand-in takes a seat that keeps others waiting, until its pupil is back."""
        now = monotonic()
        tables = self.running_tables() if self.is_playing and not self.poll else []
        missed = [(table, seat) for table in tables for seat in self._missed_seats(table)]
        self.missed_since = {place: self.missed_since.get(place, now) for place in missed}
        for (table, seat), since in self.missed_since.items():
            if now - since >= STAND_IN_AFTER:
                table.hand_over(seat, to_bot=True)

    def _missed_seats(self, table: "SharedTable") -> list[int]:
        """None unless somebody is left to play on: a network that fails must not give the game to bots."""
        attended = [seat for seat, pupils in enumerate(table.seats) if any(map(self.devices.is_here, pupils))]
        if all(map(table.is_bot, attended)):
            return []
        return [seat for seat in table.awaited if table.seats[seat] and seat not in attended]

    def scores(self) -> list[SeatScore]:
        """Each seat is named after the pupils who have played it, even if they have since left the group."""
        scores = []
        for table in self.tables:
            for seat, (label, heads) in enumerate(table.game.scores.items()):
                pupils = [self.roll.everyone[id] for id in table.players_of(seat) if id in self.roll.everyone]
                names = [pupil.name for pupil in pupils if pupil.name]
                scores.append(SeatScore(table.number, t("room.pair", names=names) if names else str(label), heads))
        return scores

    def seat(self, pupil: Pupil, table: "SharedTable", seat: int | None) -> None:
        table.sit(self.devices.mates(pupil), seat)
        self.send([pupil], TABLE)

    def follow_roll(self) -> None:
        """A bot takes over the seat of a pupil who has left the group, and each seat is named after who has it."""
        members = set(self.pupils)
        for table in self.tables:
            for pupil in table.pupils:
                if pupil not in members:
                    table.leave(pupil)
            table.relabel()
            table.notice()
        if self.poll:
            leavers = self.poll.answers.keys() - {pupil.id for pupil in members}
            for id in leavers:
                del self.poll.answers[id]
            if leavers:
                self.save_orders()

    # The leader's orders

    def send(self, pupils: Sequence[Pupil], activity: Activity) -> None:
        """Back at a table, the score sheets of past rounds are not shown again."""
        places = {}
        for pupil in pupils:
            table = self.table_of(pupil) if activity == TABLE else None
            places[pupil] = Place(activity, sheets_read=table.rounds_over if table else 0)
        self.devices.send(places)

    def send_some(self, pupils: Sequence[Pupil], activity: Activity) -> None:
        """The leader's order, which also lets them off the question."""
        if self.poll:
            self.poll.excused += [mate.id for pupil in pupils for mate in self.devices.mates(pupil)]
            self.save_orders()
        self.send(pupils, activity)

    def send_all(self, activity: Activity, more: Records | None = None) -> None:
        self.poll = None
        self.orders.activity = activity
        self.orders.frozen = False
        self.send(self.pupils, activity)
        self.save_orders(more)

    def send_series(self, series: "SeriesData") -> None:
        self.series = series
        self.send_all(SERIES, {f"series:{self.id}": series})

    def freeze(self) -> None:
        self.orders.frozen = not self.orders.frozen
        if self.poll:
            self.poll.was_frozen = self.orders.frozen
        self.save_orders()

    def end_lesson(self) -> None:
        """Results and unfinished games stay."""
        self.league.stop()
        self.send_all(MENU)
        self.orders.used_at = None
        self.store.write({f"orders:{self.id}": self.orders})

    # A question for all

    def ask(self, poll: "Poll") -> None:
        """Frozen screens thaw for the time of the question."""
        poll.was_frozen = self.orders.frozen or bool(self.poll and self.poll.was_frozen)
        self.poll = poll
        self.orders.frozen = False
        self.save_orders()

    def answer(self, pupil: Pupil, typed: object, written: str, feedback: Feedback) -> None:
        """A position that was laid out is of no level, so it does not count towards mastery."""
        poll = self.poll
        assert poll
        if poll.recipe:
            answer = answer_to(poll.question, typed, feedback, poll.recipe.name, poll.asked.up_to)
            pupil.record.add(f"exercise:{poll.asked.kind}", answer)
        poll.answers[pupil.id] = written
        self.store.write({f"poll:{self.id}": poll})

    def unanswered(self) -> list[Pupil]:
        """Those who have the question on their screen, and have not answered it."""
        poll = self.poll
        if poll is None:
            return []
        return [pupil for pupil in self.present() if pupil.id not in poll.answers and pupil.id not in poll.excused]

    def reveal(self) -> None:
        assert self.poll
        self.poll.shown = True
        self.save_orders()

    def end_question(self) -> None:
        assert self.poll
        self.orders.frozen = self.poll.was_frozen
        self.poll = None
        self.save_orders()
