"""What a child's record is made of. An entry never changes, and everything that is shown is computed from them.

Each has an `id`, unique in its stretch of work, and two times in milliseconds since 1970: `at` puts entries in order,
and `made_at` is what the device's own clock said. A year holds thousands for each child, so an entry is stored as a
plain list, which ends with its `kind`. A new field goes just before `kind`, with a default.
"""

from datetime import date
from typing import Any, NamedTuple

DAY = 86_400_000  # an entry from a format that stored no time has a smaller `at`
LATEST = 10**13
LONGEST_TEXT = 4000  # characters


class Answer(NamedTuple):
    id: str
    at: int
    recipe: str  # in a teacher's series, the number that the question had then
    up_to: int
    first: bool  # the first answer to its question
    hinted: bool
    right: bool
    star: bool  # it earned one: see `stars.py`
    options: int  # among how many answers a guess is made
    shows: str  # the wrong rules that fail on this question, once for each answer that they give
    fits: str  # the wrong rules that give this answer
    made_at: int = 0
    question: str = ""  # for a teacher's own question, a digest of its content
    wording: str = ""  # and the question in words
    kind: str = "answer"

    @property
    def unaided(self) -> bool:
        return self.right and not self.hinted


class LevelChoice(NamedTuple):
    """The child picked a level or a range. The other is 0."""

    id: str
    at: int
    level: int
    up_to: int
    made_at: int = 0
    kind: str = "level"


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
    made_at: int = 0
    kind: str = "opening"


class CodeTry(NamedTuple):
    id: str
    at: int
    right: bool
    source: str  # of the function, then of the pupil's other functions that it uses
    tries: int = 1  # more from an older format, which stored only the last
    made_at: int = 0
    wording: str = ""  # what a teacher's own exercise asks, which tells two of them apart
    kind: str = "code"


class PaperScore(NamedTuple):
    id: str
    at: int
    right: int  # -1 takes an earlier score back
    made_at: int = 0
    kind: str = "paper"


Entry = Answer | LevelChoice | Opening | CodeTry | PaperScore
CLASSES: dict[str, Any] = {entry_class._field_defaults["kind"]: entry_class for entry_class in Entry.__args__}
FIELD_TYPES = {kind: tuple(entry_class.__annotations__.values()) for kind, entry_class in CLASSES.items()}

# Up to version 3 of the school, a row did not name its kind. The types of its fields tell it.
UNNAMED_ROWS: dict[tuple[type, ...], str] = {
    (str, int, str, int, bool, bool, bool, bool, int, str, str): "answer",
    (str, int, int, int): "level",
    (str, int, int, int, int, int, str, str, str): "opening",
    (str, int, bool, str, int): "code",
    (str, int, int): "paper",
}


def as_entry(row: Any) -> Entry:
    """The entry that a stored row holds. Raises ValueError for anything else."""
    if not isinstance(row, list | tuple):
        raise ValueError(row)
    try:
        entry = _named_entry(row) if _names_its_kind(row) else _unnamed_entry(row)
    except (KeyError, TypeError):
        raise ValueError(row) from None
    if tuple(map(type, entry)) != FIELD_TYPES[entry.kind]:
        raise ValueError(row)
    if not (0 <= entry.at < LATEST and 0 <= entry.made_at < LATEST):
        raise ValueError(row)
    if isinstance(entry, CodeTry) and len(entry.source) > LONGEST_TEXT:
        raise ValueError(entry.id)
    if isinstance(entry, Answer | CodeTry) and len(entry.wording) > LONGEST_TEXT:
        raise ValueError(entry.id)
    return entry


def _names_its_kind(row: Any) -> bool:
    return bool(row) and row[-1] in CLASSES


def _named_entry(row: Any) -> Entry:
    entry: Entry = CLASSES[row[-1]](*row[:-1], kind=row[-1])
    return entry


def _unnamed_entry(row: Any) -> Entry:
    kind = UNNAMED_ROWS[tuple(map(type, row))]
    entry: Entry = CLASSES[kind](*row)
    return entry


def time_of(entry: Entry) -> int:
    """When it was made. Older entries had one time, for their order and their date."""
    return entry.made_at or entry.at


def day_of(entry: Entry) -> date | None:
    """The day on which it was made, if that was stored."""
    time = time_of(entry)
    return date.fromtimestamp(time / 1000) if time >= DAY else None
