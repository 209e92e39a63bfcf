"""What one player may know, and how a bot is asked for a move."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from random import Random
from typing import Any

from workshop.game.board import Board, as_row, cheapest_row
from workshop.game.cards import Cards, as_card, draw
from workshop.game.round import Round
from workshop.support.drawing import Drawn, Picture
from workshop.support.errors import GameError, IllegalMove, shown
from workshop.support.locales import t
from workshop.support.pupil_code import call
from workshop.support.tracebacks import explain


@dataclass(repr=False)
class View(Drawn):
    """All that a bot is given. It is a copy: changing it changes nothing in the game."""

    me: str
    hand: Cards
    board: Board | None  # None during a draft
    scores: dict[str, int]
    history: tuple[dict[str, int], ...]  # this round's turns, with the one that waits for a row
    seen: Cards
    deck: range
    hand_size: int
    salt: int = field(compare=False)  # seeds `rng`; it says nothing of the game's seed
    pool: Cards = ()
    picks: dict[str, Cards] = field(default_factory=dict)
    boards: tuple[Board, ...] = ()  # the rows as they stood at the start of each turn of `history`

    @cached_property
    def unseen(self) -> Cards:
        """The rest of the deck, less my hand."""
        known = {*self.seen, *self.hand}
        return tuple(card for card in self.deck if card not in known)

    @cached_property
    def rng(self) -> Random:
        return Random(self.salt)

    def __repr__(self) -> str:
        return f"View(me={self.me!r}, hand={self.hand}, board={self.board})"

    def picture(self) -> Picture:
        hand = ("", [draw.cards(self.hand, title=self.me)])
        return [("", [draw.board(self.board)]), hand] if self.board else [hand]


Bot = Callable[[View], Any]


def view_of(current: Round, seat: int, scores: dict[str, int], secret: str) -> View:
    """The view of one seat. `secret` is the same each time this decision comes up, and no other time."""
    names = list(scores)
    turns = (*current.played, current.revealed) if current.revealed else current.played
    boards = (current.start, *(turn[-1].board for turn in current.turns))
    drafted = current.first_picker is not None
    return View(
        me=names[seat],
        hand=current.hand(seat),
        board=current.board,
        scores=scores,
        history=tuple(dict(zip(names, cards, strict=True)) for cards in turns),
        seen=current.seen,
        deck=current.deck,
        hand_size=current.size,
        salt=int.from_bytes(blake2b(secret.encode(), digest_size=8).digest()),
        pool=current.pool,
        picks=dict(zip(names, current.hands, strict=True)) if drafted else {},
        boards=tuple(filter(None, boards[: len(turns)])),
    )


class BotError(IllegalMove):
    """A bot raised or gave an illegal answer. `view` is the position in which it did."""

    view: View


def _bot_error(view: View, cause: BaseException) -> BotError:
    error = BotError(t("game.bot_failed", name=view.me, cause=explain(cause)))
    error.view = view
    return error


def _ask_among(cards: Cards, refusal: str, function: Callable[[View], Any], view: View) -> int:
    try:
        answer = call(function, view)
        if type(answer) is int and answer in cards:
            return answer
        if answer is None:
            raise GameError(t("game.bot_silent"))
        if (card := as_card(answer)) not in cards:
            raise IllegalMove(t(refusal, card=shown(answer), cards=cards))
        return card
    except (Exception, SystemExit) as cause:
        raise _bot_error(view, cause) from cause


def ask_card(bot: Bot, view: View) -> int:
    return _ask_among(view.hand, "game.not_in_hand", bot, view)


def ask_pick(bot: Bot, view: View) -> int:
    pick = getattr(bot, "pick", lambda view: view.rng.choice(view.pool))
    return _ask_among(view.pool, "game.not_in_pool", pick, view)


def ask_row(bot: Bot, view: View, card: int) -> str:
    take = getattr(bot, "take", lambda view, _: cheapest_row(view.board))
    try:
        return as_row(call(take, view, card))
    except (Exception, SystemExit) as cause:
        raise _bot_error(view, cause) from cause
