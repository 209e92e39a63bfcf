"""The referee, for a room with the boxed game and one projector: real cards are typed or tapped as they are shown."""

from collections.abc import Callable
from dataclasses import replace

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.cards import DECK, draw
from workshop.game.refereed import Refereed
from workshop.screens import controls
from workshop.screens.play.tabletop import Tabletop
from workshop.screens.screen import Fields
from workshop.support.locales import t
from workshop.support.naming import about


class Referee:
    viewer = None

    def __init__(self, game: Refereed, typed: Callable[[], Fields]) -> None:
        self.game, self.top, self.typed = game, Tabletop(game), typed
        self.on_grid = False

    def toggle_grid(self) -> None:
        self.on_grid = not self.on_grid

    def enter_typed(self) -> None:
        self.game.enter(controls.whole_numbers(self.typed().get("cards", "")))

    def foot(self) -> list[Part]:
        return [draw.cards(())]

    def entered(self) -> Part:
        if self.game.board:
            return self.top.seats(self.game.waiting_for[0], face_up=True)
        return replace(draw.cards(self.game.round.laid, title=t("referee.starting_cards")), empty=self.game.missing)

    def choosing(self) -> Scene:
        game, way = self.game, "tap" if self.on_grid else "enter"
        if game.phase == "take":
            return self.top.taking(self.foot())
        say = about(game.waiting_for[0], f"referee.{way}_card") if game.board else t(f"referee.{way}_start")
        tools = [controls.tool(t("referee.grid"), self.toggle_grid, on=self.on_grid)]
        if self.on_grid:
            grid = draw.grid(DECK, dict.fromkeys(game.known, "dim"))
            controls.offer_cards(grid, game.enter, only=set(DECK) - set(game.known))
            return Scene(say, [grid], [self.entered()], tools=tools)
        typed = parts.Field("cards", t("referee.cards"), look="wide", do=self.enter_typed, longest=80, eager=True)
        enter = controls.primary(t("referee.enter"), self.enter_typed, "check")
        return Scene(say, [self.top.board()], [self.entered()] if game.board else [], [typed], [enter], tools=tools)
