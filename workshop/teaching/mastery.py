"""Where a pupil stands in one kind of exercise, from their recent answers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from workshop.support.locales import t
from workshop.teaching.levels import LEVELS, RANGES, recipes
from workshop.teaching.mistakes import CODES

# The gauge must tell a child who is right nine times in ten from one who tosses a coin between < and >.
MISS, BOTTOM, MASTERY, TOP = 2, -5, 12, 17
RECENT, COMES_BACK, TOO_MANY_MISSES = 15, 3, 4  # in answers
State = Literal["not_started", "working", "stuck", "mastered"]


@dataclass(frozen=True)
class Answer:
    day: str  # "2026-12-25"
    recipe: str
    level: int
    up_to: int
    first: bool  # of those given to its question
    hinted: bool
    right: bool
    mistake: str | None

    def __post_init__(self) -> None:
        date.fromisoformat(self.day)
        if not (self.level in LEVELS and self.up_to in RANGES and self.mistake in (None, *CODES)):
            raise ValueError(self)

    @property
    def unaided(self) -> bool:
        return self.right and not self.hinted


@dataclass(frozen=True)
class Standing:
    state: State
    up_to: int | None = None  # the numbers of the latest answer
    mistake: str | None = None  # the one that keeps coming back

    def __str__(self) -> str:
        return t(f"record.states.{self.state}", up_to=self.up_to)

    @property
    def trouble(self) -> str:
        return t(f"mistakes.{self.mistake}.name") if self.mistake else ""

    @property
    def question_that_helps(self) -> str:
        return t(f"mistakes.{self.mistake}.ask") if self.mistake else ""


def gauge(answers: Sequence[Answer]) -> int:
    """Up by one for a first try that is right with no hint, and down for any other. It forgets what is old."""
    height = 0
    for answer in answers:
        if answer.first:
            height = min(height + 1, TOP) if answer.unaided else max(height - MISS, BOTTOM)
    return height


def has_mastered(kind: str, answers: Sequence[Answer], up_to: int) -> bool:
    """Each wrong rule always fails on some recipe, so every recipe must have been passed in its last two tries."""
    tries = [answer for answer in answers if answer.first and answer.up_to >= up_to]
    by_recipe = ([a.unaided for a in tries if a.recipe == recipe.name] for recipe in recipes(kind, up_to=up_to))
    return gauge(tries) >= MASTERY and all(any(passes[-2:]) for passes in by_recipe)


def recurring_mistake(answers: Sequence[Answer]) -> str | None:
    counts = Counter(answer.mistake for answer in answers[-RECENT:] if answer.mistake)
    return next((code for code, count in counts.most_common(1) if count >= COMES_BACK), None)


def keeps_failing(answers: Sequence[Answer]) -> bool:
    """Four of the last six answers were wrong."""
    return sum(not answer.right for answer in answers[-6:]) >= TOO_MANY_MISSES


def standing(kind: str, answers: Sequence[Answer], has_begun: bool) -> Standing:
    if not answers:
        return Standing("working" if has_begun else "not_started")
    up_to, mistake = answers[-1].up_to, recurring_mistake(answers)
    if has_mastered(kind, answers, up_to) and not keeps_failing(answers):
        return Standing("mastered", up_to)
    return Standing("stuck" if mistake or keeps_failing(answers) else "working", up_to, mistake)
