"""Lay out any position, and try cards on it."""

from sqp_widgets import parts
from sqp_widgets.parts import Action
from sqp_widgets.scene import Frame, Scene
from workshop.game.board import ROWS, Board
from workshop.game.cards import Cards, distinct, draw
from workshop.game.reasons import costs
from workshop.screens import controls
from workshop.screens.narrator import TurnNarrator
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.support.errors import RowChoiceNeeded
from workshop.support.locales import t
from workshop.teaching.lessons import SHEET


class Position(Screen):
    def __init__(self, leave: Action, board: Board | None = None) -> None:
        super().__init__()
        self.leave, self.board, self.playback = leave, board or SHEET, Playback()
        self.low: Cards = ()  # cards that wait for a row to be taken

    def place(self) -> None:
        """Each try starts from the rows as they are typed."""
        board = Board(*(distinct(controls.whole_numbers(self.fields.get(row, ""))) for row in ROWS))
        cards = distinct(controls.whole_numbers(self.fields.get("cards", "")))
        try:
            self.playback.start(TurnNarrator(board.place_all(cards)).placements())
        except RowChoiceNeeded:
            self.low = cards
        self.board = board

    def take(self, row: str) -> None:
        self.playback.start(TurnNarrator(self.board.place_all(self.low, row)).placements())
        self.low = ()

    def scene(self) -> Scene:
        if self.playback:
            return self.playback.scene()
        if self.low:
            board = controls.offer_rows(draw.board(self.board, notes=costs(self.board)), self.take, "screens.take_row")
            confirm = controls.confirm_button(t("screens.tap_a_row"))
            return Scene(t("referee.low", card=min(self.low)), [board], [], [draw.cards(self.low)], [confirm])
        rows = [
            parts.Field(row, row, " ".join(map(str, self.board[row])), "wide", self.place, longest=40) for row in ROWS
        ]
        cards = parts.Field("cards", t("referee.cards_to_try"), look="wide", do=self.place, longest=80, eager=True)
        place = controls.primary(t("referee.place"), self.place, "check")
        return Scene(t("referee.lay_out"), [draw.board(self.board)], [parts.Group(rows, "column")], [cards], [place])

    def frame(self) -> Frame:
        return Frame(title=t("referee.try_a_card"), tools=[controls.tool(t("screens.close"), self.leave, "close")])
