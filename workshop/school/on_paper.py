"""What a child's paper scores say of a skill, for a class that seldom has a screen."""

from workshop.school.record import Record
from workshop.teaching.entries import PaperScore
from workshop.teaching.five_lessons import SHEETS, sheet_kind

POOR = 1 / 3  # of a sheet's questions, or fewer
GOOD = 5 / 6


def latest_share(record: Record, kind: str) -> float | None:
    """The share of right answers on the last sheet of this kind whose score was noted."""
    shares = []
    for sheet, questions in SHEETS.items():
        entries = record.entries(f"paper:{sheet}") if sheet_kind(sheet) == kind else []
        if entries and isinstance(score := entries[-1], PaperScore) and score.right >= 0:
            shares.append((score.at, score.right / questions))
    return max(shares)[1] if shares else None


def struggles(record: Record, kind: str) -> bool:
    """Until a better score is noted, or she masters the skill on screen."""
    share = latest_share(record, kind)
    return share is not None and share <= POOR and not record.progress(kind).mastered


def does_well(record: Record, kind: str) -> bool:
    return (latest_share(record, kind) or 0) >= GOOD
