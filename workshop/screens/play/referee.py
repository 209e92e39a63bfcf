"""The referee, for a room with the boxed game and one projector."""

from workshop.game.cards import DECK
from workshop.game.drawing import Part, board_part, cards_part
from workshop.game.refereed import Refereed
from workshop.screens import parts
from workshop.screens.play.position import Position
from workshop.screens.play.table import Table
from workshop.screens.screen import Scene
from workshop.screens.turns import seats_part
from workshop.support.locales import t


class Referee(Table):
    game: Refereed
    on_grid = False

    def toggle_grid(self) -> None:
        self.on_grid = not self.on_grid

    def enter(self, *cards: int | str) -> None:
        self.move(lambda: self.game.enter(cards))

    def enter_typed(self) -> None:
        self.enter(*parts.whole_numbers(self.fields.get("cards", "")))

    def try_a_card(self) -> None:
        self.open(Position(self.close_child, self.game.board))

    def in_hand(self) -> list[Part]:
        return [cards_part(())]

    def entered(self) -> Part:
        current = self.game.round
        if current.start is None:
            return cards_part(current.laid, title=t("referee.starting_cards")) | {"empty": self.game.missing}
        cards = dict(zip(self.labels, current.chosen, strict=True))
        return seats_part(cards, self.scores, self.game.waiting_for[0])

    def choosing(self) -> Scene:
        game = self.game
        way = "tap" if self.on_grid else "enter"
        say = t(f"referee.{way}_card", name=game.waiting_for[0]) if game.board else t(f"referee.{way}_start")
        tools = [parts.tool(t("referee.grid"), self.toggle_grid, on=self.on_grid)]
        if self.on_grid:
            unseen = set(DECK) - set(game.known)
            grid = parts.offer_cards(parts.grid(dict.fromkeys(game.known, "dim")), self.enter, only=unseen)
            return Scene(say, [grid], [self.entered()], tools=tools)
        rows = game.board or [game.round.laid[row : row + 1] for row in range(4)]
        typed = parts.field("cards", t("referee.cards"), look="wide", eager=True, longest=80, do=self.enter_typed)
        side = [self.entered()] if game.board else []
        enter = parts.primary(t("referee.enter"), self.enter_typed, "check")
        return Scene(say, [board_part(rows)], side, [typed], [enter], tools=tools)

    def tools(self) -> list[Part]:
        return [parts.tool(t("referee.try_a_card"), self.try_a_card), *super().tools()]
