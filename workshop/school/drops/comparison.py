"""What a drop brings that is not here, and which of its files brings it. Each kind of line of the plan asks this."""

from collections.abc import Iterable
from functools import cached_property

from workshop.school.drops.drop import Contents, Drop, Holding
from workshop.school.register import Register
from workshop.school.work import parts_of


class Comparison:
    def __init__(self, drop: Drop, joined: Register) -> None:
        self.drop = drop
        self.here = drop.roll.register
        self.joined = joined
        self.signers = drop.signers()

    def is_new(self, id: str) -> bool:
        """Whether this device knows a pupil or a group under none of its ids."""
        return all(one not in self.here.named for one in self.joined.ids_of(id))

    def files_with(self, id: str) -> list[Contents]:
        return [file for file in self.drop.files if id in file.register.named or file.is_signed_by(id)]

    def names_of_files_with(self, *ids: str) -> tuple[str, ...]:
        names = [file.parcel.name for id in ids for file in self.files_with(id)]
        return tuple(dict.fromkeys(names))

    @cached_property
    def work_by_source(self) -> dict[str, list[str]]:
        """The keys of what is added, by the home that signed it, or else by the pupil for whom it counts."""
        sources: dict[str, list[str]] = {id: [] for id in self.signers if id in self.joined.profiles}
        sources |= {profile.id: [] for profile in self.joined.listed_pupils() if self.is_new(profile.id)}
        for key in self.drop.additions:
            id, maker = parts_of(key)
            is_signed = maker in self.signers and not self.joined.filing(id).owner
            source = maker if is_signed else self.joined.owner_of(id, maker)
            sources.setdefault(source, []).append(key)
        return sources

    def holding_of(self, sources: Iterable[str]) -> Holding:
        """The sum of what these homes, pupils or groups add."""
        total = Holding()
        for source in sources:
            for key in self.work_by_source.get(source, ()):
                total.add(self.drop.additions[key].holding)
        return total
