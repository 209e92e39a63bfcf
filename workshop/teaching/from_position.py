"""A leader's own question, from a position."""

from collections.abc import Mapping

from workshop.game.board import as_board
from workshop.game.cards import Cards, as_card, distinct
from workshop.game.setup import seat_players
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.number_questions import Compare, Difference
from workshop.teaching.players import colours
from workshop.teaching.question import Question
from workshop.teaching.questions import (
    Count,
    Order,
    WhatTaken,
    WhichRow,
    WhichRows,
    WhichTake,
    WhoTakes,
    Winner,
)
from workshop.teaching.safe_card import SafeCard

EXAMPLES = {
    "compare": "cards=[17, 71]",
    "difference": "cards=[38, 42]",
    "safe_card": "board=Board(61, 27, [31, 33, 35, 38], 22), cards=[5, 28, 50]",
    "increasing_order": "cards=[71, 102, 17]",
    "smallest_gap": "board=Board(61, 27, 38, 22), card=59",
    "low_card": "board=Board(61, 27, 38, 22), card=2",
    "sixth_card": "board=Board([1, 2, 3, 4, 5], 27, 38, 22), card=9",
    "heads": "cards=[55, 10, 7]",
}


def own_question(kind: str, board: object, card: object, cards: object) -> Question:
    """`cards` is a list, or for "heads" the piles by name."""
    unsuitable = GameError(t("exercises.needs", example=f'exercise("{kind}", {EXAMPLES[kind]})'))
    if isinstance(cards, Mapping):
        if kind != "heads" or board is not None or card is not None:
            raise unsuitable
        piles = {name: distinct(cards[name]) for name in seat_players(list(cards))}
        if not distinct(sum(piles.values(), ())):
            raise unsuitable
        return Winner(piles=piles)
    shown: Cards = () if cards is None else distinct(cards)
    if card is not None and as_card(card) not in shown:
        shown += (as_card(card),)
    names = tuple(colours(len(shown)))
    if kind in ("compare", "difference"):
        if board is not None or len(shown) != 2:
            raise unsuitable
        return Compare(cards=shown) if kind == "compare" else Difference(cards=shown)
    if board is None and kind == "heads" and shown:
        return Count(cards=shown)
    if kind == "increasing_order" and len(shown) > 1:
        return Order(cards=shown, names=names)
    if board is None or not shown or kind == "heads":
        raise unsuitable
    table, asked = as_board(board), max(shown) if card is None else as_card(card)
    table.place_all(shown, take="A")  # refuses a card that is on the board
    if kind == "safe_card":
        if not (question := SafeCard(board=table, cards=shown)).safe_cards:
            raise GameError(t("exercises.no_safe_card"))
        return question
    if kind == "increasing_order":
        return WhichRows(board=table, card=asked, cards=shown)
    if kind == "sixth_card" and len(shown) > 1:
        return WhoTakes(board=table, card=max(shown), cards=shown, names=names)
    if kind == "sixth_card":
        return WhatTaken(board=table, card=asked, cards=shown)
    is_low = asked == min(shown) and table.row_for(asked) is None
    if is_low and kind == "low_card":
        return WhichTake(board=table, card=asked, cards=shown)
    return WhichRow(board=table, card=asked, cards=shown, may_be_low=is_low or kind == "low_card")
