"""The lines of a plan that say who is who: whose the new work will be, and whether a new group is one that is here."""

from collections.abc import Iterator
from functools import cached_property

from workshop.school.drops.comparison import Comparison
from workshop.school.drops.joining import join
from workshop.school.drops.likeness import Match, match_group, match_pupil, match_signer
from workshop.school.drops.plan import OUT, OWN, Line
from workshop.school.ids import GUEST
from workshop.school.naming import by_name, words_of
from workshop.school.profile import Group, Profile
from workshop.school.register import Register


class Matching:
    def __init__(self, comparison: Comparison, landing: str) -> None:
        self.comparison = comparison
        self.drop = comparison.drop
        self.joined = comparison.joined
        self.is_new = comparison.is_new
        self.landing = landing

    # Whose the work will be

    @cached_property
    def pupils(self) -> list[Profile]:
        """Those to whom work can go."""
        return by_name(one for one in self.joined.listed_pupils() if one.id not in self.drop.hidden)

    @cached_property
    def pupils_here(self) -> list[Profile]:
        return [pupil for pupil in self.pupils if not self.is_new(pupil.id)]

    def work_lines(self) -> Iterator[Line]:
        profiles = self.joined.profiles
        sources = [profiles[id] for id in self.comparison.work_by_source if id in profiles]
        for source in by_name(sources):
            if not self.joined.is_out(source.id):
                yield self.work_line(source)

    def work_line(self, source: Profile) -> Line:
        keys = self.comparison.work_by_source[source.id]
        files = {name for key in keys for name in self.drop.additions[key].files}
        match = self.match(source)
        return Line(
            "work",
            source.id,
            (OWN, *(pupil.id for pupil in self.candidates(source)), OUT),
            proposed=match.id if match.is_certain else OWN,
            likely="" if match.is_certain else match.id,
            files=tuple(sorted(files)) or self.comparison.names_of_files_with(source.id),
            holding=self.comparison.holding_of([source.id]),
            work=tuple(keys),
        )

    def candidates(self, source: Profile) -> list[Profile]:
        """Whom this child may be, her namesakes first. Of a backup's own newcomers, only they are offered."""
        first_name = words_of(source.name)[:1]
        namesakes = [pupil for pupil in self.pupils if words_of(pupil.name)[:1] == first_name]
        others = self.pupils if source.id in self.comparison.signers else self.pupils_here
        by_id = {pupil.id: pupil for pupil in (*namesakes, *others)}
        return [pupil for pupil in by_id.values() if pupil.id != source.id]

    def match(self, source: Profile) -> Match:
        root = self.joined.root(source.id)
        if root != source.id:
            return Match(root, is_certain=True)
        if source.id == GUEST or not self.is_new(source.id):
            return Match()
        if source.from_homework:
            return self.match_home(source)
        return self.match_newcomer(source)

    def match_home(self, signer: Profile) -> Match:
        new_homes = [one for one in self.comparison.signers.values() if self.is_new(self.joined.root(one.id))]
        pupils = [pupil for pupil in self.pupils if not (pupil.from_homework and self.is_new(pupil.id))]
        return match_signer(signer, new_homes, pupils, self.joined)

    def match_newcomer(self, newcomer: Profile) -> Match:
        """Two pupils of one backup are never the same child."""
        files = self.comparison.files_with(newcomer.id)
        in_same_file = {self.joined.root(id) for file in files for id in file.register.profiles}
        pupils = [pupil for pupil in self.pupils_here if pupil.id not in in_same_file]

        group = self.joined.group_of(newcomer.id)
        group_match = self.group_matches.get(group, Match(group))
        if group_match.is_certain or not newcomer.typed:
            pupils = [pupil for pupil in pupils if self.joined.group_of(pupil.id) == group_match.id]
        return match_pupil(newcomer, pupils, is_same_list=group_match.is_certain)

    # New groups

    @cached_property
    def groups_here(self) -> list[Group]:
        """Those that are in use on this device, the open one first."""
        blank = {group.id for group in self.drop.roll.blank_groups()}
        groups = [one for one in by_name(self.joined.listed_groups()) if not self.is_new(one.id)]
        groups = [group for group in groups if group.id not in blank]
        return sorted(groups, key=lambda group: group.id != self.landing)

    @cached_property
    def group_matches(self) -> dict[str, Match]:
        """By the id of each new group."""
        matches = {}
        for group in by_name(self.joined.listed_groups()):
            files = self.comparison.files_with(group.id)
            if files and self.is_new(group.id):
                there = join(Register(), files)
                matches[group.id] = match_group(group, there, self.comparison.here, self.groups_here)
        return matches

    def group_lines(self) -> Iterator[Line]:
        for id, match in self.group_matches.items():
            groups = [*(group.id for group in self.groups_here), *self.group_matches]
            yield Line(
                "new_group",
                id,
                (OWN, *(other for other in groups if other != id)),
                proposed=match.id if match.is_certain else OWN,
                likely="" if match.is_certain else match.id,
                files=self.comparison.names_of_files_with(id),
                holding=self.comparison.holding_of([id]),
            )
