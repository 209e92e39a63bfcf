"""A pupil's games against the four rivals, and the list of all her games.

On the ladder no move can be taken back, so that a win is a real one.
"""

from sqp_widgets.parts import Action
from workshop.game.game import Game
from workshop.school.pupil import Pupil
from workshop.screens.play.form import table_for
from workshop.screens.play.saved_games import SavedGames
from workshop.screens.screen import Screen
from workshop.storage.games import EVERY_SHELF, ON_SCREEN, GameShelf
from workshop.strategy.bots import BUILT_IN
from workshop.teaching.players import RIVALS, colours


def against(bot: str, pupil: Pupil, again: Action, even_over: bool) -> Screen:
    """One round. Each bot has a shelf of its own, so that its game is found again."""
    games = GameShelf(pupil.record, bot)
    game = games.resume_latest(over=even_over)
    if game is None:
        game = Game(pupil.name or colours(1)[0], *[BUILT_IN[bot]] * RIVALS, rounds=1)
        games.autosave(game).save()
    return table_for(game, games, again, undo=False)


def my_games(pupil: Pupil) -> Screen:
    def resume(name: str) -> None:
        is_on_ladder = games.record.games[name].topic in BUILT_IN
        screen.open(table_for(games.resume(name), games, undo=not is_on_ladder))

    games = GameShelf(pupil.record, EVERY_SHELF)
    screen = SavedGames(games, ON_SCREEN, resume, None)
    return screen
