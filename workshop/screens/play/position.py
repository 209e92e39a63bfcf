"""Lay out any position, and try cards on it."""

from dataclasses import replace

from workshop.game.board import ROWS, Board
from workshop.game.cards import Cards, distinct
from workshop.game.drawing import board_part, cards_part, costs
from workshop.screens import parts
from workshop.screens.screen import Action, Scene, Screen
from workshop.screens.turns import Telling
from workshop.support.errors import RowChoiceNeeded
from workshop.support.locales import t
from workshop.teaching.lessons import SHEET


class Position(Screen):
    def __init__(self, leave: Action, board: Board | None = None) -> None:
        super().__init__()
        self.leave, self.board = leave, board or SHEET
        self.low: Cards = ()  # cards that wait for a row to be taken
        self.steps: list[Scene] = []

    def place(self) -> None:
        """Each try starts from the rows as they are typed."""
        board = Board(*(distinct(parts.whole_numbers(self.fields.get(row, ""))) for row in ROWS))
        cards = distinct(parts.whole_numbers(self.fields.get("cards", "")))
        try:
            self.steps = Telling(board.place_all(cards)).placements()
        except RowChoiceNeeded:
            board.place_all(cards, take="A")  # refuses now what would be refused after the choice
            self.low = cards
        self.board = board

    def take(self, row: str) -> None:
        self.steps, self.low = Telling(self.board.place_all(self.low, row)).placements(), ()

    def forward(self) -> None:
        del self.steps[0]

    def scene(self) -> Scene:
        if self.steps:
            return replace(self.steps[0], buttons=[parts.next_button(self.forward)])
        if self.low:
            board = parts.offer_rows(board_part(self.board, notes=costs(self.board)), self.take, "screens.take_row")
            confirm = parts.confirm_button(t("screens.tap_a_row"))
            return Scene(t("referee.low", card=min(self.low)), [board], [], [cards_part(self.low)], [confirm])
        rows = [
            parts.field(row, row, " ".join(map(str, self.board[row])), look="wide", longest=40, do=self.place)
            for row in ROWS
        ]
        cards = parts.field("cards", t("referee.cards_to_try"), look="wide", eager=True, longest=80, do=self.place)
        place = parts.primary(t("referee.place"), self.place, "check")
        return Scene(t("referee.lay_out"), [board_part(self.board)], [parts.group(rows, "column")], [cards], [place])

    def frame(self, scene: Scene) -> Scene:
        return replace(
            scene, title=t("referee.try_a_card"), tools=[parts.tool(t("screens.close"), self.leave, "close")]
        )
