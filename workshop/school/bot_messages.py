"""Decisions on their way to a bot in its author's kernel. They are lists, as a league sends tens of thousands."""

from secrets import randbits
from typing import Any

from workshop.game.board import Board
from workshop.game.cards import DECK
from workshop.game.view import View
from workshop.strategy.decisions import Decision

SECONDS_TO_ANSWER = 5  # for one move at a table, or one batch of a league


def packed(decision: Decision) -> list[object]:
    """For the classic game. The view's salt stays behind, as it comes from the seed of the deals."""
    view = decision.view
    history = [list(turn.values()) for turn in view.history]
    return [decision.kind, decision.card, view.me, view.hand, tuple(view.board or ()), view.scores, history, view.seen]


def unpacked(data: list[Any]) -> Decision:
    kind, card, me, hand, rows, scores, history, seen = data
    view = View(
        me=me,
        hand=tuple(hand),
        board=Board.unchecked(tuple(map(tuple, rows))),
        scores=scores,
        history=tuple(dict(zip(scores, turn, strict=True)) for turn in history),
        seen=tuple(seen),
        deck=DECK,
        hand_size=len(hand) + len(history),
        salt=randbits(64),
    )
    return Decision(kind, view, card)
