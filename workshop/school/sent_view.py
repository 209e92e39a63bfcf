"""A view on its way to a bot in a pupil's own kernel, at a table or in the league."""

from dataclasses import dataclass
from secrets import randbits

from workshop.game.board import Board
from workshop.game.cards import DECK, Cards
from workshop.game.view import View


def _board_of(rows: tuple[Cards, ...]) -> Board:
    return Board.unchecked(tuple(map(tuple, rows)))


@dataclass
class SentView:
    """The view's salt stays behind, as it comes from the seed of the deals."""

    me: str
    hand: Cards
    board: tuple[Cards, ...]  # no rows during a draft
    scores: dict[str, int]
    history: tuple[dict[str, int], ...]
    seen: Cards
    deck: int
    hand_size: int
    pool: Cards
    picks: dict[str, Cards]
    boards: list[tuple[Cards, ...]]

    @classmethod
    def of(cls, view: View) -> "SentView":
        return cls(
            me=view.me,
            hand=view.hand,
            board=view.board.rows if view.board else (),
            scores=view.scores,
            history=view.history,
            seen=view.seen,
            deck=len(view.deck),
            hand_size=view.hand_size,
            pool=view.pool,
            picks=view.picks,
            boards=[board.rows for board in view.boards],
        )

    def view(self) -> View:
        """JSON has made lists of the tuples."""
        return View(
            me=self.me,
            hand=tuple(self.hand),
            board=_board_of(self.board) if self.board else None,
            scores=self.scores,
            history=tuple(self.history),
            seen=tuple(self.seen),
            deck=DECK[: self.deck],
            hand_size=self.hand_size,
            salt=randbits(64),
            pool=tuple(self.pool),
            picks={name: tuple(cards) for name, cards in self.picks.items()},
            boards=tuple(map(_board_of, self.boards)),
        )
