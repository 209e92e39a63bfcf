"""Five lessons for ages 8 to 10, and the short test that comes before and after them."""

from workshop.game.board import Board
from workshop.support.locales import t
from workshop.teaching.number_questions import Compare, Difference
from workshop.teaching.question import Question
from workshop.teaching.questions import Count, Order, WhichRow
from workshop.teaching.safe_card import SafeCard

HEADINGS = ("aim", "show", "do", "write", "homework")
TEST: list[Question] = [
    Compare(cards=(71, 17)),
    Order(cards=(98, 45, 102, 54, 9)),
    Difference(cards=(38, 42)),
    WhichRow(board=Board(61, 27, 48, 22), card=59, cards=(59,)),
    Count(cards=(7, 25, 40, 66)),
    SafeCard(board=Board([12, 15, 19, 24, 30], [41, 46, 50, 53], 70, [84, 90]), cards=(6, 33, 60, 91)),
]


def lessons() -> dict[str, list[tuple[str, str]]]:
    """By title: each heading, with what comes under it."""
    return {
        t(f"five_lessons.{n}.title"): [(t(f"five_lessons.headings.{h}"), t(f"five_lessons.{n}.{h}")) for h in HEADINGS]
        for n in range(1, 6)
    }


def short_test() -> list[list[str]]:
    """The heading, then a line for each question."""
    lines = [
        [str(n), t(f"five_lessons.test.{n}"), question.written(question.answer)] for n, question in enumerate(TEST, 1)
    ]
    return [["", t("five_lessons.test.question"), t("paper.answers.answer")], *lines]


def markdown() -> str:
    """The page that lies beside the guide."""
    blocks = [f"# {t('five_lessons.title')}", t("five_lessons.about")]
    for title, entries in lessons().items():
        blocks += [f"## {title}", "\n".join(f"- **{heading}** {text}" for heading, text in entries)]
    heading, *lines = short_test()
    table = "\n".join(f"| {' | '.join(cells)} |" for cells in [heading, ["---"] * len(heading), *lines])
    return "\n\n".join([*blocks, f"## {t('five_lessons.test.title')}", t("five_lessons.test.how"), table]) + "\n"
