"""One school, wherever it runs: a roll, the devices, and a room for each group."""

from collections.abc import Sequence
from dataclasses import replace
from time import time

from workshop.school import host as hosts
from workshop.school.devices import Devices
from workshop.school.ids import FIRST_GROUP, digest
from workshop.school.league_record import LeagueRecord
from workshop.school.lists.matching import Listing
from workshop.school.office import Office
from workshop.school.poll import Poll
from workshop.school.pupil import Group, Place, Pupil
from workshop.school.roll import Roll
from workshop.school.room import Orders, Room
from workshop.school.settings import Desk, Settings, new_code
from workshop.school.shared_table import SharedTable, TableRecord
from workshop.school.store import Store
from workshop.support.errors import GameError
from workshop.support.locales import language, t
from workshop.support.watched import Watched

MOST_DESKS = 50
LESSON_ENDS_AFTER = 3 * 3600  # seconds with no change


def Host(
    shared: bool = False, address: str = "", on_hub: bool = False, web_address: str = "", has_notebooks: bool = False
) -> hosts.Host:
    if on_hub:
        return hosts.on_hub()
    return hosts.with_tablets(address) if shared else hosts.in_browser(web_address, has_notebooks)


class School(Watched):
    """It announces what every device must hear."""

    def __init__(self, store: Store, host: hosts.Host) -> None:
        super().__init__()
        self.store, self.host, self.language = store, host, language()
        self.roll, self.settings = Roll(store), Settings()
        self.office = Office(self.roll)
        self.devices = Devices(self.roll, is_stored=host.shared)
        self.rooms = {id: Room(id, self.roll, self.devices) for id in self.roll.groups}
        self.desks: dict[str, Desk] = {}
        self.read_settings()
        self.roll.watchers.add(self)
        if host.shared:
            self._load_rooms()
            self.keep_settings()
            self.tick()

    def read_settings(self) -> None:
        self.store.read("settings:", Settings, lambda _, settings: setattr(self, "settings", settings))

    def keep_settings(self, **values: str) -> None:
        self.settings = replace(self.settings, **values)
        self.store.write({"settings:device": self.settings})

    def _load_rooms(self) -> None:
        def take_table(key: str, record: TableRecord) -> None:
            group, number = key.split(":")
            room = self.rooms[group]
            room.add_table(SharedTable.restored(int(number), record, {pupil.id: pupil for pupil in room.pupils}))

        read = self.store.read
        read("orders:", Orders, lambda id, orders: setattr(self.rooms[id], "orders", orders))
        read("poll:", Poll, lambda id, poll: setattr(self.rooms[id], "poll", poll))
        read("league:", LeagueRecord, lambda id, kept: self.rooms[id].open_league(kept))
        read("table:", TableRecord, take_table)
        read("desk:", Desk, self.desks.__setitem__)

    def notice(self) -> None:
        """The roll has changed."""
        roll, current = self.roll, self.settings.group
        self.rooms = {id: self.rooms.get(id) or Room(id, roll, self.devices) for id in roll.groups}
        held = [pupil for pupils in self.devices.holders.values() for pupil in pupils]
        if self.host.on_hub:  # one who is erased keeps their login, so that they can be brought back
            self.devices.release(pupil for pupil in held if pupil.profile.wiped)
        else:
            self.devices.release(
                p for p in held if not roll.has(p) or (self.host.address and p.group != self.current.id)
            )
        for room in self.rooms.values():
            room.follow_roll()
        if current not in self.rooms and self.host.address:
            self.keep_settings(group=self.current.id, code=new_code())
        self.devices.announce()
        self.announce()

    @property
    def current(self) -> Room:
        return self.rooms.get(self.settings.group) or next(iter(self.rooms.values()))

    @property
    def needs_backup(self) -> bool:
        return bool(self.roll.pupils()) and not self.settings.backed_up

    def holders(self, device: str) -> list[Pupil]:
        return list(filter(self.roll.has, self.devices.holders.get(device, ())))

    def at_the_door(self) -> list[Pupil]:
        """Those whose names a device offers."""
        return self.roll.pupils(self.current.id) if self.host.address else self.roll.pupils()

    def add_typed(self, name: str) -> Pupil:
        pupil = self.roll.add(name, self.current.id, typed=True)
        pupil.place = Place(self.current.orders.activity)
        return pupil

    def give_back(self, pupil: Pupil) -> None:
        """A name that was typed by mistake, and has done nothing, is forgotten."""
        has_begun = not pupil.record.is_empty or pupil.record.games or self.rooms[pupil.group].table_of(pupil)
        self.devices.release([pupil])
        if pupil.profile.typed and not has_begun:
            self.roll.wipe([pupil])

    def tick(self) -> None:
        """To call every few seconds. It writes what a full disk kept out, and ends a lesson that was left open."""
        self.store.settle()
        for room in self.rooms.values():
            if room.orders.used_at and time() - room.orders.used_at > LESSON_ENDS_AFTER:
                self.new_lesson(room)

    def forget_damaged(self) -> None:
        self.store.erase(dict.fromkeys(self.store.damaged))
        self.store.announce()

    def keep_desk(self, key: str, desk: Desk) -> None:
        self.desks.pop(key, None)
        self.desks[key] = desk
        oldest = list(self.desks)[:-MOST_DESKS]
        for old in oldest:
            del self.desks[old]
        self.store.write({f"desk:{key}": desk, **{f"desk:{old}": None for old in oldest}})

    def new_lesson(self, room: Room) -> None:
        if self.host.address:
            self.devices.release(room.pupils)
        room.end_lesson()

    def switch(self, group: str) -> None:
        """Open another group. Where tablets join, it gets them."""
        if group != (before := self.current).id:
            if self.host.address:
                self.new_lesson(before)
            self.keep_settings(group=group)
            self.devices.announce()
            self.announce()

    def wipe(self, pupils: Sequence[Pupil]) -> None:
        self.roll.wipe(pupils)
        for room in self.rooms.values():
            for pupil in pupils:
                room.league.forget(pupil.id)
        self.store.settle(after_erasing=True)

    def wipe_group(self, room: Room) -> None:
        """Everything about its pupils, and whatever could not be read. A Hub keeps the group and its logins."""
        pupils = [
            pupil for pupil in self.roll.everyone.values() if pupil.group == room.id and pupil is not self.roll.guest
        ]
        logins = [(p.device, p.name, p.language) for p in room.pupils if p.device and self.host.on_hub]
        group = self.roll.groups[room.id].edited(gone=()) if self.host.on_hub else Group(room.id, wiped=True)
        self.roll.wipe(pupils, group, dict.fromkeys([*room.keys(), *self.store.damaged]))
        room.league.stop()
        self.store.erase(dict.fromkeys(room.keys()))  # its tables were stored again as they lost their pupils
        self.rooms |= {room.id: Room(room.id, self.roll, self.devices)} if self.host.on_hub else {}
        for login, name, code in logins:
            self.devices.lend(login, self.roll.add(name, room.id), code)
        self.notice()

    # Under a Hub

    def hub_room(self, name: str) -> Room:
        """The room of one of the Hub's groups. An empty name stands for the first."""
        id = digest(name)[:12] if name else FIRST_GROUP
        if id not in self.rooms:
            self.roll.keep(*self.roll.groups.values(), Group(id, self.roll.free_group_name(name)))
        return self.rooms[id]

    def admit(self, login: str, name: str, group: str, code: str) -> Pupil:
        """The Hub says who this is, and in which group."""
        room = self.hub_room(group)
        pupil = next(iter(self.devices.holders.get(login, ())), None)
        if pupil.profile.erased if pupil else self.roll.groups[room.id].has_lost(Listing.of(login)):
            raise GameError(t("room.remote.refused.pupil"))
        if not pupil:
            pupil = self.roll.add(name, room.id)
            pupil.place = Place(room.orders.activity)
            self.devices.lend(login, pupil, code)
        elif pupil.group != room.id:
            self.roll.edit([pupil], group=room.id)
        return pupil
