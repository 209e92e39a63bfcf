"""The moments of a finished round that make the best puzzles."""

from dataclasses import dataclass

from workshop.game.cards import Cards


@dataclass(frozen=True)
class Moment:
    """A position with no names, as `own_question` takes it."""

    kind: str  # "best_card" or "plan"
    rows: tuple[Cards, ...]
    cards: Cards
    others: Cards | tuple[Cards, ...]  # this turn's cards; for a plan, those of each turn
