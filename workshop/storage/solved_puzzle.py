"""The last day on which a pupil solved the day's puzzle. Like her other notes, it is in no backup."""

from dataclasses import dataclass
from datetime import date

from workshop.school.record import Record


@dataclass(frozen=True)
class SolvedPuzzle:
    day: str


def _key(record: Record) -> str:
    return f"note:{record.owner}:puzzle"


def save_solved(record: Record, day: date) -> None:
    record.store.write({_key(record): SolvedPuzzle(day.isoformat())})


def is_solved(record: Record, day: date) -> bool:
    found: list[SolvedPuzzle] = []
    record.store.read(_key(record), SolvedPuzzle, lambda _, note: found.append(note))
    return SolvedPuzzle(day.isoformat()) in found
