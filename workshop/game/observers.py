"""The functions that a pupil has asked a game to call after each move."""

import sys
from collections.abc import Callable
from typing import Any

from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.support.pupil_code import call
from workshop.support.tracebacks import explain

Observer = Callable[[Any], object]


class Observers:
    def __init__(self) -> None:
        self.functions: list[Observer] = []
        self.failure = ""  # why a function was stopped, for the game's screens to show

    def add(self, function: Observer) -> None:
        """A cell that runs again defines its function anew: the new one replaces the old one."""
        if not callable(function):
            raise GameError(t("game.not_an_observer", value=shown(function)))
        self.functions = [other for other in self.functions if not _is_redefined_by(other, function)]
        self.functions.append(function)
        self.failure = ""

    def call_each(self, game: object) -> None:
        for function in list(self.functions):
            try:
                call(function, game)
            except (Exception, SystemExit) as error:
                self._stop(function, error)

    def _stop(self, function: Observer, error: BaseException) -> None:
        """The move is already made, so raising would make it look refused."""
        self.functions = [other for other in self.functions if other is not function]
        self.failure = t("game.observer_failed", cause=explain(error))
        print(self.failure, file=sys.stderr)


def _is_redefined_by(old: Observer, new: Observer) -> bool:
    """Only a function at the top of a cell is known by its name: lambdas, closures and methods share theirs."""
    name = getattr(new, "__qualname__", "")
    return old == new or (name.isidentifier() and getattr(old, "__qualname__", "") == name)
