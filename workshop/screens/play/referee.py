"""The referee, for a table with the boxed game: the cards are typed as they are shown, and it places them."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.board import ROWS
from workshop.game.cards import draw
from workshop.game.refereed import Refereed
from workshop.screens import controls
from workshop.screens.narrator import TurnNarrator
from workshop.screens.play.card_boxes import boxes, keypad, typed_cards
from workshop.screens.play.tabletop import Tabletop
from workshop.screens.screen import Fields
from workshop.support.locales import t


class Referee(Tabletop):
    """The chooser, and its own tabletop: a turn is placed at once, unless the referee asks first."""

    game: Refereed
    held = ()

    def __init__(self, game: Refereed, typed: Callable[[], Fields]) -> None:
        super().__init__(game)
        self.top: Tabletop = self
        self.typed, self.asks = typed, False

    def news(self) -> list[Scene] | None:
        if not (steps := super().news()):
            return steps
        if self.asks:
            return list(self.questions())
        return [] if self.game.waiting_for else [self.placed()]  # the score sheet would hide the last turn

    def narrator(self) -> TurnNarrator:
        return TurnNarrator(self.game.last_turn, dict(zip(self.labels, self.game.round.played[-1], strict=True)))

    def questions(self) -> Iterator[Scene]:
        """For each card: which row, what gap, then the answer. A low card has just chosen its row."""
        narrator = self.narrator()
        for index, move in enumerate(narrator.turn):
            told = narrator.placing(index)
            if move.reason != "low_card":
                card, row, end = move.card, move.row, move.before.last(move.row)
                yield narrator.before(index, t("referee.which_row", name=narrator.owner(card), card=card), tone="ask")
                board = draw.board(move.before, {end: "focus"}, focus=row)
                yield narrator.scene(
                    t("referee.what_gap", row=row, end=end, card=card), board, index, index, card, "ask"
                )
                then = told[0].say if move.taken else t("referee.goes_after", card=card, end=end)
                told[0] = replace(told[0], say=f"{card} − {end} = {card - end}. {then}")
            yield from told

    def placed(self) -> Scene:
        """The rows with the last turn's cards marked, and who took what."""
        narrator = self.narrator()
        takings = [
            t("referee.takes", name=narrator.owner(move.card), cards=move.taken, heads=move.heads)
            for move in narrator.turn
            if move.taken
        ]
        board = draw.board(narrator.turn[-1].board, {move.card: "focus" for move in narrator.turn})
        return Scene("\n".join(takings) or t("referee.nobody_takes"), [board], tone="ouch" if takings else "plain")

    def toggle_asking(self) -> None:
        self.asks = not self.asks

    def entered(self) -> list[int | None]:
        """After an undo, some of the cards are there already."""
        current = self.game.round
        return list(current.chosen) if self.game.board else [*current.laid, *[None] * self.game.missing]

    def place(self) -> None:
        cards = typed_cards(self.typed(), len(self.entered()))
        if any(self.entered()):
            self.game.correct(cards)
        else:
            self.game.enter(cards)

    def foot(self) -> list[Part]:
        return [draw.cards(())]

    def choosing(self) -> Scene:
        game = self.game
        if game.phase == "take":
            return self.taking(self.foot())
        if game.round.turns:
            scene = self.placed()
        else:
            scene = Scene(t("referee.enter_cards" if game.board else "referee.enter_start"), [self.board()])
        return replace(
            scene,
            side=[keypad()],
            foot=[boxes(self.labels if game.board else list(ROWS), self.entered(), self.place)],
            buttons=[controls.primary(t("referee.place_cards"), self.place, "check")],
            tools=[controls.tool(t("referee.ask_first"), self.toggle_asking, on=self.asks)],
        )
