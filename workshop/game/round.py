"""One round, as a value: each move gives a new one. Players are seats, counted from 0."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from workshop.game.board import Board, Turn, low_card
from workshop.game.cards import DECK, Cards

Phase = Literal["draft", "choose", "take", "round_over", "game_over"]


@dataclass(frozen=True)
class Round:
    size: int  # cards in a hand, and so turns in the round
    hands: tuple[Cards, ...]  # as dealt, or in the order picked
    start: Board | None  # None until a draft is over
    chosen: tuple[int | None, ...]  # this turn's cards, face down until the last is chosen
    deck: range = DECK
    first_picker: int | None = None  # None unless the hands are drafted
    laid: Cards = ()  # starting cards that were entered one by one
    played: tuple[Cards, ...] = ()  # each turn's cards, by seat
    turns: tuple[Turn, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def board(self) -> Board | None:
        return self.turns[-1][-1].board if self.turns else self.start

    @property
    def phase(self) -> Phase:
        if self.start is None:
            return "draft"
        if len(self.turns) == self.size:
            return "round_over"
        return "choose" if None in self.chosen else "take"

    @property
    def is_last_turn(self) -> bool:
        return len(self.turns) == self.size - 1

    @property
    def revealed(self) -> Cards:
        """The cards that lie face up while a low card waits for its row."""
        return () if None in self.chosen else tuple(filter(None, self.chosen))

    @property
    def waiting(self) -> list[int]:
        if self.phase == "draft":
            picked = sum(map(len, self.hands))
            return [((self.first_picker or 0) + picked) % len(self.hands)]
        if self.phase == "take":
            return [self.revealed.index(min(self.revealed))]
        return [seat for seat in self.seats if self.chosen[seat] is None and self.phase == "choose"]

    @property
    def pool(self) -> Cards:
        """The cards left to draft."""
        picked = set().union(*self.hands)
        return tuple(card for card in self.deck if card not in picked) if self.phase == "draft" else ()

    @property
    def seen(self) -> Cards:
        """The cards shown this round."""
        return tuple(sorted(sum(self.played, (self.start.cards if self.start else ()) + self.revealed)))

    def hand(self, seat: int) -> Cards:
        gone = {self.chosen[seat], *(cards[seat] for cards in self.played)}
        return tuple(sorted(card for card in self.hands[seat] if card not in gone))

    def pile(self, seat: int) -> Cards:
        """The cards that this seat has taken."""
        moves = (m for cards, turn in zip(self.played, self.turns, strict=True) for m in turn if m.card == cards[seat])
        return sum((move.taken for move in moves), ())

    def give(self, seat: int, card: int) -> "Round":
        return replace(self, hands=tuple((*h, card) if s == seat else h for s, h in enumerate(self.hands)))

    def choose(self, seat: int, card: int) -> "Round":
        """Lay a card face down. The last one ends the turn, unless a low card must take a row first."""
        after = replace(self, chosen=tuple(card if s == seat else c for s, c in enumerate(self.chosen)))
        assert self.board
        return after.take(None) if after.revealed and not low_card(self.board, min(after.revealed)) else after

    def take(self, row: str | None) -> "Round":
        assert self.board
        return replace(
            self,
            played=(*self.played, self.revealed),
            turns=(*self.turns, self.board.place_all(self.revealed, row)),
            chosen=(None,) * len(self.hands),
        )


def new_round(
    size: int,
    hands: Sequence[Sequence[int]],
    start: Board | None,
    deck: range = DECK,
    first_picker: int | None = None,
) -> Round:
    return Round(size, tuple(map(tuple, hands)), start, (None,) * len(hands), deck, first_picker)
