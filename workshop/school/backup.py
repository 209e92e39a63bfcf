"""Pupils and their work, on their way from one device to another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import TypeVar

from workshop.school.ids import GUEST, NOBODY
from workshop.school.logbook import changes, joined
from workshop.school.pupil import Edited, Group, Profile, Pupil
from workshop.school.roll import Roll, alike, merged, words_of
from workshop.school.store import Records
from workshop.school.work import KeptGame, Stretch, Work

E = TypeVar("E", bound=Edited)


@dataclass(frozen=True)
class Backup:
    groups: list[Group]
    pupils: list[Profile]
    work: list[Stretch]
    games: list[KeptGame]

    @classmethod
    def of(cls, groups: Iterable[Group], pupils: Iterable[Profile], work: Iterable[Work]) -> "Backup":
        work = list(work)
        stretches, games = [w for w in work if isinstance(w, Stretch)], [w for w in work if isinstance(w, KeptGame)]
        return cls(list(groups), [profile for profile in pupils if profile.id != GUEST], stretches, games)


def hidden_from(roll: Roll, groups: Sequence[str]) -> set[str]:
    """The owners that a leader of these groups alone may neither read nor change."""
    pupils = {id for id in roll.everyone if not (root := roll.root(id)).profile.wiped and root.group not in groups}
    return (pupils | roll.groups.keys()) - {GUEST, *groups}


def backup_of(roll: Roll, groups: Sequence[str]) -> Backup:
    hidden = hidden_from(roll, groups)
    return Backup.of(
        (group for group in roll.all_groups.values() if group.id not in hidden),
        (pupil.profile for pupil in roll.everyone.values() if pupil.id not in hidden),
        (work for work in roll.logbook.stored() if work.owner not in hidden),
    )


def homework_of(roll: Roll, pupil: Pupil) -> Backup:
    """That child's work alone. What the teacher wrote of them stays behind."""
    profiles = [roll.everyone[id].profile for id in (pupil.id, *pupil.record.merged)]
    bare = [replace(p, note="", changed={k: v for k, v in p.changed.items() if k != "note"}) for p in profiles]
    return Backup.of([], bare, [*pupil.record.stretches(), *pupil.record.games.values()])


def one_of_each(copies: Iterable[E]) -> dict[str, E]:
    by_id: dict[str, list[E]] = {}
    for copy in copies:
        by_id.setdefault(copy.id, []).append(copy)
    return {id: reduce(lambda a, b: a.joined(b), same) for id, same in by_id.items()}


def join(roll: Roll, backup: Backup, more: Records | None = None) -> None:
    """The union of what is here and what comes, in one write."""
    groups = one_of_each([*roll.all_groups.values(), *backup.groups])
    profiles = one_of_each([*(p.profile for p in roll.everyone.values() if p is not roll.guest), *backup.pupils])
    wiped = {one.id for one in (*groups.values(), *profiles.values()) if one.wiped}
    while aliases := {id for id, profile in profiles.items() if profile.same_as in wiped} - wiped:
        wiped |= aliases
        profiles |= {id: Profile(id, wiped=True) for id in aliases}
    here = roll.logbook.stored()
    work = (w.given_to(NOBODY) if w.owner in wiped else w for w in joined([*here, *backup.work, *backup.games]))
    roll.keep(*groups.values(), *profiles.values(), more={**changes(here, work), **(more or {})})


class Arrival:
    """Files that were dropped together. A child whose id is not known here is matched by name, or asked about."""

    def __init__(self, roll: Roll, backups: Sequence[Backup], groups: Sequence[str]) -> None:
        """The leader sees `groups`. A new child who comes with no group goes to the first."""
        self.roll, self.backups, self.groups = roll, backups, groups
        self.matches: dict[str, Pupil | None] = {}  # by the stranger's id; None for a new child
        self.unmatched: dict[str, Profile] = {}
        pupils = roll.pupils(*groups)
        for backup in backups:
            live = [p for p in backup.pupils if not (p.wiped or p.erased or p.same_as)]
            met = [profile for profile in backup.pupils if profile.id in roll.everyone]
            inside, known = {roll.root(p.id) for p in met}, {id for p in met for id in (p.id, p.same_as)}
            others, names = [p for p in pupils if p not in inside], [words_of(profile.name) for profile in live]
            for profile in (profile for profile in live if profile.id not in known):
                found = [pupil for pupil in alike(profile.name, others) if _may_be(pupil.profile, profile)]
                words = words_of(profile.name)
                if len(found) == names.count(words) == 1 and words_of(found[0].name) == words:
                    self.matches[profile.id] = found[0]
                elif others:
                    self.unmatched[profile.id] = profile

    def settle(self, id: str, pupil: Pupil | None) -> None:
        del self.unmatched[id]
        self.matches[id] = pupil

    def finish(self, keeps_groups: bool = True) -> Backup:
        """Gives what was added. Without `keeps_groups`, as on a Hub, nobody changes group."""
        roll, hidden = self.roll, hidden_from(self.roll, self.groups)
        groups = one_of_each(group for backup in self.backups for group in backup.groups if keeps_groups)
        profiles = one_of_each(p for backup in self.backups for p in backup.pupils if p.id not in hidden | {GUEST})
        for id, profile in profiles.copy().items():
            if pupil := self.matches.get(id):
                profiles[id], profiles[pupil.id] = merged(profile, profiles.get(pupil.id, pupil.profile))
            elif id not in roll.everyone and not profile.wiped and profile.group not in groups:
                profiles[id] = profile.edited(group=self.groups[0])
            elif id in roll.everyone and not (keeps_groups or profile.wiped):
                profiles[id] = profile.edited(group=roll.everyone[id].group)
        for id in groups.keys() - roll.all_groups.keys():
            if roll.find_group(groups[id].name):
                groups[id] = groups[id].edited(name=roll.free_group_name(groups[id].name))
        emptied = {p.group for p in profiles.values() if p.id in self.matches} - {
            p.group for p in profiles.values() if not p.same_as
        }
        taken = {work.id for work in roll.logbook.stored() if work.owner in hidden} if hidden else set()
        work = (w for b in self.backups for w in (*b.work, *b.games) if w.owner not in hidden and w.id not in taken)
        added = Backup.of((g for g in groups.values() if g.id not in emptied), profiles.values(), work)
        join(roll, added)
        return added


def _may_be(one: Profile, other: Profile) -> bool:
    """Not if two lists gave them different family names."""
    return not (one.listing.mark and other.listing.mark) or one.listing.mark == other.listing.mark
