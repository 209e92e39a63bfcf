"""Fresh questions, three levels to a kind, drawn so that the usual mistakes give themselves away."""

from datetime import date
from random import Random

from workshop.game.cards import whole
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.teaching.kind import LEVELS, RANGES, Kind, Recipe
from workshop.teaching.kinds import (
    best_card,
    chances,
    compare,
    difference,
    heads,
    increasing_order,
    low_card,
    plan,
    safe_card,
    sixth_card,
    smallest_gap,
)
from workshop.teaching.question import Question

__all__ = ["KINDS", "LEVELS", "RANGES", "RECIPES", "Recipe", "as_one_of", "daily_puzzle", "recipes"]

_RULES = (compare, increasing_order, difference, smallest_gap, low_card, sixth_card, heads)
_STRATEGY = (safe_card, best_card, plan, chances)
# In the order of the child's path. A kind has the name of its module.
KINDS: dict[str, Kind] = {module.__name__.rpartition(".")[2]: module.KIND for module in (*_RULES, *_STRATEGY)}
RECIPES = {name: kind.recipes for name, kind in KINDS.items()}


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
