"""Who is who, who is in the bin, and whose each piece of work is: all read from the groups, profiles and filings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from workshop.school.profile import Edited, Filing, Group, Named, Profile
from workshop.school.work import parts_of


class Register:
    """It never changes, so it can also say what a change would give."""

    def __init__(self, records: Iterable[Edited] = ()) -> None:
        self.records = {record.key: record for record in records}
        self.groups = {one.id: one for one in self.records.values() if isinstance(one, Group)}
        self.profiles = {one.id: one for one in self.records.values() if isinstance(one, Profile)}
        self.filings = {one.id: one for one in self.records.values() if isinstance(one, Filing)}
        self.named: Mapping[str, Named] = {**self.groups, **self.profiles}

    def after(self, changed: Iterable[Edited], removed: Iterable[str] = ()) -> "Register":
        """With these records in place of its own, and without those of the `removed` keys."""
        records = self.records | {record.key: record for record in changed}
        for key in removed:
            records.pop(key, None)
        return Register(records.values())

    # Links

    def chain(self, id: str) -> list[Named]:
        """A pupil or a group, then each one into which it was merged.

        Two devices may each have merged the other's into their own. Such a circle ends at its smallest id.
        """
        records = self.groups if id in self.groups else self.profiles
        ids = [id]
        while (next_id := records[ids[-1]].same_as) in records:
            if next_id in ids:
                circle = ids[ids.index(next_id) :]
                ids = ids[: ids.index(min(circle)) + 1]
                break
            ids.append(next_id)
        return [records[one] for one in ids]

    def root(self, id: str) -> str:
        """The id that this one stands for. A link to somebody who was erased leads nowhere."""
        if id not in self.named or not self.named[id].same_as:
            return id
        still_here = [one.id for one in self.chain(id) if not one.erased]
        return still_here[-1] if still_here else id

    @cached_property
    def _aliases(self) -> dict[str, list[str]]:
        aliases = defaultdict(list)
        for id in self.named:
            if (root := self.root(id)) != id:
                aliases[root].append(id)
        return dict(aliases)

    def aliases(self, id: str) -> list[str]:
        """The ids that were merged into this one."""
        return self._aliases.get(id, [])

    def ids_of(self, *roots: str) -> list[str]:
        """These ids, each followed by those that were merged into it."""
        return [id for root in roots for id in (root, *self.aliases(root))]

    def group_of(self, pupil: str) -> str:
        return self.root(self.profiles[self.root(pupil)].group)

    # The bin

    def is_out(self, id: str) -> bool:
        """Whether a pupil or a group is in the bin, or erased. A pupil goes where her group goes."""
        if id not in self.named:
            return False
        last = self.chain(id)[-1]
        if last.in_bin or last.erased:
            return True
        return isinstance(last, Profile) and last.group in self.groups and self.is_out(last.group)

    def is_erased(self, id: str) -> bool:
        return id in self.named and self.named[self.root(id)].erased

    def is_listed(self, id: str) -> bool:
        """Whether a pupil or a group shows under this very id."""
        return id in self.named and self.root(id) == id and not self.is_out(id)

    def listed_groups(self) -> list[Group]:
        return [group for group in self.groups.values() if self.is_listed(group.id)]

    def listed_pupils(self) -> list[Profile]:
        """The guest, who has no name, is not among them."""
        return [profile for profile in self.profiles.values() if profile.name and self.is_listed(profile.id)]

    def size_of_largest_group(self) -> int:
        sizes = Counter(self.root(profile.group) for profile in self.listed_pupils())
        return max(sizes.values(), default=0)

    # Work

    def filing(self, work: str) -> Filing:
        return self.filings.get(work) or Filing(work)

    def owner_of(self, work: str, maker: str) -> str:
        """The pupil for whom a piece of work counts. The leader's games count for a group."""
        filing = self.filings.get(work)
        if filing and filing.owner in self.profiles:
            return self.root(filing.owner)
        return self.root(maker)

    def owner_of_key(self, key: str) -> str:
        return self.owner_of(*parts_of(key))

    def counts_for(self, owner: str, work: str, maker: str) -> bool:
        filing = self.filings.get(work)
        return not (filing and filing.in_bin) and self.owner_of(work, maker) == owner

    @cached_property
    def _given(self) -> dict[str, list[str]]:
        given = defaultdict(list)
        for filing in self.filings.values():
            if filing.owner:
                given[self.root(filing.owner)].append(filing.id)
        return dict(given)

    def given_to(self, owner: str) -> list[str]:
        """The ids of the work that the teacher gave to this pupil."""
        return self._given.get(owner, [])
