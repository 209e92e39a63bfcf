"""Looking back at one decision: what would have happened, and apart from that, what was wise."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from workshop.game.board import Board, Turn, cheapest_row, sixth_card
from workshop.game.cards import Cards
from workshop.game.round import Round
from workshop.game.view import View, view_of
from workshop.support.missing import needing

CLEARLY = 1.5  # expected heads; a smaller difference may come from the imagined deals alone
T = TypeVar("T")


def kinder(estimates: list[dict[T, float]], chosen: T) -> dict[T, float]:
    """The estimate by which `chosen` looks best: a player may or may not have noticed the others' habits."""
    return min(estimates, key=lambda expected: expected[chosen] - min(expected.values()))


@dataclass(frozen=True)
class PastChoice:
    round: Round
    turn: int
    seat: int

    @cached_property
    def before(self) -> Round:
        return replace(
            self.round,
            played=self.round.played[: self.turn],
            turns=self.round.turns[: self.turn],
            chosen=(None,) * len(self.round.seats),
        )

    @property
    def placed(self) -> Turn:
        return self.round.turns[self.turn]

    @property
    def board(self) -> Board:
        return self.placed[0].before

    @property
    def hand(self) -> Cards:
        return self.before.hand(self.seat)

    @property
    def card(self) -> int:
        return self.round.played[self.turn][self.seat]

    @property
    def others(self) -> Cards:
        return tuple(card for card in self.round.played[self.turn] if card != self.card)

    @property
    def taken(self) -> int:
        return WhatIf(self, self.card).taken

    def may_have_held(self, card: int) -> bool:
        """As far as everybody knows."""
        since = [cards[self.seat] for cards in self.round.played[self.turn :]]
        return card in since or (card in self.round.deck and card not in self.round.seen)

    # What was wise

    def _view(self, position: Round) -> View:
        return view_of(position, self.seat, dict.fromkeys(map(str, position.seats), 0), "review")

    @cached_property
    def expected(self) -> dict[int, float]:
        """From what the player could know: the heads to expect until the end of the round, for each card."""
        with needing("numpy"):
            from workshop.strategy.expert import expected_heads

        view = self._view(self.before)
        return kinder([expected_heads(view, learning) for learning in (False, True)], self.card)

    @cached_property
    def wiser_row(self) -> str | None:
        """If the player took a row with a low card, and another was clearly better."""
        with needing("numpy"):
            from workshop.strategy.expert import expected_heads_by_row

        first = self.placed[0]
        if (first.card, first.reason) != (self.card, "low_card"):
            return None
        view = self._view(replace(self.before, chosen=self.round.played[self.turn]))
        rows = kinder([expected_heads_by_row(view, self.card, learning) for learning in (False, True)], first.row)
        best = min(rows, key=rows.__getitem__)
        return best if rows[first.row] - rows[best] >= CLEARLY else None

    @property
    def wisest(self) -> int:
        return min(self.expected, key=self.expected.__getitem__)

    @property
    def regret(self) -> float:
        return self.expected[self.card] - self.expected[self.wisest]

    @property
    def cheapest_card(self) -> int:
        """The one that would have taken the fewest heads in this turn, against the cards that the others played."""
        return min(self.hand, key=lambda card: WhatIf(self, card).taken)

    @property
    def verdict(self) -> str:
        """The key of a sentence in review.toml."""
        if len(self.hand) == 1:
            return "no_choice"
        if self.regret >= CLEARLY:
            return "bad_choice" if self.taken else "got_away"
        if not self.taken:
            return "good"
        if WhatIf(self, self.cheapest_card).taken == self.taken:
            return "lowest_price"
        row = self.board.row_for(self.card)
        was_in_plain_sight = row is None or sixth_card(self.board, row)
        return "fair_price" if was_in_plain_sight else "bad_luck"


@dataclass(frozen=True)
class WhatIf:
    """The turn with `card` in place of the one that was played. The others play as they did.

    A low card takes `row`; or else the row that it did take, or if it is a new low card, the cheapest.
    """

    choice: PastChoice
    card: int
    row: str | None = None

    @property
    def cards(self) -> Cards:
        """By seat."""
        cards = list(self.choice.others)
        cards.insert(self.choice.seat, self.card)
        return tuple(cards)

    @cached_property
    def turn(self) -> Turn:
        board = self.choice.board
        first = self.choice.placed[0]
        row = self.row or (first.row if first.card == min(self.cards) else cheapest_row(board))
        return board.place_all(self.cards, row)

    @property
    def taken(self) -> int:
        return next(move.heads for move in self.turn if move.card == self.card)

    @property
    def gain_is_from_row(self) -> bool:
        """Whether the card that was played would have done as well, had a low card taken this row."""
        choice = self.choice
        low = self.turn[0]
        with_row = WhatIf(choice, choice.card, low.row).taken
        return low.reason == "low_card" and with_row <= self.taken < choice.taken
