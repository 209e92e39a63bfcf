"""The script of each rule: things to see, then cards to place. No lesson uses a rule that comes after it."""

from dataclasses import dataclass, field

from workshop.game.board import Board, Turn
from workshop.game.cards import Cards
from workshop.game.reasons import comparisons, costs
from workshop.teaching.kinds.best_card import BestCard
from workshop.teaching.kinds.chances import Chances
from workshop.teaching.kinds.difference import Difference
from workshop.teaching.kinds.increasing_order import Order, WhichRows
from workshop.teaching.kinds.known_cards import CardsLeft
from workshop.teaching.kinds.placing import WhichRow, WhichTake
from workshop.teaching.kinds.plan import Plan
from workshop.teaching.kinds.sixth_card import WhatTaken, WhoTakes
from workshop.teaching.players import colours
from workshop.teaching.question import Question
from workshop.teaching.sketches import SHEET

# The examples of the leader's sheet.
SHEET_TURN = (65, 42, 70, 71)
SHEET_LOW = Board([61, 65, 70, 71], 27, [38, 42, 64, 67], 22)


@dataclass(frozen=True)
class See:
    say: str  # under `lessons` in the catalogues
    board: Board
    cards: Cards = ()
    point_at: Cards = ()
    notes: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Idea:
    """A question, with the sentence that the bull says about it."""

    say: str
    question: Question


Step = See | Turn | Question | Idea


def ends(board: Board) -> Cards:
    return tuple(row[-1] for row in board)


def place(board: Board, card: int, *others: int, may_be_low: bool = False) -> Question:
    return WhichRow(board=board, card=card, cards=tuple(sorted((card, *others))), may_be_low=may_be_low)


def increasing_order() -> list[Step]:
    start = Board([8, 30, 71], 48, [5, 12], 90)
    second = start.place(17).board
    return [
        See("rows_go_up", start),
        See("look_at_the_end", start, (17,), ends(start), comparisons(start, 17)),
        start.place_all([17]),
        place(second, 45),
        place(Board([35, 62], [20, 54], [98, 102], [9, 57, 80]), 58),
        WhichRows(board=SHEET, card=42, cards=(42,)),
        See("all_at_once", SHEET, SHEET_TURN),
        Order(cards=SHEET_TURN, names=tuple(colours(4))),
        Order(cards=(98, 71, 102, 17), names=tuple(colours(4))),
    ]


def smallest_gap() -> list[Step]:
    first, *others = SHEET.place_all(SHEET_TURN)
    return [
        See("three_rows_fit", SHEET, tuple(sorted(SHEET_TURN)), (42,), comparisons(SHEET, 42)),
        Difference(cards=(27, 42)),
        Difference(cards=(38, 42)),
        Turn([first]),
        *(place(move.before, *(later.card for later in others[i:])) for i, move in enumerate(others)),
        place(SHEET, 59),
        place(Board([12, 47], [50, 83], 31, [18, 29, 56]), 54),
    ]


def low_card() -> list[Step]:
    board = Board([14, 19, 23], 55, [30, 46], [62, 80])
    return [
        See("no_row_fits", SHEET_LOW, (2,), ends(SHEET_LOW), comparisons(SHEET_LOW, 2)),
        See("any_row", SHEET_LOW, (2,), notes=costs(SHEET_LOW)),
        SHEET_LOW.place_all([2], take="C"),
        WhichTake(board=SHEET_LOW, card=2, cards=(2,)),
        place(board, 26, may_be_low=True),
        place(board, 21, may_be_low=True),
    ]


def sixth_card() -> list[Step]:
    start = SHEET.place_all(SHEET_TURN)[-1].board
    full = start.place(75).board
    board = Board([3, 10, 16, 24, 33], 29, [48, 52, 57, 60], 88)
    return [
        See("five_places", start, (75,)),
        start.place_all([75]),
        See("row_is_full", full, (78,), full["A"]),
        full.place_all([78]),
        WhatTaken(board=board, card=63, cards=(63,)),
        place(board, 36, may_be_low=True),
        WhoTakes(board=board, card=90, cards=(69, 90, 64), names=tuple(colours(3))),
    ]


def strategy() -> list[Step]:
    """From one turn face up to a hand that must be worked out. The exercises bring the finer ideas."""
    almost_full = Board(12, [31, 33, 36, 38], 60, 85)
    full = Board(12, [31, 33, 36, 38, 40], [60, 62, 64, 67], 85)
    one_can_wait = Board([10, 14, 17, 19], 40, 71, 85)
    one_cheap_row = Board(21, [40, 45], [60, 66], [80, 85])
    late = Board([2, 5, 6, 8], [9, 11, 12, 14], 19, [20, 22])
    return [
        Idea("face_up", BestCard(board=almost_full, cards=(41, 70), others=(39,))),
        Idea("follow_the_taker", BestCard(board=full, cards=(45, 72), others=(42, 69))),
        Idea("keep_for_later", Plan(board=one_can_wait, cards=(24, 43), others=((90,), (21,)))),
        Idea("low_card_now", Plan(board=one_cheap_row, cards=(3, 47), others=((22,), (90,)))),
        Idea("one_hidden", Chances(board=almost_full, cards=(43,), others=(20, 40, 70), in_words=True)),
        Idea("count_the_chances", Chances(board=almost_full, cards=(47,), others=(15, 41, 45, 52, 90))),
        Idea("cards_left", CardsLeft(board=late, cards=(1, 10, 17), others=(15, 21, 24))),
    ]


SCRIPTS = {script.__name__: script for script in (increasing_order, smallest_gap, low_card, sixth_card, strategy)}
