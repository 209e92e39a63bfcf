"""Is a card safe this turn? Only what can be proved from the view, with a reason that a child can check."""

from dataclasses import dataclass
from typing import Literal

from workshop.game.board import FULL, ROWS, Board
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
        key = "low_unless" if between(0, others) else "low"
        return Advice("risky" if between(0, others) else "takes", t(f"coach.{key}", card=card))
    end, length, ahead = board.last(row), len(board[row]), between(board.last(row), others)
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
        below = max((board[r] for r in ROWS if board.last(r) < end), key=lambda cards: cards[-1], default=(lowest,))
        if len(below) + between(below[-1], others - 1) >= FULL:
            return Advice("risky", t("coach.displaced", **values))
    return Advice("safe", t("coach.room" if ahead else "coach.nothing_between", **values))
