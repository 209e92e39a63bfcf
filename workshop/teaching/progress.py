"""A pupil's own progress in one kind of exercise."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from workshop.teaching.levels import LEVELS, RECIPES, Recipe, recipes

STARS = 3  # right answers without help, to finish a level


@dataclass
class Progress:
    level: int = 1
    stars: list[int] = field(default_factory=lambda: [0] * len(LEVELS))
    again: list[str] = field(default_factory=list)  # the recipes that were missed, oldest first
    mistakes: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        counts_fit = all(0 <= n <= STARS for n in self.stars) and all(n >= 0 for n in self.mistakes.values())
        if not (self.level in LEVELS and len(self.stars) == len(LEVELS) and counts_fit):
            raise ValueError(self)

    def record(self, recipe: Recipe, unaided: bool, mistakes: list[str]) -> None:
        self.mistakes = dict(Counter(self.mistakes) + Counter(mistakes))
        self.again = [name for name in self.again if name != recipe.name] + ([] if unaided else [recipe.name])
        if unaided and self.stars[recipe.level - 1] < STARS:
            self.stars[recipe.level - 1] += 1
            if self.stars[recipe.level - 1] == STARS and self.level == recipe.level:
                self.level = min(self.level + 1, len(LEVELS))

    def next_recipe(self, kind: str, last: Recipe | None, rng: Random) -> Recipe:
        """A missed kind of question comes back, after another one in between where there is one."""
        others = [recipe for recipe in RECIPES[kind] if recipe is not last]
        missed = (r for name in self.again for r in others if r.name == name and r.level <= self.level)
        fresh = [recipe for recipe in others if recipe.level == self.level] or recipes(kind, self.level)
        return next(missed, None) or rng.choice(fresh)


class Keeper(Protocol):
    def load(self, kind: str) -> Progress: ...
    def save(self, kind: str, progress: Progress) -> None: ...
