"""A pupil's own progress in one kind of exercise: stars for the child, and every answer for the teacher."""

from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Any, Protocol

from workshop.teaching.levels import LEVELS, RANGES, Recipe, recipes
from workshop.teaching.mastery import Answer, Standing, gauge, standing

STARS = 3  # right answers without help, to finish a level
MOST_ANSWERS = 100  # older ones stay in the totals only
AT_EASE = 10  # on the gauge: from then on, the last level goes over all the others


@dataclass
class Progress:
    level: int = 1
    stars: list[int] = field(default_factory=lambda: [0] * len(LEVELS))
    again: list[str] = field(default_factory=list)  # the recipes that were missed, oldest first
    mistakes: dict[str, int] = field(default_factory=dict)
    up_to: int = RANGES[-1]  # the pupil's own choice; the teacher's may be lower
    right: int = 0
    tries: int = 0
    answers: list[Answer] = field(default_factory=list)  # oldest first

    def __post_init__(self) -> None:
        counts_fit = all(0 <= n <= STARS for n in self.stars) and all(n >= 0 for n in self.mistakes.values())
        record_fits = self.up_to in RANGES and 0 <= self.right <= self.tries and len(self.answers) <= MOST_ANSWERS
        if not (self.level in LEVELS and len(self.stars) == len(LEVELS) and counts_fit and record_fits):
            raise ValueError(self)

    def note(self, recipe: Recipe, up_to: int, first: bool, hinted: bool, right: bool, mistake: str | None) -> None:
        """One answer, as soon as it is given."""
        answer = Answer(date.today().isoformat(), recipe.name, recipe.level, up_to, first, hinted, right, mistake)
        self.answers = [*self.answers, answer][-MOST_ANSWERS:]
        self.right, self.tries = self.right + right, self.tries + 1
        if mistake:
            self.mistakes[mistake] = self.mistakes.get(mistake, 0) + 1
        if not answer.unaided and recipe.name not in self.again:
            self.again.append(recipe.name)

    def finish(self, recipe: Recipe, unaided: bool) -> None:
        self.again = [name for name in self.again if name != recipe.name] + ([] if unaided else [recipe.name])
        if unaided and self.stars[recipe.level - 1] < STARS:
            self.stars[recipe.level - 1] += 1
            if self.stars[recipe.level - 1] == STARS and self.level == recipe.level:
                self.level = min(self.level + 1, len(LEVELS))

    def next_recipe(self, kind: str, last: Recipe | None, rng: Random, up_to: int = RANGES[-1]) -> Recipe:
        """A missed kind of question comes back, after another one in between where there is one."""
        others = [recipe for recipe in recipes(kind, up_to=up_to) if recipe is not last]
        if missed := [r for name in self.again for r in others if r.name == name and r.level <= self.level]:
            return missed[0]
        if self.level == LEVELS[-1] and gauge(self.answers) >= AT_EASE:
            asked = {answer.recipe: index for index, answer in enumerate(self.answers) if answer.up_to >= up_to}
            return min(others, key=lambda recipe: asked.get(recipe.name, -1))
        return rng.choice([r for r in others if r.level == self.level] or recipes(kind, self.level, up_to))

    def standing(self, kind: str) -> Standing:
        return standing(kind, self.answers, has_begun=any(self.stars) or bool(self.again or self.mistakes))


def with_answers(version_1: dict[str, Any]) -> dict[str, Any]:
    """Version 1 kept the stars and a count of mistakes, but no answer."""
    return version_1 | {"up_to": RANGES[-1], "right": 0, "tries": 0, "answers": []}


class Keeper(Protocol):
    def load(self, kind: str) -> Progress: ...
    def save(self, kind: str, progress: Progress) -> None: ...
