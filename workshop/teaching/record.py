"""The children's record, for adults: as rows for a spreadsheet, and as a page for each child's parents."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date

from sqp_widgets.print.pages import printable
from workshop.support.locales import language, t
from workshop.teaching.levels import RECIPES
from workshop.teaching.progress import Progress

Child = tuple[str, Mapping[str, Progress]]  # a name, and their progress by kind
COLUMNS = ("name", "skill", "state", "right", "tries", "up_to", "day", "stars", "mistake", "question")


def rows(children: Iterable[Child]) -> Iterator[list[object]]:
    """The heading, then a row for each child and skill."""
    yield [t(f"record.columns.{column}") for column in COLUMNS]
    for name, by_kind in children:
        for kind in RECIPES:
            progress = by_kind.get(kind, Progress())
            standing = progress.standing(kind)
            day = date.fromisoformat(progress.answers[-1].day) if progress.answers else ""
            figures = [progress.right, progress.tries, standing.up_to or "", day, sum(progress.stars)]
            topic = t(f"words.topics.{kind}")
            yield [name, topic, str(standing), *figures, standing.trouble, standing.question_that_helps]


def _for_parents(kind: str, progress: Progress) -> list[str]:
    standing = progress.standing(kind)
    lines = [t(f"record.for_parents.{standing.state}")]
    if progress.answers:
        year, month, day = progress.answers[-1].day.split("-")
        count = {"right": progress.right, "tries": progress.tries, "up_to": standing.up_to}
        lines.append(t("record.count", year=year, month=month, day=day, **count))
    if standing.mistake:
        trouble = standing.trouble[0].lower() + standing.trouble[1:]
        lines.append(t("record.help", trouble=trouble, question=standing.question_that_helps))
    return lines


def parents_pages(children: Iterable[Child]) -> str:
    """One HTML file, which prints a page for each child."""
    pages = [
        (name, [(t(f"record.skills.{kind}"), _for_parents(kind, by_kind.get(kind, Progress()))) for kind in RECIPES])
        for name, by_kind in children
    ]
    return printable(language(), t("record.title"), t("record.about"), t("record.legend"), pages)
