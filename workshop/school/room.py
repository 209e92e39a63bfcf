"""One group at work together: the leader's orders, a question for all, the tables and the league."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import time

from workshop.school.devices import Devices
from workshop.school.league import League
from workshop.school.league_record import LeagueRecord
from workshop.school.poll import Poll
from workshop.school.pupil import Place, Pupil
from workshop.school.roll import Roll
from workshop.school.shared_table import SharedTable
from workshop.school.store import Records
from workshop.support.watched import Watched
from workshop.teaching.feedback import Feedback
from workshop.teaching.progress import answer_to

USE_NOTED_EVERY = 600  # seconds


@dataclass
class Orders:
    frozen: bool = False
    activity: str = "menu"  # where every screen was last sent
    used_at: float | None = None  # roughly; None between two lessons


class Room(Watched):
    """It announces what every screen of the group shows, once that is stored."""

    def __init__(self, id: str, roll: Roll, devices: Devices) -> None:
        super().__init__()
        self.id, self.roll, self.devices, self.store = id, roll, devices, roll.store
        self.orders, self.tables = Orders(), list[SharedTable]()
        self.poll: Poll | None = None
        self.open_league()

    def open_league(self, kept: LeagueRecord | None = None) -> None:
        self.league = League(kept, lambda record: self.store.write({f"league:{self.id}": record}))

    @property
    def name(self) -> str:
        return self.roll.all_groups[self.id].name

    def __str__(self) -> str:
        return self.name

    @property
    def pupils(self) -> list[Pupil]:
        return self.roll.pupils(self.id)

    def present(self) -> list[Pupil]:
        return list(filter(self.devices.is_here, self.pupils))

    def note_use(self) -> None:
        if self.devices.is_stored and abs(time() - (self.orders.used_at or 0)) > USE_NOTED_EVERY:
            self.orders.used_at = time()
            self.store.write({f"orders:{self.id}": self.orders})

    def keep_orders(self, more: Records | None = None) -> None:
        self.orders.used_at = time()
        self.store.write({f"orders:{self.id}": self.orders, f"poll:{self.id}": self.poll, **(more or {})})
        self.announce()

    def keys(self) -> list[str]:
        return [f"{kind}:{self.id}" for kind in ("orders", "poll", "league")] + list(map(self.key_of, self.tables))

    # Tables

    def key_of(self, table: SharedTable) -> str:
        return f"table:{self.id}:{table.number}"

    def table_of(self, pupil: Pupil) -> SharedTable | None:
        return next((table for table in self.tables if table.has(pupil)), None)

    def add_table(self, table: SharedTable) -> None:
        table.keep = lambda table: self.store.write({self.key_of(table): table.record()})
        self.tables.append(table)

    def replace_tables(self, tables: Sequence[SharedTable]) -> None:
        old, self.tables = dict.fromkeys(map(self.key_of, self.tables)), []
        for table in tables:
            self.add_table(table)
        self.send_all("table", {**old, **{self.key_of(table): table.record() for table in tables}})

    @property
    def is_playing(self) -> bool:
        return self.orders.activity == "table" and not all(table.game.over for table in self.tables)

    def unseated(self) -> list[Pupil]:
        """Those who are there while the others play, and have no seat."""
        seated = {pupil for table in self.tables for seat in (*table.seats, *table.waiting) for pupil in seat}
        return [p for p in self.present() if seated.isdisjoint(self.devices.mates(p))] if self.is_playing else []

    def seat(self, pupil: Pupil, table: SharedTable, seat: int | None) -> None:
        table.sit(self.devices.mates(pupil), seat)
        self.send([pupil], "table")

    def follow_roll(self) -> None:
        """A bot takes over the seat of a pupil who has left the group, and each seat is named after who has it."""
        pupils = set(self.pupils)
        for table in self.tables:
            for pupil in [pupil for seat in (*table.seats, *table.waiting) for pupil in seat if pupil not in pupils]:
                table.leave(pupil)
            table.relabel()
            table.notice()
        if self.poll and (gone := self.poll.answers.keys() - {pupil.id for pupil in pupils}):
            self.poll.answers = {id: answer for id, answer in self.poll.answers.items() if id not in gone}
            self.keep_orders()

    # The leader's orders

    def send(self, pupils: Sequence[Pupil], activity: str) -> None:
        """Back at a table, the score sheets of past rounds are not shown again."""
        tables = {pupil: self.table_of(pupil) if activity == "table" else None for pupil in pupils}
        self.devices.send(
            {pupil: Place(activity, table.rounds_over if table else 0) for pupil, table in tables.items()}
        )

    def send_some(self, pupils: Sequence[Pupil], activity: str) -> None:
        """The leader's order, which also lets them off the question."""
        if self.poll:
            self.poll.excused += [mate.id for pupil in pupils for mate in self.devices.mates(pupil)]
            self.keep_orders()
        self.send(pupils, activity)

    def send_all(self, activity: str, more: Records | None = None) -> None:
        self.poll, self.orders.activity, self.orders.frozen = None, activity, False
        self.send(self.pupils, activity)
        self.keep_orders(more)

    def freeze(self) -> None:
        self.orders.frozen = not self.orders.frozen
        if self.poll:
            self.poll.was_frozen = self.orders.frozen
        self.keep_orders()

    def end_lesson(self) -> None:
        """Results and unfinished games stay."""
        self.league.stop()
        self.send_all("menu")
        self.orders.used_at = None
        self.store.write({f"orders:{self.id}": self.orders})

    # A question for all

    def ask(self, poll: Poll) -> None:
        """Frozen screens thaw for the time of the question."""
        poll.was_frozen = self.orders.frozen or bool(self.poll and self.poll.was_frozen)
        self.poll, self.orders.frozen = poll, False
        self.keep_orders()

    def answer(self, pupil: Pupil, typed: object, written: str, feedback: Feedback) -> None:
        """A position that was laid out is of no level, so it does not count towards mastery."""
        poll = self.poll
        assert poll
        if poll.recipe:
            answer = answer_to(poll.question, typed, feedback, poll.recipe.name, poll.asked.up_to)
            pupil.record.add(f"exercise:{poll.asked.kind}", answer)
        poll.answers[pupil.id] = written
        self.store.write({f"poll:{self.id}": poll})

    def reveal(self) -> None:
        assert self.poll
        self.poll.shown = True
        self.keep_orders()

    def end_question(self) -> None:
        assert self.poll
        self.orders.frozen, self.poll = self.poll.was_frozen, None
        self.keep_orders()
