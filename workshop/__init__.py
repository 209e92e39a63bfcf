"""Six qui prend (6 nimmt!) for the classroom. The names in `__all__` are the whole public interface."""

from workshop.api import exercise, lesson, play, referee, review
from workshop.game.board import Board, Placement
from workshop.game.cards import heads
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.game.saved import BUILT_IN as _BUILT_IN
from workshop.hosts.notebook.remote import dashboard, join
from workshop.hosts.notebook.remote import report as _report
from workshop.strategy import bots
from workshop.strategy.tournament import tournament
from workshop.support import locales as _locales
from workshop.support.errors import GameError, IllegalMove, InvalidCard, RowChoiceNeeded
from workshop.support.errors import shown as _shown
from workshop.teaching.laboratory import experiment
from workshop.teaching.progress import Files as _Files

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
    "join",
    "lesson",
    "play",
    "referee",
    "review",
    "set_language",
    "tournament",
]

# What lower layers need of higher ones.
_Files.listeners.append(_report)
_BUILT_IN.update({name: getattr(bots, name) for name in bots.__all__})


def set_language(code: str) -> None:
    """Speak French ("fr") or English ("en") from now on."""
    known = _locales.code_of(code)
    if known is None:
        raise GameError(_locales.t("game.bad_language", value=_shown(code), known=map(repr, _locales.LANGUAGES)))
    _locales.choose(known)
