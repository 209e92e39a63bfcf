"""What first tries say of a child: mastery of a range, a wrong rule, or guesses."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Literal

from workshop.support.locales import t
from workshop.teaching.entries import Answer
from workshop.teaching.levels import recipes
from workshop.teaching.mistakes import CODES

# The gauge must tell a child who is right nine times in ten from one who tosses a coin between < and >.
MISS, BOTTOM, MASTERY, TOP = 2, -4, 12, 17
LAST, TOO_MANY_MISSES = 6, 4  # answers
STEADY = 0.9  # how often a child follows their rule, right or wrong
RULE_QUESTIONS, RULE_ODDS = 10, 150  # a rule must explain its last questions so many times better than guessing
UNBROKEN_ODDS = 20  # enough for a rule that gives several answers, if every one of those questions follows it
GUESS_QUESTIONS, GUESS_ODDS = 12, 20  # and guessing, than the right rule

State = Literal["not_started", "working", "stuck", "mastered"]


@dataclass(frozen=True)
class Standing:
    state: State
    up_to: int | None = None  # the highest range that is mastered, or else that of the latest answer
    stuck_at: int | None = None  # the range of the latest answer, if it goes badly
    mistake: str | None = None  # the wrong rule that explains it
    guesses: bool = False

    def __str__(self) -> str:
        return t(f"record.states.{self.state}", up_to=self.up_to)

    @property
    def trouble(self) -> str:
        return t(f"mistakes.{self.mistake}.name") if self.mistake else t("record.guesses.name") * self.guesses

    @property
    def question_that_helps(self) -> str:
        return t(f"mistakes.{self.mistake}.ask") if self.mistake else t("record.guesses.ask") * self.guesses


class Gauge:
    """One range of one kind of exercise."""

    def __init__(self, kind: str, up_to: int) -> None:
        self.height = 0
        self.passes = {recipe.name: deque[bool](maxlen=2) for recipe in recipes(kind, up_to=up_to)}
        self.last = deque[bool](maxlen=LAST)  # second tries too

    def note(self, answer: Answer) -> None:
        """Up by one for a first try that is right with no hint, and down for any other."""
        self.last.append(answer.right)
        if answer.first:
            self.height = min(self.height + 1, TOP) if answer.unaided else max(self.height - MISS, BOTTOM)
            if answer.recipe in self.passes:
                self.passes[answer.recipe].append(answer.unaided)

    @property
    def keeps_failing(self) -> bool:
        return self.last.count(False) >= TOO_MANY_MISSES

    @property
    def unproven(self) -> list[str]:
        """Each wrong rule always fails on some recipe, so each must be passed in one of its last two tries."""
        return [name for name, passes in self.passes.items() if not any(passes)]

    @property
    def steps_left(self) -> int:
        """At least this many more right answers are needed for mastery."""
        return max(MASTERY - self.height, len(self.unproven), self.keeps_failing)


def odds(followed: bool, by_chance: float) -> float:
    """How much likelier one answer is from a child who has a rule than from one who guesses."""
    by_chance = min(by_chance, STEADY)
    return STEADY / by_chance if followed else (1 - STEADY) / (1 - by_chance)


def wrong_rule(first_tries: Sequence[Answer]) -> str | None:
    evidence = defaultdict[str, list[float]](list)
    for answer in first_tries:
        shown, fitting = answer.shows.split(), answer.fits.split()
        for code in set(shown).intersection(CODES):
            evidence[code].append(odds(code in fitting, shown.count(code) / max(answer.options, 1)))
    weights: dict[str, float] = {}
    for code in filter(evidence.__contains__, CODES):
        last = evidence[code][-RULE_QUESTIONS:]
        unbroken = len(last) == RULE_QUESTIONS and min(last) >= 1
        weights |= {code: prod(last)} if prod(last) >= (UNBROKEN_ODDS if unbroken else RULE_ODDS) else {}
    return max(weights, key=weights.__getitem__, default=None)


def looks_like_guesses(first_tries: Sequence[Answer]) -> bool:
    last = first_tries[-GUESS_QUESTIONS:]
    return len(last) >= LAST and prod(odds(a.right, 1 / max(a.options, 1)) for a in last) <= 1 / GUESS_ODDS
