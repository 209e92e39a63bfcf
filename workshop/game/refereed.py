"""A game played with real cards: the kit learns of each card only when it is shown."""

from collections.abc import Iterable
from dataclasses import replace

from workshop.game.board import ROWS, Board
from workshop.game.cards import Cards, distinct
from workshop.game.game import Game
from workshop.game.round import Round, new_round
from workshop.support.errors import IllegalMove
from workshop.support.locales import t
from workshop.support.watched import LOCK


class Refereed(Game):
    """Its 'draft' phase is the laying of the four starting cards."""

    def _deal(self, number: int, board: Board | None = None, hands: Iterable[Cards] = ()) -> Round:
        return new_round(self.dealer.size, [()] * len(self.names), board)

    @property
    def known(self) -> Cards:
        """Every card entered this round."""
        return (*self.round.laid, *self.round.seen, *filter(None, self.round.chosen))

    @property
    def missing(self) -> int:
        """How many cards are still to enter, to start the rows or to fill the turn."""
        return len(ROWS) - len(self.round.laid) if self.phase == "draft" else self.round.chosen.count(None)

    def enter(self, cards: object) -> None:
        """The next starting cards, or the next players' cards in seat order. Each can be undone alone."""
        with LOCK:
            entered = distinct(cards)
            if self.phase != "draft":
                self._expect("choose")
            if len(entered) > self.missing:
                raise IllegalMove(t("referee.too_many", n=len(entered), missing=self.missing))
            for card in entered:
                if card in self.known:
                    raise IllegalMove(t("referee.already_seen", card=card))
            for card in entered:
                self._decide(self.round.waiting[0], self._with(card))

    @property
    def last_entered(self) -> Cards:
        """The cards of the turn in progress; or else of the last turn, or the starting cards."""
        current = self.round
        if in_progress := tuple(filter(None, current.chosen)):
            return in_progress
        return current.played[-1] if current.played else current.laid

    def correct(self, cards: object) -> None:
        """These replace `last_entered`, and may complete it. A low card's row is asked for again."""
        with LOCK:
            old = self.last_entered
            new = distinct(cards)
            for card in new:
                if card in self.known and card not in old:
                    raise IllegalMove(t("referee.already_seen", card=card))
            if new != old:
                while old[0] in self.known:
                    self.undo()
                self.enter(new)

    def _with(self, card: int) -> Round:
        current = self.round
        if self.phase == "draft":
            laid = (*current.laid, card)
            return replace(current, laid=laid, start=Board(*laid) if len(laid) == len(ROWS) else None)
        seat = current.waiting[0]
        return current.give(seat, card).choose(seat, card)
