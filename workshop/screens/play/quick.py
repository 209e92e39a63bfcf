"""A game with no form before it: it goes on after a reload, and "Play again" deals new cards."""

from workshop.game.variants import VARIANTS
from workshop.school.record import Record
from workshop.screens.play.form import table_for
from workshop.screens.screen import Screen
from workshop.storage.games import GameShelf
from workshop.strategy.bots import BUILT_IN
from workshop.support.drawing import Picture
from workshop.support.locales import t
from workshop.teaching.players import colours


class QuickGame(Screen):
    def __init__(self, variant: str, record: Record) -> None:
        """Each variant has a shelf of its own, whose latest game it goes on with."""
        super().__init__()
        self.variant = VARIANTS[variant]
        self.games = GameShelf(record, variant)
        if game := self.games.resume_latest(over=True):
            self.open(table_for(game, self.games, self.deal))
        else:
            self.deal()

    def deal(self) -> None:
        game = self.variant.quick_game(colours(2), BUILT_IN["greedy"])
        self.games.autosave(game).save()
        self.open(table_for(game, self.games, self.deal))

    def picture(self) -> Picture:
        return [(t("form.title"), self.variant.sample_cards())]
