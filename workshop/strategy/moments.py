"""The moments of a finished round that make the best puzzles."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from operator import itemgetter
from typing import Self

from workshop.game.cards import Cards
from workshop.game.round import Round
from workshop.strategy.puzzles import MARGIN, apparent_cost, margin
from workshop.strategy.review import PastChoice
from workshop.strategy.solver import Puzzle

MOST_MOMENTS = 3
MOST_CARDS = 4
LONGEST_PLAN = 3
MOST_SEATS = 14  # a puzzle has no room for more


@dataclass(frozen=True)
class Moment:
    """A position with no names, as `own_question` takes it."""

    kind: str  # "best_card" or "plan"
    rows: tuple[Cards, ...]
    cards: Cards
    others: Cards | tuple[Cards, ...]  # this turn's cards; for a plan, those of each turn

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        if len(puzzle.others) == 1:
            return cls("best_card", puzzle.board.rows, puzzle.hand, puzzle.others[0])
        return cls("plan", puzzle.board.rows, puzzle.hand, puzzle.others)


def _one_turn(choice: PastChoice) -> Puzzle:
    """One best card of the hand, the card that was played, and those that take more and tempt the most."""
    whole = Puzzle(choice.board, choice.hand, (choice.others,))
    cost = {card: whole.best_with((card,)).heads for card in choice.hand}
    looks = partial(apparent_cost, choice.board)
    best = min(cost, key=lambda card: (cost[card], -looks(card)))
    dearer = sorted((card for card in cost if cost[card] > cost[best]), key=lambda c: (c != choice.card, looks(c)))
    return replace(whole, hand=tuple(sorted([best, *dearer[: MOST_CARDS - 1]])))


def _puzzles(played: Round) -> Iterator[tuple[tuple[bool, int], int, Puzzle]]:
    """Each with its interest and its turn. One whose answer is not obvious comes first, then one that cost a lot."""
    for seat in played.seats:
        choices = [PastChoice(played, turn, seat) for turn in range(played.size)]
        for turn, choice in enumerate(choices[:-1]):
            found = [_one_turn(choice)]
            if len(choice.hand) <= LONGEST_PLAN:
                found.append(Puzzle(choice.board, choice.hand, tuple(later.others for later in choices[turn:])))
            for puzzle in found:
                if len(puzzle.hand) > 1 and not puzzle.in_doubt:
                    line = choices[turn : turn + len(puzzle.others)]
                    as_played = puzzle.best_with(tuple(later.card for later in line if later.card in puzzle.hand))
                    lost = as_played.heads - puzzle.best.heads
                    is_subtle = margin(puzzle) >= MARGIN
                    if is_subtle or lost >= MARGIN:
                        yield (is_subtle, lost), turn, puzzle


@lru_cache(16)  # a score sheet asks at every drawing
def moments_of(played: Round) -> tuple[Moment, ...]:
    """Up to three, from different turns, in their order. None while any card of the round is still secret."""
    if played.phase != "round_over" or len(played.seats) > MOST_SEATS:
        return ()
    by_turn: dict[int, Puzzle] = {}
    for _, turn, puzzle in sorted(_puzzles(played), key=itemgetter(0), reverse=True):
        if len(by_turn) < MOST_MOMENTS:
            by_turn.setdefault(turn, puzzle)
    return tuple(Moment.of(by_turn[turn]) for turn in sorted(by_turn))
