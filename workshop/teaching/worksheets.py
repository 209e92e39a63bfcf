"""Questions on paper: the same as on screen."""

from collections.abc import Iterable, Sequence
from random import Random

from sqp_widgets.print.paper import MARGIN, Paper, Unprintable
from workshop.support.errors import GameError
from workshop.support.locales import language, t
from workshop.teaching.five_lessons import ON_A_SHEET, TEST, sheet_kind, sheet_title
from workshop.teaching.kinds.difference import Difference
from workshop.teaching.levels import LEVELS, RANGES, recipes
from workshop.teaching.question import Question

COLUMN, BOX = 91, 84  # the room for one question
Sheets = dict[str, Sequence[Question]]  # by title


def new_paper(title: str) -> Paper:
    return Paper(title, language(), t("paper.credit"))


def questions(key: str, seed: int, up_to: int = RANGES[-1], level: int | None = None) -> list[Question]:
    """Two for each level, or six of one. None is there twice, nor is one answer right throughout."""
    if (kind := sheet_kind(key)) is None:
        return TEST
    classwork = [] if key == kind else questions(kind, seed, up_to, level)
    rng, drawn = Random(f"{seed} {key}"), list[Question]()

    def suits(question: Question) -> bool:
        is_monotonous = [other.answer for other in drawn] == [question.answer] * (ON_A_SHEET - 1)
        return question not in (*drawn, *classwork) and not is_monotonous

    for wanted in [level] if level else LEVELS:
        found = rng.sample(found := recipes(kind, wanted, up_to), len(found))
        fresh = filter(suits, (found[n % len(found)].draw(rng, up_to) for n in range(1000)))
        for _ in range(ON_A_SHEET if level else ON_A_SHEET // len(LEVELS)):
            drawn.append(next(fresh))
    return drawn


def sheets(keys: Iterable[str], seed: int, up_to: int, level: int | None = None) -> Sheets:
    return {sheet_title(key): questions(key, seed, up_to, level) for key in keys}


def ask(paper: Paper, sheets: Sheets, about: str = "") -> None:
    for title, asked in sheets.items():
        for number, question in enumerate(asked):
            if not (index := number % ON_A_SHEET):
                paper.sheet(title, t("paper.worksheets.name"), "" if asked is TEST else about)
            x, y = MARGIN + index % 2 * COLUMN, 28 + index // 2 * BOX
            paper.rect(x, y, COLUMN - 2, BOX - 2, round_corners=True, corner_radius=2)
            paper.set_xy(x + 1, y + 2)
            paper.say(f"{number + 1}) {question.prompt()}", 9.5, width=COLUMN - 4)
            bottom = y + BOX - 4.5 - paper.height_of(question.blank(), 9.5, COLUMN - 4)
            paper.draw(question.parts(), x + 2, paper.y, COLUMN - 6, bottom - 2 - paper.y)
            if isinstance(question, Difference):
                paper.number_line(question.cards, x + 6, bottom - 15, COLUMN - 14)
            paper.set_xy(x + 1, bottom)
            paper.say(question.blank(), 9.5, width=COLUMN - 4)


def answer(paper: Paper, sheets: Sheets, about: str = "") -> None:
    paper.sheet(t("paper.answers.title"), about)
    for title, asked in sheets.items():
        lines = [(n + 1, question.answer_key(), question.solution()) for n, question in enumerate(asked)]
        paper.keep_room(60)
        paper.grid([("", t("paper.answers.answer"), title), *lines], (5, 22, 90), 8.5)


def series(title: str, asked: Sequence[Question]) -> bytes:
    paper = new_paper(title)
    try:
        ask(paper, {title: asked})
        answer(paper, {title: asked})
    except Unprintable as error:
        raise GameError(t("paper.unprintable", text=t("words.quoted", text=error))) from None
    return paper.content()
