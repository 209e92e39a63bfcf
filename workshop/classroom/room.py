"""What the class server knows. Each change is stored before any screen hears of it."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Protocol, TypeVar

from workshop.classroom.records import MOST_PUPILS, Poll, Pupil, Settings, TableRecord
from workshop.classroom.shared_table import SharedTable
from workshop.game.setup import as_name, name_key
from workshop.support.errors import GameError
from workshop.support.locales import language, t
from workshop.support.watched import Watched
from workshop.teaching.mistakes import CODES
from workshop.teaching.progress import Progress

T = TypeVar("T")
Records = Mapping[str, object]  # by key; None removes one


class Store(Protocol):
    path: Path

    def read(self, prefix: str, kind: type[T]) -> dict[str, T]: ...
    def write(self, records: Records) -> None: ...
    def erase(self) -> None: ...


class Room(Watched):
    """It announces what every screen shows. What only the leader sees is announced by `for_leader`."""

    def __init__(self, store: Store, address: str = "") -> None:
        """`address` is where pupils' browsers go; there is none under a Hub."""
        super().__init__()
        self.store, self.address, self.language = store, address, language()
        self.for_leader = Watched()
        self.online: set[str] = set()  # pupils' ids
        self.trouble = ""
        self.settings = store.read("settings", Settings).get("", Settings())
        self.pupils = store.read("pupil:", Pupil)
        self.poll = store.read("poll", Poll).get("")
        stored = store.read("table:", TableRecord)
        self.tables = [SharedTable.restored(int(number), table, store.path) for number, table in stored.items()]
        for table in self.tables:
            table.keep = self.keep_table
        self.update()

    def keep(self, records: Records) -> None:
        try:
            self.store.write(records)
        except GameError as error:
            self.trouble = t("files.not_saved", cause=error)
        self.for_leader.announce()

    def keep_table(self, table: SharedTable) -> None:
        self.keep({f"table:{table.number}": table.record()})

    def keep_pupil(self, pupil: Pupil) -> None:
        self.keep({f"pupil:{pupil.id}": pupil})

    def update(self, records: Records | None = None) -> None:
        self.keep({"settings": self.settings, "poll": self.poll, **(records or {})})
        self.announce()

    # Pupils

    def find(self, name: str) -> Pupil | None:
        return next((pupil for pupil in self.pupils.values() if name_key(pupil.name) == name_key(name)), None)

    def holder(self, device: str) -> Pupil | None:
        return next((pupil for pupil in self.pupils.values() if pupil.device == device), None)

    def _new_pupils(self, names: Iterable[str]) -> Records:
        new = {name_key(name): Pupil(as_name(name), self.language) for name in names if not self.find(name)}.values()
        if len(self.pupils) + len(new) > MOST_PUPILS:
            raise GameError(t("room.too_many", most=MOST_PUPILS))
        self.pupils |= {pupil.id: pupil for pupil in new}
        return {f"pupil:{pupil.id}": pupil for pupil in new}

    def enrol(self, names: Iterable[str]) -> None:
        records = self._new_pupils(names)
        self.settings = replace(self.settings, listed=True)
        self.update(records)

    def claim(self, name: str, device: str, code: str) -> None:
        self._new_pupils([name])
        pupil = self.find(name)
        assert pupil
        if pupil.device not in (None, device):
            raise GameError(t("room.name_taken", name=pupil.name))
        pupil.device, pupil.language = device, code
        self.update({f"pupil:{pupil.id}": pupil})

    def free(self, pupil: Pupil) -> None:
        """Let another device take this name, with its seat and its progress."""
        pupil.device = None
        self.update({f"pupil:{pupil.id}": pupil})

    def remove(self, pupil: Pupil) -> None:
        del self.pupils[pupil.id]
        self.update({f"pupil:{pupil.id}": None})

    def report(self, pupil: Pupil, kind: str, progress: Progress) -> None:
        mistakes = {code: count for code, count in progress.mistakes.items() if code in CODES}
        pupil.progress[kind] = replace(progress, mistakes=mistakes, again=progress.again[:20])
        self.keep_pupil(pupil)

    # The leader's orders

    def freeze(self) -> None:
        self.settings = replace(self.settings, frozen=not self.settings.frozen)
        self.update()

    def send(self, activity: str, records: Records | None = None) -> None:
        self.poll = None
        self.settings = replace(self.settings, activity=activity, orders=self.settings.orders + 1, frozen=False)
        self.update(records)

    def replace_tables(self, tables: list[SharedTable]) -> None:
        records: dict[str, object] = {f"table:{table.number}": None for table in self.tables}
        self.tables = tables
        for table in tables:
            table.keep, records[f"table:{table.number}"] = self.keep_table, table.record()
        self.send("table", records)

    def table_of(self, pupil: Pupil) -> SharedTable | None:
        return next((table for table in self.tables if table.seat_of(pupil)), None)

    def ask(self, kind: str) -> None:
        self.poll, self.settings = Poll(kind, secrets.randbits(48)), replace(self.settings, frozen=False)
        self.update()

    def answer(self, pupil: Pupil, answer: str) -> None:
        assert self.poll
        self.poll.answers[pupil.id] = answer
        self.keep({"poll": self.poll})

    def reveal(self) -> None:
        assert self.poll
        self.poll.shown = True
        self.update()

    def end_question(self) -> None:
        self.poll = None
        self.update()

    def erase(self) -> None:
        """Everything about the pupils. The leader's link stays good."""
        self.store.erase()
        self.pupils, self.tables, self.poll = {}, [], None
        self.settings = Settings(secret=self.settings.secret)
        self.update()
