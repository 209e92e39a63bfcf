"""A game on screen: each turn card by card, the score sheet, and the tools that it was told to offer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Frame, Scene
from workshop.game.game import Game
from workshop.game.refereed import Refereed
from workshop.screens import controls
from workshop.screens.play.correction import Correction
from workshop.screens.play.game_screen import GameScreen
from workshop.screens.play.puzzles import RoundPuzzles, Send
from workshop.screens.play.review import Review
from workshop.screens.play.sheet import last_scene, round_scene, score_table, sheet_scene
from workshop.screens.play.tabletop import Tabletop
from workshop.screens.screen import Fields
from workshop.storage.games import Autosave
from workshop.strategy.moments import moments_of
from workshop.support.locales import speaking, t

READING_TIME_MS = 2600


class Chooser(Protocol):
    """How moves are made: from a hand on this device, from a seat at a shared table, or with real cards."""

    top: Tabletop

    @property
    def held(self) -> Sequence[int]:
        """The seats that are played from this device."""

    def choosing(self) -> Scene:
        """While the game waits for a card, a row or a pick."""

    def foot(self) -> Sequence[Part]:
        """What stays under the board in between."""

    def save_typing(self, fields: Fields) -> None:
        """Called before each action, with what the fields of the table hold."""


@dataclass(frozen=True)
class Offers:
    undo: bool = True
    again: Action | None = None
    shared: bool = False  # turns that others end are narrated too
    automatic: bool = False  # turns start out being told with no tap
    export: bool = True  # of the scores; a child who plays alone never has it
    leads: bool = False  # the viewer looks at the whole table, even from a seat
    send: Send | None = None  # a puzzle, to the tablets


class CardTable(GameScreen):
    game: Game

    def __init__(self, chooser: Chooser, offers: Offers, autosave: Autosave | None = None) -> None:
        super().__init__(chooser.top.game, autosave)
        self.chooser = chooser
        self.offers = offers
        self.automatic = offers.automatic
        self.sheet_open = False
        self.paused = False

    def save_typing(self) -> None:
        if not self.child:
            self.chooser.save_typing(self.fields)

    def notice(self) -> None:
        with speaking(self.language):
            steps = self.chooser.top.news()
        if not (self.acting or self.offers.shared):  # a move from a cell shows at once
            self.playback.stop()
        elif steps is not None:
            self.playback.start(steps)
        super().notice()

    @property
    def child_seat(self) -> int | None:
        """The viewer's seat, if this screen is one player's alone."""
        held = self.chooser.held
        return held[0] if len(held) == 1 and not self.offers.leads else None

    def forward(self) -> None:
        self.playback.forward()
        if not self.playback:
            self.game.play_last_cards(self.chooser.held)

    def toggle_automatic(self) -> None:
        self.automatic = not self.automatic

    def toggle_sheet(self) -> None:
        self.sheet_open = not self.sheet_open

    def look_back(self) -> None:
        viewer = None if self.child_seat is None else self.game.names[self.child_seat]
        self.open(Review(self.game, viewer, self.close_child, self.offers.send, on_last_turn=bool(self.playback)))

    def open_puzzles(self) -> None:
        self.open(RoundPuzzles(moments_of(self.game.round), self.offers.send, self.close_child))

    def correct(self) -> None:
        assert isinstance(self.game, Refereed)
        self.open(Correction(self.game, self.close_child))

    def scene(self) -> Scene:
        scene = self.unpaused()
        return replace(scene, say=t("room.paused"), tone="ask", buttons=[], auto=None) if self.paused else scene

    def unpaused(self) -> Scene:
        game = self.game
        rounds = len(game.sheet)
        if self.sheet_open and not game.over:
            back = controls.primary(t("screens.back_to_game"), self.toggle_sheet, "back")
            return sheet_scene(game, t("screens.so_far"), back, rounds, self.beside_sheet())
        if self.playback:
            pause = READING_TIME_MS if self.automatic else 0
            return self.playback.scene(self.chooser.foot(), back=True, pause=pause, do=self.forward)
        if game.phase == "round_over":
            return round_scene(game, game.next_round, rounds, self.beside_sheet())
        if game.over:
            again = self.offers.again
            buttons = [controls.primary(t("screens.play_again"), again, "again")] if again else []
            return last_scene(game, () if self.offers.leads else self.chooser.held, buttons, self.beside_sheet())
        return self.chooser.choosing()

    def beside_sheet(self) -> list[Part]:
        game = self.game
        shown: list[Part] = []
        if moments := moments_of(game.round):
            shown.append(controls.button(t("review.offer_puzzles", n=len(moments)), self.open_puzzles, "hint"))
        if self.offers.export and self.child_seat is None:
            shown.append(controls.export_button("scores.csv", score_table(game, len(game.sheet))))
        return shown

    def tools(self) -> Iterable[Part]:
        game = self.game
        if self.playback:
            yield controls.tool(t("screens.automatic"), self.toggle_automatic, "play", self.automatic)
        if isinstance(game, Refereed):
            yield controls.tool(t("referee.correct"), self.correct if game.last_entered else None)
        if game.awaited and not self.playback:
            yield controls.tool(t("screens.scores"), self.toggle_sheet, on=self.sheet_open)
        if len(game.rounds) > 1 or game.round.turns:
            yield controls.tool(t("review.title"), self.look_back)
        if self.offers.undo:
            yield controls.tool(t("screens.undo"), game.undo if game.can_undo else None, "undo")

    def title(self) -> str:
        game = self.game
        if game.phase == "draft":
            return t("screens.round", n=len(game.sheet))
        turns_played = len(game.round.turns)
        turn = turns_played if self.playback else min(turns_played + 1, game.round.size)
        return t("screens.round_and_turn", round=len(game.sheet), turn=turn, size=game.round.size)

    def frame(self) -> Frame:
        if self.child:
            return Frame()
        return Frame(title=self.title(), tools=list(self.tools()), warning=self.warning())
