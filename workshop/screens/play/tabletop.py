"""What everybody may see of a game, for whichever screen shows it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.board import ROWS
from workshop.game.cards import draw
from workshop.game.game import Game
from workshop.game.reasons import costs
from workshop.screens import controls
from workshop.screens.narrator import TurnNarrator, seats_part
from workshop.screens.play.sheet import labels_of
from workshop.support.locales import t
from workshop.support.naming import Label, about


class Stage(NamedTuple):
    undone: int
    rounds: int
    turns: int
    taking: bool

    def is_one_turn_after(self, other: "Stage") -> bool:
        return (self.undone, self.rounds, self.turns) == (other.undone, other.rounds, other.turns + 1)


class Tabletop:
    def __init__(self, game: Game, shows_totals: bool = True) -> None:
        """Totals are hidden where the children will count them."""
        self.game = game
        self.shows_totals = shows_totals
        self.last_stage = self._stage()

    def _stage(self) -> Stage:
        game = self.game
        return Stage(game.undone, len(game.rounds), len(game.round.turns), game.phase == "take")

    @property
    def labels(self) -> Sequence[Label]:
        return labels_of(self.game)

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self.labels, self.game.totals, strict=True)) if self.shows_totals else {}

    def last_cards(self) -> dict[str, int]:
        """Those of the last turn that was placed, by player."""
        return dict(zip(self.labels, self.game.round.played[-1], strict=True))

    def news(self) -> list[Scene] | None:
        """What to narrate since the last call: a turn that has ended, or nothing at all after an undo.

        None says that whatever is being narrated can go on.
        """
        before = self.last_stage
        self.last_stage = now = self._stage()
        if now.undone != before.undone:
            return []
        if not now.is_one_turn_after(before):
            return None
        cards = self.last_cards()
        cost = {move.card: move.heads for move in self.game.last_turn}
        scores_before = {name: total - cost[cards[name]] for name, total in self.scores.items()}
        narrator = TurnNarrator(self.game.last_turn, cards, scores_before)
        if before.taking:  # the cards were turned up then
            return narrator.placements()
        return [narrator.reveal(), *narrator.placements()]

    def board(self) -> parts.Rows:
        """With the referee, the starting cards come one by one."""
        return draw.board(self.game.board or [self.game.round.laid[row : row + 1] for row in range(len(ROWS))])

    def seats(self, focus: str | None = None, face_up: bool = False) -> parts.Seats:
        """This turn's cards lie face down until the last is chosen."""
        chosen = dict[str, int | None](zip(self.labels, self.game.round.chosen, strict=True))
        if face_up or self.game.phase == "take":
            return seats_part(chosen, self.scores, focus)
        return seats_part(dict.fromkeys(chosen), self.scores, focus, [name for name in chosen if chosen[name]])

    def picks(self) -> Part:
        hands = zip(self.labels, self.game.round.hands, strict=True)
        lines = [parts.Text(t("screens.picks", name=name, cards=sorted(hand))) for name, hand in hands]
        return parts.Group(lines, "column list")

    def taking(
        self, foot: Sequence[Part], take: Callable[[str], None] | None = None, confirm: Part | None = None
    ) -> Scene:
        current = self.game.round
        assert current.board
        name = self.labels[current.waiting[0]]
        board = draw.board(current.board, notes=costs(current.board))
        return Scene(
            about(name, "screens.take_a_row", card=min(current.revealed)),
            [controls.offer_rows(board, take or self.game.take, "screens.take_row")],
            [self.seats(name)],
            foot,
            [confirm or controls.confirm_button(t("screens.tap_a_row"))],
        )
