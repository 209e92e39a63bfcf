"""What a pupil's function is tried on. The cases come smallest first, so the first failure is the plainest."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from numbers import Real
from random import Random
from typing import Any

from sqp_widgets.parts import Part
from workshop.game.board import Board, cheapest_row
from workshop.game.cards import DECK, draw, heads, whole
from workshop.game.game import Game
from workshop.game.view import View
from workshop.strategy import bots
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.teaching import answers
from workshop.teaching.lessons import SHEET
from workshop.teaching.questions import WhichRow, family
from workshop.teaching.sketches import board_of, free

MOST_OWN_CASES = 1000
OwnCase = tuple[tuple[object, ...], object]  # the arguments, and the result


@dataclass(frozen=True)
class Case:
    arguments: tuple[object, ...]
    parts: list[Part]
    is_of_type: Callable[[object], bool]
    complaint: Callable[[Any], str]  # about an answer of the right type; empty if it is right
    opening: str = ""  # says what was asked, where `parts` cannot show it


def is_whole(answer: object) -> bool:
    return whole(answer) is not None


def must_be(expected: object, card: int, why: str, answer: object) -> str:
    return "" if answer == expected else t("code.gives", card=card, value=shown(answer), why=why)


def heads_cases() -> Iterator[Case]:
    for card in DECK:
        yield Case((card,), [draw.cards([card])], is_whole, partial(must_be, heads(card), card, family(card)))


def positions() -> list[tuple[Board, int]]:
    rng, found = Random(1), [(SHEET, card) for card in (25, 42, 65, 59, 2)]
    for longest in (1, 2, 5):
        for _ in range(200):
            with suppress(GameError):
                board = board_of(rng, DECK[-1], longest)
                found.append((board, free(rng, board, 1, 0, DECK.stop)[0]))
    return sorted(found, key=lambda position: len(position[0].cards))


def row_cases() -> Iterator[Case]:
    for board, card in positions():
        question = WhichRow(board=board, card=card, cards=(card,))

        def complaint(answer: str | None, question: WhichRow = question) -> str:
            if answers.row(answer) == question.answer:
                return ""
            why = t("code.none_for_low") if question.answer == answers.NONE else ""
            return t("code.gives", card=question.card, value=shown(answer), why=f"{question.solution()} {why}")

        yield Case((board, card), question.parts(), lambda answer: answers.row(answer) is not None, complaint)


def gap_cases() -> Iterator[Case]:
    for board, card in positions():
        row = board.row_for(card)
        gap = card - board.last(row) if row else None
        why = t("code.code_gap.why", card=card, end=board.last(row), gap=gap) if row else t("code.code_gap.low")
        parts: list[Part] = [draw.board(board), draw.cards([card])]
        yield Case((board, card), parts, lambda n: n is None or is_whole(n), partial(must_be, gap, card, why))


def cost_cases() -> Iterator[Case]:
    for board, card in positions():
        move = board.place(card, take=cheapest_row(board))
        why = t(f"code.code_cost.{move.reason}", row=move.row, heads=move.heads)
        parts: list[Part] = [draw.board(board), draw.cards([card])]
        yield Case((board, card), parts, is_whole, partial(must_be, move.heads, card, why))


def views() -> list[View]:
    found: list[View] = []

    def me(view: View) -> int:
        found.append(view)
        return bots.greedy(view)

    for seed in range(20):
        Game(me, *[bots.random] * (1 + seed % 5), seed=seed, rounds=1)
    return sorted(found, key=lambda view: len(view.hand))


def view_parts(view: View) -> list[Part]:
    return [draw.board(view.board or ()), draw.cards(view.hand, title=t("code.hand"))]


def bot_cases(careful: bool = False) -> Iterator[Case]:
    """A careful bot must also play a card that takes the fewest heads on the board as it stands."""
    for view in views():

        def complaint(answer: int, hand: Sequence[int] = view.hand, board: Any = view.board) -> str:
            if answer not in hand:
                return t("game.not_in_hand", card=answer, cards=hand)
            costs = {card: board.place(card, take=cheapest_row(board)).heads if careful else 0 for card in hand}
            best = min(costs, key=costs.__getitem__)
            if costs[answer] == costs[best]:
                return ""
            return t("code.code_careful.why", card=answer, heads=costs[answer], best=best, least=costs[best])

        yield Case((view,), view_parts(view), is_whole, complaint)


BUILT_IN: dict[str, Callable[[], Iterator[Case]]] = {
    "code_heads": heads_cases,
    "code_row": row_cases,
    "code_bot": bot_cases,
    "code_gap": gap_cases,
    "code_cost": cost_cases,
    "code_careful": partial(bot_cases, careful=True),
    "code_ladder": bot_cases,
}


def as_own_cases(cases: object) -> list[OwnCase]:
    """A teacher's `cases=`. One argument may come without its tuple, unless it is a list, which could mean several."""
    if not isinstance(cases, list | tuple) or not 1 <= len(cases) <= MOST_OWN_CASES:
        raise GameError(t("code.code.no_cases", most=MOST_OWN_CASES))
    found: list[OwnCase] = []
    for case in cases:
        if not isinstance(case, list | tuple) or len(case) != 2 or isinstance(case[0], list):
            raise GameError(t("code.code.bad_case", value=shown(case)))
        found.append((case[0] if isinstance(case[0], tuple) else (case[0],), case[1]))
        if len(found[-1][0]) != len(found[0][0]):
            raise GameError(t("code.code.uneven", value=shown(case), n=len(found[0][0])))
    return found


def sort_of(value: object) -> type:
    """All numbers are of one sort, NumPy's too. True and False are not numbers."""
    value = value.item() if getattr(value, "shape", None) == () and hasattr(value, "item") else value
    return float if isinstance(value, Real) and not isinstance(value, bool) else type(value)


def same(answer: Any, expected: Any) -> bool:
    """0.1 + 0.2 is 0.3 here, in a list too."""
    if sort_of(answer) is not sort_of(expected):
        return False
    if isinstance(answer, float) or isinstance(expected, float):
        return math.isclose(answer, expected, abs_tol=1e-12)
    if isinstance(expected, list | tuple):
        return len(answer) == len(expected) and all(map(same, answer, expected))
    return bool(answer == expected)


def own_case(arguments: tuple[object, ...], expected: object) -> Case:
    return Case(
        deepcopy(arguments),  # the function may change a list that it is given
        [draw.board(argument) for argument in arguments if isinstance(argument, Board)],
        lambda answer: expected is None or sort_of(answer) is sort_of(expected),
        lambda answer: "" if same(answer, expected) else t("code.code.gives", value=shown(answer)),
        t("code.code.case", arguments=list(map(shown, arguments)), value=shown(expected)),
    )
