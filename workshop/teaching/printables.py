"""What `sqp print` writes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sqp_widgets.parts import Part
from sqp_widgets.print.paper import MARGIN, Paper
from workshop.game.board import ROWS, Board, Placement
from workshop.game.cards import FAMILIES, draw
from workshop.support.files import write_bytes
from workshop.support.locales import t
from workshop.teaching import first_game, five_lessons, worksheets
from workshop.teaching.lessons import SHEET, SHEET_LOW
from workshop.teaching.levels import RANGES
from workshop.teaching.worksheets import COLUMN, new_paper

Document = Callable[[Paper], None]


def score_sheet(paper: Paper) -> None:
    paper.sheet(t("paper.score_sheet.title"))
    paper.say(t("paper.score_sheet.how"), 11)
    paper.say(t("paper.score_sheet.ending"), 11)
    paper.ln(3)
    heading = [t("screens.player"), *(t("screens.round", n=n + 1) for n in range(6)), t("screens.total")]
    paper.grid([heading, *[[" "] * len(heading)] * 13], (2, *[1.3] * 7), 8, pad=5.6)


def arriving(move: Placement) -> Part:
    """The card, in a thick frame, at the end of its row. The cards that it takes are still there, crossed out."""
    rows = [(*cards, move.card) if row == move.row else cards for row, cards in zip(ROWS, move.before, strict=True)]
    return draw.board(rows, dict.fromkeys(move.taken, "bad") | {move.card: "focus"})


def rules(paper: Paper) -> None:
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
        paper.draw([arriving(move)], x, y + 26, COLUMN - 6, 64)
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
    """Two pages for the teacher, then the short test for the children."""
    paper.sheet(t("five_lessons.title"))
    paper.say(t("five_lessons.about"), 9)
    for number, (title, entries) in enumerate(five_lessons.lessons().items()):
        if number == 3:
            paper.add_page()
        paper.grid([("", title), *entries], (1, 6), 10)
    paper.say(t("five_lessons.test.title"), 12, bold=True)
    paper.say(t("five_lessons.test.how"), 9)
    paper.grid(five_lessons.short_test(), (1, 22, 7), 9)
    worksheets.ask(paper, {t("five_lessons.test.title"): five_lessons.TEST})


FOR_THE_TEACHER: dict[str, Document] = {page.__name__: page for page in (leader, rules, score_sheet, lessons)}


def exercises(seed: int, up_to: int, level: int | None = None) -> dict[str, Document]:
    sheets = worksheets.of_every_kind(seed, up_to, level)
    about = [t("paper.answers.series", seed=seed), t("exercises.up_to", n=up_to)]
    about += [t("exercises.level", n=level)] if level else []
    return {
        name: partial(write, sheets=sheets, about=" · ".join(about))
        for name, write in (("worksheets", worksheets.ask), ("answers", worksheets.answer))
    }


def pack() -> bytes:
    """Everything in one file, for a leader who installs nothing. Its first page says which pages to print."""
    paper = new_paper(t("paper.pack.title"))
    paper.contents(t("paper.pack.title"))
    for name, document in FOR_THE_TEACHER.items():
        paper.chapter(t(f"paper.{name}.title"))
        document(paper)
    for up_to in RANGES:
        for name, document in exercises(1, up_to).items():
            paper.chapter(f"{t(f'paper.{name}.title')} · {t('exercises.up_to', n=up_to)}")
            document(paper)
    return paper.content()


def print_to(folder: Path, seed: int, up_to: int = RANGES[-1], level: int | None = None) -> list[Path]:
    """The range and the level are in the names of the files, so that one set does not replace another."""
    series = f"{seed}" + (f"-max{up_to}" if up_to < RANGES[-1] else "")
    series += t("paper.worksheets.level", n=level) if level else ""
    paths = []
    for name, document in (FOR_THE_TEACHER | exercises(seed, up_to, level)).items():
        paper = new_paper(t(f"paper.{name}.title"))
        document(paper)
        paths.append(folder / t(f"paper.{name}.file", seed=series))
        write_bytes(paths[-1], paper.content())
    return paths
