"""Carrying out the plan of a drop, with the teacher's choices, as one step that she can undo."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from workshop.school.bin import brought_back
from workshop.school.drops.drop import Drop
from workshop.school.drops.plan import IN_CLASS, OUT, OWN, REFUSE, Line, Plan
from workshop.school.ids import GUEST
from workshop.school.lists.matching import MOST_PUPILS
from workshop.school.office import MOST_GROUPS, Office, linked, unlinked
from workshop.school.profile import Edited, Named
from workshop.school.work import id_of, parts_of
from workshop.support.errors import GameError
from workshop.support.locales import t

Choices = Mapping[str, str]  # by the id of a line; one that is missing is as proposed


def chosen(line: Line, choices: Choices) -> str:
    choice = choices.get(line.id, "")
    return choice if choice in line.options else line.proposed


def apply(office: Office, drop: Drop, plan: Plan, choices: Choices) -> int:
    """Gives the number of children whose record has gained something."""
    outcome = Outcome(drop, plan)
    of_groups = [line for line in plan.lines if line.subject in plan.joined.groups]
    of_pupils = [line for line in plan.lines if line.subject not in plan.joined.groups]
    for line in of_groups + of_pupils:  # a pupil who came back before her group would be moved out of it
        outcome.follow(line, chosen(line, choices))
    outcome.merge_emptied_groups()
    outcome.leave_erased()
    keys = outcome.work_to_add()
    outcome.note_erased_work(keys)
    outcome.check_limits()
    register = outcome.register
    changed = [record for key, record in register.records.items() if record != plan.here.records.get(key)]
    work = {key: drop.row_to_write(key) for key in keys}
    removed = outcome.unused_blank_groups()
    if changed or work:
        with office.history.step("drop", len(drop.files)):
            office.history.save(*changed, removed=removed, work=work)
    owners = {register.owner_of_key(key) for key in keys}
    return len(owners & register.profiles.keys())


class Outcome:
    """The register as it will be. Each method brings it one step closer."""

    def __init__(self, drop: Drop, plan: Plan) -> None:
        self.drop = drop
        self.plan = plan
        self.here = plan.here
        self.register = plan.joined

    def put(self, *records: Edited) -> None:
        if records:
            self.register = self.register.after(records)

    def edit_filings(self, keys: Iterable[str], **values: object) -> None:
        self.put(*(self.register.filing(id_of(key)).edited(**values) for key in keys))

    # The teacher's choices

    def follow(self, line: Line, choice: str) -> None:
        if line.kind == "work":
            self.give_work(line, choice)
        elif line.kind == "new_group" and choice != OWN:
            self.put(self.register.groups[line.subject].edited(same_as=choice))
        elif line.kind == "bin" and choice != line.proposed:
            self.set_place(self.register.named[line.subject], choice)
        elif line.kind == "work_in_bin" and choice != line.proposed:
            self.set_place_of_work(line, choice)
        elif line.kind == "change" and choice == REFUSE:
            as_here = {name: getattr(self.here.named[line.subject], name) for name in line.fields}
            self.put(self.register.named[line.subject].edited(**as_here))
        elif line.kind == "work_given" and choice == REFUSE:
            for key in line.work:
                self.edit_filings([key], owner=self.here.owner_of_key(key))

    def give_work(self, line: Line, choice: str) -> None:
        """A home or a newcomer is linked, so that its later work follows. Of a known pupil, only this work moves."""
        source = self.register.profiles[line.subject]
        root = self.register.root(source.id)
        is_linked = root != source.id
        is_new = source.id not in self.here.profiles and not is_linked
        new_work = [key for key in line.work if self.drop.additions[key].is_new]
        if choice == root or (choice == OWN and not is_linked):
            return
        if choice == OWN:
            self.put(*unlinked(source.id, self.register))
        elif choice == OUT and is_new and not self.register.aliases(source.id):
            self.put(source.edited(in_bin=True))
        elif choice == OUT:
            self.edit_filings(new_work, in_bin=True)
        elif is_new or source.from_homework or is_linked:
            self.put(*linked(source.id, choice, self.register))
        else:
            self.edit_filings(new_work, owner=choice)

    def set_place(self, named: Named, choice: str) -> None:
        if choice == IN_CLASS:
            self.put(brought_back(named, self.register, self.plan.landing))
        else:
            self.put(named.edited(in_bin=True))

    def set_place_of_work(self, line: Line, choice: str) -> None:
        self.edit_filings(line.work, in_bin=choice == OUT)
        if choice == IN_CLASS and self.register.is_erased(line.subject):
            for key in line.work:
                owner = self.here.owner_of_key(key)
                self.edit_filings([key], owner=GUEST if self.register.is_out(owner) else owner)

    # What follows from them

    def merge_emptied_groups(self) -> None:
        """A new group whose pupils all turn out to be here already is the group of the first of them."""
        register = self.register
        in_use = {register.group_of(profile.id) for profile in register.listed_pupils()}
        for group in register.listed_groups():
            if group.id in self.here.groups or group.id in in_use or not group.has_default_name:
                continue
            aliases = (one for one in register.profiles.values() if one.group == group.id and one.same_as)
            their_groups = {register.group_of(alias.id) for alias in aliases} & in_use
            if their_groups:
                self.put(group.edited(same_as=min(their_groups)))

    def leave_erased(self) -> None:
        """What was erased here stays so, unless it has come out of the bin."""
        register = self.register
        erased_here = (id for id, named in self.here.named.items() if named.erased)
        self.put(*(register.named[id].emptied() for id in erased_here if register.is_out(id)))

    def work_to_add(self) -> list[str]:
        return [key for key in self.drop.additions if self._is_wanted(key)]

    def _is_wanted(self, key: str) -> bool:
        if self.drop.roll.store.row(key):
            return True
        id, maker = parts_of(key)
        if self.here.filing(id).erased and self.register.filing(id).in_bin:
            return False
        return maker in self.register.named and not self.register.is_erased(self.register.owner_of(id, maker))

    def note_erased_work(self, added_keys: list[str]) -> None:
        """A filing says whether its work was erased on this device, whatever another has done."""
        added = {id_of(key) for key in added_keys}
        filings = []
        for id, filing in self.register.filings.items():
            if id in self.here.filings:
                is_erased = self.here.filings[id].erased
            else:
                is_erased = filing.erased and id not in self.drop.roll.logbook.places
            filings.append(replace(filing, erased=is_erased and id not in added))
        self.put(*filings)

    def unused_blank_groups(self) -> list[str]:
        """The keys of those that give way to the groups that come."""
        register = self.register
        used = {register.root(profile.group) for profile in register.profiles.values()}
        blank = [group for group in self.drop.roll.blank_groups() if group.id not in used]
        blank = [group for group in blank if not register.aliases(group.id)]
        has_newcomers = any(not self.here.is_listed(group.id) for group in register.listed_groups())
        return [group.key for group in blank] if has_newcomers else []

    def check_limits(self) -> None:
        register = self.register
        if len(register.listed_groups()) - len(self.unused_blank_groups()) > MOST_GROUPS:
            raise GameError(t("dashboard.groups.too_many", most=MOST_GROUPS))
        if register.size_of_largest_group() > MOST_PUPILS:
            raise GameError(t("room.too_many", most=MOST_PUPILS))
