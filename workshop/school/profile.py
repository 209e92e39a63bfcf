"""What a teacher decides about groups, pupils and work. Of two copies, each field has the value that was set last."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, Self

from workshop.school.ids import GUEST, check_ids, now_after
from workshop.school.lists.matching import Listing
from workshop.support.names import as_name
from workshop.teaching.levels import RANGES

LONGEST_NOTE = 300
PUPIL_SETTINGS = ("up_to", "aloud", "note")  # a drop shows when it would change them
UNLISTED = Listing("", "")
FIRST_OF_VERSION_3 = "1"  # every first group had this id, and a Hub still asks so for its unnamed group


@dataclass(frozen=True)
class Edited:
    folder: ClassVar[str]
    links: ClassVar[tuple[str, ...]]  # the fields that hold other records' ids, and so outlast an erasure

    id: str
    in_bin: bool = field(default=False, kw_only=True)
    erased: bool = field(default=False, kw_only=True)  # this device no longer holds its content
    changed: dict[str, int] = field(default_factory=dict, kw_only=True)  # the order of each field's last change

    def __post_init__(self) -> None:
        check_ids(self.id)

    @property
    def key(self) -> str:
        return f"{self.folder}:{self.id}"

    @classmethod
    def editable(cls) -> list[str]:
        return [one.name for one in fields(cls) if one.name not in ("id", "erased", "changed")]

    @classmethod
    def outlasting(cls) -> tuple[str, ...]:
        """The fields that an erased record still has."""
        return ("in_bin", *cls.links)

    def edited(self, **values: Any) -> Self:
        order = now_after(max(self.changed.values(), default=0))
        return replace(self, **values, changed=self.changed | dict.fromkeys(values, order))

    def differences(self, other: Self) -> list[str]:
        """The names of the fields in which the two differ."""
        return [name for name in self.editable() if getattr(self, name) != getattr(other, name)]

    def emptied(self) -> Self:
        """What is left once it is erased: enough to know it in an older backup, and no name."""
        names = self.outlasting()
        values = {name: getattr(self, name) for name in names}
        changed = {name: order for name, order in self.changed.items() if name in names}
        return type(self)(self.id, **values, erased=True, changed=changed)

    def precedence(self, name: str) -> tuple[object, ...]:
        """Of two copies, the one with the greater precedence gives this field its value."""
        return self.changed.get(name, 0), self.is_first_hand, repr(getattr(self, name))

    @property
    def is_first_hand(self) -> bool:
        """Whether its values were really set, and are not defaults that stand in for unknown ones."""
        return not self.erased

    def joined(self, other: Self) -> Self:
        """An erased copy gives only its place, in the bin or not: it never empties the other."""
        values: dict[str, Any] = {}
        changed: dict[str, int] = {}
        for name in self.editable():
            copies = [copy for copy in (self, other) if not copy.erased or name in self.outlasting()]
            latest = max(copies or [self], key=lambda copy: copy.precedence(name))
            values[name] = getattr(latest, name)
            if latest.changed.get(name):
                changed[name] = latest.changed[name]
        return replace(self, **values, erased=self.erased and other.erased, changed=changed)


@dataclass(frozen=True)
class Named(Edited):
    name: str = ""
    same_as: str = ""  # the one into which it was merged. Cutting this link undoes the merge

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.same_as:
            check_ids(self.same_as)
        if not (self.erased or self.id == GUEST):
            as_name(self.name)


@dataclass(frozen=True)
class Group(Named):
    folder = "group"
    links = ("same_as", "known_as")

    has_default_name: bool = False  # the kit made it and named it, and the teacher has not renamed it
    closed: bool = False  # pupils can only tap a name of the list, and not type one
    gone: tuple[Listing, ...] = ()  # put in the bin, or moved: a list does not bring them back
    known_as: str = ""  # the key by which a Hub asks for it, or the id that it had in version 3

    def has_lost(self, listing: Listing) -> bool:
        return any(map(listing.is_same, self.gone))


@dataclass(frozen=True)
class Profile(Named):
    folder = "pupil"
    links = ("same_as", "group")

    group: str = ""
    listing: Listing = UNLISTED
    typed: bool = False  # by the child, rather than listed by the leader
    from_homework: bool = False  # all that is known of her is the name on a homework file
    up_to: int = RANGES[-1]
    aloud: bool = False
    note: str = ""  # the teacher's line to the parents

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.group:
            check_ids(self.group)
        if self.up_to not in RANGES or len(self.note.encode()) > 4 * LONGEST_NOTE:
            raise ValueError(self.id)

    @property
    def is_first_hand(self) -> bool:
        return not (self.erased or self.from_homework)


@dataclass(frozen=True)
class Filing(Edited):
    """Where the teacher has put one piece of work, whose id it shares. Most work has none."""

    folder = "filing"
    links = ("owner",)

    owner: str = ""  # the pupil for whom it counts, if not the one who made it

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.owner:
            check_ids(self.owner)


KINDS: dict[str, type[Edited]] = {kind.folder: kind for kind in (Group, Profile, Filing)}
