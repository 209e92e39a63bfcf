"""One school, wherever it runs: a roll, the devices, and a room for each group."""

from collections.abc import Sequence
from dataclasses import replace
from time import time
from typing import Any

from workshop.school.bin import Bin, Item
from workshop.school.devices import Devices
from workshop.school.host import Host
from workshop.school.ids import digest, new_id
from workshop.school.lists.matching import Listing
from workshop.school.logbook import SINCE_BACKUP
from workshop.school.naming import default_group
from workshop.school.office import Office
from workshop.school.place import Place
from workshop.school.profile import FIRST_OF_VERSION_3, Group
from workshop.school.pupil import Pupil
from workshop.school.roll import Roll
from workshop.school.room import Room
from workshop.school.settings import Desk, Settings, new_code
from workshop.school.store import Store
from workshop.support.errors import GameError
from workshop.support.locales import language, t
from workshop.support.watched import Watched

MOST_DESKS = 50
LESSON_ENDS_AFTER = 3 * 3600  # seconds with no change
ROOM_FOLDERS = ("orders", "poll", "league", "table", "series")  # their keys go on with the id of a group


class School(Watched):
    """It announces what every device must hear."""

    def __init__(self, store: Store, host: Host) -> None:
        super().__init__()
        self.store = store
        self.host = host
        self.language = language()
        self.roll = Roll(store)
        if not self.roll.groups:
            self.roll.save(default_group())
        self.office = Office(self.roll)
        self.bin = Bin(self.office)
        self.devices = Devices(self.roll, is_stored=host.devices.are_live)
        self.rooms = {id: self._open_room(id) for id in self.roll.groups}
        self.desks: dict[str, Desk] = {}
        self.settings = Settings()
        self.read_settings()
        self.roll.watchers.add(self)
        if host.devices.are_live:
            self.store.read("desk:", Desk, self.desks.__setitem__)
            self.save_settings(group=self.current.id)
            self.tick()

    def _open_room(self, id: str) -> Room:
        room = Room(id, self.roll, self.devices)
        if self.host.devices.are_live:
            room.load()
        return room

    # What belongs to this store alone

    def read_settings(self) -> None:
        self.settings = self.store.get("settings:device", Settings) or self.settings

    def save_settings(self, **values: Any) -> None:
        self.settings = replace(self.settings, **values)
        self.store.write({"settings:device": self.settings})

    def save_desk(self, key: str, desk: Desk) -> None:
        self.desks.pop(key, None)
        self.desks[key] = desk
        oldest = list(self.desks)[:-MOST_DESKS]
        for old in oldest:
            del self.desks[old]
        self.store.write({f"desk:{key}": desk, **{f"desk:{old}": None for old in oldest}})

    @property
    def needs_backup(self) -> bool:
        """Whether names or work have come since the last backup."""
        return bool(self.store.row(SINCE_BACKUP))

    def note_backup(self, day: str) -> None:
        self.store.write({SINCE_BACKUP: None})
        self.save_settings(backed_up=day)

    # Following the roll

    def notice(self) -> None:
        """The roll has changed."""
        roll = self.roll
        closed = [room for id, room in self.rooms.items() if id not in roll.groups]
        self.rooms = {id: self.rooms.get(id) or self._open_room(id) for id in roll.groups}
        if self.settings.group not in self.rooms and self.host.groups.shares_tablets:
            self._follow_lost_group()
        held = [pupil for pupils in self.devices.holders.values() for pupil in pupils]
        self.devices.release([pupil for pupil in held if not self._may_stay(pupil)])
        for room in closed:
            room.league.stop()
        for room in self.rooms.values():
            room.follow_roll()
        self.devices.announce()
        self.announce()

    def _follow_lost_group(self) -> None:
        """The tablets' group has gone to the bin, and its code goes with it; or it was merged into another."""
        merged_into = self.roll.register.root(self.settings.group)
        if merged_into in self.rooms:
            self.save_settings(group=merged_into)
        else:
            self.save_settings(group=self.current.id, code=new_code())

    def _may_stay(self, pupil: Pupil) -> bool:
        if self.host.identity.has_lapsed(self.roll, pupil):
            return False
        return pupil.group == self.current.id or not self.host.groups.shares_tablets

    @property
    def current(self) -> Room:
        return self.rooms.get(self.settings.group) or next(iter(self.rooms.values()))

    # At the door

    def holders(self, device: str) -> list[Pupil]:
        return list(filter(self.roll.has, self.devices.holders.get(device, ())))

    def at_the_door(self) -> list[Pupil]:
        """Those whose names a device offers."""
        return self.roll.pupils(*self.host.groups.open(self.roll, self.current.id))

    def add_typed(self, name: str) -> Pupil:
        pupil = self.roll.add(name, self.current.id, typed=True)
        pupil.presence.place = Place(self.current.orders.activity)
        return pupil

    def give_guests_work(self, pupil: Pupil) -> None:
        """What was won with no name is this child's."""
        register = self.roll.register
        guests_work = self.roll.guest.record.all_work()
        self.roll.save(*(register.filing(work.id).edited(owner=pupil.id) for work in guests_work))

    def give_back(self, pupil: Pupil) -> None:
        """A typed name that is still nobody is removed. No backup ever held it, and nothing else goes with it."""
        is_nobody = self.roll.is_nobody(pupil.profile) and not self.rooms[pupil.group].table_of(pupil)
        self.devices.release([pupil])
        if is_nobody:
            notes = self.store.keys(f"note:{pupil.id}:")
            self.roll.save(removed=[pupil.profile.key], rows=dict.fromkeys([f"presence:{pupil.id}", *notes]))

    # Lessons

    def tick(self) -> None:
        """To call every few seconds. It writes what a full disk kept out, and ends a lesson that was left open."""
        self.store.settle()
        for room in self.rooms.values():
            if room.orders.used_at and time() - room.orders.used_at > LESSON_ENDS_AFTER:
                self.new_lesson(room)

    def is_in_a_lesson(self, room: Room) -> bool:
        """Whether children hold the tablets, which opening another group would take from them."""
        return self.host.groups.shares_tablets and any(pupil.presence.device for pupil in room.pupils)

    def new_lesson(self, room: Room) -> None:
        if self.host.groups.shares_tablets:
            self.devices.release(room.pupils)
        room.end_lesson()

    def switch(self, group: str) -> None:
        """Open another group. Where tablets join, it gets them."""
        before = self.current
        if group == before.id:
            return
        if self.host.groups.shares_tablets:
            self.new_lesson(before)
        self.save_settings(group=group)
        self.devices.announce()
        self.announce()

    # Erasing

    def erase(self, items: Sequence[Item]) -> None:
        """From the bin, for good. Refused whole if the disk fails."""
        from workshop.school import traces  # a child's start does not need it

        register = self.roll.register
        pupils = register.ids_of(*(id for item in items for id in self.bin.pupils_in(item)))
        groups = register.ids_of(*(item.owner for item in items if item.kind == "group"))
        rows = traces.rows_without(self.roll, [register.profiles[id] for id in pupils])
        for group in groups:
            for folder in ROOM_FOLDERS:
                rows |= dict.fromkeys(self._keys_under(f"{folder}:{group}"))
        self.bin.erase(items, rows, remember_work=self.host.identity.devices_resend_work)
        for id in self.roll.register.groups:
            if self.store.row(f"league:{id}"):
                self._remove_from_league(id, pupils)
        self.store.settle(after_erasing=True)

    def _remove_from_league(self, group: str, pupils: list[str]) -> None:
        """A group that is in the bin has no room, and its league still holds names."""
        room = self.rooms.get(group)
        if not room:
            room = Room(group, self.roll, self.devices)
            room.load_league()
        for id in pupils:
            room.league.remove_name(id)

    def _keys_under(self, key: str) -> list[str]:
        return [found for found in self.store.keys(key) if found == key or found.startswith(f"{key}:")]

    def erase_damaged(self) -> None:
        self.store.erase_rows(dict.fromkeys(self.store.damaged))
        self.store.announce()

    # Under a Hub

    def hub_room(self, name: str) -> Room:
        """The room of one of the Hub's groups. An empty name stands for the first."""
        key = digest(name)[:12] if name else FIRST_OF_VERSION_3
        for group in self.roll.groups.values():
            if group.known_as == key:
                return self.rooms[group.id]
        blank = self.roll.blank_groups()
        label = blank[0].name if blank and not name else self.roll.free_group_name(name)
        group = Group(new_id(), label, known_as=key, has_default_name=not name)
        self.roll.save(group, removed=[one.key for one in blank])
        return self.rooms[group.id]

    def admit(self, login: str, name: str, group: str, language: str) -> Pupil:
        """The Hub says who this is, and in which group."""
        room = self.hub_room(group)
        pupil = next(iter(self.devices.holders.get(login, ())), None)
        is_in_bin = pupil and not self.roll.has(pupil)
        was_erased = not pupil and self.roll.groups[room.id].has_lost(Listing.of(login))
        if is_in_bin or was_erased:
            raise GameError(t("room.remote.refused.pupil"))
        if not pupil:
            pupil = self.roll.add(name, room.id)
            pupil.presence.place = Place(room.orders.activity)
            self.devices.lend(login, pupil, language)
        elif pupil.group != room.id:
            self.roll.save(pupil.profile.edited(group=room.id))
        return pupil
