"""With the others' next cards face up, the game is a puzzle: try every order, and every row for a low card.

A rival's low card takes the cheapest row, and the first of them if several cost the same.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import NamedTuple

from workshop.game.board import FULL, ROWS, Board, Turn, cheapest_row
from workshop.game.cards import DECK, Cards, heads_on

Rows = tuple[Cards, ...]
HEADS = {card: heads_on(card) for card in DECK}


class Move(NamedTuple):
    card: int
    take: str | None  # the row that it takes as a low card
    heads: int  # that its player takes


class LineOfPlay(tuple[Move, ...]):
    """One way to play: a move for each turn."""

    @property
    def cards(self) -> Cards:
        return tuple(move.card for move in self)

    @property
    def heads(self) -> int:
        return sum(move.heads for move in self)


def cost(cards: Cards) -> int:
    return sum(map(HEADS.__getitem__, cards))


def row_of(rows: Sequence[Cards], card: int) -> int | None:
    """The index of the row where a card goes; None for a low card."""
    found = None
    nearest = 0
    for index, row in enumerate(rows):
        if nearest < row[-1] < card:
            found = index
            nearest = row[-1]
    return found


def place(rows: Rows, cards: Sequence[int], card: int = 0, take: str | None = None) -> tuple[Rows, Cards]:
    """The rows after `cards` are placed in this order, and what `card` took. It is `Board.place` with no checks."""
    after = list(rows)
    taken: Cards = ()
    for played in cards:
        if (index := row_of(after, played)) is None:
            index = ROWS.index(take) if take else after.index(min(after, key=cost))
        elif len(after[index]) < FULL:
            after[index] += (played,)
            continue
        if played == card:
            taken = after[index]
        after[index] = (played,)
    return tuple(after), taken


def moves(rows: Rows, card: int, others: Cards) -> Iterator[tuple[Move, Rows]]:
    """One way to play this card, or four if it is a low card; each with the rows that it leaves."""
    cards = sorted((card, *others))
    is_low = card == cards[0] and row_of(rows, card) is None
    for take in ROWS if is_low else [None]:
        after, taken = place(rows, cards, card, take)
        yield Move(card, take, cost(taken)), after


def play(board: Board, card: int, others: Cards, take: str | None = None) -> Turn:
    """The same turn by the rules themselves, to show."""
    return board.place_all((card, *others), take or cheapest_row(board))


@dataclass(frozen=True)
class Puzzle:
    """`others` has the rivals' cards of each turn. The hand may outlast them. No card is checked here."""

    board: Board
    hand: Cards
    others: tuple[Cards, ...]

    def _search(self, rows: Rows, hand: Cards, played: tuple[Move, ...], most: float) -> Iterator[LineOfPlay]:
        if len(played) == len(self.others):
            yield LineOfPlay(played)
            return
        for index, card in enumerate(hand):
            rest = hand[:index] + hand[index + 1 :]
            for move, after in moves(rows, card, self.others[len(played)]):
                if move.heads <= most:
                    yield from self._search(after, rest, (*played, move), most - move.heads)

    def lines_within(self, most: float) -> list[LineOfPlay]:
        """Those that take at most so many heads, the fewest first."""
        return sorted(self._search(self.board.rows, self.hand, (), most), key=lambda line: line.heads)

    @cached_property
    def lines(self) -> list[LineOfPlay]:
        return self.lines_within(inf)

    @property
    def best(self) -> LineOfPlay:
        return self.lines[0]

    def best_with(self, cards: Cards) -> LineOfPlay:
        """Of the lines that start with these cards, in this order."""
        return next(line for line in self.lines if line.cards[: len(cards)] == cards)

    def best_after(self, played: Sequence[Move]) -> LineOfPlay:
        return next(line for line in self.lines if line[: len(played)] == tuple(played))

    def first_error(self, line: LineOfPlay) -> int:
        """The index of the move after which the fewest heads were out of reach, in a line that takes more."""
        return next(turn for turn in range(len(line)) if self.best_after(line[: turn + 1]).heads > self.best.heads)

    def turns(self, played: Sequence[Move]) -> list[Turn]:
        turns: list[Turn] = []
        for move, others in zip(played, self.others, strict=False):
            turns.append(play(turns[-1][-1].board if turns else self.board, move.card, others, move.take))
        return turns

    def board_after(self, played: Sequence[Move]) -> Board:
        return self.turns(played)[-1][-1].board if played else self.board

    def low_rivals(self) -> Iterator[Rows]:
        """Every board, of any line, on which a rival has a low card."""
        reached = {(self.board.rows, frozenset(self.hand))}
        for others in self.others:
            yield from (rows for rows, hand in reached if max(hand) > min(others) and row_of(rows, min(others)) is None)
            steps = ((hand, step) for rows, hand in reached for card in hand for step in moves(rows, card, others))
            reached = {(after, hand - {move.card}) for hand, (move, after) in steps}

    @property
    def in_doubt(self) -> bool:
        """Whether a rival may have a low card while several rows are the cheapest."""
        return any(len(set(sorted(map(cost, rows))[:2])) == 1 for rows in self.low_rivals())
