"""What the class server knows. Each change is stored before any screen hears of it."""

import secrets
import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from random import Random
from typing import Any

from workshop.game import saved
from workshop.game.game import Game
from workshop.game.setup import as_name, name_key
from workshop.storage.class_store import Store
from workshop.support.errors import GameError
from workshop.support.locales import catalogue, language, t
from workshop.support.watched import Watched
from workshop.teaching.levels import recipes
from workshop.teaching.progress import Progress
from workshop.teaching.question import Question

MOST_PUPILS = 300
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPRSTVWXZ", 5  # no vowel, so no word; nothing that looks like a digit


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


@dataclass
class Settings:
    code: str = field(default_factory=new_code)
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    listed: bool = False  # pupils tap a name of the leader's list, rather than type one
    frozen: bool = False
    sent: str = "menu"  # the activity that every screen was last sent to
    sendings: int = 0


@dataclass
class Pupil:
    name: str
    language: str
    device: str | None = None  # a digest of the cookie, or of the Hub login, that holds this name
    progress: dict[str, dict[str, Any]] = field(default_factory=dict)


@dataclass
class Poll:
    """One question for everybody."""

    kind: str
    seed: int
    answers: dict[str, str] = field(default_factory=dict)
    shown: bool = False

    @property
    def question(self) -> Question:
        rng = Random(self.seed)
        return rng.choice(recipes(self.kind, 2 if self.kind == "heads" else 1)).draw(rng)


class SharedTable(Watched):
    def __init__(self, room: "Room", number: int, game: Game, seats: dict[str, list[str]], **state: Any) -> None:
        """`seats` gives the pupils at each seat: one, or a pair."""
        super().__init__()
        self.room, self.number, self.game, self.seats = room, number, game, seats
        self.open_seat: str | None = state.get("open_seat")  # the leader's
        self.paused: bool = state.get("paused", False)
        game.watchers.add(self)

    def record(self) -> dict[str, object]:
        state = {"seats": self.seats, "open_seat": self.open_seat, "paused": self.paused}
        return {f"table:{self.number}": state | {"game": saved.to_data(self.game)}}

    def notice(self) -> None:
        self.room.keep(self.record())
        self.announce()

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        if not self.paused:
            self.game.forget_the_wait()
        self.notice()

    def seat_of(self, pupil: str) -> str | None:
        return next((seat for seat, pupils in self.seats.items() if pupil in pupils), None)


class Room(Watched):
    """It announces what every screen shows. What only the leader sees is announced by `desk`."""

    def __init__(self, store: Store, address: str = "") -> None:
        """`address` is where pupils' browsers go; there is none under a Hub."""
        super().__init__()
        self.store, self.address, self.language = store, address, language()
        self.desk = Watched()
        self.online: dict[str, int] = {}  # open connections, by pupil
        self.trouble = ""
        try:
            self.settings = Settings(**store.read("settings").get("", {}))
            self.pupils = {name: Pupil(**data) for name, data in store.read("pupil:").items()}
            self.poll = next((Poll(**data) for data in store.read("poll").values()), None)
            self.tables = [self._table(int(number), **data) for number, data in store.read("table:").items()]
        except (TypeError, ValueError, sqlite3.Error):
            raise GameError(t("files.edited", path=store.path)) from None
        self.update()

    def _table(self, number: int, game: saved.Data, **state: Any) -> SharedTable:
        loaded = saved.from_data(game, self.store.path)
        assert isinstance(loaded, Game)
        return SharedTable(self, number, loaded, **state)

    def keep(self, records: Mapping[str, object]) -> None:
        try:
            self.store.write(records)
        except sqlite3.Error as error:
            self.trouble = t("files.not_saved", cause=t("files.cannot_write", path=self.store.path, reason=error))
        self.desk.announce()

    def update(self, records: Mapping[str, object] | None = None, **settings: Any) -> None:
        vars(self.settings).update(settings)
        self.keep({"settings": asdict(self.settings), "poll": self.poll and asdict(self.poll), **(records or {})})
        self.announce()

    # Pupils

    def find(self, name: str) -> Pupil | None:
        return next((pupil for pupil in self.pupils.values() if name_key(pupil.name) == name_key(name)), None)

    def holder(self, device: str) -> Pupil | None:
        return next((pupil for pupil in self.pupils.values() if pupil.device == device), None)

    def _new_pupils(self, names: Iterable[str]) -> dict[str, object]:
        new = {name_key(name): as_name(name) for name in names if not self.find(name)}
        if len(self.pupils) + len(new) > MOST_PUPILS:
            raise GameError(t("room.too_many", most=MOST_PUPILS))
        self.pupils |= {name: Pupil(name, self.language) for name in new.values()}
        return {f"pupil:{name}": asdict(self.pupils[name]) for name in new.values()}

    def enrol(self, names: Iterable[str]) -> None:
        self.update(self._new_pupils(names), listed=True)

    def claim(self, name: str, device: str, code: str) -> None:
        self._new_pupils([name])
        pupil = self.find(name)
        assert pupil
        if pupil.device not in (None, device):
            raise GameError(t("room.name_taken", name=pupil.name))
        pupil.device, pupil.language = device, code
        self.update({f"pupil:{pupil.name}": asdict(pupil)})

    def keep_pupil(self, pupil: Pupil) -> None:
        self.keep({f"pupil:{pupil.name}": asdict(pupil)})

    def free(self, name: str) -> None:
        """Let another device take this name, with its seat and its progress."""
        self.pupils[name].device = None
        self.update({f"pupil:{name}": asdict(self.pupils[name])})

    def remove(self, name: str) -> None:
        del self.pupils[name]
        self.update({f"pupil:{name}": None})

    def report(self, pupil: Pupil, kind: str, progress: Progress) -> None:
        known = catalogue(self.language, "mistakes")
        mistakes = {code: count for code, count in progress.mistakes.items() if code in known}
        pupil.progress[kind] = asdict(progress) | {"mistakes": mistakes, "again": progress.again[:20]}
        self.keep_pupil(pupil)

    # The leader's orders

    def send(self, activity: str, records: Mapping[str, object] | None = None) -> None:
        self.poll = None
        self.update(records, sent=activity, sendings=self.settings.sendings + 1, frozen=False)

    def seat(self, tables: list[SharedTable]) -> None:
        records: dict[str, object] = {f"table:{table.number}": None for table in self.tables}
        self.tables = tables
        self.send("table", records | {key: data for table in tables for key, data in table.record().items()})

    def table_of(self, pupil: str) -> SharedTable | None:
        return next((table for table in self.tables if table.seat_of(pupil)), None)

    def ask(self, kind: str) -> None:
        self.poll = Poll(kind, secrets.randbits(48))
        self.update(frozen=False)

    def answer(self, pupil: str, answer: str) -> None:
        assert self.poll
        self.poll.answers[pupil] = answer
        self.keep({"poll": asdict(self.poll)})

    def erase(self) -> None:
        """Everything about the pupils. The leader's link stays good."""
        self.pupils, self.tables, self.poll = {}, [], None
        self.settings = Settings(secret=self.settings.secret)
        self.update(dict.fromkeys(key for key in self.store.read("") if key != "settings"))
        self.store.scrub()
