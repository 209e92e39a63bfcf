"""A pupil's own progress in one kind of exercise, and where it is kept."""

import os
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from random import Random
from typing import Any, ClassVar, Protocol

from workshop.support import files
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.levels import LEVELS, RECIPES, Recipe, recipes

VERSION = 1
STARS = 3  # right answers without help, to finish a level


@dataclass
class Progress:
    level: int = 1
    stars: list[int] = field(default_factory=lambda: [0] * len(LEVELS))
    again: list[str] = field(default_factory=list)  # the recipes that were missed, oldest first
    mistakes: dict[str, int] = field(default_factory=dict)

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

    @classmethod
    def checked(cls, data: Any) -> "Progress":
        """Raises ValueError for data that `asdict` cannot have made."""
        match data:
            case {
                "level": int(level),
                "stars": list(stars),
                "again": list(again),
                "mistakes": dict(mistakes),
            } if (
                level in LEVELS
                and len(stars) == len(LEVELS)
                and all(type(n) is int and 0 <= n <= STARS for n in stars)
                and all(isinstance(name, str) for name in again)
                and all(type(n) is int and n >= 0 for n in mistakes.values())
            ):
                return cls(level, stars, again, mistakes)
        raise ValueError("progress")


class Keeper(Protocol):
    def load(self, kind: str) -> Progress: ...
    def save(self, kind: str, progress: Progress) -> None: ...


class Files:
    """One file for each kind, so that two notebooks do not write over each other."""

    listeners: ClassVar[list[Callable[[str, Progress], None]]] = []  # told of each save

    def __init__(self) -> None:
        self.folder = files.data_folder() / "progress"

    def load(self, kind: str) -> Progress:
        path = self.folder / f"{kind}.json"
        if not os.path.lexists(path):
            return Progress()
        data = files.read(path, "progress", VERSION)
        try:
            return Progress.checked(data)
        except ValueError:
            raise GameError(t("files.edited", path=path)) from None

    def save(self, kind: str, progress: Progress) -> None:
        for listener in self.listeners:
            listener(kind, progress)
        files.write(self.folder / f"{kind}.json", "progress", VERSION, asdict(progress))
