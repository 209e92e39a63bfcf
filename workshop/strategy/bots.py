"""The built-in bots. A bot is a function that is given a view and returns a card of `view.hand`.

>>> game = Game("Blue", bots.greedy, board=Board(61, 27, 38, 22), hands=[[2, 65], [43, 70]])
>>> bots.greedy(game.view("Blue"))
65
"""

from workshop.game.board import cheapest_row
from workshop.game.cards import DECK
from workshop.game.view import Bot, View
from workshop.support.missing import needing

__all__ = ["careful", "expert", "greedy", "random"]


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


def careful(view: View) -> int:
    """Goes for the row that ends highest among those of three cards at most, with its smallest gap. Failing that, it
    takes a row of one or two heads with a low card, or else plays the highest of its cheapest cards.
    """
    board = view.board
    assert board

    def preference(card: int) -> tuple[int, int, int]:
        move = board.place(card, take=cheapest_row(board))
        if move.reason == "fits" and len(board[move.row]) <= 3:
            return 0, -board.last(move.row), card
        if move.reason == "low_card" and move.heads <= 2:
            return 1, 0, card
        return 2, move.heads, -card

    return min(view.hand, key=preference)


def expert(view: View) -> int:
    """The card that takes the fewest heads by the end of the round, in hundreds of imagined deals.

    In them, the rivals play as their cards so far suggest.
    """
    if len(view.hand) == 1:
        return view.hand[0]
    with needing("numpy"):
        from workshop.strategy.expert import expected_heads

    expected = expected_heads(view, learning=True)
    return min(expected, key=expected.__getitem__)


def _best_row(view: View, card: int) -> str:
    with needing("numpy"):
        from workshop.strategy.expert import expected_heads_by_row

    expected = expected_heads_by_row(view, card, learning=True)
    return min(expected, key=expected.__getitem__)


def _pick(view: View) -> int:
    """In a draft, spread the hand over the deck: with ten cards, aim at 10, then 21, and so on up to 104."""
    aim = len(DECK) * (len(view.hand) + 1) / view.hand_size
    return min(view.pool, key=lambda card: abs(card - aim))


vars(random).update(place=lambda table, rng: rng.choice(table.allowed_rows))  # in the junior game
vars(greedy).update(pick=_pick)
vars(careful).update(pick=_pick)
vars(expert).update(pick=_pick, take=_best_row)
# Weakest first, by the name that saved games hold.
BUILT_IN: dict[str, Bot] = {bot.__name__: bot for bot in (random, greedy, careful, expert)}
