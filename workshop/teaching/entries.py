"""What a child's record is made of. An entry never changes, and everything that is shown is computed from them.

Each has an `id`, unique in its stretch of work, and a time `at`, in milliseconds since 1970. A year holds thousands
for each child, so they are stored as plain lists, and known by the types of their fields.
"""

from datetime import date
from typing import Any, NamedTuple

DAY = 86_400_000  # an entry from a format that kept no time has a smaller `at`
LATEST = 10**13
LONGEST_TEXT = 4000  # characters


class Answer(NamedTuple):
    id: str
    at: int
    recipe: str  # in a teacher's series, the number of the question
    up_to: int
    first: bool  # of those given to its question
    hinted: bool
    right: bool
    star: bool  # it ends a question that needed no help
    options: int  # among how many answers a guess is made
    shows: str  # the wrong rules that fail on this question, once for each answer that they give
    fits: str  # those that give this answer

    @property
    def unaided(self) -> bool:
        return self.right and not self.hinted


class LevelChoice(NamedTuple):
    """The child picked a level or a range. The other is 0."""

    id: str
    at: int
    level: int
    up_to: int


class Opening(NamedTuple):
    """What an older format had summed up. Its totals include the answers of the same stretch."""

    id: str
    at: int
    level: int
    up_to: int
    right: int
    tries: int
    stars: str  # a digit for each level
    again: str  # the recipes that were missed
    mistakes: str  # how often each was made, in JSON; too little to tell a wrong rule from guesses


class CodeTry(NamedTuple):
    id: str
    at: int
    right: bool
    source: str  # of the function, then of the pupil's other functions that it uses
    tries: int = 1  # more from an older format, which kept only the last


class PaperScore(NamedTuple):
    id: str
    at: int
    right: int  # -1 takes an earlier score back


Entry = Answer | LevelChoice | Opening | CodeTry | PaperScore
BY_TYPES: dict[tuple[type, ...], Any] = {tuple(kind.__annotations__.values()): kind for kind in Entry.__args__}


def as_entry(row: Any) -> Entry:
    """Raises ValueError for anything else."""
    kind = BY_TYPES.get(tuple(map(type, row))) if isinstance(row, list | tuple) else None
    if kind is None or not 0 <= row[1] < LATEST:
        raise ValueError(row)
    entry: Entry = kind._make(row)
    if isinstance(entry, CodeTry) and len(entry.source) > LONGEST_TEXT:
        raise ValueError(entry.id)
    return entry


def day_of(entry: Entry) -> date | None:
    return date.fromtimestamp(entry.at / 1000) if entry.at >= DAY else None
