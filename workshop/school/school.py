"""Every group that the class server knows."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from time import time
from typing import Protocol, TypeVar

from workshop.game.setup import LONGEST_NAME, as_name, name_key
from workshop.school.records import (
    FIRST_GROUP,
    Desk,
    Group,
    Listing,
    Place,
    Poll,
    Pupil,
    Records,
    Settings,
    TableRecord,
    digest,
    new_code,
    new_id,
)
from workshop.school.room import ClassList, Room
from workshop.school.shared_table import SharedTable, unlike
from workshop.support.errors import GameError
from workshop.support.locales import language, t
from workshop.support.watched import Watched
from workshop.teaching.code_work import CodeWork
from workshop.teaching.progress import Progress

T = TypeVar("T")
MOST_GROUPS, MOST_DESKS = 100, 50
PLAINLY = 0.6  # the `likeness` from which a list is that of a stored group
LESSON_ENDS_AFTER = 3 * 3600  # seconds with no change


class Store(Protocol):
    path: Path
    trouble: str  # why the last write failed
    unread: set[str]  # keys

    def read(self, prefix: str, kind: type[T], take: Callable[[str, T], object]) -> None: ...
    def write(self, records: Records) -> None: ...
    def erase(self, keys: Iterable[str]) -> None: ...
    def settle(self) -> None: ...
    def close(self) -> None: ...


class School(Watched):
    """With an address, one group at a time has the tablets. Under a Hub there is none, and all groups work at once."""

    def __init__(self, store: Store, address: str = "") -> None:
        super().__init__()
        self.store, self.address, self.language = store, address, language()
        self.online = Counter[str | None]()  # connections, by device
        self.rooms: dict[str, Room] = {}
        self.desks: dict[str, Desk] = {}
        self.settings = Settings()
        self._load()
        self.damaged = len(store.unread)  # records
        self.write({"settings": self.settings, f"group:{self.current.id}": self.current.group})
        self.tick()

    def _load(self) -> None:
        """What cannot be used is left in the store, and stays in `store.unread`."""
        read, pupils = self.store.read, dict[str, Pupil]()

        def take_table(key: str, record: TableRecord) -> None:
            group, number = key.split(":")
            room = self._room(group)
            room.add_table(SharedTable.restored(int(number), record, room.pupils))

        def of_pupil(take: Callable[[Pupil, str, T], object]) -> Callable[[str, T], object]:
            return lambda key, record: take(pupils[key.partition(":")[0]], key.partition(":")[2], record)

        read("settings", Settings, lambda _, settings: setattr(self, "settings", settings))
        read("group:", Group, self._room)
        read("pupil:", Pupil, lambda id, pupil: pupils.update({id: self._room(pupil.group).add(pupil)}))
        read("place:", Place, lambda id, place: setattr(pupils[id], "place", place))
        read("progress:", Progress, of_pupil(lambda pupil, kind, progress: pupil.progress.update({kind: progress})))
        read("notebook:", Progress, of_pupil(lambda pupil, kind, progress: pupil.notebook.update({kind: progress})))
        read("code:", CodeWork, of_pupil(lambda pupil, key, work: pupil.code.update({key: work})))
        read("poll:", Poll, lambda id, poll: setattr(self._room(id), "poll", poll))
        read("table:", TableRecord, take_table)
        read("desk:", Desk, self.desks.__setitem__)
        for room in self.rooms.values():
            room.group.name = room.name or self.free_name()

    def _room(self, id: str, group: Group | None = None) -> Room:
        if id not in self.rooms:
            self.rooms[id] = Room(id, group or Group(self.free_name()), self.write, self.online)
        return self.rooms[id]

    @property
    def current(self) -> Room:
        return self._room(self.settings.group)

    def write(self, records: Records) -> None:
        before = self.store.trouble
        self.store.write(records)
        if self.store.trouble != before:
            self.announce()

    def tick(self) -> None:
        """To call every few seconds. It writes what a full disk kept out, and ends a lesson that was left open."""
        self.write({})
        self.store.settle()
        for room in self.rooms.values():
            if room.group.used_at and time() - room.group.used_at > LESSON_ENDS_AFTER:
                self.new_lesson(room)

    def forget_damaged(self) -> None:
        self.store.erase(self.store.unread)
        self.damaged = 0
        self.announce()

    def keep_desk(self, key: str, desk: Desk) -> None:
        self.desks.pop(key, None)
        self.desks[key] = desk
        oldest = list(self.desks)[:-MOST_DESKS]
        for old in oldest:
            del self.desks[old]
        self.write({f"desk:{key}": desk, **{f"desk:{old}": None for old in oldest}})

    # Devices

    def room_of(self, device: str) -> Room:
        rooms = () if self.address else self.rooms.values()
        return next((room for room in rooms if device in room.holders), None) or self.current

    def connect(self, device: str, change: int = 1) -> None:
        """A connection was opened, or with -1 closed."""
        self.online[device] += change
        if not self.online[device]:
            del self.online[device]
        if device in (room := self.room_of(device)).holders:
            room.for_leader.announce()

    def new_lesson(self, room: Room) -> None:
        room.end_lesson(frees_devices=bool(self.address))

    # Groups

    def find(self, name: str) -> Room | None:
        return next((room for room in self.rooms.values() if name_key(room.name) == name_key(name)), None)

    def free_name(self, wanted: str = "") -> str:
        if wanted:
            return unlike(wanted[:LONGEST_NAME], [room.name for room in self.rooms.values()])
        return next(name for n in count(1) if not self.find(name := t("dashboard.groups.numbered", n=n)))

    def checked(self, name: str, room: Room | None = None) -> str:
        name = " ".join(name.split())
        try:
            as_name(name)
        except GameError:
            raise GameError(t("dashboard.groups.bad_name", most=LONGEST_NAME)) from None
        if self.find(name) not in (None, room):
            raise GameError(t("dashboard.groups.twice", name=name))
        return name

    def make(self, name: str) -> Room:
        if len(self.rooms) >= MOST_GROUPS:
            raise GameError(t("dashboard.groups.too_many", most=MOST_GROUPS))
        room = self._room(new_id(), Group(self.checked(name)))
        self.write({f"group:{room.id}": room.group})
        self.announce()
        return room

    def rename(self, room: Room, name: str) -> None:
        room.group.name = self.checked(name, room)
        self.write({f"group:{room.id}": room.group})
        self.announce()

    def switch(self, room: Room) -> None:
        """Give the tablets to another group."""
        if room is not (before := self.current):
            self.new_lesson(before)
            self.settings.group = room.id
            self.write({"settings": self.settings})
            self.announce()

    def erase(self, room: Room) -> None:
        """Everything about its pupils, and whatever could not be read. Refused whole if the disk fails."""
        self.store.erase([*room.records(), *self.store.unread])
        self.damaged = 0
        room.league.stop()
        if self.address:
            del self.rooms[room.id]
        else:  # the Hub keeps the group and its members
            self.rooms[room.id] = fresh = Room(room.id, Group(room.name), self.write, self.online)
            for login, [pupil, *_] in room.holders.items():
                self._enter(fresh, pupil.name, login, pupil.language)
        if self.address and room.id == self.settings.group:
            self.settings.group, self.settings.code = next(iter(self.rooms), FIRST_GROUP), new_code()
        self.write({"settings": self.settings, f"group:{self.current.id}": self.current.group})
        self.announce()

    def move(self, pupil: Pupil, target: Room) -> None:
        """With their results. A Hub's pupil keeps their login."""
        source, login = self.rooms[pupil.group], None if self.address else pupil.device
        if self.address and target.find(pupil.name):
            raise GameError(t("dashboard.name_twice", name=pupil, group=target))
        target.check_space()
        source.take_out(pupil)
        source.group.gone.append(pupil.listing)
        target.group.gone = [listing for listing in target.group.gone if listing != pupil.listing]
        pupil.device, pupil.place = login, Place(target.group.activity)
        target.add(pupil)
        source.update({**pupil.records(), f"group:{target.id}": target.group})
        target.for_leader.announce()
        target.door.announce()

    def rooms_like(self, listed: ClassList) -> list[Room]:
        """The stored group that a list plainly is; several if they fit it equally well."""
        likeness = {room: room.likeness(listed) for room in self.rooms.values() if room.pupils}
        return [room for room in likeness if likeness[room] == max(PLAINLY, *likeness.values())]

    @property
    def is_blank(self) -> bool:
        """There is only the group that a new store starts with."""
        first = t("dashboard.groups.numbered", n=1)
        return len(self.rooms) == 1 and not self.current.pupils and self.current.name == first

    def make_for(self, name: str) -> Room:
        """A new group for a list, which may have no name, or one that is taken. A blank group gives way to it."""
        if not self.is_blank:
            return self.make(self.free_name(name))
        self.rename(self.current, name[:LONGEST_NAME] or self.current.name)
        return self.current

    # Under a Hub

    def hub_room(self, name: str) -> Room:
        """The room of one of the Hub's groups. An empty name stands for the first."""
        id = digest(name)[:12] if name else FIRST_GROUP
        if id not in self.rooms:
            self.write({f"group:{id}": self._room(id, Group(name or self.free_name())).group})
            self.announce()
        return self.rooms[id]

    def admit(self, login: str, name: str, group: str, code: str) -> Pupil:
        """The Hub says who this is, and in which group."""
        room, target = self.room_of(login), self.hub_room(group)
        if login not in room.holders:
            if target.was_removed(Listing.of(login)):
                raise GameError(t("room.remote.refused.pupil"))
            return self._enter(target, name, login, code)
        [pupil, *_] = room.holders[login]
        if room is not target:
            self.move(pupil, target)
        return pupil

    def _enter(self, room: Room, name: str, login: str, code: str) -> Pupil:
        freed = room.find(name)  # a released dashboard could part a name from its login
        room.lend(login, pupil := freed if freed and not freed.device else room.new_pupil(name), code)
        return pupil
