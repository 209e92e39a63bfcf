"""The results and the tables' scores, as the rows of a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence

from workshop.school import marks
from workshop.school.marks import Column
from workshop.school.pupil import Pupil
from workshop.school.room import Room
from workshop.support.locales import t

RESULT_COLUMNS = (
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
    "right_at_first",
    "tries_at_first",
    "right_lately",
    "tries_lately",
)


def _cells(pupil: Pupil, group: str, column: Column) -> dict[str, object]:
    mark = marks.mark(pupil.record, column)
    cells: dict[str, object] = {
        "name": str(pupil),
        "skill": column.full_title,
        "state": mark.said,
        "right": mark.right,
        "tries": mark.tries,
        "up_to": mark.up_to,
        "day": mark.day,
        "stars": mark.stars,
        "mistake": mark.trouble,
        "question": mark.question,
        "group": group,
        "source": t(f"record.sources.{column.kind}"),
    }
    if mark.trend:
        cells["right_at_first"] = mark.trend.at_first.right
        cells["tries_at_first"] = mark.trend.at_first.tries
        cells["right_lately"] = mark.trend.lately.right
        cells["tries_lately"] = mark.trend.lately.tries
    return cells


def results(groups: Mapping[Pupil, str]) -> Iterator[list[object]]:
    """The heading, then a row for each child and column. Each child comes with the name of their group."""
    yield [t(f"record.columns.{name}") for name in RESULT_COLUMNS]
    sections = marks.sections([pupil.record for pupil in groups])
    columns = [column for section in sections.values() for column in section]
    for pupil, group in groups.items():
        for column in columns:
            cells = _cells(pupil, group, column)
            yield [cells.get(name) for name in RESULT_COLUMNS]


def table_scores(rooms: Sequence[Room]) -> Iterator[list[object]]:
    """The heading, then a row for each seat. Each group numbers its own tables."""
    yield [t("record.columns.table"), t("screens.player"), t("screens.scores"), t("record.columns.group")]
    for room in rooms:
        for table, players, heads in room.scores():
            yield [table, players, heads, room.name]
