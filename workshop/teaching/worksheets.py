"""Questions on paper: the same as on screen."""

from collections.abc import Mapping, Sequence
from random import Random

from sqp_widgets.print.paper import MARGIN, Paper
from workshop.support.locales import language, t
from workshop.teaching.levels import LEVELS, RANGES, RECIPES, recipes
from workshop.teaching.question import Question
from workshop.teaching.questions import WhichRow

COLUMN, BOX, ON_A_PAGE = 91, 84, 6  # the room for one question
Sheets = Mapping[str, Sequence[Question]]  # by title


def new_paper(title: str) -> Paper:
    return Paper(title, language(), t("paper.credit"))


def questions(kind: str, seed: int, up_to: int = RANGES[-1], level: int | None = None) -> list[Question]:
    """A page of them, all different: two for each level, or six of one."""
    rng, drawn = Random(f"{seed} {kind}"), list[Question]()
    for wanted in [level] if level else LEVELS:
        found = rng.sample(found := recipes(kind, wanted, up_to), len(found))
        fresh = (found[n % len(found)].draw(rng, up_to) for n in range(100))
        distinct = (question for question in fresh if question not in drawn)
        for _ in range(ON_A_PAGE if level else ON_A_PAGE // len(LEVELS)):
            drawn.append(next(distinct))
    return drawn


def of_every_kind(seed: int, up_to: int, level: int | None = None) -> Sheets:
    return {t(f"words.topics.{kind}"): questions(kind, seed, up_to, level) for kind in RECIPES}


def ask(paper: Paper, sheets: Sheets, about: str = "") -> None:
    for title, asked in sheets.items():
        for number, question in enumerate(asked):
            if not (index := number % ON_A_PAGE):
                paper.sheet(title, t("paper.worksheets.name"), about)
            x, y = MARGIN + index % 2 * COLUMN, 28 + index // 2 * BOX
            paper.rect(x, y, COLUMN - 2, BOX - 2, round_corners=True, corner_radius=2)
            paper.set_xy(x + 1, y + 2)
            or_none = t("paper.worksheets.or_none") if isinstance(question, WhichRow) and question.may_be_low else ""
            paper.say(f"{number + 1}. {question.prompt()} {or_none}", 9.5, width=COLUMN - 4)
            paper.draw(question.parts(), x + 2, paper.y, COLUMN - 6, y + BOX - 11 - paper.y)
            paper.set_xy(x + 1, y + BOX - 9)
            paper.say(question.blank(), 9.5, width=COLUMN - 4)


def answer(paper: Paper, sheets: Sheets, about: str = "") -> None:
    paper.sheet(t("paper.answers.title"), about)
    for title, asked in sheets.items():
        lines = [(n + 1, question.written(question.answer), question.solution()) for n, question in enumerate(asked)]
        if paper.will_page_break(60):
            paper.add_page()
        paper.grid([("", t("paper.answers.answer"), title), *lines], (5, 22, 90), 8.5)


def series(title: str, asked: Sequence[Question]) -> bytes:
    paper = new_paper(title)
    ask(paper, {title: asked})
    answer(paper, {title: asked})
    return paper.content()
