"""What `sqp print` writes. Worksheets ask the same questions as the screens."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from sqp_widgets.print.paper import MARGIN, Paper
from workshop.game.board import Board
from workshop.game.cards import FAMILIES, draw
from workshop.support.files import write_bytes
from workshop.support.locales import language, t
from workshop.teaching import first_game
from workshop.teaching.lessons import SHEET, SHEET_LOW
from workshop.teaching.levels import LEVELS, RECIPES, recipes
from workshop.teaching.question import Question
from workshop.teaching.questions import WhichRow

COLUMN, BOX = 91, 84  # the room for one question


def questions(kind: str, seed: int) -> list[Question]:
    """Two for each level."""
    rng = Random(f"{seed} {kind}")
    pairs = (rng.sample(found, 2) if len(found := recipes(kind, level)) > 1 else found * 2 for level in LEVELS)
    return [recipe.draw(rng) for pair in pairs for recipe in pair]


def new_paper(name: str) -> Paper:
    return Paper(t(f"paper.{name}.title"), language(), t("paper.credit"))


def worksheets(paper: Paper, seed: int) -> None:
    for kind in RECIPES:
        paper.sheet(t(f"words.topics.{kind}"), t("paper.worksheets.name", seed=seed))
        for index, question in enumerate(questions(kind, seed)):
            x, y = MARGIN + index % 2 * COLUMN, 28 + index // 2 * BOX
            paper.rect(x, y, COLUMN - 2, BOX - 2, round_corners=True, corner_radius=2)
            paper.set_xy(x + 1, y + 2)
            or_none = t("paper.worksheets.or_none") if isinstance(question, WhichRow) and question.may_be_low else ""
            paper.say(f"{index + 1}. {question.prompt()} {or_none}", 9.5, width=COLUMN - 4)
            paper.draw(question.parts(), x + 2, paper.y, COLUMN - 6, y + BOX - 11 - paper.y)
            paper.set_xy(x + 1, y + BOX - 9)
            paper.say(t("paper.worksheets.answer"), 9.5, width=COLUMN - 4)


def answers(paper: Paper, seed: int) -> None:
    paper.sheet(t("paper.answers.title"), t("paper.answers.series", seed=seed))
    for kind in RECIPES:
        lines = [
            (n + 1, question.written(question.answer), question.solution())
            for n, question in enumerate(questions(kind, seed))
        ]
        if paper.will_page_break(60):
            paper.add_page()
        paper.grid([("", t("paper.answers.answer"), t(f"words.topics.{kind}")), *lines], (4, 22, 90), 8.5)


def score_sheet(paper: Paper, _seed: int) -> None:
    paper.sheet(t("paper.score_sheet.title"))
    paper.say(t("paper.score_sheet.how"), 11)
    paper.say(t("paper.score_sheet.ending"), 11)
    paper.ln(3)
    heading = [t("screens.player"), *(t("screens.round", n=n + 1) for n in range(6)), t("screens.total")]
    paper.grid([heading, *[[" "] * len(heading)] * 13], (2, *[1.3] * 7), 8, pad=5.6)


def rules(paper: Paper, _seed: int) -> None:
    paper.sheet(t("paper.rules.title"))
    paper.say(t("paper.rules.turn"), 10.5)
    full = Board([61, 65, 70, 71, 75], 27, [38, 42], 22)
    examples = (SHEET.place(25), SHEET.place(59), SHEET_LOW.place(2, take="C"), full.place(78))
    for index, (rule, move) in enumerate(zip(first_game.RULES, examples, strict=True)):
        x, y = MARGIN + index % 2 * COLUMN, 48 + index // 2 * 92
        paper.set_xy(x, y)
        paper.say(f"{index + 1}. {t(f'words.topics.{rule}')}", 12, bold=True, width=COLUMN - 4)
        paper.set_x(x)
        paper.say(f"{t(f'lessons.rules.{rule}')}\n{move.why()}", 9.5, width=COLUMN - 4)
        paper.draw([draw.board(move.before), draw.cards([move.card])], x, y + 26, COLUMN - 6, 64)
    paper.set_xy(MARGIN, 234)
    paper.say(t("paper.rules.end"), 10.5, bold=True)
    for index, (count, card) in enumerate(zip(FAMILIES, (7, 25, 40, 66, 55), strict=True)):
        x = MARGIN + index * 36
        paper.draw([draw.cards([card])], x + 4, 247, 26, 24)
        paper.set_xy(x, 271)
        paper.say(t(f"lessons.families.{count}"), 9, width=36)


def stack() -> list[list[str]]:
    """The table that says how to stack real cards: its heading, then one line for each seat."""
    heading = [t("screens.player"), *(t("leader.turn", n=n + 1) for n in range(4)), t("leader.free.title")]
    seats = zip(first_game.names(len(first_game.HANDS)), first_game.HANDS, strict=True)
    return [heading, *([name, *map(str, hand[:4]), ", ".join(map(str, hand[4:]))] for name, hand in seats)]


def script() -> list[list[str]]:
    """The 15 minutes as a table."""
    lines = [[f"{a}–{b}", *first_game.cue(part).values()] for part, (a, b) in first_game.MINUTES.items()]
    return [[t(f"paper.leader.{column}") for column in ("minutes", "screen", "say", "answer")], *lines]


def leader(paper: Paper, _seed: int) -> None:
    paper.sheet(t("paper.leader.title"))
    paper.say(t("paper.leader.before"), 12, bold=True)
    paper.say(t("paper.leader.stack", start=first_game.START.cards))
    paper.grid(stack(), (3, 2, 2, 2, 2, 3), 10)
    paper.say(t("paper.leader.script"), 12, bold=True)
    paper.grid(script(), (2, 4, 8, 7), 9)


DOCUMENTS: dict[str, Callable[[Paper, int], None]] = {
    document.__name__: document for document in (leader, rules, score_sheet, worksheets, answers)
}


def pack() -> bytes:
    """Everything in one file, for a leader who installs nothing."""
    paper = new_paper("pack")
    for document in DOCUMENTS.values():
        document(paper, 1)
    return paper.content()


def print_to(folder: Path, seed: int) -> list[Path]:
    paths = []
    for name, document in DOCUMENTS.items():
        paper = new_paper(name)
        document(paper, seed)
        paths.append(folder / t(f"paper.{name}.file", seed=seed))
        write_bytes(paths[-1], paper.content())
    return paths
