"""The referee, for a room with the boxed game and one projector: real cards are typed or tapped as they are shown."""

from collections.abc import Callable, Sequence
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


class Referee:
    viewer = None

    def __init__(self, game: Refereed, typed: Callable[[], Fields], totals: bool = True) -> None:
        self.game, self.top, self.typed = game, Tabletop(game, totals), typed
        self.on_grid = False

    def toggle_grid(self) -> None:
        self.on_grid = not self.on_grid

    def enter_typed(self) -> None:
        self.game.enter(controls.whole_numbers(self.typed().get("cards", "")))

    def foot(self) -> list[Part]:
        return [draw.cards(())]

    def entered(self, face_up: bool) -> Part:
        if self.game.board:
            return self.top.seats(self.game.waiting_for[0], face_up)
        return replace(draw.cards(self.game.round.laid, title=t("referee.starting_cards")), empty=self.game.missing)

    def choosing(self, say: str = "", likely: Sequence[int] | None = None) -> Scene:
        """`likely` cards are offered to tap. They lie face down once entered, and the field leaves the keys alone."""
        game, way = self.game, "tap" if self.on_grid else "enter"
        if game.phase == "take":
            return self.top.taking(self.foot())
        say = say or (t(f"referee.{way}_card", name=game.waiting_for[0]) if game.board else t(f"referee.{way}_start"))
        tools, entered = (
            [controls.tool(t("referee.grid"), self.toggle_grid, on=self.on_grid)],
            self.entered(likely is None),
        )
        if self.on_grid:
            grid = draw.grid(DECK, dict.fromkeys(game.known, "dim"))
            return Scene(
                say, [controls.offer_cards(grid, game.enter, only=set(DECK) - set(game.known))], [entered], tools=tools
            )
        typed = parts.Field("cards", t("referee.cards"), look="wide", do=self.enter_typed, longest=80)
        typed.eager = likely is None or None
        offered = [] if likely is None else [controls.offer_cards(draw.cards(likely), game.enter)]
        enter = controls.primary(t("referee.enter"), self.enter_typed, "check")
        return Scene(say, [self.top.board()], [entered] if game.board else [], [*offered, typed], [enter], tools=tools)
