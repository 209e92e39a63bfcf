"""All the files of one drop, joined, less what this device already holds. Nothing is changed yet."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field

from workshop.school.backup import hidden_ids
from workshop.school.drops.parcel import Parcel
from workshop.school.ids import GUEST, now
from workshop.school.lists.matching import MOST_PUPILS
from workshop.school.office import MOST_GROUPS
from workshop.school.profile import Edited, Filing, Profile
from workshop.school.register import Register
from workshop.school.roll import Roll
from workshop.school.store import as_json
from workshop.school.work import KINDS, Stretch, Work, folder_of, id_of
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.records import decode
from workshop.teaching.entries import DAY, Answer, time_of


@dataclass
class Holding:
    """What some work adds to this device."""

    answers: int = 0  # first tries
    right: int = 0
    games: int = 0
    other: int = 0  # paper scores, code, second tries
    made_at: int = 0  # the latest

    def add(self, other: "Holding") -> None:
        self.answers += other.answers
        self.right += other.right
        self.games += other.games
        self.other += other.other
        self.made_at = max(self.made_at, other.made_at)


@dataclass(frozen=True)
class Addition:
    """A piece of work that is new here, or has grown. It is held as JSON, which is ten times smaller."""

    row: str
    replaces: int  # a hash of the row that was stored when the file was read
    is_new: bool
    holding: Holding
    files: frozenset[str]


@dataclass
class Contents:
    """What one file has that the plan needs."""

    parcel: Parcel
    register: Register
    additions: dict[str, Addition] = field(default_factory=dict)  # by key
    filed_work: set[str] = field(default_factory=set)  # the ids of its work that has a filing, here or in it
    future: Holding = field(default_factory=Holding)  # what is dated after tomorrow

    def is_signed_by(self, id: str) -> bool:
        return any(signer.id == id for signer in self.parcel.signers)


def work_from(key: str, row: str) -> Work:
    return decode(KINDS[folder_of(key)], json.loads(row))


def holding_of(work: Work, stored: Work | None) -> Holding:
    if not isinstance(work, Stretch):
        return Holding(games=1, made_at=work.made_at)
    stored_ids = {entry.id for entry in stored.entries} if isinstance(stored, Stretch) else set()
    new = [entry for entry in work.entries if entry.id not in stored_ids]
    first_tries = [entry for entry in new if isinstance(entry, Answer) and entry.first]
    return Holding(
        answers=len(first_tries),
        right=sum(answer.right for answer in first_tries),
        other=len(new) - len(first_tries),
        made_at=max(map(time_of, new), default=0),
    )


class Drop:
    def __init__(self, roll: Roll, hidden_groups: Collection[str] = ()) -> None:
        self.roll = roll
        self.hidden_groups = hidden_groups
        self.hidden = hidden_ids(roll.register, hidden_groups)
        self.files: list[Contents] = []
        self.additions: dict[str, Addition] = {}  # by key
        self.keys: dict[str, str] = {}  # of the additions, by the id of their work

    def add(self, parcel: Parcel) -> None:
        """The whole file, or, if it raises a GameError, none of it."""
        register = Register(filter(self._may_change, parcel.records))
        _check_limits(register, parcel.name)
        contents = Contents(parcel, register)
        for work in parcel.work:
            self._read(work, contents)
        self.files.append(contents)
        self.files.sort(key=lambda file: (file.parcel.name, file.parcel.day))
        self.additions |= contents.additions
        self.keys |= {id_of(key): key for key in contents.additions}

    def _may_change(self, record: Edited) -> bool:
        """A Hub's leader changes no other class, and gives nothing to it."""
        if not self.hidden:
            return record.id != GUEST
        if isinstance(record, Filing) and (key := self.roll.logbook.places.get(record.id)):
            return not self._is_hidden(key) and record.owner not in self.hidden
        links = [getattr(record, name) for name in record.links if name != "group"]
        return {GUEST, *self.hidden}.isdisjoint([record.id, *links])

    def _is_hidden(self, key: str) -> bool:
        return self.roll.register.owner_of_key(key) in self.hidden

    def _key_of(self, work: Work, parcel: Parcel) -> str:
        """The key under which this work is stored, or will be."""
        if work.id in self.keys:
            return self.keys[work.id]
        if parcel.may_have_moved or work.id in self.roll.register.filings:
            return self.roll.logbook.places.get(work.id, work.key)
        return work.key

    def _read(self, work: Work, contents: Contents) -> None:
        key = self._key_of(work, contents.parcel)
        if self._is_hidden(key) or not key.startswith(f"{work.folder}:"):
            return
        if work.id in self.roll.register.filings or work.id in contents.register.filings:
            contents.filed_work.add(work.id)
        stored = self.roll.logbook.get(key)
        earlier = contents.additions.get(key) or self.additions.get(key)
        so_far = work_from(key, earlier.row) if earlier else stored
        joined = so_far.joined(work) if so_far else work
        if joined == stored:
            return
        holding = holding_of(joined, stored)
        files = frozenset([contents.parcel.name])
        if earlier:
            files |= earlier.files
        contents.additions[key] = Addition(
            row=as_json(joined),
            replaces=hash(self.roll.store.row(key)),
            is_new=not stored,
            holding=holding,
            files=files,
        )
        if work.made_at > now() + DAY:
            contents.future.add(holding)

    def row_to_write(self, key: str) -> str:
        """A child may have added to this work while the teacher read the plan."""
        addition = self.additions[key]
        if hash(self.roll.store.row(key)) == addition.replaces:
            return addition.row
        stored = self.roll.logbook.get(key)
        if not stored:
            return addition.row
        return as_json(stored.joined(work_from(key, addition.row)))

    def signers(self) -> dict[str, Profile]:
        signers = (signer for file in self.files for signer in file.parcel.signers)
        return {signer.id: signer for signer in signers if signer.id not in self.hidden}


def _check_limits(register: Register, name: str) -> None:
    if len(register.listed_groups()) > MOST_GROUPS:
        raise GameError(t("roll.drop.too_many_groups", path=name, most=MOST_GROUPS))
    if register.size_of_largest_group() > MOST_PUPILS:
        raise GameError(t("roll.drop.too_many_pupils", path=name, most=MOST_PUPILS))
