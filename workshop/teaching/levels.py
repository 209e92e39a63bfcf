"""Fresh questions, three levels to a kind, drawn so that the usual mistakes give themselves away."""

from collections.abc import Callable, Iterator, Mapping
from datetime import date
from functools import cache
from importlib import import_module
from random import Random
from typing import TypeVar

from workshop.game.cards import whole
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.teaching.kind import LEVELS, RANGES, Kind, Recipe
from workshop.teaching.question import Question

__all__ = ["KINDS", "LEVELS", "RANGES", "RECIPES", "Recipe", "as_one_of", "daily_puzzle", "recipes"]

T = TypeVar("T")

# In the order of the child's path. A kind has the name of its module in `kinds/`.
_RULES = ("compare", "increasing_order", "difference", "smallest_gap", "low_card", "sixth_card", "heads")
_STRATEGY = ("safe_card", "best_card", "plan", "chances")
_NAMES = (*_RULES, *_STRATEGY)


class _ByKind(Mapping[str, T]):
    """Something of each kind, whose module is imported at its first use: the home screen needs only the names."""

    def __init__(self, part_of: Callable[[Kind], T]) -> None:
        self.part_of = part_of

    def __getitem__(self, name: str) -> T:
        if name not in _NAMES:
            raise KeyError(name)
        return self.part_of(_load(name))

    def __contains__(self, name: object) -> bool:
        return name in _NAMES

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


@cache
def _load(name: str) -> Kind:
    kind: Kind = import_module(f"workshop.teaching.kinds.{name}").KIND
    return kind


KINDS: Mapping[str, Kind] = _ByKind(lambda kind: kind)
RECIPES: Mapping[str, list[Recipe]] = _ByKind(lambda kind: kind.recipes)


def recipes(kind: str, level: int | None = None, up_to: int = RANGES[-1]) -> list[Recipe]:
    return [recipe for recipe in RECIPES[kind] if level in (None, recipe.level) and up_to in recipe.ranges]


def daily_puzzle(day: date, up_to: int = RANGES[-1]) -> Question:
    """The same for all children with this range. The recipes take turns."""
    plans = recipes("plan", up_to=up_to)
    return plans[day.toordinal() % len(plans)].draw(Random(day.isoformat()), up_to)


def as_one_of(value: object, known: tuple[int, ...], what: str) -> int:
    """A range or a level, as a teacher typed it."""
    if (number := whole(value)) is None or number not in known:
        raise GameError(t(f"exercises.not_a_{what}", value=shown(value), known=known))
    return number
