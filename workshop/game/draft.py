"""The draft: players pick their hands in turn, face up. Four of the cards that are left then start the rows."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from workshop.game.board import ROWS, Board
from workshop.game.cards import Cards
from workshop.game.dealer import Dealer, LoadingGame
from workshop.game.round import Round, new_round
from workshop.support.errors import GameError
from workshop.support.locales import t


class DraftDealer(Dealer):
    variant = "draft"
    hands_are_picked = True
    all_cards_are_known = True
    quick_hand_size = 6

    def deal(self, number: int, board: Board | None = None, hands: Sequence[Cards] = ()) -> Round:
        if board is not None or any(hands):
            raise GameError(t("game.set_draft"))
        return new_round(self.size, [()] * self.seats, None, first_picker=number % self.seats)

    def next_step(self, number: int, current: Round) -> Round | None:
        """Start the rows, once every hand is full."""
        if current.phase != "draft" or any(len(hand) < current.size for hand in current.hands):
            return None
        rest = self.shuffle(number, without=sum(current.hands, ()))
        return replace(current, start=Board(*rest[: len(ROWS)]))

    def repeat_deal(self, game: LoadingGame, rows: Sequence[Cards], hands: Sequence[Cards]) -> None:
        """A saved hand is in the order in which it was picked."""
        [first] = game.awaited
        for picks in zip_longest(*hands[first:], *hands[:first]):
            for card in picks:
                if card is not None:
                    game.pick(card)
