"""Taking back the teacher's last changes, the latest first."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from workshop.school.profile import Edited, Filing, Group, Profile
from workshop.school.register import Register
from workshop.school.roll import Edit, Roll
from workshop.school.store import Rows
from workshop.school.work import parts_of

MOST_STEPS = 50


@dataclass(eq=False)
class Step:
    what: str  # a key of `roll.toml`'s "undo"
    about: str  # the names that its sentence quotes
    groups: set[str] = field(default_factory=set)  # those that it touched: a Hub's leaders each undo their own
    edits: dict[str, Edit] = field(default_factory=dict)
    work_before: dict[str, str | None] = field(default_factory=dict)  # of a drop, the rows that it replaced
    work_written: dict[str, int] = field(default_factory=dict)  # and a hash of each that it wrote
    register_after: Register = field(default_factory=Register)

    @property
    def is_drop(self) -> bool:
        return self.what == "drop"


class History:
    """It lasts as long as the page or the server. After that, the bin and the links still hold everything."""

    def __init__(self, roll: Roll) -> None:
        self.roll = roll
        self.steps: list[Step] = []
        self.under_way: Step | None = None

    @contextmanager
    def step(self, what: str, about: object = "") -> Iterator[Step]:
        """All that is saved inside it is undone together. A step inside another belongs to the outer one."""
        if self.under_way:
            yield self.under_way
            return
        step = Step(what, str(about))
        self.under_way = step
        try:
            yield step
        finally:
            self.under_way = None
            if step.edits or step.work_written:
                step.register_after = self.roll.register
                self.steps = [*self.steps, step][-MOST_STEPS:]
                self.roll.store.announce()

    def save(self, *changed: Edited, removed: Collection[str] = (), work: Mapping[str, str] | None = None) -> None:
        """As `Roll.save`, within a step."""
        roll = self.roll
        step = self.under_way
        assert step
        work = work or {}
        for key, row in work.items():
            step.work_before.setdefault(key, roll.store.row(key))
            step.work_written[key] = hash(row)
        before = roll.register
        reminder = roll.logbook.backup_reminder()
        for edit in roll.save(*changed, removed=removed, rows={**work, **reminder}):
            record = edit.after or edit.before
            assert record
            first = step.edits.get(record.key, edit)
            step.edits[record.key] = Edit(first.before, edit.after)
            step.groups |= {self._group_of(record, before), self._group_of(record, roll.register)}
        step.groups |= {_group_of_owner(roll.register.owner_of_key(key), roll.register) for key in work}

    def _group_of(self, record: Edited, register: Register) -> str:
        if not isinstance(record, Filing):
            return _group_of_owner(record.id, register)
        _, maker = parts_of(self.roll.logbook.places.get(record.id, ""))
        return _group_of_owner(register.owner_of(record.id, maker), register)

    def latest(self, hidden: Collection[str] = ()) -> Step | None:
        """The last step that touched none of the `hidden` groups."""
        return next((step for step in reversed(self.steps) if step.groups.isdisjoint(hidden)), None)

    def undo(self, step: Step) -> None:
        self.steps = [other for other in self.steps if other is not step]
        if step.is_drop:
            self._take_out(step)
        else:
            self._set_back(step)

    # An ordinary step: one more change, which travels like any other

    def _set_back(self, step: Step) -> None:
        register = self.roll.register
        changed: list[Edited] = []
        created: list[Edited] = []
        for key, (before, after) in step.edits.items():
            current = register.records.get(key)
            if isinstance(current, Filing):
                before = before or Filing(current.id)
            if before and after and current:
                changed.append(_with_old_values(current, before, after))
            elif before and not after:
                changed.append(before)
            elif current:
                created.append(current)
        register = register.after(changed)
        groups_last = sorted(created, key=lambda record: isinstance(record, Group))
        for record in groups_last:
            register = register.after([self._uncreated(record, register)])
        blank = {group.key for group in self.roll.blank_groups()} & {record.key for record in created}
        reminder = self.roll.logbook.backup_reminder()
        records = [register.records[one.key] for one in changed + created]
        self.roll.save(*records, removed=blank, rows=reminder)

    def _uncreated(self, record: Edited, register: Register) -> Edited:
        """A pupil who has meanwhile worked goes to the bin. A group that has meanwhile been used stays."""
        has_work = self.roll.logbook.keys_of(record.id) or register.aliases(record.id)
        if isinstance(record, Group):
            pupils = (profile for profile in register.profiles.values() if not profile.erased)
            if has_work or any(register.group_of(profile.id) == record.id for profile in pupils):
                return record
        in_bin = record.edited(in_bin=True)
        return in_bin if has_work else in_bin.emptied()

    # A drop: what it added is taken out, and no other device is told

    def _take_out(self, step: Step) -> None:
        roll = self.roll
        untouched = [key for key, written in step.work_written.items() if hash(roll.store.row(key)) == written]
        rows = {key: step.work_before[key] for key in untouched}
        still_used = self._still_used(step, rows)
        edits = {key: edit for key, edit in step.edits.items() if key not in still_used}
        restored = [self._with_later_note(edit.before, step) for edit in edits.values() if edit.before]
        brought = [key for key, edit in edits.items() if not edit.before]
        roll.save(*restored, removed=brought, rows=rows)

    def _has_later_note(self, key: str, step: Step) -> bool:
        """The line for the parents is no step, so it may have been typed since the last one."""
        current = self.roll.register.records.get(key)
        after = step.edits[key].after
        return isinstance(current, Profile) and isinstance(after, Profile) and current.note != after.note

    def _with_later_note(self, before: Edited, step: Step) -> Edited:
        if not self._has_later_note(before.key, step):
            return before
        return before.edited(note=self.roll.register.profiles[before.id].note)

    def _still_used(self, step: Step, rows: Rows) -> set[str]:
        """The keys of the pupils and groups that the drop brought, and that have since been given something here."""
        register = self.roll.register
        brought = {
            edit.after.id: register.named[edit.after.id]
            for edit in step.edits.values()
            if edit.after and edit.after.id in register.named and (not edit.before or edit.before.erased)
        }
        needed = self._linked_since(step)
        for id, named in brought.items():
            has_later_work = any(key not in rows for key in self.roll.logbook.made_by(id))
            if has_later_work or self._has_later_note(named.key, step):
                needed.append(id)
        still_used = set()
        while needed:
            if one := brought.pop(needed.pop(), None):
                still_used.add(one.key)
                needed += [getattr(one, link) for link in one.links]
        return still_used

    def _linked_since(self, step: Step) -> list[str]:
        """The ids to which something has been linked since the drop, such as the group of a name that was typed."""
        ids = []
        for key, record in self.roll.register.records.items():
            then = step.register_after.records.get(key)
            for link in record.links:
                if not record.erased and getattr(record, link) != getattr(then, link, ""):
                    ids.append(getattr(record, link))
        return ids


def _with_old_values(current: Edited, before: Edited, after: Edited) -> Edited:
    """A field that another device has changed since is left as it is."""
    names = [name for name in before.differences(after) if getattr(current, name) == getattr(after, name)]
    return current.edited(**{name: getattr(before, name) for name in names})


def _group_of_owner(id: str, register: Register) -> str:
    if isinstance(register.named.get(id), Profile):
        return register.group_of(id)
    return register.root(id)
