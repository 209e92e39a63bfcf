"""Six qui prend (6 nimmt!) for the classroom. The names in `__all__` are the whole public interface."""

from sqp_widgets.jupyter.output_widgets import leave_outputs_in_cells
from workshop.api import (
    Game,
    Junior,
    dashboard,
    exercise,
    experiment,
    join,
    lesson,
    paint_deck,
    play,
    referee,
    review,
    series,
    set_language,
)
from workshop.game.board import Board, Placement
from workshop.game.cards import heads
from workshop.strategy import bots
from workshop.strategy.tournament import tournament
from workshop.support.errors import GameError, IllegalMove, InvalidCard, RowChoiceNeeded
from workshop.support.histogram import histogram

__all__ = [
    "Board",
    "Game",
    "GameError",
    "IllegalMove",
    "InvalidCard",
    "Junior",
    "Placement",
    "RowChoiceNeeded",
    "bots",
    "dashboard",
    "exercise",
    "experiment",
    "heads",
    "histogram",
    "join",
    "lesson",
    "paint_deck",
    "play",
    "referee",
    "review",
    "series",
    "set_language",
    "tournament",
]

leave_outputs_in_cells()
