"""A view on its way to a bot in a pupil's own kernel, at a table or in the league: `vars` of it is its JSON."""

from dataclasses import dataclass
from secrets import randbits

from workshop.game.board import Board
from workshop.game.cards import DECK, Cards
from workshop.game.view import View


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
        fields = {name: getattr(view, name) for name in cls.__annotations__}
        fields.update(board=tuple(view.board or ()), deck=len(view.deck), boards=[each.rows for each in view.boards])
        return cls(**fields)

    def view(self) -> View:
        """JSON has made lists of the tuples."""
        board, *boards = (Board.unchecked(tuple(map(tuple, rows))) for rows in (self.board, *self.boards))
        return View(
            me=self.me,
            hand=tuple(self.hand),
            board=board if self.board else None,
            scores=self.scores,
            history=tuple(self.history),
            seen=tuple(self.seen),
            deck=DECK[: self.deck],
            hand_size=self.hand_size,
            salt=randbits(64),
            pool=tuple(self.pool),
            picks={name: tuple(cards) for name, cards in self.picks.items()},
            boards=tuple(boards),
        )
