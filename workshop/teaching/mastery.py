"""What first tries say of a child: mastery of a range, a wrong rule, or guesses."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import Literal

from workshop.support.locales import t
from workshop.teaching.entries import Answer
from workshop.teaching.levels import recipes
from workshop.teaching.mistakes import MISTAKES

# The gauge must tell a child who is right nine times in ten from one who tosses a coin between < and >.
MISS = 2  # what a miss takes off
BOTTOM = -4
MASTERY = 12
TOP = 17

LAST = 6  # answers, second tries too
TOO_MANY_MISSES = 4  # among those
RECOVERY = 4  # first tries in a row, right with no hint, before trouble can end
EVIDENCE = 100  # answers that are searched for trouble, in each range

STEADY = 0.9  # how often a child follows their rule, right or wrong
RULE_QUESTIONS = 10
RULE_ODDS = 150  # a wrong rule must explain its last questions so many times better than guessing does
UNBROKEN_ODDS = 20  # enough for a rule that gives several answers, if every one of those questions follows it
GUESS_QUESTIONS = 12
GUESS_ODDS = 20  # guessing must explain the last questions so many times better than the right rule does
SUSPECTED_ODDS = 10  # a wrong rule that explains them so much better is not named yet, but they are not called guesses

State = Literal["not_started", "working", "stuck", "mastered"]


@dataclass(frozen=True)
class Trouble:
    """With neither a mistake nor guesses, the child just keeps failing."""

    up_to: int
    mistake: str | None = None  # the wrong rule that explains it
    guesses: bool = False


@dataclass(frozen=True)
class Standing:
    state: State
    up_to: int | None = None  # the highest range that is mastered; or else that of the trouble, or of the latest answer
    stuck_at: int | None = None  # the range of the trouble, if there is any
    mistake: str | None = None
    guesses: bool = False

    def __str__(self) -> str:
        return t(f"record.states.{self.state}", up_to=self.up_to)

    @property
    def trouble(self) -> str:
        """The mistake or the guessing, in words. Empty if there is neither."""
        if self.mistake:
            return t(f"mistakes.{self.mistake}.name")
        return t("record.guesses.name") if self.guesses else ""

    @property
    def question_that_helps(self) -> str:
        if self.mistake:
            return t(f"mistakes.{self.mistake}.ask")
        return t("record.guesses.ask") if self.guesses else ""


class Gauge:
    """One range of one kind of exercise."""

    def __init__(self, kind: str, up_to: int) -> None:
        self.up_to = up_to
        self.height = 0
        self.passes = {recipe.name: deque[bool](maxlen=2) for recipe in recipes(kind, up_to=up_to)}
        self.last = deque[bool](maxlen=LAST)
        self.evidence = deque[Answer](maxlen=EVIDENCE)

    def note(self, answer: Answer) -> None:
        """An answer in any range. Success with larger numbers also speaks for the child in this one."""
        if answer.up_to == self.up_to:
            self._move(answer)
            self.evidence.append(answer)
        elif answer.up_to > self.up_to and answer.first and answer.unaided:
            self.evidence.append(answer)

    def _move(self, answer: Answer) -> None:
        self.last.append(answer.right)
        if not answer.first:
            return
        if answer.unaided:
            self.height = min(self.height + 1, TOP)
        else:
            self.height = max(self.height - MISS, BOTTOM)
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
        return max(MASTERY - self.height, len(self.unproven), 1 if self.keeps_failing else 0)

    def trouble(self, mastered: int) -> Trouble | None:
        """The latest that has shown in this range, unless the child has got over it, or mastered larger numbers."""
        answers = list(self.evidence)
        has_moved_on = self.up_to < mastered and bool(answers) and answers[-1].up_to > self.up_to
        if has_moved_on or not self.steps_left:
            return None
        while answers:
            if trouble := trouble_in(answers, self.up_to):
                return trouble
            if has_recovered(answers):
                return None
            answers.pop()
        return None


def highest_mastered(gauges: Mapping[int, Gauge]) -> int:
    """The highest range that is mastered, or 0."""
    return max((up_to for up_to, gauge in gauges.items() if not gauge.steps_left), default=0)


def standing_of(gauges: Mapping[int, Gauge], latest: Answer) -> Standing:
    """Each range is judged by itself, so work in one hides neither mastery nor trouble in another."""
    mastered = highest_mastered(gauges)
    troubles = [trouble for gauge in gauges.values() if (trouble := gauge.trouble(mastered))]
    if not troubles:
        return Standing("mastered", mastered) if mastered else Standing("working", latest.up_to)
    # A named mistake is the most useful to know. Otherwise, help starts with the smallest numbers.
    trouble = min(troubles, key=lambda trouble: (trouble.mistake is None, trouble.up_to))
    state: State = "mastered" if mastered else "stuck"
    return Standing(state, mastered or trouble.up_to, trouble.up_to, trouble.mistake, trouble.guesses)


def trouble_in(answers: Sequence[Answer], up_to: int) -> Trouble | None:
    """What shows at the end of these answers."""
    first_tries = [answer for answer in answers if answer.first]
    if mistake := wrong_rule(first_tries):
        return Trouble(up_to, mistake)
    if looks_like_guesses(first_tries):
        return Trouble(up_to, guesses=True)
    if sum(not answer.right for answer in answers[-LAST:]) >= TOO_MANY_MISSES:
        return Trouble(up_to)
    return None


def has_recovered(answers: Sequence[Answer]) -> bool:
    last_tries = [answer for answer in answers if answer.first][-RECOVERY:]
    return len(last_tries) == RECOVERY and all(answer.unaided for answer in last_tries)


def odds(followed: bool, by_chance: float) -> float:
    """How much likelier one answer is from a child who has a rule than from one who guesses."""
    by_chance = min(by_chance, STEADY)
    return STEADY / by_chance if followed else (1 - STEADY) / (1 - by_chance)


@lru_cache(maxsize=4096)
def odds_of_each_mistake(shows: str, fits: str, options: int) -> dict[str, float]:
    """From those fields of one answer: its `odds`, for each mistake that its question can show."""
    shown = shows.split()
    fitting = fits.split()
    return {
        mistake: odds(mistake in fitting, shown.count(mistake) / max(options, 1))
        for mistake in shown
        if mistake in MISTAKES
    }


def latest_odds(first_tries: Sequence[Answer]) -> dict[str, list[float]]:
    """For each mistake, its odds on the last questions that could show it."""
    odds_by_mistake = defaultdict[str, list[float]](list)
    for answer in first_tries:
        for mistake, its_odds in odds_of_each_mistake(answer.shows, answer.fits, answer.options).items():
            odds_by_mistake[mistake].append(its_odds)
    return {
        mistake: odds_by_mistake[mistake][-RULE_QUESTIONS:] for mistake in sorted(odds_by_mistake, key=MISTAKES.index)
    }


def wrong_rule(first_tries: Sequence[Answer]) -> str | None:
    """The mistake that best explains these answers, if chance would not give them."""
    weights: dict[str, float] = {}
    for mistake, last in latest_odds(first_tries).items():
        is_unbroken = len(last) == RULE_QUESTIONS and min(last) >= 1
        if prod(last) >= (UNBROKEN_ODDS if is_unbroken else RULE_ODDS):
            weights[mistake] = prod(last)
    return max(weights, key=lambda mistake: weights[mistake], default=None)


def looks_like_guesses(first_tries: Sequence[Answer]) -> bool:
    if any(prod(last) >= SUSPECTED_ODDS for last in latest_odds(first_tries).values()):
        return False
    last = first_tries[-GUESS_QUESTIONS:]
    odds_of_knowing = prod(odds(answer.right, 1 / max(answer.options, 1)) for answer in last)
    return len(last) >= LAST and odds_of_knowing <= 1 / GUESS_ODDS
