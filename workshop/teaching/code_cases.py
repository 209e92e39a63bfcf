"""The cases for the rules and for a bot. Boards come smallest first, so that the first failure is the plainest."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random

from sqp_widgets.parts import Part
from workshop.game.board import FULL, Board, cheapest_row
from workshop.game.cards import DECK, draw, heads, whole
from workshop.game.game import Game
from workshop.game.view import Bot, View
from workshop.strategy import bots
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.teaching import answers
from workshop.teaching.code_case import Case
from workshop.teaching.kinds.heads import family
from workshop.teaching.kinds.placing import WhichRow
from workshop.teaching.sketches import SHEET, board_of, dealt_board, free, lowest_end


def is_whole(answer: object) -> bool:
    return whole(answer) is not None


def is_whole_or_none(answer: object) -> bool:
    return answer is None or is_whole(answer)


def is_row_or_none(answer: object) -> bool:
    return answers.row(answer) is not None


def must_be(expected: object, card: int, why: str, answer: object) -> str:
    if answer == expected:
        return ""
    return t("code.gives", card=card, value=shown(answer), why=why)


def heads_cases() -> Iterator[Case]:
    for card in DECK:
        yield Case((card,), [draw.cards([card])], is_whole, partial(must_be, heads(card), card, family(card)))


def positions() -> list[tuple[Board, int]]:
    """Boards, each with a card to place."""
    rng = Random(1)
    found = [(SHEET, card) for card in (25, 42, 65, 59, 2)]
    for longest_row in (1, 2, 5):
        for _ in range(200):
            with suppress(GameError):  # two rows drew the same card
                board = board_of(rng, DECK[-1], longest_row)
                [card] = free(rng, board, count=1, above=0, below=DECK.stop)
                found.append((board, card))
    return sorted(found, key=lambda position: len(position[0].cards))


def position_parts(board: Board, card: int) -> list[Part]:
    return [draw.board(board), draw.cards([card])]


def row_complaint(question: WhichRow, answer: object) -> str:
    if answers.row(answer) == question.answer:
        return ""
    why = str(question.solution())
    if question.answer == answers.NONE:
        why = f"{why} {t('code.none_for_low')}"
    return t("code.gives", card=question.card, value=shown(answer), why=why)


def row_cases() -> Iterator[Case]:
    for board, card in positions():
        question = WhichRow(board=board, card=card, cards=(card,))
        yield Case((board, card), question.parts(), is_row_or_none, partial(row_complaint, question))


def gap_cases() -> Iterator[Case]:
    for board, card in positions():
        row = board.row_for(card)
        if row is None:
            gap = None
            why = t("code.code_gap.low")
        else:
            gap = card - board.last(row)
            why = t("code.code_gap.why", card=card, end=board.last(row), gap=gap)
        yield Case((board, card), position_parts(board, card), is_whole_or_none, partial(must_be, gap, card, why))


def cost_cases() -> Iterator[Case]:
    for board, card in positions():
        move = board.place(card, take=cheapest_row(board))
        why = t(f"code.code_cost.{move.reason}", row=move.row, heads=move.heads)
        yield Case((board, card), position_parts(board, card), is_whole, partial(must_be, move.heads, card, why))


def game_of(me: str | Bot, seed: int) -> Game:
    """One round, against one to five rivals."""
    rivals = [bots.random] * (1 + seed % 5)
    return Game(me, *rivals, seed=seed, rounds=1)


def view_parts(view: View) -> list[Part]:
    return [draw.board(view.board or ()), draw.cards(view.hand, title=t("code.hand"))]


def judge_and_play(game: Game, cheapest_only: bool, answer: int) -> str:
    """The complaint about a bot's card. If there is none, the card is played."""
    hand = game.hand()
    board = game.board
    assert board
    if answer not in hand:
        return t("game.not_in_hand", card=answer, cards=hand)
    costs = {card: board.place(card, take=cheapest_row(board)).heads for card in hand}
    best = min(hand, key=lambda card: costs[card])
    if cheapest_only and costs[answer] > costs[best]:
        return t("code.code_careful.why", card=answer, heads=costs[answer], best=best, least=costs[best])
    game.play(answer)
    if game.phase == "take":
        game.take(cheapest_row(board))
    return ""


def turns_of(game: Game, cheapest_only: bool) -> Iterator[Case]:
    """A whole round, as the bot may remember: each case follows from its answer to the one before."""
    for _ in game.hand():
        view = game.view("me")
        yield Case((view,), view_parts(view), is_whole, partial(judge_and_play, game, cheapest_only))


def bot_cases() -> Iterator[Case]:
    for seed in range(20):
        yield from turns_of(game_of("me", seed), cheapest_only=False)


def careful_cases() -> Iterator[Case]:
    """In an ordinary round, the cheapest card is nearly always free, or low. On full rows, costs must be compared."""
    for seed in range(8):
        yield from turns_of(game_of("me", seed), cheapest_only=True)
    rng = Random(1)
    for seed in range(12):
        board = dealt_board(rng, 90, FULL, FULL, FULL, FULL)
        cards = free(rng, board, count=8, above=lowest_end(board), below=DECK.stop)
        game = Game("me", bots.random, board=board, hands=[cards[:4], cards[4:]], seed=seed)
        yield from turns_of(game, cheapest_only=True)
