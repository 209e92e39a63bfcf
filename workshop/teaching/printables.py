"""What `sqp print` writes."""

from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

from sqp_widgets.print.paper import COLUMN, MARGIN, Paper
from workshop.game.cards import FAMILIES, draw
from workshop.support.files import write_bytes
from workshop.support.locales import t
from workshop.teaching import first_game
from workshop.teaching.five_lessons import LESSONS, TEST
from workshop.teaching.levels import RANGES, RECIPES
from workshop.teaching.worksheets import Worksheet, booklet, new_paper, worksheet

Document = Callable[[Paper], None]


def score_sheet(paper: Paper) -> None:
    paper.sheet(t("paper.score_sheet.title"))
    paper.say(t("paper.score_sheet.how"), 11)
    paper.say(t("paper.score_sheet.ending"), 11)
    paper.ln(3)
    heading = [t("screens.player"), *(t("screens.round", n=n + 1) for n in range(6)), t("screens.total")]
    empty_lines = [[" "] * len(heading)] * 13
    paper.grid([heading, *empty_lines], widths=[2] + [1.3] * 7, size=8, pad=5.6)


def rules(paper: Paper) -> None:
    paper.sheet(t("paper.rules.title"))
    paper.say(t("paper.rules.turn"), 10.5)
    for index, (rule, move) in enumerate(first_game.EXAMPLES.items()):
        line, column = divmod(index, 2)
        x, y = MARGIN + column * COLUMN, 48 + line * 92
        paper.set_xy(x, y)
        paper.say(f"{index + 1}. {t(f'words.topics.{rule}')}", 12, bold=True, width=COLUMN - 4)
        paper.set_x(x)
        paper.say(f"{t(f'lessons.rules.{rule}')}\n{move.why()}", 9.5, width=COLUMN - 4)
        paper.draw([first_game.arriving(move)], x, y + 26, COLUMN - 6, 64)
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


def leader(paper: Paper) -> None:
    paper.sheet(t("paper.leader.title"))
    paper.say(t("paper.leader.before"), 12, bold=True)
    paper.say(t("paper.leader.stack", start=first_game.START.cards))
    paper.grid(stack(), (3, 2, 2, 2, 2, 3), 10)
    paper.say(t("paper.leader.script"), 12, bold=True)
    paper.grid(script(), (2, 4, 8, 7), 9)


def lessons(paper: Paper) -> None:
    """Two pages for the teacher, then the short test and its answers."""
    paper.sheet(t("five_lessons.title"))
    paper.say(t("five_lessons.about"), 9)
    for plan in LESSONS:
        paper.need_room(75)
        paper.grid([("", plan.title), (t("five_lessons.headings.aim"), plan.text("aim")), *plan.entries()], (1, 5), 8.5)
    paper.booklet(booklet([Worksheet(t("five_lessons.test.title"), TEST)]))


FOR_THE_TEACHER: dict[str, Document] = {page.__name__: page for page in (leader, rules, score_sheet, lessons)}


def exercises(seed: int, up_to: int, level: int | None = None) -> dict[str, Document]:
    classwork = [worksheet(kind, seed, up_to, level) for kind in RECIPES]
    homework = [worksheet(plan.homework_sheet, seed, up_to, level) for plan in LESSONS]
    return {
        "worksheets": partial(Paper.pupils_sheets, booklet=booklet(classwork)),
        "homework": partial(Paper.pupils_sheets, booklet=booklet(homework)),
        "answers": partial(Paper.answer_keys, booklet=booklet(classwork + homework)),
    }


def pack() -> bytes:
    """Everything in one file, for a leader who installs nothing. Its first page says which pages to print."""
    paper = new_paper(t("paper.pack.title"))
    paper.contents(t("paper.pack.title"))
    for name, document in FOR_THE_TEACHER.items():
        paper.chapter(name, t(f"paper.{name}.title"))
        document(paper)
    for plan, up_to in product(LESSONS, RANGES):
        paper.chapter(f"lesson{plan.number}-{up_to}", f"{plan.title} · {t('exercises.up_to', n=up_to)}")
        paper.booklet(booklet(worksheet(key, 1, up_to) for key in plan.sheets))
    return paper.content()


def print_to(folder: Path, seed: int, up_to: int = RANGES[-1], level: int | None = None) -> list[Path]:
    """The range and the level are in the names of the files, so that one set does not replace another."""
    series = str(seed)
    if up_to < RANGES[-1]:
        series += f"-max{up_to}"
    if level:
        series += t("paper.worksheets.level", n=level)
    paths = []
    for name, document in (FOR_THE_TEACHER | exercises(seed, up_to, level)).items():
        paper = new_paper(t(f"paper.{name}.title"))
        document(paper)
        paths.append(folder / t(f"paper.{name}.file", seed=series))
        write_bytes(paths[-1], paper.content())
    return paths
