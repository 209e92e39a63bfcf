"""Five lessons for ages 8 to 10, their sheets, and the short test that comes before and after them."""

from dataclasses import dataclass

from workshop.game.board import Board
from workshop.support.locales import t
from workshop.teaching.kinds.compare import Compare
from workshop.teaching.kinds.difference import Difference
from workshop.teaching.kinds.heads import Count
from workshop.teaching.kinds.increasing_order import Order
from workshop.teaching.kinds.placing import WhichRow
from workshop.teaching.kinds.safe_card import SafeCard
from workshop.teaching.levels import RECIPES
from workshop.teaching.question import Question

ON_A_SHEET = 6
HEADINGS = ("ready", "show", "do", "meanwhile", "write", "homework")
TEST: list[Question] = [
    Compare(cards=(71, 17)),
    Order(cards=(98, 45, 102, 54, 9)),
    Difference(cards=(38, 42)),
    WhichRow(board=Board(61, 27, 48, 22), card=59, cards=(59,)),
    Count(cards=(7, 25, 40, 66)),
    SafeCard(board=Board([12, 15, 19, 24, 30], [41, 46, 50, 53], 70, [84, 90]), cards=(6, 33, 60, 91)),
]


@dataclass(frozen=True)
class LessonPlan:
    """Its sentences are under its number in `five_lessons.toml`."""

    number: int
    places: tuple[str, ...]  # the activities, in order
    classwork: tuple[str, ...]  # keys of SHEETS
    homework: str  # a kind of exercise

    @property
    def title(self) -> str:
        return self.text("title")

    @property
    def sheets(self) -> tuple[str, ...]:
        return (*self.classwork, f"home:{self.homework}")

    def text(self, name: str) -> str:
        return t(f"five_lessons.{self.number}.{name}")

    def entries(self) -> list[tuple[str, str]]:
        return [(t(f"five_lessons.headings.{name}"), self.text(name)) for name in HEADINGS]


LESSONS = (
    LessonPlan(1, ("first_game", "referee"), ("test:before", "sixth_card"), "smallest_gap"),
    LessonPlan(
        2,
        ("exercise:compare", "exercise:increasing_order", "game:known_cards"),
        ("compare", "increasing_order"),
        "compare",
    ),
    LessonPlan(
        3, ("exercise:difference", "exercise:smallest_gap", "referee"), ("difference", "smallest_gap"), "difference"
    ),
    LessonPlan(4, ("lesson:cards", "exercise:heads", "exercise:low_card", "referee"), ("heads", "low_card"), "heads"),
    LessonPlan(
        5,
        ("lesson:strategy", "exercise:best_card", "exercise:plan", "exercise:chances", "game:known_cards"),
        ("best_card", "plan", "chances", "safe_card", "test:after"),
        "chances",
    ),
)

# Each sheet with its number of questions. A kind's name is its classwork. Scores are stored under these keys.
SHEETS = {
    "test:before": len(TEST),
    **dict.fromkeys([*RECIPES, *(plan.sheets[-1] for plan in LESSONS)], ON_A_SHEET),
    "test:after": len(TEST),
}


def sheet_kind(key: str) -> str | None:
    """The kind of exercise that a sheet holds. The test has several."""
    return None if key.startswith("test:") else key.removeprefix("home:")


def sheet_title(key: str) -> str:
    if (kind := sheet_kind(key)) is None:
        return t(f"five_lessons.test.{key.removeprefix('test:')}")
    topic = t(f"words.topics.{kind}")
    return topic if key == kind else t("five_lessons.at_home", topic=topic)
