"""One dropped file, whatever its format and its version."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from workshop.school.profile import Edited, Profile
from workshop.school.work import Work


@dataclass(frozen=True)
class Parcel:
    name: str  # with its folder in a portal's ZIP, which often names the child
    day: str  # on which it was made; an older file does not say
    work: Iterable[Work]  # read as it is asked for, which raises a GameError if the file is damaged
    records: Sequence[Edited] = ()  # a backup's groups, pupils and filings
    signers: Sequence[Profile] = ()  # for homework: an id and a name
    may_have_moved: bool = False  # its work may be here under another id, as version 3 moved what was given


def signer(id: str, name: str) -> Profile:
    return Profile(id, name, typed=True, from_homework=True)
