"""A game with no form before it: it goes on after a reload, and "Play again" deals new cards."""

from collections.abc import Callable

from workshop.game.variants import VARIANTS, AnyGame
from workshop.school.record import Record
from workshop.screens.play.form import table_for
from workshop.screens.screen import Screen
from workshop.storage.games import GameShelf
from workshop.strategy.bots import BUILT_IN
from workshop.support.drawing import Picture
from workshop.support.locales import t
from workshop.teaching.players import colours


def game_of(variant: str) -> AnyGame:
    return VARIANTS[variant].quick_game(colours(2), BUILT_IN["greedy"])


def quick_game(variant: str, record: Record) -> Screen:
    return QuickGame(GameShelf(record, variant), lambda: game_of(variant))


class QuickGame(Screen):
    def __init__(self, games: GameShelf, make: Callable[[], AnyGame]) -> None:
        """`games` is the variant's own shelf, whose latest game it goes on with."""
        super().__init__()
        self.games = games
        self.make = make
        if game := games.resume_latest(over=True):
            self.open(table_for(game, games, self.deal))
        else:
            self.deal()

    def deal(self) -> None:
        game = self.make()
        self.games.autosave(game).save()
        self.open(table_for(game, self.games, self.deal))

    def picture(self) -> Picture:
        return [(t("form.title"), VARIANTS[self.games.shelf].sample_cards())]
