"""What the table of any game does, whatever its rules."""

from workshop.game.saved import stand_in_notice
from workshop.game.variants import AnyGame
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.storage.games import Autosave
from workshop.support.errors import GameError
from workshop.support.locales import t


class GameScreen(Screen):
    game: AnyGame

    def __init__(self, game: AnyGame, autosave: Autosave | None) -> None:
        super().__init__()
        self.game = game
        self.autosave = autosave
        self.playback = Playback()
        game.watchers.add(self)

    def before_action(self) -> None:
        if self.autosave and self.autosave.catch_up():
            self.playback.stop()
            raise GameError(t("game.went_on_elsewhere"))

    def reopened(self) -> None:
        if self.autosave:
            self.autosave.catch_up()
        self.game.resume()

    def decision(self) -> str:
        """While moves are narrated, the others' moves do not make "next" stale."""
        return f"{id(self.playback.steps):x}" if self.playback else self.game.decision

    def warning(self) -> str:
        not_saved = self.autosave.warning if self.autosave else ""
        return not_saved or self.game.observers.failure or stand_in_notice(self.game)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.game!r}>"
