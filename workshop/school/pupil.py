"""Pupils and groups. Of two copies, each field keeps the value that was set last."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from workshop.school.ids import GUEST, check_ids, now_after
from workshop.school.lists.matching import Listing
from workshop.school.place import Place as Place
from workshop.school.presence import Presence
from workshop.school.record import Record
from workshop.support.locales import t
from workshop.support.names import as_name
from workshop.support.watched import Watched
from workshop.teaching.levels import RANGES

LONGEST_NOTE = 300
UNLISTED = Listing("", "")


@dataclass(frozen=True)
class Edited:
    id: str
    name: str = ""
    wiped: bool = False  # erased for good: only the id is left, so that an older copy does not bring it back
    changed: dict[str, int] = field(default_factory=dict)  # when each field was last set

    def __post_init__(self) -> None:
        check_ids(self.id)
        if not (self.wiped or self.id == GUEST):
            as_name(self.name)

    def edited(self, **values: Any) -> Self:
        times = {name: now_after(self.changed.get(name, 0)) for name in values}
        return replace(self, **values, changed=self.changed | times)

    def joined(self, other: Self) -> Self:
        if self.wiped or other.wiped:
            return type(self)(self.id, wiped=True)
        values, times = dict[str, Any](), dict[str, int]()
        for name in {one.name for one in fields(self)} - {"changed"}:
            latest = max(self, other, key=lambda copy: (copy.changed.get(name, 0), repr(getattr(copy, name))))
            values[name] = getattr(latest, name)
            times |= {name: latest.changed[name]} if latest.changed.get(name) else {}
        return replace(self, **values, changed=times)


@dataclass(frozen=True)
class Group(Edited):
    closed: bool = False  # pupils can only tap a name of the list, and not type one
    gone: tuple[Listing, ...] = ()  # erased or moved: a list does not bring them back

    def has_lost(self, listing: Listing) -> bool:
        return any(map(listing.is_same, self.gone))


@dataclass(frozen=True)
class Profile(Edited):
    group: str = ""
    listing: Listing = UNLISTED
    typed: bool = False  # by the child, rather than listed by the leader
    up_to: int = RANGES[-1]
    aloud: bool = False
    note: str = ""  # the teacher's line to the parents
    erased: bool = False  # until the teacher brings them back, or wipes them
    same_as: str = ""  # the pupil with whom this one was merged

    def __post_init__(self) -> None:
        super().__post_init__()
        check_ids(*filter(None, [self.group, self.same_as]))
        if self.up_to not in RANGES or len(self.note.encode()) > 4 * LONGEST_NOTE:
            raise ValueError(self.id)


class Pupil(Watched):
    """It announces what their own device must hear."""

    def __init__(self, profile: Profile, record: Record) -> None:
        super().__init__()
        self.id, self.profile, self.record = profile.id, profile, record
        self.name, self.group = profile.name, profile.group  # the roll sets them apart if a join made them clash
        self.presence = Presence(place=Place())

    @property
    def device(self) -> str | None:
        return self.presence.device

    @device.setter
    def device(self, device: str | None) -> None:
        self.presence.device = device

    @property
    def language(self) -> str:
        return self.presence.language

    @language.setter
    def language(self, language: str) -> None:
        self.presence.language = language

    @property
    def place(self) -> Place:
        return self.presence.place

    @place.setter
    def place(self, place: Place) -> None:
        self.presence.place = place

    def __str__(self) -> str:
        return self.name or t("record.no_name")
