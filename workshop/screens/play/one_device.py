"""The seats of one device: a single hand stays in sight, and several are passed round behind a cover."""

from collections.abc import Sequence
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.game import Game
from workshop.screens import controls
from workshop.screens.play.draft import picking_scene
from workshop.screens.play.hand import Hand
from workshop.screens.play.tabletop import Tabletop
from workshop.screens.screen import Fields
from workshop.support.locales import t
from workshop.support.naming import about


class OneDevice:
    def __init__(self, game: Game, confirms: bool = True) -> None:
        """Unless it `confirms`, one tap plays a card."""
        self.game = game
        self.top = Tabletop(game)
        self.hand = Hand(self.top, confirms)
        self.uncovered: tuple[int, str] | None = None  # the seat whose hand is shown, and for which decision

    @property
    def held(self) -> Sequence[int]:
        return [seat for seat, player in enumerate(self.game.seated) if player.bot is None]

    @property
    def asked(self) -> int | None:
        """The first seat of this device that the game waits for."""
        return next((seat for seat in self.game.awaited if seat in self.held), None)

    @property
    def viewer(self) -> int | None:
        """The seat whose hand may be on screen."""
        if len(self.held) == 1:
            return self.held[0]
        return self.asked if self.uncovered == (self.asked, self.game.decision) else None

    def uncover(self, seat: int) -> None:
        self.uncovered = (seat, self.game.decision)

    def forward(self) -> None:
        self.game.play_last_cards(self.held)

    def seats(self, focus: int | None = None) -> parts.Seats:
        return self.top.seats(None if focus is None else self.top.labels[focus])

    def foot(self) -> list[Part]:
        return [self.hand.cards(self.viewer)]

    def save_typing(self, fields: Fields) -> None:
        """Cards are tapped, so nothing is typed."""

    def choosing(self) -> Scene:
        seat = self.asked
        assert seat is not None
        if self.game.phase == "draft":
            return picking_scene(self.top)
        if self.game.phase == "take":
            return self.top.taking(self.foot())
        if self.game.round.is_last_turn:  # after a reload, an undo or a move from a cell
            onward = controls.next_button(self.forward)
            return Scene(t("screens.last_card"), [self.top.board()], [self.seats()], self.foot(), [onward])
        if self.viewer is not None:
            return self.hand.scene(seat, self.seats(seat))
        name = self.top.labels[seat]
        # Far from "Play" and "Next", which a child taps at a steady pace.
        show = parts.Button(about(name, "screens.show_my_cards"), look="reveal", do=partial(self.uncover, seat))
        cover = parts.Group([parts.Poster(about(name, "screens.your_go")), show], "felt cover")
        return Scene(about(name, "screens.pass_to"), [cover], [self.seats(seat)], self.foot())
