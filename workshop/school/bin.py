"""The one bin, for groups, pupils and work. Only from here is anything erased, and on this device alone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from workshop.school.ids import GUEST
from workshop.school.office import Office, group_with
from workshop.school.profile import Edited, Group, Named, Profile
from workshop.school.register import Register
from workshop.school.work import id_of, parts_of

AT_ONE_TIME = 5000  # milliseconds: work that went to the bin together comes back together


@dataclass(frozen=True)
class Item:
    kind: Literal["group", "pupil", "work"]
    owner: str  # the id of the group, or of the pupil
    work: tuple[str, ...] = ()  # ids

    def __str__(self) -> str:
        return self.work[0] if self.work else self.owner


def brought_back(named: Named, register: Register, open_group: str) -> Named:
    """Out of the bin. A link to what stays out is cut, and a pupil whose group stays out comes to the open one."""
    values: dict[str, object] = {"in_bin": False}
    if named.same_as:
        values["same_as"] = ""
    if isinstance(named, Profile) and (named.group not in register.groups or register.is_out(named.group)):
        values["group"] = open_group
    return named.edited(**values)


def _put_in_bin_at(record: Edited) -> int:
    return record.changed.get("in_bin", 0)


class Bin:
    def __init__(self, office: Office) -> None:
        self.office = office
        self.roll = office.roll

    # What it holds

    def items(self, hidden: Collection[str] = ()) -> list[Item]:
        """All but those of the `hidden` groups. The pupils of a group that is in the bin go with it."""
        register = self.roll.register
        out = [one for one in register.named.values() if self._is_in_bin(one.id)]
        items = [Item("group", one.id) for one in out if isinstance(one, Group)]
        items += [Item("pupil", one.id) for one in out if isinstance(one, Profile) and not self._goes_with_group(one)]
        return [item for item in items + self._work() if self.group_of(item) not in hidden]

    def _is_in_bin(self, id: str) -> bool:
        register = self.roll.register
        return register.root(id) == id and register.is_out(id) and not register.is_erased(id)

    def _goes_with_group(self, profile: Profile) -> bool:
        return self._is_in_bin(self.roll.register.group_of(profile.id))

    def _work(self) -> list[Item]:
        """By child, and by the time at which it came. The work of a child who is in the bin goes with her."""
        register = self.roll.register
        places = self.roll.logbook.places
        filings = [one for one in register.filings.values() if one.in_bin or register.is_erased(one.owner)]
        filings = [one for one in filings if not one.erased and one.id in places]
        batches: dict[tuple[str, int], list[str]] = {}
        batch_start = -AT_ONE_TIME
        for filing in sorted(filings, key=lambda filing: (_put_in_bin_at(filing), filing.id)):
            if _put_in_bin_at(filing) >= batch_start + AT_ONE_TIME:
                batch_start = _put_in_bin_at(filing)
            owner = register.owner_of_key(places[filing.id])
            if not self._is_in_bin(owner):
                batches.setdefault((owner, batch_start), []).append(filing.id)
        return [Item("work", owner, tuple(ids)) for (owner, _), ids in batches.items()]

    def group_of(self, item: Item) -> str:
        register = self.roll.register
        return register.group_of(item.owner) if item.owner in register.profiles else item.owner

    def pupils_in(self, item: Item) -> list[str]:
        """The ids of the pupils who are erased with it."""
        register = self.roll.register
        if item.kind == "group":
            pupils = (id for id in register.profiles if self._is_in_bin(id))
            return [id for id in pupils if register.group_of(id) == item.owner]
        return [item.owner] if item.kind == "pupil" else []

    def work_in(self, item: Item) -> list[str]:
        """The keys of the work that is erased with it."""
        logbook = self.roll.logbook
        if item.kind == "work":
            return [logbook.places[id] for id in item.work]
        owners = dict.fromkeys([item.owner, *self.pupils_in(item)])
        return [key for owner in owners for key in logbook.keys_of(owner)]

    def name_of(self, item: Item) -> str:
        return self.roll.register.named[item.owner].name

    # Out again

    def bring_back(self, item: Item, open_group: str) -> None:
        register = self.roll.register
        if item.kind == "work":
            self.office.change("bring_back", self.name_of(item), *map(self._work_brought_back, item.work))
            return
        named = brought_back(register.named[item.owner], register, open_group)
        if isinstance(named, Profile):
            group = register.root(named.group)
            self.roll.check_space(group)
            welcoming = group_with([self.roll.everyone[named.id]], register.groups[group])
            self.office.change("bring_back", named.name, named, welcoming)
        else:
            blank = [group.key for group in self.roll.blank_groups()]
            self.office.change("bring_back", named.name, named, removed=blank)

    def _work_brought_back(self, id: str) -> Edited:
        """If the child whose it was has been erased, it goes to whoever made it, or else to the guest."""
        register = self.roll.register
        filing = register.filing(id).edited(in_bin=False)
        if not register.is_erased(filing.owner):
            return filing
        _, maker = parts_of(self.roll.logbook.places[id])
        return filing.edited(owner=GUEST if register.is_out(maker) else maker)

    # For good

    def erase(self, items: Sequence[Item], other_rows: dict[str, str | None], remember_work: bool) -> None:
        """In one write with `other_rows`. It raises if the disk refuses, and nothing then changes.

        With `remember_work`, the id of each piece of work is kept, for a device that would send it again.
        """
        register = self.roll.register
        ids: set[str] = set()
        for item in items:
            if item.kind != "work":
                ids.update(register.ids_of(item.owner, *self.pupils_in(item)))
        work_keys = [key for item in items for key in self.work_in(item)]
        emptied: list[Edited] = [register.named[id].emptied() for id in ids]
        for key in work_keys:
            id = id_of(key)
            if remember_work or id in register.filings:
                emptied.append(replace(register.filing(id), erased=True))
        notes = [key for id in ids for key in self.roll.store.keys(f"note:{id}:")]
        gone = dict.fromkeys([*work_keys, *notes, *(f"presence:{id}" for id in ids)])
        self.roll.save(*emptied, rows=other_rows | gone, erasing=True)
        self.office.history.steps.clear()  # they quote names, and could not be undone any more
