"""How the rounds of a game are dealt. A variant of the card game is a `Dealer` that overrides a few hooks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar, Protocol

from workshop.game.board import ROWS, Board, as_board
from workshop.game.cards import DECK, Cards, distinct, shuffled
from workshop.game.round import Round, new_round
from workshop.game.seated import DEALABLE
from workshop.support.errors import GameError, InvalidCard, shown
from workshop.support.locales import t


class LoadingGame(Protocol):
    """What a dealer may do to a game that is being loaded."""

    @property
    def awaited(self) -> list[int]: ...
    def redeal(self, board: Board, hands: Iterable[Cards]) -> None: ...
    def pick(self, card: int) -> None: ...


@dataclass(frozen=True)
class Dealer:
    """Deals any round of the classic game from its seed. Rounds are counted from 0."""

    seats: int
    size: int  # of a hand
    seed: int

    variant: ClassVar[str] = "classic"  # saved games hold this name
    hands_are_picked: ClassVar[bool] = False
    all_cards_are_known: ClassVar[bool] = False  # whether players can work out which cards the others hold
    quick_hand_size: ClassVar[int] = 10  # in a game that has no form

    def __post_init__(self) -> None:
        if self.seats * self.size > DEALABLE:
            most_cards = DEALABLE // self.seats
            most_players = DEALABLE // self.size
            key = "game.too_many_players" if most_players > 1 else "game.too_many_cards"
            raise GameError(t(key, n=self.seats, size=self.size, cards=most_cards, players=most_players))

    def shuffle(self, number: int, without: Iterable[int] = ()) -> list[int]:
        left_out = set(without)
        return [card for card in shuffled(self.deck, f"{self.seed} deal {number}") if card not in left_out]

    # The hooks

    @property
    def deck(self) -> range:
        return DECK

    def deal(self, number: int, board: Board | None = None, hands: Sequence[Cards] = ()) -> Round:
        """A board or hands that are given are used as they are, and the rest is dealt."""
        on_board = () if board is None else as_board(board).cards
        given = distinct(sum(hands, on_board))
        for card in given:
            if card not in self.deck:
                raise InvalidCard(t("game.not_in_deck", card=card, top=self.deck[-1]))
        rest = iter(self.shuffle(number, without=given))
        hands = hands or [tuple(islice(rest, self.size)) for _ in range(self.seats)]
        if len(hands) != self.seats or any(len(hand) != self.size for hand in hands):
            raise GameError(t("game.bad_hands", n=self.seats, size=self.size))
        return new_round(self.size, hands, board or Board(*islice(rest, len(ROWS))), self.deck)

    def next_step(self, number: int, current: Round) -> Round | None:
        """The round after a step that is the dealer's to make, if one is due."""
        return None

    def repeat_deal(self, game: LoadingGame, rows: Sequence[Cards], hands: Sequence[Cards]) -> None:
        """While a saved game is loaded: give its current round the cards that were saved."""
        game.redeal(Board(*rows), as_hands(hands))


class KnownCardsDealer(Dealer):
    """The deck stops at the last card that is needed, so every card is in play."""

    variant = "known_cards"
    all_cards_are_known = True

    @property
    def deck(self) -> range:
        return DECK[: self.seats * self.size + len(ROWS)]


def as_hands(hands: object) -> list[Cards]:
    if hands is None:
        return []
    if not isinstance(hands, Iterable) or isinstance(hands, str | dict):
        raise GameError(t("game.not_hands", value=shown(hands)))
    return [distinct(hand) for hand in islice(hands, DEALABLE + 1)]
