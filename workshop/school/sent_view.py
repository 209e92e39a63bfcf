"""A view on its way to a bot in a pupil's own kernel."""

from dataclasses import dataclass
from secrets import randbits

from workshop.game.board import Board
from workshop.game.cards import DECK, Cards
from workshop.game.view import View

SAME = ("me", "hand", "scores", "history", "seen", "hand_size", "pool", "picks")


@dataclass
class SentView:
    rows: tuple[Cards, ...]  # none during a draft
    deck: int
    me: str
    hand: Cards
    scores: dict[str, int]
    history: tuple[dict[str, int], ...]
    seen: Cards
    hand_size: int
    pool: Cards
    picks: dict[str, Cards]

    @classmethod
    def of(cls, view: View) -> "SentView":
        return cls(tuple(view.board or ()), len(view.deck), **{name: getattr(view, name) for name in SAME})

    def view(self) -> View:
        board = Board(*self.rows) if self.rows else None
        return View(
            board=board, deck=DECK[: self.deck], salt=randbits(64), **{name: getattr(self, name) for name in SAME}
        )
