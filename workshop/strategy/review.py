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
    """A player need not have seen the others' habits, and may have: a choice is unwise only if it is so either way."""
    return min(estimates, key=lambda expected: expected[chosen] - min(expected.values()))


@dataclass(frozen=True)
class PastChoice:
    round: Round
    turn: int
    seat: int

    @cached_property
    def before(self) -> Round:
        earlier = slice(self.turn)
        undone = {"played": self.round.played[earlier], "turns": self.round.turns[earlier]}
        return replace(self.round, **undone, chosen=(None,) * len(self.round.seats))  # type: ignore[arg-type]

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
    def verdict(self) -> str:
        cost = self.taken
        if len(self.hand) == 1:
            return "no_choice"
        if self.regret >= CLEARLY:
            return "bad_choice" if cost else "got_away"
        if not cost:
            return "good"
        row = self.board.row_for(self.card)
        in_plain_sight = row is None or sixth_card(self.board, row)
        least = min(WhatIf(self, card).taken for card in self.hand)
        return "small_price" if in_plain_sight or cost <= least else "bad_luck"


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
        others, seat = self.choice.others, self.choice.seat
        return (*others[:seat], self.card, *others[seat:])

    @cached_property
    def turn(self) -> Turn:
        board, first = self.choice.board, self.choice.placed[0]
        row = self.row or (first.row if first.card == min(self.cards) else cheapest_row(board))
        return board.place_all(self.cards, row)

    @property
    def taken(self) -> int:
        return next(move.heads for move in self.turn if move.card == self.card)

    @property
    def gain_is_from_row(self) -> bool:
        """Whether the card that was played would have done as well, had a low card taken this row."""
        choice, low = self.choice, self.turn[0]
        with_row = WhatIf(choice, choice.card, low.row).taken
        return low.reason == "low_card" and with_row <= self.taken < choice.taken
