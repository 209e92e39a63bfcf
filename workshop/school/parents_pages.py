"""A page for each child's parents: only what the child has worked on, in words."""

from collections.abc import Sequence
from datetime import date

from sqp_widgets.print.pages import Entry, printable
from workshop.school import marks
from workshop.school.marks import Mark
from workshop.school.pupil import Pupil
from workshop.support.locales import language, t
from workshop.teaching.five_lessons import sheet_title
from workshop.teaching.trend import Tally, Trend


def on_day(day: date) -> str:
    return t("record.day", year=day.year, month=f"{day:%m}", day=f"{day:%d}")


def mid_sentence(text: str) -> str:
    return text[:1].lower() + text[1:]


def _tally(tally: Tally, with_range: bool) -> str:
    text = t("record.tally", right=tally.right, tries=tally.tries)
    if with_range and tally.up_to:
        text = t("record.tally_up_to", tally=text, up_to=tally.up_to)
    if tally.day:
        text = t("record.tally_on_day", tally=text, day=on_day(tally.day))
    return text


def in_words(trend: Trend) -> str:
    """Scores with different numbers do not compare, so it then says which they were."""
    with_range = trend.at_first.up_to != trend.lately.up_to
    return t("record.trend", at_first=_tally(trend.at_first, with_range), lately=_tally(trend.lately, with_range))


def _about_a_skill(mark: Mark) -> list[str]:
    lines = [t(f"record.for_parents.{mark.state}", up_to=mark.up_to)]
    if mark.state == "mastered" and mark.stuck_at:
        lines.append(t("record.for_parents.stuck_at", up_to=mark.stuck_at))
    if mark.trend:
        lines.append(in_words(mark.trend))
    elif mark.day:
        lines.append(t("record.count", right=mark.right, tries=mark.tries, day=on_day(mark.day)))
    if mark.trouble:
        lines.append(t("record.help", trouble=mid_sentence(mark.trouble), question=mark.question))
    return lines


def _entries(pupil: Pupil) -> list[Entry]:
    record = pupil.record
    entries: list[Entry] = []
    for column in marks.begun(marks.skills(), [record]):
        entries.append((t(f"record.skills.{column.name}"), _about_a_skill(marks.mark(record, column))))
    scores = []
    for column in marks.sheets([record]):
        mark = marks.mark(record, column)
        scores.append(f"{sheet_title(column.name)} ({mark.right}/{mark.tries})")
    if scores:
        entries.append((t("record.score"), ["", " · ".join(scores)]))
    if not entries:
        entries.append((t("record.nothing.title"), [t("record.nothing.say")]))
    if pupil.profile.note:
        entries.append((t("record.teachers_note"), ["", pupil.profile.note]))
    return entries


def parents_pages(pupils: Sequence[Pupil]) -> str:
    """One HTML file, which prints a page for each child."""
    pages = [(pupil.name, _entries(pupil)) for pupil in pupils]
    return printable(language(), t("record.title"), t("record.about"), t("record.legend"), pages, t("paper.print"))
