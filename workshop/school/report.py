"""The record, for adults: a mark for each child and topic, as a grid, a spreadsheet, or a page for the parents."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from sqp_widgets.print.pages import printable
from workshop.school.pupil import Pupil
from workshop.school.record import Record
from workshop.support.locales import language, t
from workshop.teaching.entries import Answer, PaperScore, day_of
from workshop.teaching.five_lessons import SHEETS, sheet_title
from workshop.teaching.levels import RECIPES

COLUMNS = (
    "name",
    "skill",
    "state",
    "right",
    "tries",
    "up_to",
    "day",
    "stars",
    "mistake",
    "question",
    "group",
    "source",
)


@dataclass(frozen=True)
class Column:
    source: str  # "exercise", "paper", "code" or "series"
    name: str
    title: str
    question: str = ""  # of a series

    @property
    def id(self) -> str:
        return f"{self.name} {self.question}".strip() if self.source != "paper" else f"paper:{self.name}"


@dataclass(frozen=True)
class Mark:
    state: str = "not_started"  # a `State`, or "paper"
    said: str = ""  # the same, in words
    right: int | None = None
    tries: int = 0
    day: date | None = None
    up_to: int | None = None
    stars: int | None = None
    trouble: str = ""
    question: str = ""  # that helps
    is_stuck: bool = False  # now, though perhaps after mastering smaller numbers
    source: str = ""  # of the last function checked


def mark(record: Record, column: Column) -> Mark:
    nothing, topic = Mark(said=t("record.states.not_started")), f"{column.source}:{column.name}"
    if column.source == "exercise":
        progress = record.progress(column.name)
        standing, day = progress.standing, day_of(progress.latest) if progress.latest else None
        figures = (progress.right, progress.tries, day, standing.up_to, sum(progress.stars))
        help = (standing.trouble, standing.question_that_helps, bool(standing.stuck_at))
        return Mark(standing.state, str(standing), *figures, *help)
    if column.source == "code":
        if not (work := record.code(column.name)).last:
            return nothing
        said = t(f"record.code.{'broken' if work.was_solved and not work.last.right else work.state}")
        return Mark(
            work.state,
            said,
            None,
            work.tries,
            day_of(work.last),
            is_stuck=work.state == "stuck",
            source=work.last.source,
        )
    if column.source == "paper":
        scores = [entry for entry in record.entries(topic) if isinstance(entry, PaperScore)]
        if not scores or scores[-1].right < 0:
            return nothing
        return Mark("paper", t("record.states.paper"), scores[-1].right, SHEETS[column.name], day_of(scores[-1]))
    answers = [e for e in record.entries(topic) if isinstance(e, Answer) and e.recipe == column.question]
    if not answers:
        return nothing
    state = "mastered" if answers[0].unaided else "working" if any(answer.right for answer in answers) else "stuck"
    return Mark(state, t(f"record.series.{state}"), int(answers[0].unaided), 1, day_of(answers[-1]))


def skills() -> list[Column]:
    return [Column("exercise", kind, t(f"words.topics.{kind}")) for kind in RECIPES]


def sheets(records: Sequence[Record]) -> list[Column]:
    """Those for which a score was noted."""
    every = (Column("paper", key, t("record.on_paper", title=sheet_title(key))) for key in SHEETS)
    return [column for column in every if any(mark(record, column).tries for record in records)]


def code_exercises(records: Sequence[Record]) -> list[Column]:
    """Those that somebody has tried."""
    titles = {key: record.code(key).title(key) for record in records for key in record.begun("code")}
    return [Column("code", key, title) for key, title in titles.items()]


def sections(records: Sequence[Record]) -> dict[str, list[Column]]:
    """The exercises with the paper sheets, the code exercises, then each series of the teacher's."""
    found = {
        t("record.sources.exercise"): skills() + sheets(records),
        t("record.sources.code"): code_exercises(records),
    }
    for title in sorted({title for record in records for title in record.begun("series")}):
        entries = (entry for record in records for entry in record.entries(f"series:{title}"))
        numbers = sorted({entry.recipe for entry in entries if isinstance(entry, Answer)}, key=lambda n: (len(n), n))
        columns = [Column("series", title, t("record.series.question", title=title, n=n), n) for n in numbers]
        found[t("words.quoted", text=title)] = columns
    return {title: columns for title, columns in found.items() if columns}


def rows(groups: Mapping[Pupil, str]) -> Iterator[list[object]]:
    """The heading, then a row for each child and column. Each child comes with the name of their group."""
    yield [t(f"record.columns.{column}") for column in COLUMNS]
    columns = [column for section in sections([pupil.record for pupil in groups]).values() for column in section]
    for pupil, group in groups.items():
        for column in columns:
            m, source = mark(pupil.record, column), t(f"record.sources.{column.source}")
            cells = [m.said, m.right, m.tries, m.up_to, m.day, m.stars, m.trouble, m.question, group, source]
            yield [str(pupil), column.title, *("" if cell is None else cell for cell in cells)]


def in_a_sentence(mark: Mark) -> dict[str, str]:
    return {"trouble": mark.trouble[:1].lower() + mark.trouble[1:], "question": mark.question}


def _for_parents(record: Record) -> Iterator[tuple[str, list[str]]]:
    """Only what the child has worked on."""
    for column in skills():
        m = mark(record, column)
        when = {"year": m.day.year, "month": f"{m.day:%m}", "day": f"{m.day:%d}"} if m.day else {}
        if m.state != "not_started":
            lines = [t(f"record.for_parents.{m.state}", up_to=m.up_to)]
            lines += [t("record.count", right=m.right, tries=m.tries, **when)] if when else []
            lines += [t("record.help", **in_a_sentence(m))] if m.trouble else []
            yield t(f"record.skills.{column.name}"), lines
    if papers := {sheet_title(column.name): mark(record, column) for column in sheets([record])}:
        scores = [f"{title} ({m.right}/{m.tries})" for title, m in papers.items()]
        yield t("record.score"), ["", " · ".join(scores)]


def parents_pages(pupils: Sequence[Pupil]) -> str:
    """One HTML file, which prints a page for each child."""
    pages = []
    for pupil in pupils:
        entries = list(_for_parents(pupil.record)) or [(t("record.nothing.title"), [t("record.nothing.say")])]
        pages.append(
            (pupil.name, entries + [(t("record.teachers_note"), ["", pupil.profile.note])] * bool(pupil.profile.note))
        )
    return printable(language(), t("record.title"), t("record.about"), t("record.legend"), pages)
