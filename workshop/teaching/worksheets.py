"""Questions on paper: the same as on screen."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import TYPE_CHECKING

from sqp_widgets.pictures.svg import drawable, svg
from sqp_widgets.print.sheets import ON_A_PAGE, Booklet, Box, Key, Sheet, number_line
from sqp_widgets.print.web_sheets import web_page
from workshop.support.errors import GameError
from workshop.support.locales import language, t
from workshop.teaching import on_paper
from workshop.teaching.five_lessons import ON_A_SHEET, TEST, sheet_kind, sheet_title
from workshop.teaching.kinds.difference import Difference
from workshop.teaching.levels import LEVELS, RANGES, Recipe, recipes
from workshop.teaching.question import Question

if TYPE_CHECKING:
    from sqp_widgets.print.paper import Paper

MOST_DRAWS = 1000  # from one list of recipes


@dataclass(frozen=True)
class Worksheet:
    title: str
    questions: Sequence[Question]
    about: str = ""  # its series and its range


# Drawing questions


def questions(
    key: str, seed: int, up_to: int = RANGES[-1], level: int | None = None, mistake: str | None = None
) -> list[Question]:
    """Those of the sheet `key`. None is there twice, nor is one answer right throughout."""
    kind = sheet_kind(key)
    if kind is None:
        return TEST
    classwork = [] if key == kind else questions(kind, seed, up_to, level)
    rng = Random(f"{seed} {key}")
    drawn: list[Question] = []

    def suits(question: Question) -> bool:
        is_last = len(drawn) == ON_A_SHEET - 1
        is_monotonous = is_last and all(other.answer == question.answer for other in drawn)
        return question not in (*drawn, *classwork) and not is_monotonous

    for choice, count in _mix(kind, up_to, level, mistake):
        any_recipe = recipes(kind, up_to=up_to)  # for when a small range leaves `choice` too few questions
        fresh = filter(suits, chain(_draws(choice, rng, up_to), _draws(any_recipe, rng, up_to)))
        for _ in range(count):
            drawn.append(next(fresh))
    return drawn


def _mix(kind: str, up_to: int, level: int | None, mistake: str | None) -> list[tuple[list[Recipe], int]]:
    """Lists of recipes, each with the number of questions to draw from it."""
    if level:
        return [(recipes(kind, level, up_to), ON_A_SHEET)]
    every_recipe = recipes(kind, up_to=up_to)
    if revealing := [recipe for recipe in every_recipe if mistake in recipe.traps]:
        return [(recipes(kind, 1, up_to), 1), (revealing, ON_A_SHEET - 2), (every_recipe, 1)]
    return [(recipes(kind, each_level, up_to), ON_A_SHEET // len(LEVELS)) for each_level in LEVELS]


def _draws(choice: list[Recipe], rng: Random, up_to: int) -> Iterator[Question]:
    """The recipes take turns."""
    shuffled = rng.sample(choice, len(choice))
    for turn in range(MOST_DRAWS):
        yield shuffled[turn % len(shuffled)].draw(rng, up_to)


def worksheet(key: str, seed: int, up_to: int, level: int | None = None, mistake: str | None = None) -> Worksheet:
    asked = questions(key, seed, up_to, level, mistake)
    if asked is TEST:
        return Worksheet(sheet_title(key), asked)
    about = [t("paper.answers.series", seed=seed), t("exercises.up_to", n=up_to)]
    if level:
        about.append(t("exercises.level", n=level))
    return Worksheet(sheet_title(key), asked, " · ".join(about))


# Describing their pages


def _box(number: int, question: Question) -> Box:
    drawings = [svg(part, colour=False) for part in drawable(question.parts())]
    if isinstance(question, Difference):
        drawings.append(number_line(question.cards))
    return Box(f"{number}) {question.prompt()}", drawings, on_paper.blank(question))


def _sheets(worksheet: Worksheet, name: str) -> list[Sheet]:
    boxes = [_box(number, question) for number, question in enumerate(worksheet.questions, 1)]
    return [
        Sheet(worksheet.title, name or t("paper.worksheets.name"), worksheet.about, boxes[first : first + ON_A_PAGE])
        for first in range(0, len(boxes), ON_A_PAGE)
    ]


def _key(worksheet: Worksheet) -> Key:
    title = f"{worksheet.title} · {worksheet.about}" if worksheet.about else worksheet.title
    rows = [
        (str(number), on_paper.answer_key(question), str(question.solution()))
        for number, question in enumerate(worksheet.questions, 1)
    ]
    return Key(("", t("paper.answers.answer"), title), rows)


def named_booklet(copies: Sequence[tuple[str, Worksheet]]) -> Booklet:
    """Each pupil's name, with her worksheet. A worksheet that several have gets one key."""
    sheets = [sheet for name, worksheet in copies for sheet in _sheets(worksheet, name)]
    different = {(worksheet.title, worksheet.about): worksheet for _, worksheet in copies}
    return Booklet(sheets, t("paper.answers.title"), [_key(worksheet) for worksheet in different.values()])


def booklet(worksheets: Iterable[Worksheet]) -> Booklet:
    """One copy of each, with a line for a name."""
    return named_booklet([("", worksheet) for worksheet in worksheets])


# Printing them


def for_browser(booklet: Booklet) -> bytes:
    return web_page(booklet, language(), t("paper.credit"), t("paper.left_blank"), t("paper.print")).encode()


def new_paper(title: str) -> "Paper":
    from sqp_widgets.print.paper import Paper  # the one file has no PDF library

    return Paper(title, language(), t("paper.credit"), t("paper.left_blank"))


def series(title: str, asked: Sequence[Question]) -> bytes:
    """A teacher's own questions, as a PDF."""
    from sqp_widgets.print.paper import Unprintable

    paper = new_paper(title)
    try:
        paper.booklet(booklet([Worksheet(title, asked)]))
    except Unprintable as error:
        raise GameError(t("paper.unprintable", text=t("words.quoted", text=error))) from None
    return paper.content()
