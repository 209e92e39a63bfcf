"""The four rows, and the four rules that say where a card goes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from workshop.game.cards import Cards, as_card, distinct, heads
from workshop.game.drawing import Drawn, Picture, board_picture, placement_picture, turn_picture, why
from workshop.support.errors import GameError, IllegalMove, RowChoiceNeeded, shown
from workshop.support.locales import t

ROWS = ("A", "B", "C", "D")
FULL = 5
Reason = Literal["fits", "low_card", "sixth_card"]


def increasing_order(board: "Board", card: int) -> list[str]:
    """A card goes after the last card of a row, and must be higher: the rows that allow it."""
    return [row for row in ROWS if board.last(row) < card]


def smallest_gap(board: "Board", card: int) -> str:
    """Among those rows, it goes where the gap is smallest."""
    return min(increasing_order(board, card), key=lambda row: card - board.last(row))


def low_card(board: "Board", card: int) -> bool:
    """Lower than all four ends: its player takes the row of their choice."""
    return not increasing_order(board, card)


def sixth_card(board: "Board", row: str) -> bool:
    """A row holds five cards: whoever adds a sixth takes those five."""
    return len(board[row]) == FULL


@dataclass(frozen=True, init=False, repr=False)
class Board(Drawn):
    """Four rows, each a card or a list of cards. A board never changes: placing a card gives a new one."""

    rows: tuple[Cards, ...]

    def __init__(self, *rows: int | Iterable[int]) -> None:
        if len(rows) != len(ROWS):
            raise GameError(t("game.four_rows", n=len(rows)))
        object.__setattr__(self, "rows", tuple(map(as_row_of_cards, ROWS, rows)))
        distinct(self.cards)

    def row_for(self, card: int) -> str | None:
        """The row where this card must go; None for a low card."""
        card = as_card(card)
        if card in self.cards:
            raise IllegalMove(t("game.on_the_board", card=card))
        return None if low_card(self, card) else smallest_gap(self, card)

    def place(self, card: int, take: str | None = None) -> "Placement":
        """Place one card. `take` is the row that it takes if it is a low card."""
        card, row = as_card(card), self.row_for(card)
        take = None if take is None else as_row(take)
        if row is None:
            if take is None:
                raise RowChoiceNeeded(t("game.row_choice_needed", card=card, row=cheapest_row(self)))
            return Placement(card, take, "low_card", self[take], self._with(take, card), self)
        if sixth_card(self, row):
            return Placement(card, row, "sixth_card", self[row], self._with(row, card), self)
        return Placement(card, row, "fits", (), self._with(row, *self[row], card), self)

    def place_all(self, cards: Iterable[int], take: str | None = None) -> "Turn":
        """Place the cards of one turn, lowest first, each on the board that the one before left."""
        board, placements = self, []
        for card in sorted(distinct(cards)):
            if card in self.cards:
                raise IllegalMove(t("game.on_the_board", card=card))
            placements.append(board.place(card, take))
            board = placements[-1].board
        return Turn(placements)

    @classmethod
    def unchecked(cls, rows: tuple[Cards, ...]) -> "Board":
        """For rows that the rules themselves have made."""
        board = object.__new__(cls)
        object.__setattr__(board, "rows", rows)
        return board

    def _with(self, row: str, *cards: int) -> "Board":
        return self.unchecked(tuple(cards if letter == row else self[letter] for letter in ROWS))

    def last(self, row: str) -> int:
        return self[row][-1]

    @property
    def cards(self) -> Cards:
        return sum(self.rows, ())

    def __getitem__(self, row: str) -> Cards:
        return self.rows[ROWS.index(as_row(row))]

    def __iter__(self) -> Iterator[Cards]:
        return iter(self.rows)

    def __repr__(self) -> str:
        return f"Board({', '.join(str(list(row)) for row in self.rows)})"

    def picture(self) -> Picture:
        return board_picture(self)


@dataclass(frozen=True, repr=False)
class Placement(Drawn):
    """One card placed: where, why, what its player took, and the board after it."""

    card: int
    row: str
    reason: Reason
    taken: Cards
    board: Board
    before: Board

    @property
    def heads(self) -> int:
        return heads(self.taken)

    def __repr__(self) -> str:
        return f"Placement(card={self.card}, row={self.row!r}, reason={self.reason!r}, taken={self.taken})"

    def __str__(self) -> str:
        return why(self)

    def picture(self) -> Picture:
        return placement_picture(self)


class Turn(tuple[Placement, ...], Drawn):
    """The placements of one turn, in playing order."""

    def picture(self) -> Picture:
        return turn_picture(self)


def cheapest_row(board: Board) -> str:
    return min(ROWS, key=lambda row: heads(board[row]))


def as_row(value: object) -> str:
    row = value.strip().upper() if isinstance(value, str) else ""
    if row not in ROWS:
        raise GameError(t("game.not_a_row", value=shown(value)))
    return row


def as_row_of_cards(row: str, value: object) -> Cards:
    cards = distinct(value)
    if not 1 <= len(cards) <= FULL:
        raise GameError(t("game.row_length", row=row, n=len(cards)))
    if list(cards) != sorted(cards):
        raise GameError(t("game.row_order", row=row, cards=list(cards), right=sorted(cards)))
    return cards


def as_board(value: object) -> Board:
    if not isinstance(value, Board):
        raise GameError(t("game.not_a_board", value=shown(value)))
    return value
