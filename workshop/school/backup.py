"""Pupils and their work, on their way from one device to another."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice
from math import ceil
from typing import TypeVar

from workshop.school.ids import GUEST, check_ids
from workshop.school.profile import Filing, Group, Profile
from workshop.school.pupil import Pupil
from workshop.school.register import Register
from workshop.school.roll import Roll
from workshop.school.work import StoredGame, Stretch, Work, id_of
from workshop.support.names import as_name
from workshop.teaching.activity import Activity
from workshop.teaching.entries import Answer, LevelChoice

W = TypeVar("W", bound=Work)
WORK_IN_A_PART = 500  # pieces, so that ten years of a class are never in memory at once


@dataclass(frozen=True)
class Backup:
    """A backup is made of such parts. The first holds the roll, and says how many others hold the work."""

    day: str = ""
    more_parts: int = 0
    groups: list[Group] = field(default_factory=list)
    pupils: list[Profile] = field(default_factory=list)
    filings: list[Filing] = field(default_factory=list)
    work: list[Stretch] = field(default_factory=list)
    games: list[StoredGame] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.day:
            date.fromisoformat(self.day)


@dataclass(frozen=True)
class Homework:
    """Work and a name. It has no field that could change anything else."""

    day: str
    id: str  # the child's, on the device where she did it
    name: str
    work: list[Stretch]
    games: list[StoredGame]

    def __post_init__(self) -> None:
        date.fromisoformat(self.day)
        check_ids(self.id)
        as_name(self.name)
        for work in (*self.work, *self.games):
            if work.maker != self.id or self.id == GUEST or not _could_be_homework(work):
                raise ValueError(work.id)


def _could_be_homework(work: Work) -> bool:
    if not Activity.parse(work.homework).is_homework:
        return False
    if isinstance(work, Stretch):
        is_exercise = work.topic == Activity.parse(work.homework).in_class()
        return is_exercise and all(isinstance(entry, Answer | LevelChoice) for entry in work.entries)
    return True


def homework_of(pupil: Pupil, address: str) -> Homework:
    """What this child did for this homework, and nothing else of her record."""
    work = [one for one in pupil.record.all_work() if one.homework == address and one.maker == pupil.id]
    return Homework(date.today().isoformat(), pupil.id, pupil.name, _only(Stretch, work), _only(StoredGame, work))


def hidden_ids(register: Register, hidden_groups: Collection[str]) -> set[str]:
    """The groups that a Hub's leader may neither read nor change, with their pupils."""
    groups = {id for id in register.groups if register.root(id) in hidden_groups}
    return groups | {id for id in register.profiles if register.group_of(id) in hidden_groups}


def backup_of(roll: Roll, hidden_groups: Collection[str] = ()) -> Iterator[Backup]:
    """The parts of a backup, in order. What is in the bin goes too, so that another device hears of it."""
    register = roll.register
    hidden = hidden_ids(register, hidden_groups)
    pupils = [one for one in register.profiles.values() if one.id != GUEST and one.id not in hidden]
    blank = {group.id for group in roll.blank_groups()}
    keys = [key for key in roll.logbook.places.values() if register.owner_of_key(key) not in hidden]
    hidden_work = roll.logbook.places.keys() - {id_of(key) for key in keys}
    yield Backup(
        day=date.today().isoformat(),
        more_parts=ceil(len(keys) / WORK_IN_A_PART),
        groups=[group for group in register.groups.values() if group.id not in hidden | blank],
        pupils=[pupil for pupil in pupils if not roll.is_nobody(pupil)],
        filings=[one for one in register.filings.values() if one.id not in hidden_work and one.owner not in hidden],
    )
    remaining = iter(keys)
    while some_keys := list(islice(remaining, WORK_IN_A_PART)):
        work = [_with_known_maker(one, register, hidden) for one in map(roll.logbook.get, some_keys) if one]
        yield Backup(work=_only(Stretch, work), games=_only(StoredGame, work))


def _with_known_maker(work: Work, register: Register, hidden: set[str]) -> Work:
    """Work that came from a hidden pupil goes under the id of its owner, whom the backup holds."""
    if work.maker in hidden:
        return replace(work, maker=register.owner_of(work.id, work.maker))
    return work


def _only(kind: type[W], work: Iterable[Work]) -> list[W]:
    return [one for one in work if isinstance(one, kind)]
