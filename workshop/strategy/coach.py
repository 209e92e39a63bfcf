"""Is a card safe this turn? Only what can be proved from the view, with a reason that a child can check."""

from dataclasses import dataclass
from typing import Literal

from workshop.game.board import FULL, Board
from workshop.game.cards import Cards, heads
from workshop.game.view import View
from workshop.support.locales import t


@dataclass(frozen=True)
class Advice:
    verdict: Literal["safe", "risky", "takes"]
    reason: str


def held_by_others(view: View) -> Cards:
    """The cards that the others may hold. After a draft, only those that they picked."""
    picked = set().union(*view.picks.values())
    return tuple(card for card in view.unseen if card in picked or not picked)


def advise(view: View, card: int) -> Advice:
    assert view.board
    return judge(view.board, card, held_by_others(view), len(view.scores) - 1)


def judge(board: Board, card: int, hidden: Cards, others: int) -> Advice:
    """Against so many `others`, who may hold any of the `hidden` cards."""

    def between(end: int, players: int) -> int:
        """How many cards could be placed after `end` and before ours."""
        return min(players, sum(end < other < card for other in hidden))

    row = board.row_for(card)
    if row is None:
        if between(0, others):
            return Advice("risky", t("coach.low_unless", card=card))
        return Advice("takes", t("coach.low", card=card))
    end = board.last(row)
    length = len(board[row])
    ahead = between(end, others)
    values = {"card": card, "end": end, "row": row, "n": ahead, "length": length, "heads": heads(board[row])}
    lowest = min(hidden)
    low_card_possible = board.row_for(lowest) is None
    if length == FULL:
        if ahead or low_card_possible:
            return Advice("risky", t("coach.full_unless" if ahead else "coach.full_unless_low", **values))
        return Advice("takes", t("coach.full", **values))
    if length + ahead >= FULL:
        return Advice("risky", t("coach.crowded", **values | {"n": FULL - length}))
    if low_card_possible:  # its player may take our row, and send us to the one below, or behind their own card
        lower_rows = [cards for cards in board if cards[-1] < end]
        below = max(lower_rows, key=lambda cards: cards[-1], default=(lowest,))
        if len(below) + between(below[-1], others - 1) >= FULL:
            return Advice("risky", t("coach.displaced", **values))
    return Advice("safe", t("coach.room" if ahead else "coach.nothing_between", **values))
