"""A child's work as it is stored, and how two copies of it are joined: in any order, and any number of times."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from workshop.school.ids import check_ids, id_from
from workshop.teaching.entries import LATEST, CodeTry, Entry, as_entry, time_of

LONGEST_TOPIC = 80


@dataclass(frozen=True)
class Work:
    folder: ClassVar[str]
    id: str
    maker: str  # a pupil, or for the leader's games a group. It never changes: a `Filing` says whose the work is now
    topic: str
    homework: str = field(default="", kw_only=True)  # the address of the homework that it was done for

    def __post_init__(self) -> None:
        check_ids(self.id, self.maker)
        if len((self.topic + self.homework).encode()) > 5 * LONGEST_TOPIC:
            raise ValueError(self.id)

    @property
    def key(self) -> str:
        return f"{self.folder}:{self.maker}:{self.id}"

    @property
    def made_at(self) -> int:
        """When it was last added to, by the clock of the device that did so."""
        raise NotImplementedError

    def joined(self, other: Self) -> Self:
        """With whatever another copy adds to it. Nothing is taken out."""
        raise NotImplementedError


@dataclass(frozen=True)
class Stretch(Work):
    """Entries made in one go on one device. The topic is "exercise:KIND", "code:KEY", "series:TITLE" or "paper:KEY"."""

    folder = "work"
    entries: list  # type: ignore[type-arg]  # of Entry, oldest first; `decode` hands a bare list over unchecked

    def __post_init__(self) -> None:
        super().__post_init__()
        self.entries[:] = map(as_entry, self.entries)

    def joined(self, other: Self) -> Self:
        entries: dict[str, Entry] = {entry.id: entry for entry in self.entries}
        for entry in other.entries:
            if entry.id not in entries or _sums_up_more(entry, entries[entry.id]):
                entries[entry.id] = entry
        return replace(self, entries=sorted(entries.values(), key=lambda entry: (entry.at, entry.id)))

    @property
    def at(self) -> int:
        return int(self.entries[-1].at) if self.entries else 0

    @property
    def made_at(self) -> int:
        return time_of(self.entries[-1]) if self.entries else 0

    def sent_by(self, device: str, maker: str) -> Self:
        """As the class server files it. A notebook can then only ever add to its own work."""
        return replace(self, id=sender_prefix(device) + self.id, maker=maker)


@dataclass(frozen=True)
class StoredGame(Work):
    """A game has one id for life. The topic is its shelf: "" for the forms' games, or a bot's or a variant's name."""

    folder = "game"
    at: int
    moves: int
    over: bool
    scores: list[int]  # by seat
    put_away: bool
    game: dict  # type: ignore[type-arg]  # a saved game's record, decoded only when it is shown

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 <= self.at < LATEST:
            raise ValueError(self.id)

    @property
    def made_at(self) -> int:
        return self.at

    def joined(self, other: Self) -> Self:
        """The copy that has gone furthest."""
        furthest = max(self, other, key=lambda copy: (copy.over, copy.moves, copy.at, copy.scores))
        return replace(furthest, maker=self.maker, topic=self.topic, homework=self.homework or other.homework)


KINDS: dict[str, type[Work]] = {kind.folder: kind for kind in (Stretch, StoredGame)}


def folder_of(key: str) -> str:
    return key.partition(":")[0]


def parts_of(key: str) -> tuple[str, str]:
    """The id of the work that is stored under this key, and its maker."""
    _, _, rest = key.partition(":")
    maker, _, id = rest.partition(":")
    return id, maker


def id_of(key: str) -> str:
    id, _ = parts_of(key)
    return id


def _sums_up_more(entry: Entry, other: Entry) -> bool:
    """Version 1 of code work stored only the last try, with the number of them all, under one id."""
    return isinstance(entry, CodeTry) and isinstance(other, CodeTry) and entry.tries > other.tries


def sender_prefix(device: str) -> str:
    return id_from(device)[:8]
