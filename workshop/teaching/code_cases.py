"""What a pupil's function is tried on. Boards come smallest first, so that the first failure is the plainest."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from sqp_widgets.parts import Part
from workshop.game.board import Board, cheapest_row
from workshop.game.cards import DECK, draw, heads, whole
from workshop.game.game import Game
from workshop.game.view import Bot, View
from workshop.strategy import bots
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.teaching import answers
from workshop.teaching.code_compare import difference, in_full, same_sort
from workshop.teaching.kinds.heads import family
from workshop.teaching.kinds.placing import WhichRow
from workshop.teaching.sketches import SHEET, board_of, free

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


def game_of(me: str | Bot, seed: int) -> Game:
    return Game(me, *[bots.random] * (1 + seed % 5), seed=seed, rounds=1)


def view_parts(view: View) -> list[Part]:
    return [draw.board(view.board or ()), draw.cards(view.hand, title=t("code.hand"))]


def judge_and_play(game: Game, cheapest_only: bool, answer: int) -> str:
    hand, board = game.hand(), game.board
    assert board
    if answer not in hand:
        return t("game.not_in_hand", card=answer, cards=hand)
    costs = {card: board.place(card, take=cheapest_row(board)).heads for card in hand}
    best = min(costs, key=costs.__getitem__)
    if cheapest_only and costs[answer] > costs[best]:
        return t("code.code_careful.why", card=answer, heads=costs[answer], best=best, least=costs[best])
    game.play(answer)
    if game.phase == "take":
        game.take(cheapest_row(board))
    return ""


def bot_cases(cheapest_only: bool = False) -> Iterator[Case]:
    """Whole rounds, as the bot may remember: each case follows from its answer to the one before."""
    for seed in range(20):
        game = game_of("me", seed)
        for _ in game.hand():
            view = game.view("me")
            yield Case((view,), view_parts(view), is_whole, partial(judge_and_play, game, cheapest_only))


BUILT_IN: dict[str, Callable[[], Iterator[Case]]] = {
    "code_heads": heads_cases,
    "code_row": row_cases,
    "code_bot": bot_cases,
    "code_gap": gap_cases,
    "code_cost": cost_cases,
    "code_careful": partial(bot_cases, cheapest_only=True),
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


def own_case(arguments: tuple[object, ...], expected: object) -> Case:
    def complaint(answer: object) -> str:
        where = difference(answer, expected)
        return "" if where is None else f"{t('code.code.gives', value=in_full(answer))} {where}"

    return Case(
        deepcopy(arguments),  # the function may change a list that it is given
        [draw.board(argument) for argument in arguments if isinstance(argument, Board)],
        lambda answer: expected is None or same_sort(answer, expected),
        complaint,
        t("code.code.case", arguments=list(map(in_full, arguments)), value=in_full(expected)),
    )
