"""Looking back at one decision: what would have happened, and apart from that, what was wise."""

from dataclasses import dataclass, replace
from functools import cached_property

from workshop.game.board import Board, Turn, cheapest_row, sixth_card
from workshop.game.cards import Cards
from workshop.game.round import Round
from workshop.game.view import View, view_of
from workshop.support.missing import needing

CLEARLY = 1.5  # expected heads; a smaller difference may come from the imagined deals alone


@dataclass(frozen=True)
class Decision:
    round: Round
    turn: int
    seat: int
    names: tuple[str, ...]

    @cached_property
    def before(self) -> Round:
        earlier = slice(self.turn)
        undone = {"played": self.round.played[earlier], "turns": self.round.turns[earlier]}
        return replace(self.round, **undone, chosen=(None,) * len(self.names))  # type: ignore[arg-type]

    @property
    def board(self) -> Board:
        return self.round.turns[self.turn][0].before

    @property
    def hand(self) -> Cards:
        return self.before.hand(self.seat)

    @property
    def card(self) -> int:
        return self.round.played[self.turn][self.seat]

    def cards_with(self, card: int) -> Cards:
        return tuple(card if other == self.card else other for other in self.round.played[self.turn])

    # What would have happened

    def what_if(self, card: int) -> Turn:
        """The others play as they did. A low card takes the row that it took, or if it is a new one, the cheapest."""
        cards, first = self.cards_with(card), self.round.turns[self.turn][0]
        return self.board.place_all(cards, first.row if first.card == min(cards) else cheapest_row(self.board))

    def cost(self, card: int) -> int:
        return next(move.heads for move in self.what_if(card) if move.card == card)

    # What was wise

    def _view(self, position: Round) -> View:
        return view_of(position, self.seat, dict.fromkeys(self.names, 0), "review")

    @cached_property
    def expected(self) -> dict[int, float]:
        """From what the player could know: the heads to expect until the end of the round, for each card."""
        with needing("numpy"):
            from workshop.strategy.expert import expected_heads

        return expected_heads(self._view(self.before))

    @cached_property
    def wiser_row(self) -> str | None:
        """If the player took a row with a low card, and another was clearly better."""
        with needing("numpy"):
            from workshop.strategy.expert import expected_heads_by_row

        first = self.round.turns[self.turn][0]
        if (first.card, first.reason) != (self.card, "low_card"):
            return None
        rows = expected_heads_by_row(self._view(replace(self.before, chosen=self.cards_with(self.card))), self.card)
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
        cost = self.cost(self.card)
        if len(self.hand) == 1:
            return "no_choice"
        if self.regret >= CLEARLY:
            return "bad_choice" if cost else "got_away"
        if not cost:
            return "good"
        row = self.board.row_for(self.card)
        in_plain_sight = row is None or sixth_card(self.board, row)
        return "small_price" if in_plain_sight or cost <= min(map(self.cost, self.hand)) else "bad_luck"

    @property
    def weight(self) -> float:
        """How much the decision mattered: in foresight or in hindsight."""
        return max(self.regret, self.cost(self.card) - min(map(self.cost, self.hand)), 2 * bool(self.wiser_row))


def that_mattered(decisions: list[Decision], most: int = 3) -> list[Decision]:
    heavy = sorted((d for d in decisions if d.weight >= CLEARLY), key=lambda decision: -decision.weight)
    return sorted(heavy[:most], key=lambda decision: decision.turn)
