"""A child's work as it is stored, and how two copies of it are joined: in any order, and any number of times."""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from workshop.school.ids import NOBODY, check_ids, id_from, now_after
from workshop.school.store import as_json
from workshop.teaching.entries import LATEST, Entry, as_entry

LONGEST_TOPIC = 80


@dataclass(frozen=True)
class Work:
    folder: ClassVar[str]
    id: str
    owner: str  # a pupil; for the leader's games, a group
    given: int  # when the teacher last changed the owner
    topic: str
    homework: str = field(default="", kw_only=True)  # the address of the homework that it was done for

    def __post_init__(self) -> None:
        check_ids(self.id, self.owner)
        if len(self.topic.encode()) > 4 * LONGEST_TOPIC:
            raise ValueError(self.id)

    @property
    def key(self) -> str:
        return f"{self.folder}:{self.owner}:{self.id}"

    def with_content_of(self, other: Self) -> Self:
        raise NotImplementedError

    def emptied(self) -> Self:
        raise NotImplementedError

    def joined(self, other: Self) -> Self:
        if NOBODY in (self.owner, other.owner):
            return self.given_to(NOBODY)
        given, owner = max((self.given, self.owner), (other.given, other.owner))
        return replace(self.with_content_of(other), owner=owner, given=given, topic=max(self.topic, other.topic))

    def given_to(self, owner: str) -> Self:
        """Of erased work only the id is left, so that an older copy does not bring it back."""
        if owner == NOBODY:
            return replace(self.emptied(), owner=NOBODY, given=0, topic="")
        return replace(self, owner=owner, given=now_after(self.given))


@dataclass(frozen=True)
class Stretch(Work):
    """Entries made in one go on one device. The topic is "exercise:KIND", "code:KEY", "series:TITLE" or "paper:KEY"."""

    folder = "work"
    entries: list  # type: ignore[type-arg]  # of Entry, oldest first; `decode` hands a bare list over unchecked

    def __post_init__(self) -> None:
        super().__post_init__()
        self.entries[:] = map(as_entry, self.entries)

    def with_content_of(self, other: Self) -> Self:
        both: list[Entry] = sorted([*self.entries, *other.entries], key=lambda entry: (entry.at, repr(entry)))
        kept = {entry.id: entry for entry in both}
        return replace(self, entries=sorted(kept.values(), key=lambda entry: (entry.at, entry.id)))

    def emptied(self) -> Self:
        return replace(self, entries=[])

    @property
    def at(self) -> int:
        return int(self.entries[-1].at) if self.entries else 0

    def sent_by(self, device: str, owner: str) -> Self:
        """As the class server files it. A notebook can then only ever add to its own work."""
        return replace(self, id=sender_prefix(device) + self.id, owner=owner, given=0)


@dataclass(frozen=True)
class KeptGame(Work):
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

    def with_content_of(self, other: Self) -> Self:
        """The copy that has gone furthest."""

        def progress(copy: KeptGame) -> Any:
            return copy.over, copy.moves, copy.at, copy.scores, as_json(copy.game)

        return replace(max(self, other, key=progress), put_away=self.put_away or other.put_away)

    def emptied(self) -> Self:
        return replace(self, at=0, moves=0, over=False, scores=[], put_away=True, game={})


def sender_prefix(device: str) -> str:
    return id_from(device)[:8]
