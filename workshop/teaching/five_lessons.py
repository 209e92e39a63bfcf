"""Five lessons for ages 8 to 10, their sheets, and the short test that comes before and after them."""

from dataclasses import dataclass

from workshop.game.board import Board
from workshop.support.locales import t
from workshop.teaching.activity import Activity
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

# The questions that open a lesson, by its number.
EXAMPLES: dict[str, list[Question]] = {
    "2": [Compare(cards=(17, 71)), Compare(cards=(98, 102))],
    "3": [WhichRow(board=Board(61, 27, 38, 22), card=42, cards=(42,)), Difference(cards=(38, 42))],
}


@dataclass(frozen=True)
class LessonPlan:
    """Its sentences are under its number in `five_lessons.toml`."""

    number: int
    opening: Activity  # what is projected first
    activities: tuple[Activity, ...]  # those that follow, in order
    classwork: tuple[str, ...]  # keys of SHEETS
    homework: str  # a kind of exercise

    @property
    def title(self) -> str:
        return self.text("title")

    @property
    def sheets(self) -> tuple[str, ...]:
        return (*self.classwork, self.homework_sheet)

    @property
    def homework_sheet(self) -> str:
        return f"home:{self.homework}"

    @property
    def skills(self) -> list[str]:
        """The kinds of exercise that it teaches on screen."""
        return [activity.topic for activity in self.activities if activity.kind == "exercise"]

    def text(self, name: str) -> str:
        return t(f"five_lessons.{self.number}.{name}")

    def entries(self) -> list[tuple[str, str]]:
        return [(t(f"five_lessons.headings.{name}"), self.text(name)) for name in HEADINGS]


def _exercises(*kinds: str) -> list[Activity]:
    return [Activity("exercise", kind) for kind in kinds]


REFEREE = Activity("referee")
KNOWN_CARDS = Activity("game", "known_cards")
LESSONS = (
    LessonPlan(
        number=1,
        opening=Activity("first_game"),
        activities=(REFEREE,),
        classwork=("test:before", "sixth_card"),
        homework="smallest_gap",
    ),
    LessonPlan(
        number=2,
        opening=Activity("example", "2"),
        activities=(*_exercises("compare", "increasing_order"), KNOWN_CARDS),
        classwork=("compare", "increasing_order"),
        homework="compare",
    ),
    LessonPlan(
        number=3,
        opening=Activity("example", "3"),
        activities=(*_exercises("difference", "smallest_gap"), REFEREE),
        classwork=("difference", "smallest_gap"),
        homework="difference",
    ),
    LessonPlan(
        number=4,
        opening=Activity("lesson", "cards"),
        activities=(*_exercises("heads", "low_card"), REFEREE),
        classwork=("heads", "low_card"),
        homework="heads",
    ),
    LessonPlan(
        number=5,
        opening=Activity("lesson", "strategy"),
        activities=(*_exercises("best_card", "plan", "chances"), KNOWN_CARDS),
        classwork=("best_card", "plan", "chances", "safe_card", "test:after"),
        homework="chances",
    ),
)

# Each sheet with its number of questions. A kind's name is its classwork. Scores are stored under these keys.
SHEETS = {
    "test:before": len(TEST),
    **dict.fromkeys([*RECIPES, *(plan.homework_sheet for plan in LESSONS)], ON_A_SHEET),
    "test:after": len(TEST),
}


def sheet_kind(key: str) -> str | None:
    """The kind of exercise that a sheet holds. The test has several."""
    return None if key.startswith("test:") else key.removeprefix("home:")


def sheet_title(key: str) -> str:
    kind = sheet_kind(key)
    if kind is None:
        return t(f"five_lessons.test.{key.removeprefix('test:')}")
    topic = t(f"words.topics.{kind}")
    return topic if key == kind else t("five_lessons.at_home", topic=topic)
