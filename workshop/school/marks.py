"""What the record says to adults: a mark for each child, in each column of the results."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from workshop.school.record import Record
from workshop.support.locales import t
from workshop.support.names import unique_name
from workshop.teaching import series_work
from workshop.teaching.entries import PaperScore, day_of
from workshop.teaching.five_lessons import SHEETS, sheet_title
from workshop.teaching.levels import RECIPES
from workshop.teaching.trend import Trend


@dataclass(frozen=True)
class Column:
    kind: Literal["exercise", "paper", "code", "series"]
    name: str
    title: str
    question: str = ""  # in a series, the key of the question
    wording: str = ""  # what a teacher's own question or code exercise asks

    @property
    def topic(self) -> str:
        """As a record files it."""
        return f"{self.kind}:{self.name}"

    @property
    def full_title(self) -> str:
        return t("record.worded", title=self.title, wording=self.wording) if self.wording else self.title


@dataclass(frozen=True, kw_only=True)
class Mark:
    state: str  # a `State`, or "paper"
    said: str  # the same, in words
    right: int | None = None
    tries: int = 0
    day: date | None = None  # of the last answer
    needs_help: bool = False  # now, though perhaps after mastering smaller numbers
    # Of an exercise
    trend: Trend | None = None
    up_to: int | None = None
    stars: int | None = None
    stuck_at: int | None = None
    mistake: str | None = None
    trouble: str = ""  # the mistake or the guessing, in words
    question: str = ""  # that helps
    # Of a code exercise
    source: str = ""  # of the last function that was checked

    @property
    def is_begun(self) -> bool:
        return self.state != "not_started"


def mark(record: Record, column: Column) -> Mark:
    match column.kind:
        case "exercise":
            return _exercise_mark(record, column)
        case "paper":
            return _paper_mark(record, column)
        case "code":
            return _code_mark(record, column)
        case "series":
            return _series_mark(record, column)


def _not_started() -> Mark:
    return Mark(state="not_started", said=t("record.states.not_started"))


def _exercise_mark(record: Record, column: Column) -> Mark:
    progress = record.progress(column.name)
    standing = progress.standing
    said = str(standing)
    if standing.state == "mastered" and standing.stuck_at:
        said = t("record.states.mastered_and_stuck", up_to=standing.up_to, stuck_at=standing.stuck_at)
    return Mark(
        state=standing.state,
        said=said,
        right=progress.right,
        tries=progress.tries,
        day=day_of(progress.latest) if progress.latest else None,
        needs_help=standing.stuck_at is not None,
        trend=progress.trend,
        up_to=standing.up_to,
        stars=sum(progress.stars),
        stuck_at=standing.stuck_at,
        mistake=standing.mistake,
        trouble=standing.trouble,
        question=standing.question_that_helps,
    )


def _paper_mark(record: Record, column: Column) -> Mark:
    scores = [entry for entry in record.entries(column.topic) if isinstance(entry, PaperScore)]
    if not scores or scores[-1].right < 0:
        return _not_started()
    return Mark(
        state="paper",
        said=t("record.states.paper"),
        right=scores[-1].right,
        tries=SHEETS[column.name],
        day=day_of(scores[-1]),
    )


def _code_mark(record: Record, column: Column) -> Mark:
    work = record.code_work(column.name)
    if not work.last:
        return _not_started()
    is_broken = work.was_solved and not work.last.right
    return Mark(
        state=work.state,
        said=t("record.code.broken") if is_broken else t(f"record.code.{work.state}"),
        tries=work.tries,
        day=day_of(work.last),
        needs_help=work.state == "stuck",
        source=work.last.source,
    )


def _series_mark(record: Record, column: Column) -> Mark:
    answers = series_work.answers_to(column.question, record.entries(column.topic))
    if not answers:
        return _not_started()
    state = series_work.state_of(answers)
    return Mark(
        state=state,
        said=t(f"record.series.{state}"),
        right=1 if state == "mastered" else 0,
        tries=1,
        day=day_of(answers[-1]),
    )


# The columns


def skills() -> list[Column]:
    return [Column("exercise", kind, t(f"words.topics.{kind}")) for kind in RECIPES]


def sheet(key: str) -> Column:
    return Column("paper", key, t("record.on_paper", title=sheet_title(key)))


def begun(columns: Sequence[Column], records: Sequence[Record]) -> list[Column]:
    """Those in which at least one of these records has a mark."""
    return [column for column in columns if any(mark(record, column).is_begun for record in records)]


def sheets(records: Sequence[Record]) -> list[Column]:
    """Those for which a score was noted."""
    return begun([sheet(key) for key in SHEETS], records)


def code_exercises(records: Sequence[Record]) -> list[Column]:
    """Those that somebody has tried, each with a title of its own."""
    works = {key: record.code_work(key) for record in records for key in record.begun("code")}
    columns: list[Column] = []
    for key, work in sorted(works.items()):
        title = unique_name(work.title(key), [column.title for column in columns])
        columns.append(Column("code", key, title, wording=work.last.wording if work.last else ""))
    return columns


def series(records: Sequence[Record]) -> dict[str, list[Column]]:
    """The questions that somebody has answered, by the title of their series. Lone questions count as one series."""
    found: dict[str, list[Column]] = {}
    for name in sorted({name for record in records for name in record.begun("series")}):
        title = t("record.series.lone") if name == series_work.NO_TITLE else t("words.quoted", text=name)
        entries = [entry for record in records for entry in record.entries(f"series:{name}")]
        for question in series_work.questions_in(entries):
            if name == series_work.NO_TITLE:
                heading = t("record.series.lone_question")
            else:
                heading = t("record.series.question", title=name, n=question.number)
            found.setdefault(title, []).append(Column("series", name, heading, question.key, question.wording))
    return found


def sections(records: Sequence[Record]) -> dict[str, list[Column]]:
    """By title: the exercises, the paper sheets, the code exercises, then each series. None is empty."""
    found = {
        t("record.sources.exercise"): skills(),
        t("record.sources.paper"): sheets(records),
        t("record.sources.code"): code_exercises(records),
        **series(records),
    }
    return {title: columns for title, columns in found.items() if columns}
