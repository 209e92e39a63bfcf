"""One group: its pupils, its tables and the leader's orders. Each change is stored before any screen hears of it."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import replace
from time import time

from workshop.game.setup import as_name, name_key
from workshop.school.league import League
from workshop.school.records import MOST_PUPILS, Group, Listing, Place, Poll, Pupil, Records
from workshop.school.shared_table import SharedTable, unlike
from workshop.support.errors import GameError
from workshop.support.locales import language, t
from workshop.support.watched import Watched
from workshop.teaching.code_work import CodeWork
from workshop.teaching.feedback import Feedback
from workshop.teaching.progress import Progress

MOST_CODE_EXERCISES = 50
USE_NOTED_EVERY = 600  # seconds
ClassList = Mapping[str, str]  # each name, with its mark


class Room(Watched):
    """It announces what every screen shows. So that a join costs the same in any group, lesser news has a smaller
    audience: a `Pupil` tells their own device, `door` those with no name, and `for_leader` the dashboards."""

    def __init__(self, id: str, group: Group, write: Callable[[Records], None], online: Container[str | None]) -> None:
        """`online` holds the devices that are connected."""
        super().__init__()
        self.id, self.group, self.write, self.online, self.language = id, group, write, online, language()
        self.for_leader, self.door = Watched(), Watched()
        self.pupils: dict[str, Pupil] = {}  # by id
        self.named: dict[str, Pupil] = {}  # by `name_key`
        self.holders: dict[str, list[Pupil]] = {}  # by device
        self.tables: list[SharedTable] = []
        self.poll: Poll | None = None
        self.league = League()

    @property
    def name(self) -> str:
        return self.group.name

    def __str__(self) -> str:
        return self.name

    def keep(self, records: Records) -> None:
        if abs(time() - (self.group.used_at or 0)) > USE_NOTED_EVERY:
            self.group.used_at, records = time(), {**records, f"group:{self.id}": self.group}
        self.write(records)
        self.for_leader.announce()

    def keep_table(self, table: SharedTable) -> None:
        self.keep({f"table:{self.id}:{table.number}": table.record()})

    def keep_pupils(self, *pupils: Pupil) -> None:
        self.keep({f"pupil:{pupil.id}": pupil for pupil in pupils})
        for pupil in pupils:
            pupil.announce()

    def update(self, records: Records | None = None) -> None:
        self.keep({f"group:{self.id}": self.group, f"poll:{self.id}": self.poll, **(records or {})})
        self.announce()
        self.door.announce()

    def records(self) -> list[str]:
        """The key of each."""
        tables = [f"table:{self.id}:{table.number}" for table in self.tables]
        return [f"group:{self.id}", f"poll:{self.id}", *tables, *(k for p in self.pupils.values() for k in p.records())]

    # Who is in the group

    def find(self, name: str) -> Pupil | None:
        return self.named.get(name_key(name))

    def add(self, pupil: Pupil) -> Pupil:
        """Without storing it."""
        pupil.group, pupil.name = self.id, unlike(pupil.name, [*self.named]) if self.find(pupil.name) else pupil.name
        self.pupils[pupil.id] = self.named[name_key(pupil.name)] = pupil
        if pupil.device:
            self.holders.setdefault(pupil.device, []).append(pupil)
        return pupil

    def check_space(self, newcomers: int = 1) -> None:
        if len(self.pupils) + newcomers > MOST_PUPILS:
            raise GameError(t("room.too_many", most=MOST_PUPILS))

    def new_pupil(self, name: str, mark: str = "") -> Pupil:
        self.check_space()
        pupil = Pupil(as_name(name), self.language, self.id, Listing.of(name, mark))
        pupil.place = Place(self.group.activity)
        return self.add(pupil)

    def was_removed(self, listing: Listing) -> bool:
        return any(map(listing.is_same, self.group.gone))

    def likeness(self, listed: ClassList) -> float:
        """Of those whom the list or the group names, the share that both do."""
        known = [*self.group.gone, *(pupil.listing for pupil in self.pupils.values())]
        listings = [Listing.of(name, mark) for name, mark in listed.items()]
        shared = sum(any(map(listing.is_same, known)) for listing in listings)
        return shared / (len(listed) + sum(not any(map(p.listing.is_same, listings)) for p in self.pupils.values()))

    def sort_out(self, listed: ClassList) -> tuple[dict[str, Pupil], list[str], list[str]]:
        """The names of a list: those of pupils, the new ones, and those of pupils who were removed."""
        free, known = list(self.pupils.values()), dict[str, Pupil]()
        listings = {name: Listing.of(name, mark) for name, mark in listed.items()}
        for name, listing in listings.items():
            if pupil := next((pupil for pupil in free if listing.is_same(pupil.listing)), None):
                known[name] = free.pop(free.index(pupil))
        for name in listed:
            if name not in known and (pupil := self.find(name)) in free:
                known[name] = free.pop(free.index(pupil))
        gone = [name for name in listed if name not in known and self.was_removed(listings[name])]
        return known, [name for name in listed if name not in known and name not in gone], gone

    def enrol(self, listed: ClassList, closes: bool) -> list[str]:
        """Gives the names that were left out, as removed. A list that `closes` the group stops names being typed."""
        known, new, gone = self.sort_out(listed)
        self.check_space(len(new))
        for name, pupil in known.items():
            never_renamed = Listing.of(pupil.name).name == pupil.listing.name
            if listed[name] and never_renamed and not self.find(name):  # a namesake has come: Léa is now Léa M.
                self.rename(pupil, name)
            pupil.listing, pupil.typed = Listing.of(name, listed[name]) if listed[name] else pupil.listing, False
        pupils = [*known.values(), *(self.new_pupil(name, listed[name]) for name in new)]
        self.group.closed |= closes
        self.update({f"pupil:{pupil.id}": pupil for pupil in pupils})
        return gone

    def readmit(self, name: str = "") -> None:
        """Let a pupil who was removed come back; with no name, any of them."""
        self.group.gone = [listing for listing in self.group.gone if name and not listing.is_same(Listing.of(name))]
        self.update()

    def toggle_typing(self) -> None:
        self.group.closed = not self.group.closed
        self.update()

    def rename(self, pupil: Pupil, name: str) -> None:
        if self.find(as_name(name)) not in (None, pupil):
            raise GameError(t("dashboard.name_twice", name=name, group=self))
        del self.named[name_key(pupil.name)]
        pupil.name, self.named[name_key(name)] = name, pupil
        self.keep_pupils(pupil)
        self.door.announce()
        if table := self.table_of(pupil):
            table.relabel()
            table.notice()

    def take_out(self, pupil: Pupil) -> None:
        """Without storing it. A bot takes over a seat that is left empty."""
        self._release(pupil)
        del self.pupils[pupil.id], self.named[name_key(pupil.name)]
        if table := self.table_of(pupil):
            table.leave(pupil)
        if self.poll:
            self.poll.answers.pop(pupil.id, None)

    def remove(self, pupil: Pupil) -> None:
        """Neither a list, nor typing the name, nor a Hub login brings them back."""
        renamed = replace(pupil.listing, name=Listing.of(pupil.name).name)
        self.group.gone += dict.fromkeys([pupil.listing, renamed, *map(Listing.of, filter(None, [pupil.device]))])
        self.take_out(pupil)
        self.update(dict.fromkeys(pupil.records()))

    # Who holds which device

    def is_here(self, pupil: Pupil) -> bool:
        return pupil.device in self.online

    def present(self) -> list[Pupil]:
        return list(filter(self.is_here, self.pupils.values()))

    def mates(self, pupil: Pupil) -> list[Pupil]:
        """This pupil, and whoever shares their device."""
        return self.holders[pupil.device] if pupil.device else [pupil]

    def lend(self, device: str, pupil: Pupil, code: str) -> None:
        """A second pupil on a device goes where the first is."""
        holders = self.holders.setdefault(device, [])
        holders.append(pupil)
        pupil.device, pupil.language, pupil.place = device, code, holders[0].place
        self.keep({f"pupil:{pupil.id}": pupil, f"place:{pupil.id}": pupil.place})

    def _release(self, pupil: Pupil) -> None:
        if pupil.device:
            self.holders[pupil.device].remove(pupil)
            if not self.holders[pupil.device]:
                del self.holders[pupil.device]
        pupil.device = None

    def free(self, *pupils: Pupil) -> None:
        """Let another device take these names, with their seats and their progress."""
        for pupil in pupils:
            self._release(pupil)
        self.keep_pupils(*pupils)
        self.door.announce()

    def disown(self, pupil: Pupil) -> None:
        """A name that was typed by mistake, and has done nothing, is forgotten."""
        if pupil.typed and not (pupil.progress or pupil.code or self.table_of(pupil)):
            self.take_out(pupil)
            self.update(dict.fromkeys(pupil.records()))
        else:
            self.free(pupil)

    # What pupils do

    def put(self, pupils: Iterable[Pupil], place: Place) -> Records:
        """Gives what is to be stored."""
        moved = [mate for pupil in pupils for mate in self.mates(pupil)]
        for pupil in moved:
            pupil.place = place
        return {f"place:{pupil.id}": place for pupil in moved}

    def report(self, pupil: Pupil, kind: str, progress: Progress, in_notebook: bool = False) -> None:
        (pupil.notebook if in_notebook else pupil.progress)[kind] = progress
        pupil.standings.pop(kind, None)
        self.keep({f"{'notebook' if in_notebook else 'progress'}:{pupil.id}:{kind}": progress})

    def report_code(self, pupil: Pupil, key: str, work: CodeWork) -> None:
        if key not in pupil.code and len(pupil.code) >= MOST_CODE_EXERCISES:
            raise ValueError(key)
        pupil.code[key] = work
        self.keep({f"code:{pupil.id}:{key}": work})

    def answer(self, pupil: Pupil, answer: str, feedback: Feedback) -> None:
        """The leader's own question is of no level, so it does not count towards mastery."""
        assert self.poll
        if recipe := self.poll.recipe:
            progress = pupil.progress.get(self.poll.kind, Progress())
            progress.note(recipe, self.poll.up_to, True, False, feedback.is_best, feedback.mistake)
            self.report(pupil, self.poll.kind, progress)
        self.poll.answers[pupil.id] = answer
        self.keep({f"poll:{self.id}": self.poll})

    # Tables

    def table_of(self, pupil: Pupil) -> SharedTable | None:
        return next((table for table in self.tables if table.has(pupil)), None)

    def add_table(self, table: SharedTable) -> None:
        table.keep = self.keep_table
        self.tables.append(table)

    def replace_tables(self, tables: Sequence[SharedTable]) -> None:
        old, self.tables = {f"table:{self.id}:{table.number}": None for table in self.tables}, []
        for table in tables:
            self.add_table(table)
        self.send("table", {**old, **{f"table:{self.id}:{table.number}": table.record() for table in tables}})

    @property
    def is_playing(self) -> bool:
        return self.group.activity == "table" and not all(table.game.over for table in self.tables)

    def unseated(self) -> list[Pupil]:
        """Those who are there while the others play, and have no seat."""
        seated = {pupil for table in self.tables for seat in (*table.seats, *table.waiting) for pupil in seat}
        return [pupil for pupil in self.present() if seated.isdisjoint(self.mates(pupil))] if self.is_playing else []

    def seat(self, pupil: Pupil, table: SharedTable, seat: int | None) -> None:
        table.sit(self.mates(pupil), seat)
        self.send_some([pupil], "table")

    # The leader's orders

    def freeze(self) -> None:
        self.group.frozen = not self.group.frozen
        if self.poll:
            self.poll.was_frozen = self.group.frozen
        self.update()

    def _place_in(self, activity: str, pupil: Pupil) -> Place:
        """Back at a table, the score sheets of past rounds are not shown again."""
        table = self.table_of(pupil) if activity == "table" else None
        return Place(activity, table.rounds_over if table else 0)

    def send(self, activity: str, records: Records | None = None) -> None:
        self.poll, self.group.activity, self.group.frozen = None, activity, False
        self.update({**(records or {}), **self._send(self.pupils.values(), activity)})

    def send_some(self, pupils: Sequence[Pupil], activity: str) -> None:
        self.keep(self._send(pupils, activity))
        for pupil in pupils:
            pupil.announce()

    def _send(self, pupils: Iterable[Pupil], activity: str) -> Records:
        return {k: v for pupil in pupils for k, v in self.put([pupil], self._place_in(activity, pupil)).items()}

    def ask(self, poll: Poll) -> None:
        """Frozen screens thaw for the time of the question."""
        poll.was_frozen = self.group.frozen or bool(self.poll and self.poll.was_frozen)
        self.poll, self.group.frozen = poll, False
        self.update()

    def reveal(self) -> None:
        assert self.poll
        self.poll.shown = True
        self.update()

    def end_question(self) -> None:
        assert self.poll
        self.group.frozen, self.poll = self.poll.was_frozen, None
        self.update()

    def end_lesson(self, frees_devices: bool) -> None:
        """Results and unfinished games stay."""
        freed = [pupil for pupil in self.pupils.values() if pupil.device and frees_devices]
        for pupil in freed:
            self._release(pupil)
        self.league.stop()
        self.send("menu", {f"pupil:{pupil.id}": pupil for pupil in freed})
        self.group.used_at = None
        self.write({f"group:{self.id}": self.group})
