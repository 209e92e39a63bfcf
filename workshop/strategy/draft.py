"""The draft in a tournament: a table is given a whole shuffled deck, and its bots pick their hands."""

import numpy as np

from workshop.game.board import ROWS
from workshop.game.dealer import Dealer
from workshop.game.view import view_of
from workshop.strategy import batch
from workshop.strategy.batch import Array
from workshop.strategy.decisions import Decision
from workshop.strategy.one_round import Asking, OneRound


def whole_decks(rng: np.random.Generator, dealer: Dealer, deals: int, uses: int, hands_move_on: bool) -> Array:
    """In place of `dealt_hands`. No hand can move on: it is the first pick that does."""
    size = len(dealer.deck)
    return batch.draw(rng, size, size, deals).repeat(uses, axis=1) + 1


class DraftRound(OneRound):
    def play(self) -> Asking[None]:
        """After the picks, the first four cards left in the deck start the rows."""
        current = self.dealer.deal(self.first_picker)  # in round n, seat n picks first
        no_heads = dict.fromkeys(self.names, 0)
        for pick in range(self.dealer.seats * self.dealer.size):
            [seat] = current.waiting
            view = view_of(current, seat, dict(no_heads), f"{self.salt} {pick}")
            card = yield from self.ask(Decision("pick", view))
            current = current.give(seat, card)
        self.picks = current.hands
        picked = [card for cards in zip(*current.hands, strict=True) for card in cards]
        left = [card for card in self.cards if card not in picked]
        self.cards = left[: len(ROWS)] + picked
        yield from super().play()
