"""The referee, for a table with the boxed game: the cards are typed as they are shown, and it places them."""

from collections.abc import Iterator
from dataclasses import replace

from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.board import ROWS
from workshop.game.cards import draw
from workshop.game.refereed import Refereed
from workshop.screens import controls
from workshop.screens.narrator import TurnNarrator
from workshop.screens.play.card_boxes import box_name, boxes, keypad, typed_cards
from workshop.screens.play.tabletop import Tabletop
from workshop.screens.screen import Fields
from workshop.storage.games import GameShelf
from workshop.storage.referee_settings import FORMAT, NOTE, RefereeSettings
from workshop.support.locales import t


class Referee(Tabletop):
    """The chooser, and its own tabletop: a turn is placed at once, unless the referee asks first."""

    game: Refereed
    held = ()

    def __init__(self, game: Refereed, games: GameShelf) -> None:
        super().__init__(game)
        self.top: Tabletop = self
        self.games = games
        self.settings = games.read_note(NOTE, FORMAT) or RefereeSettings()
        self.typed: dict[str, Fields] = {}  # by `entry`: the boxes that were changed, and are not placed yet

    def news(self) -> list[Scene] | None:
        if not (steps := super().news()):
            return steps
        if self.settings.asks_first:
            return list(self.questions())
        if self.game.awaited:
            return []
        return [self.placed()]  # or the score sheet would hide the round's last turn

    def narrator(self) -> TurnNarrator:
        return TurnNarrator(self.game.last_turn, self.last_cards())

    def questions(self) -> Iterator[Scene]:
        """For each card: which row, what gap, then the answer. A low card has just chosen its row."""
        narrator = self.narrator()
        for index, move in enumerate(narrator.turn):
            told = narrator.placing(index)
            if move.reason != "low_card":
                card = move.card
                row = move.row
                end = move.before.last(row)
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
        self.settings.asks_first = not self.settings.asks_first
        self.games.save_note(NOTE, FORMAT, self.settings)

    @property
    def entry(self) -> str:
        """Names the cards that the boxes are for: the starting cards of a round, or one of its turns."""
        return f"{len(self.game.rounds)}.{len(self.game.round.turns)}.{self.game.phase}"

    def entered(self) -> Fields:
        """What the game already holds for each box: after an undo, some of the cards are there."""
        current = self.game.round
        cards = current.chosen if self.game.board else (*current.laid, *[None] * self.game.missing)
        return {box_name(number): str(card or "") for number, card in enumerate(cards)}

    def in_boxes(self) -> Fields:
        return self.entered() | self.typed.get(self.entry, {})

    def save_typing(self, fields: Fields) -> None:
        entered = self.entered()
        if entered.keys() & fields.keys():  # otherwise the boxes were not on screen
            texts = {box: fields[box].strip() for box in entered if box in fields}
            self.typed[self.entry] = {box: text for box, text in texts.items() if text != entered[box]}

    def place(self) -> None:
        entry = self.entry
        cards = typed_cards(self.in_boxes(), len(self.entered()))
        if any(self.entered().values()):
            self.game.correct(cards)
        else:
            self.game.enter(cards)
        self.typed.pop(entry, None)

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
            foot=[boxes(self.labels if game.board else list(ROWS), list(self.in_boxes().values()), self.place)],
            buttons=[controls.primary(t("referee.place_cards"), self.place, "check")],
            tools=[controls.tool(t("referee.ask_first"), self.toggle_asking, on=self.settings.asks_first)],
        )
