"""A game on one device: one person against bots, or several who pass it round."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.game import Game
from workshop.screens.play.hand import Hand
from workshop.screens.play.tabletop import Tabletop
from workshop.support.locales import t
from workshop.support.naming import about


class OneDevice:
    def __init__(self, game: Game) -> None:
        self.game, self.top = game, Tabletop(game)
        self.hand = Hand(self.top, lambda: self.viewer)
        self.uncovered: tuple[str, str] | None = None  # whose hand is shown, and for which decision

    @property
    def viewer(self) -> str | None:
        if len(self.game.people) == 1:
            return self.game.people[0]
        name = next(iter(self.game.waiting_for), None)
        return name if self.uncovered == (name, self.game.decision) else None

    def uncover(self, name: str) -> None:
        self.uncovered = (name, self.game.decision)

    def foot(self) -> list[Part]:
        return [self.hand.cards()]

    def choosing(self) -> Scene:
        if self.viewer or self.game.phase != "choose":
            return self.hand.scene(self.top.seats)
        name = self.game.waiting_for[0]
        # Far from "Play" and "Next", which a child taps at a steady pace.
        show = parts.Button(t("screens.show_my_cards"), look="reveal", do=partial(self.uncover, name))
        cover = parts.Poster(about(name, "screens.your_go"))
        return Scene(about(name, "screens.pass_to"), [cover, show], [self.top.seats(name)], self.foot())
