"""The built-in bots. A bot is a function that is given a view and returns a card of `view.hand`."""

from workshop.game.board import cheapest_row
from workshop.game.cards import DECK
from workshop.game.view import View

__all__ = ["greedy", "random"]


def random(view: View) -> int:
    """Any card."""
    return view.rng.choice(view.hand)


def greedy(view: View) -> int:
    """The card that costs the fewest heads on the board as it stands, then the one with the smallest gap."""
    board = view.board
    assert board

    def cost_then_gap(card: int) -> tuple[int, int]:
        move = board.place(card, take=cheapest_row(board))
        return move.heads, len(DECK) if move.reason == "low_card" else card - board.last(move.row)

    return min(view.hand, key=cost_then_gap)
