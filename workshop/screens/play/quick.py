"""A game with no form before it: it goes on after a reload, and "Play again" deals new cards."""

from collections.abc import Callable
from contextlib import suppress

from workshop.game.cards import draw
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.screens import controls
from workshop.screens.play.form import table_for
from workshop.screens.screen import Screen
from workshop.storage.games import GameShelf
from workshop.strategy.bots import BUILT_IN
from workshop.support.drawing import Picture
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.players import colours


def game_of(variant: str) -> Game | Junior:
    """One round, against two bots; or Junior, for two children."""
    if variant == "junior":
        return Junior(*colours(2))
    size = 6 if variant == "draft" else 10
    return Game(*colours(1), *[BUILT_IN["greedy"]] * 2, variant=variant, hand_size=size, rounds=1)


class QuickGame(Screen):
    def __init__(self, games: GameShelf, make: Callable[[], Game | Junior]) -> None:
        """`games` is a folder of its own, whose latest game it goes on with."""
        super().__init__()
        self.games, self.make = games, make
        with suppress(GameError):  # a damaged file is left alone
            if saved := games.latest("game", "junior", over=True):
                self.open(table_for(games.resume(saved), games, self.deal))
        if not self.child:
            self.deal()

    def deal(self) -> None:
        self.games.autosave(game := self.make()).notice()
        self.open(table_for(game, self.games, self.deal))

    def picture(self) -> Picture:
        return [(t("form.title"), [draw.cards(controls.FAN)])]
