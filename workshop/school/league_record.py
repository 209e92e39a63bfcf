"""What is stored of a group's league."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from workshop.support.locales import t
from workshop.support.spreadsheet import to_csv

MOST_PLACES = 8  # on the projector
Trouble = Literal["", "mistake", "late", "left"]


@dataclass
class Score:
    """A pupil's bot in one run. Only the rounds that it played itself count."""

    pupil: str  # an id; empty, like the name, once the pupil is erased
    name: str  # no two in a run are the same
    trouble: Trouble = ""  # why a stand-in took over
    rounds: int = 0
    mean: float | None = None  # heads a round
    place: int = 0  # none after trouble

    @property
    def label(self) -> str:
        return self.name or t("league.erased")


@dataclass
class Run:
    began: str  # local time, in ISO 8601
    scores: list[Score]
    rounds: int = 0
    contenders: int = 0  # how far down the places one finds a bot that the first has not beaten beyond luck

    def __post_init__(self) -> None:
        datetime.fromisoformat(self.began)

    def ranked(self) -> list[Score]:
        return sorted((score for score in self.scores if score.place), key=lambda score: score.place)

    def top(self) -> list[Score]:
        """Never more than the upper half, so that nobody is shown last."""
        ranked = self.ranked()
        return ranked[: min(MOST_PLACES, max(1, len(ranked) // 2))]

    def score_of(self, pupil_id: str) -> Score | None:
        return next((score for score in self.scores if score.pupil == pupil_id), None)


@dataclass
class LeagueRecord:
    runs: list[Run] = field(default_factory=list)  # those that were played to the end, oldest first

    def to_csv(self) -> str:
        columns = ("run", "began", "pupil", "place", "mean", "rounds", "trouble")
        rows: list[list[object]] = [[t(f"league.columns.{column}") for column in columns]]
        for number, run in enumerate(self.runs, 1):
            for score in sorted(run.scores, key=lambda score: (not score.place, score.place)):
                mean = None if score.mean is None else round(score.mean, 2)
                trouble = t(f"league.troubles.{score.trouble}") if score.trouble else ""
                began = datetime.fromisoformat(run.began)
                rows.append([number, began, score.label, score.place or None, mean, score.rounds, trouble])
        return to_csv(rows)
