"""Who is in which group, with each one's record. A change is one write, so it is stored whole or not at all."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from workshop.school import profile as profiles
from workshop.school import work as works
from workshop.school.ids import GUEST, new_id
from workshop.school.lists.matching import MOST_PUPILS, Listing
from workshop.school.logbook import Logbook
from workshop.school.naming import by_name, default_group, free_group_name, renumbered
from workshop.school.profile import Edited, Group, Profile
from workshop.school.pupil import Pupil
from workshop.school.record import Record
from workshop.school.register import Register
from workshop.school.store import Rows, Store, as_rows
from workshop.school.work import Stretch, folder_of
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import as_name, name_key, unique_name
from workshop.support.watched import Watched


class Edit(NamedTuple):
    """What a change did to one record. None stands for no record."""

    before: Edited | None
    after: Edited | None


class Roll(Watched):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        self.logbook = Logbook(store)
        self.register = Register()
        self.records: dict[str, Record] = {}  # by owner
        self.guest = Pupil(Profile(GUEST), self.record(GUEST))
        self.everyone = {GUEST: self.guest}  # by id, with those who are in the bin, erased or merged
        self.groups: dict[str, Group] = {}  # those that show, in the order of their names
        self.members: dict[str, dict[str, Pupil]] = {}  # by group, then by `name_key`
        self.reload()

    # Who is there

    def pupils(self, *groups: str) -> list[Pupil]:
        """The pupils of these groups, or of all."""
        return [pupil for group in groups or self.groups for pupil in self.members.get(group, {}).values()]

    def root(self, id: str) -> Pupil:
        """The pupil whom an id stands for."""
        return self.everyone[self.register.root(id)]

    def has(self, pupil: Pupil) -> bool:
        return pupil is self.guest or self.find(pupil.name, pupil.group) is pupil

    def find(self, name: str, group: str) -> Pupil | None:
        return self.members.get(group, {}).get(name_key(name))

    def labels(self, pupils: Iterable[Pupil]) -> dict[Pupil, str]:
        """In the order of their names, each with its group if another has the same."""
        labels = {pupil: str(pupil) for pupil in by_name(pupils)}
        uses = Counter(name_key(pupil.name) for pupil in labels)
        for pupil in labels:
            if uses[name_key(pupil.name)] > 1:
                labels[pupil] += f" ({self.groups[pupil.group].name})"
        return labels

    def find_group(self, name: str) -> Group | None:
        return next((group for group in self.groups.values() if name_key(group.name) == name_key(name)), None)

    def free_group_name(self, wanted: str = "") -> str:
        return free_group_name(wanted, (group.name for group in self.groups.values()))

    def blank_groups(self) -> list[Group]:
        """Those that the kit made by itself, and that nobody has named or used."""
        used = {self.register.root(profile.group) for profile in self.register.profiles.values()}
        unused = [group for group in self.groups.values() if group.id not in used and not group.known_as]
        return [group for group in unused if group.has_default_name and not self._has_trace(group.id)]

    @property
    def is_blank(self) -> bool:
        """There is only the group that a new store starts with."""
        return len(self.blank_groups()) == len(self.groups)

    def is_nobody(self, profile: Profile) -> bool:
        """A name that a child has typed is nobody until it has work, or the teacher does something with it."""
        return profile.typed and not profile.changed and not self._has_trace(profile.id)

    def _has_trace(self, id: str) -> bool:
        return bool(self.logbook.made_by(id) or self.register.aliases(id) or self.register.given_to(id))

    def check_space(self, group: str, newcomers: int = 1) -> None:
        if len(self.members[group]) + newcomers > MOST_PUPILS:
            raise GameError(t("room.too_many", most=MOST_PUPILS))

    # Work

    def record(self, owner: str) -> Record:
        """The record of a pupil, or that of a group, which holds the leader's games."""
        if owner not in self.records:
            self.records[owner] = Record(self.logbook, owner)
        return self.records[owner]

    def receive(self, stretch: Stretch) -> None:
        """Store work from a pupil's notebook. It stays wherever the teacher has put it."""
        stored = self.store.get(self.logbook.places.get(stretch.id, stretch.key), Stretch)
        if stored:
            stretch = stored.joined(stretch)
        owner = self.register.owner_of(stretch.id, stretch.maker)
        filing = self.register.filing(stretch.id)
        if not (filing.in_bin or filing.erased):
            self.record(owner).update_cache(stretch)
        self.logbook.save(stretch)

    def set_withdrawn(self, ids: set[str]) -> None:
        """In a pupil's own folder: the work that the teacher has put in the bin, or given to another child."""
        register = self.register
        withdrawn = {id for id, filing in register.filings.items() if filing.in_bin}
        changed = ids.symmetric_difference(withdrawn)
        if changed:
            self.save(*(register.filing(id).edited(in_bin=id in ids) for id in changed))

    def _notice_work(self, keys: list[str]) -> None:
        """Work was written or removed under these keys. Only the records that it counts for are touched."""
        self.logbook.note_keys(keys)
        keys_by_owner: dict[str, list[str]] = {}
        for key in keys:
            keys_by_owner.setdefault(self.register.owner_of_key(key), []).append(key)
        for owner in keys_by_owner.keys() & self.records.keys():
            own_keys = keys_by_owner[owner]
            work = self.logbook.get(own_keys[0]) if len(own_keys) == 1 else None
            if work and self.register.counts_for(owner, work.id, work.maker):
                self.records[owner].update_cache(work)
            else:
                self.records[owner].clear_cache()

    # Changes

    def add(self, name: str, group: str, typed: bool = False) -> Pupil:
        """It is not announced: the names on the other tablets stay still under a finger."""
        self.check_space(group)
        name = unique_name(as_name(name), self.members[group])
        profile = Profile(new_id(), name, group=group, listing=Listing.of(name), typed=typed)
        self._set_register(self.register.after([profile]))
        pupil = self._pupil_of(profile)
        self.members[group][name_key(name)] = pupil
        self.store.write({profile.key: profile})
        return pupil

    def save(
        self, *changed: Edited, removed: Iterable[str] = (), rows: Rows | None = None, erasing: bool = False
    ) -> list[Edit]:
        """Store groups, profiles and filings, less those of the `removed` keys, with any other `rows`.

        Namesakes are numbered, and a school that would have no group is given one.
        With `erasing`, no trace is left of what was there; if the disk refuses, it raises, and nothing changes.
        """
        before = self.register
        after = before.after(changed, removed)
        after = after.after(renumbered(before, after))
        if before.groups and not after.listed_groups():
            after = after.after([default_group()])
        keys = [key for key in before.records | after.records if before.records.get(key) != after.records.get(key)]
        rows = {**as_rows({key: after.records.get(key) for key in keys}), **(rows or {})}
        if erasing:
            self.store.erase_rows(rows)
        else:
            self.store.write_rows(rows, announce=False)  # the school must hear of it before the screens do
        self._follow(after, rows)
        self.store.announce()
        return [Edit(before.records.get(key), after.records.get(key)) for key in keys]

    def reload(self, changed_keys: Iterable[str] | None = None) -> None:
        """Another window or kernel has written under these keys. With none given, everything is read again."""
        if changed_keys is None:
            self.store.damaged.update(self.store.keys("damaged:"))
            self.logbook.clear_cache()
            for record in self.records.values():
                record.clear_cache()
            stored_keys = [key for folder in profiles.KINDS for key in self.store.keys(f"{folder}:")]
            changed_keys = [*stored_keys, *self.register.records]
        changed_keys = list(dict.fromkeys(changed_keys))
        before = self.register
        after = before
        roll_keys = [key for key in changed_keys if folder_of(key) in profiles.KINDS]
        if roll_keys or not before.records:
            read = {key: self.store.get(key, profiles.KINDS[folder_of(key)]) for key in roll_keys}
            found = [record for record in read.values() if record]
            missing = [key for key, record in read.items() if not record]
            after = before.after(found, removed=missing)
        self._follow(after, changed_keys)
        if roll_keys:
            self._repair(before)

    def _repair(self, before: Register) -> None:
        """Two windows may each have added a Léa. A group's damaged record must not hide its pupils."""
        register = self.register
        lost = {profile.group for profile in register.listed_pupils()} - {"", *register.groups}
        groups = [replace(default_group(), id=id) for id in sorted(lost)]
        damaged = {f"damaged:{group.key}": self.store.row(group.key) or "" for group in groups}
        if groups or renumbered(before, register):
            self.save(*groups, removed=self._spare_blank_groups(), rows=damaged)
            self.store.damaged.update(damaged)

    def _spare_blank_groups(self) -> list[str]:
        """The keys of those that another window has also made, on opening the same new store."""
        blank = sorted(self.blank_groups(), key=lambda group: group.id)
        has_others = len(blank) < len(self.groups)
        return [group.key for group in (blank if has_others else blank[1:])]

    def _follow(self, register: Register, changed_keys: Iterable[str]) -> None:
        if register is not self.register:
            self._clear_changed_records(register)
            self._set_register(register)
            self._index()
        self._notice_work([key for key in changed_keys if folder_of(key) in works.KINDS])
        self.announce()

    def _set_register(self, register: Register) -> None:
        if GUEST not in register.profiles:
            register = register.after([Profile(GUEST)])
        self.register = register
        self.logbook.register = register

    def _clear_changed_records(self, register: Register) -> None:
        has_new_filings = register.filings != self.register.filings
        for owner, record in self.records.items():
            has_new_aliases = register.aliases(owner) != self.register.aliases(owner)
            has_new_root = register.root(owner) != self.register.root(owner)
            if has_new_filings or has_new_aliases or has_new_root:
                record.clear_cache()

    def _pupil_of(self, profile: Profile) -> Pupil:
        if profile.id not in self.everyone:
            self.everyone[profile.id] = Pupil(profile, self.record(profile.id))
        return self.everyone[profile.id]

    def _index(self) -> None:
        register = self.register
        self.groups = {group.id: group for group in by_name(register.listed_groups())}
        self.members = {id: {} for id in self.groups}
        for id in self.everyone.keys() - register.profiles.keys():
            gone = self.everyone.pop(id)
            gone.profile = replace(gone.profile, erased=True)
        for profile in register.profiles.values():
            pupil = self._pupil_of(profile)
            pupil.profile = profile
            pupil.group = register.group_of(profile.id)
            if pupil is not self.guest and register.is_listed(pupil.id) and pupil.group in self.members:
                self.members[pupil.group][name_key(pupil.name)] = pupil
