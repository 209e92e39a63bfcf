"""Making the plan of a drop. What it proposes destroys nothing, and joins two children only when that is certain."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from workshop.school.drops.delivery import Contents, Delivery, Holding
from workshop.school.drops.likeness import Match, match_group, match_pupil, match_signer
from workshop.school.drops.plan import ACCEPT, IN_CLASS, OUT, OWN, REFUSE, Line, Plan
from workshop.school.ids import GUEST
from workshop.school.logbook import parts_of
from workshop.school.naming import by_name, default_group, words_of
from workshop.school.profile import Edited, Group, Named, Profile
from workshop.school.register import Register

SHOWN_CHANGES = ("name", "group", "same_as", "up_to", "aloud", "note")


def plan_of(delivery: Delivery, open_group: str, takes_groups: bool = True) -> Plan:
    """Without `takes_groups`, as on a Hub, no group comes or goes, and nobody changes group."""
    here = delivery.roll.register
    joined = _joined(here, (record for file in delivery.files for record in file.register.records.values()))
    if not takes_groups:
        joined = _in_the_groups_of(here, joined, open_group)
    if not joined.listed_groups():
        joined = joined.after([default_group()])
    landing = joined.root(open_group)
    if not joined.is_listed(landing):
        landing = by_name(joined.listed_groups())[0].id
    joined = _with_signers(joined, delivery.signers().values(), landing)
    planner = Planner(delivery, joined, landing)
    return Plan(here, joined, landing, tuple(planner.lines()))


def _joined(here: Register, incoming: Iterable[Edited]) -> Register:
    records = dict(here.records)
    for record in incoming:
        if record.id in here.named and record.key not in here.records and isinstance(record, Named):
            continue  # a pupil with the id of a group
        records[record.key] = records[record.key].joined(record) if record.key in records else record
    return Register(records.values())


def _in_the_groups_of(here: Register, joined: Register, open_group: str) -> Register:
    profiles = []
    for profile in joined.profiles.values():
        known = here.profiles.get(profile.id)
        profiles.append(replace(profile, group=known.group if known else open_group))
    return Register([*here.groups.values(), *profiles, *joined.filings.values()])


def _with_signers(joined: Register, signers: Iterable[Profile], landing: str) -> Register:
    """Homework gives a name only to an id that has none. A pupil whose group did not come is given one."""
    profiles = []
    for signer in signers:
        known = joined.profiles.get(signer.id)
        if signer.id in joined.groups or (known and not known.erased):
            continue
        if known:
            signer = replace(
                signer, group=known.group, same_as=known.same_as, in_bin=known.in_bin, changed=known.changed
            )
        profiles.append(signer)
    joined = joined.after(profiles)
    homeless = [one for one in joined.profiles.values() if one.name and one.group not in joined.groups]
    return joined.after(replace(profile, group=landing) for profile in homeless)


class Planner:
    def __init__(self, delivery: Delivery, joined: Register, landing: str) -> None:
        self.delivery = delivery
        self.here = delivery.roll.register
        self.joined = joined
        self.landing = landing
        self.signers = delivery.signers()

    def lines(self) -> Iterator[Line]:
        yield from self.work_lines()
        yield from self.group_lines()
        yield from self.bin_lines()
        yield from self.filing_lines()
        yield from self.change_lines()

    def is_new(self, id: str) -> bool:
        """Nothing here is linked to it."""
        return all(one not in self.here.named for one in (id, *self.joined.aliases(id)))

    def files_with(self, id: str) -> list[Contents]:
        files = self.delivery.files
        return [file for file in files if id in file.register.named or id in [one.id for one in file.parcel.signers]]

    def names_of_files_with(self, id: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(file.parcel.name for file in self.files_with(id)))

    def holding_of(self, keys: Iterable[str]) -> Holding:
        total = Holding()
        for key in keys:
            total.add(self.delivery.additions[key].holding)
        return total

    # Whose the work will be

    @cached_property
    def work_by_source(self) -> dict[str, list[str]]:
        """The keys of what is added, by the home that signed it, or else by the pupil for whom it counts."""
        sources: dict[str, list[str]] = {id: [] for id in self.signers if id in self.joined.profiles}
        sources |= {profile.id: [] for profile in self.joined.listed_pupils() if self.is_new(profile.id)}
        for key in self.delivery.additions:
            id, maker = parts_of(key)
            is_signed = maker in self.signers and not self.joined.filing(id).owner
            sources.setdefault(maker if is_signed else self.joined.owner_of(id, maker), []).append(key)
        return sources

    @cached_property
    def pupils(self) -> list[Profile]:
        """Those to whom work can go."""
        return by_name(one for one in self.joined.listed_pupils() if one.id not in self.delivery.hidden)

    @cached_property
    def known_pupils(self) -> list[Profile]:
        return [pupil for pupil in self.pupils if not self.is_new(pupil.id)]

    def work_lines(self) -> Iterator[Line]:
        sources = (self.joined.profiles[id] for id in self.work_by_source if id in self.joined.profiles)
        for source in by_name(source for source in sources if not self.joined.is_out(source.id)):
            keys = self.work_by_source[source.id]
            root = self.joined.root(source.id)
            match = self.match(source) if root == source.id else Match(root, True)
            files = {name for key in keys for name in self.delivery.additions[key].files}
            yield Line(
                "work",
                source.id,
                (OWN, *(pupil.id for pupil in self.others(source)), OUT),
                proposed=match.id if match.is_certain else OWN,
                likely="" if match.is_certain else match.id,
                files=tuple(sorted(files)) or self.names_of_files_with(source.id),
                holding=self.holding_of(keys),
                work=tuple(keys),
            )

    def others(self, source: Profile) -> list[Profile]:
        """Whom this child may be. Of a backup's own newcomers, only her namesakes are offered."""
        others = [pupil for pupil in self.pupils if pupil.id != source.id]
        if source.id in self.signers:
            return others
        first_name = words_of(source.name)[:1]
        known = {pupil.id for pupil in self.known_pupils}
        return [pupil for pupil in others if pupil.id in known or words_of(pupil.name)[:1] == first_name]

    def match(self, source: Profile) -> Match:
        if source.id == GUEST or not self.is_new(source.id):
            return Match()
        if source.from_homework:
            rivals = [signer for signer in self.signers.values() if self.is_new(self.joined.root(signer.id))]
            pupils = [pupil for pupil in self.pupils if not (pupil.from_homework and self.is_new(pupil.id))]
            return match_signer(source, rivals, pupils, self.joined)
        group = self.joined.group_of(source.id)
        group_match = self.group_matches.get(group, Match(group))
        in_same_file = {self.joined.root(id) for file in self.files_with(source.id) for id in file.register.profiles}
        pupils = [pupil for pupil in self.known_pupils if pupil.id not in in_same_file]
        in_same_group = [pupil for pupil in pupils if self.joined.group_of(pupil.id) == group_match.id]
        if group_match.is_certain:
            return match_pupil(source, in_same_group, is_same_list=True)
        return match_pupil(source, pupils if source.typed else in_same_group, is_same_list=False)

    # New groups

    @cached_property
    def known_groups(self) -> list[Group]:
        """The open one first."""
        blank = {group.id for group in self.delivery.roll.blank_groups()}
        groups = [one for one in by_name(self.joined.listed_groups()) if not self.is_new(one.id)]
        groups = [group for group in groups if group.id not in blank]
        return sorted(groups, key=lambda group: group.id != self.landing)

    @cached_property
    def group_matches(self) -> dict[str, Match]:
        matches = {}
        for group in by_name(self.joined.listed_groups()):
            if self.is_new(group.id) and self.files_with(group.id):
                there = _joined(Register(), self._records_of_files_with(group.id))
                matches[group.id] = match_group(group, there, self.here, self.known_groups)
        return matches

    def _records_of_files_with(self, id: str) -> Iterator[Edited]:
        return (record for file in self.files_with(id) for record in file.register.records.values())

    def group_lines(self) -> Iterator[Line]:
        for id, match in self.group_matches.items():
            others = [*(group.id for group in self.known_groups), *self.group_matches]
            yield Line(
                "new_group",
                id,
                (OWN, *(other for other in others if other != id)),
                proposed=match.id if match.is_certain else OWN,
                likely="" if match.is_certain else match.id,
                files=self.names_of_files_with(id),
                holding=self.holding_of(self.work_by_source.get(id, ())),
            )

    # What is in the bin, here or there

    def is_disputed(self, id: str) -> bool:
        """Whether this device, the files and their join disagree on its being in the bin."""
        ids = (id, *self.joined.aliases(id))
        opinions = {self.joined.is_out(id)}
        opinions |= {self.here.is_out(one) for one in ids if one in self.here.named}
        for file in self.delivery.files:
            is_listed_there = any(file.register.is_listed(one) for one in ids)
            if is_listed_there or any(signer.id in ids for signer in file.parcel.signers):
                opinions.add(False)
        return len(opinions) > 1

    def follows_her_group(self, pupil: Profile) -> bool:
        """The group's own line then speaks for her."""
        group = self.joined.group_of(pupil.id)
        known = self.here.profiles.get(pupil.id, pupil)
        has_stayed = self.joined.root(known.group) == group and not (known.in_bin or pupil.in_bin)
        return has_stayed and not pupil.same_as and group in self.joined.groups and self.is_disputed(group)

    def bin_lines(self) -> Iterator[Line]:
        joined = self.joined
        for named in by_name(one for one in joined.named.values() if one.name and joined.root(one.id) == one.id):
            if named.id in self.delivery.hidden or not self.is_disputed(named.id):
                continue
            if isinstance(named, Profile) and self.follows_her_group(named):
                continue
            ids = (named.id, *joined.aliases(named.id))
            yield Line(
                "bin",
                named.id,
                (IN_CLASS, OUT),
                proposed=OUT if joined.is_out(named.id) else IN_CLASS,
                files=tuple(dict.fromkeys(name for id in ids for name in self.names_of_files_with(id))),
                holding=self.holding_of(key for id in ids for key in self.work_by_source.get(id, ())),
            )

    def filing_lines(self) -> Iterator[Line]:
        """Work that goes into the bin or comes out of it, and work that another device gave to another child."""
        batches: dict[tuple[str, str, str], list[str]] = {}
        for id in sorted(self.disputed_filings()):
            key = self.delivery.keys.get(id) or self.delivery.roll.logbook.places.get(id)
            if not key:
                continue
            owner = self.joined.owner_of(*parts_of(key))
            is_out = self.is_work_out(id, self.joined)
            if self.is_work_disputed(id, key):
                batches.setdefault(("work_in_bin", owner, OUT if is_out else IN_CLASS), []).append(key)
            elif self.was_given_away(key):
                batches.setdefault(("work_given", owner, ACCEPT), []).append(key)
        for (kind, owner, proposed), keys in batches.items():
            if kind == "work_given":
                yield Line("work_given", owner, (ACCEPT, REFUSE), proposed, work=tuple(keys))
            else:
                yield Line("work_in_bin", owner, (IN_CLASS, OUT), proposed, work=tuple(keys))

    def disputed_filings(self) -> set[str]:
        ids = {id for id, filing in self.joined.filings.items() if filing != self.here.filings.get(id)}
        return ids.union(*(file.filed_work for file in self.delivery.files))

    def is_work_out(self, id: str, register: Register) -> bool:
        filing = register.filing(id)
        return filing.in_bin or register.is_erased(filing.owner)

    def is_work_disputed(self, id: str, key: str) -> bool:
        opinions = {self.is_work_out(id, self.joined)}
        if id in self.here.filings or self.delivery.roll.store.row(key):
            opinions.add(self.is_work_out(id, self.here))
        opinions |= {self.is_work_out(id, file.register) for file in self.delivery.files if id in file.filed_work}
        return len(opinions) > 1

    def was_given_away(self, key: str) -> bool:
        id, maker = parts_of(key)
        owner_here = self.joined.root(self.here.owner_of(id, maker))
        return bool(self.delivery.roll.store.row(key)) and owner_here != self.joined.owner_of(id, maker)

    # What another device has set since

    def change_lines(self) -> Iterator[Line]:
        for known in by_name(one for one in self.here.named.values() if one.name):
            joined = self.joined.named[known.id]
            fields = tuple(name for name in known.differences(joined) if name in SHOWN_CHANGES)
            if isinstance(known, Profile) and self.joined.root(known.group) == self.joined.group_of(known.id):
                fields = tuple(name for name in fields if name != "group")
            if fields and not self.here.is_out(known.id):
                files = self.names_of_files_with(known.id)
                yield Line("change", known.id, (ACCEPT, REFUSE), ACCEPT, files=files, fields=fields)
