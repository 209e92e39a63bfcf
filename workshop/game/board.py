"""The four rows, and the four rules that say where a card goes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from workshop.game.cards import Cards, as_card, distinct, draw, heads
from workshop.game.reasons import costs, gaps
from workshop.support.drawing import Drawn, Picture
from workshop.support.errors import GameError, IllegalMove, RowChoiceNeeded, shown
from workshop.support.locales import t
from workshop.support.naming import about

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
    """Four rows, each a card or a list of cards. A board never changes: placing a card gives a new one.

    >>> board = Board(61, 27, [38, 42], 22)
    >>> board["C"]
    (38, 42)
    >>> board.row_for(59)
    'C'
    >>> board.place(59).board
    Board([61], [27], [38, 42, 59], [22])
    """

    rows: tuple[Cards, ...]

    def __init__(self, *rows: int | Iterable[int]) -> None:
        if len(rows) != len(ROWS):
            raise GameError(t("game.four_rows", n=len(rows)))
        object.__setattr__(self, "rows", tuple(map(as_row_of_cards, ROWS, rows)))
        distinct(self.cards)

    def place(self, card: int, take: str | None = None) -> "Placement":
        """Place one card. `take` is the row that it takes if it is a low card."""
        card, take = self._new(card), None if take is None else as_row(take)
        if low_card(self, card):
            if take is None:
                raise RowChoiceNeeded(t("game.row_choice_needed", card=card, row=cheapest_row(self)))
            return self._take_row(card, take, "low_card")
        row = smallest_gap(self, card)
        if sixth_card(self, row):
            return self._take_row(card, row, "sixth_card")
        return self._add_to_row(card, row)

    def row_for(self, card: int) -> str | None:
        """The row where this card must go; None for a low card."""
        card = self._new(card)
        return None if low_card(self, card) else smallest_gap(self, card)

    def place_all(self, cards: Iterable[int], take: str | None = None) -> "Turn":
        """Place the cards of one turn, lowest first, each on the board that the one before left."""
        board, placements = self, []
        for card in sorted(map(self._new, distinct(cards))):
            placements.append(board.place(card, take))
            board = placements[-1].board
        return Turn(placements)

    @classmethod
    def unchecked(cls, rows: tuple[Cards, ...]) -> "Board":
        """For rows that the rules themselves have made."""
        board = object.__new__(cls)
        object.__setattr__(board, "rows", rows)
        return board

    def _new(self, card: int) -> int:
        if (card := as_card(card)) in self.cards:
            raise IllegalMove(t("game.on_the_board", card=card))
        return card

    def _take_row(self, card: int, row: str, reason: Reason) -> "Placement":
        return Placement(card, row, reason, taken=self[row], board=self._with(row, card), before=self)

    def _add_to_row(self, card: int, row: str) -> "Placement":
        return Placement(card, row, "fits", taken=(), board=self._with(row, *self[row], card), before=self)

    def _with(self, row: str, *cards: int) -> "Board":
        return self.unchecked(tuple(cards if letter == row else self[letter] for letter in ROWS))

    def last(self, row: str) -> int:
        """The card at the end of a row."""
        return self[row][-1]

    @property
    def cards(self) -> Cards:
        """All the cards on the board, row after row."""
        return sum(self.rows, ())

    def __getitem__(self, row: str) -> Cards:
        return self.rows[ROWS.index(as_row(row))]

    def __iter__(self) -> Iterator[Cards]:
        return iter(self.rows)

    def __repr__(self) -> str:
        return f"Board({', '.join(str(list(row)) for row in self.rows)})"

    def picture(self) -> Picture:
        return [("", [draw.board(self)])]


@dataclass(frozen=True, repr=False)
class Placement(Drawn):
    """One card placed: where, why, what its player took, and the board after it.

    >>> move = Board(61, 27, [38, 42], 22).place(2, take="C")
    >>> move.row, move.reason, move.taken, move.heads
    ('C', 'low_card', (38, 42), 2)
    """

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
        return self.why()

    def why(self, name: str | None = None) -> str:
        """One sentence on why the card went there. With a single row to go to, it does not speak of gaps."""
        key: str = f"{self.reason}_by" if self.taken and name else self.reason
        if key == "fits" and len(increasing_order(self.before, self.card)) == 1:
            key = "only_row"
        end = self.before.last(self.row)
        facts = {"card": self.card, "row": self.row, "end": end, "gap": self.card - end, "heads": self.heads}
        return about(name or "", f"game.why.{key}", **facts)

    def picture(self) -> Picture:
        notes = costs(self.before) if self.reason == "low_card" else gaps(self.before, self.card)
        before = draw.board(self.before, dict.fromkeys(self.taken, "bad"), notes, title=t("game.before"))
        return [(self.why(), [before, draw.board(self.board, {self.card: "focus"}, title=t("game.after"))])]


class Turn(tuple[Placement, ...], Drawn):
    """The placements of one turn, in playing order."""

    def picture(self) -> Picture:
        if not self:
            return [(t("game.no_turn"), [])]
        before = draw.board(self[0].before, title=t("game.before"))
        after = draw.board(self[-1].board, {move.card: "focus" for move in self}, title=t("game.after"))
        return [*((move.why(), []) for move in self), ("", [before, after])]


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
        raise GameError(t("game.row_order", row=row, right=", ".join(map(str, sorted(cards)))))
    return cards


def as_board(value: object) -> Board:
    if not isinstance(value, Board):
        raise GameError(t("game.not_a_board", value=shown(value)))
    return value
