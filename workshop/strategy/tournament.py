"""Bots play many rounds against each other, in a cell or a script."""

import sys
from contextlib import nullcontext, redirect_stdout
from dataclasses import replace
from typing import TYPE_CHECKING

from workshop.game.seated import bot_name
from workshop.game.view import Bot, BotError
from workshop.strategy import bots as built_in
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.support.missing import needing
from workshop.support.names import unique_name
from workshop.support.pupil_code import FirstLines, seeded
from workshop.support.tracebacks import explain

if TYPE_CHECKING:
    from workshop.strategy.results import Results


class Stopped(KeyboardInterrupt):
    """A tournament was interrupted before it had any result."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this instead of a traceback."""
        return [str(self)]


def labels_of(players: dict[str, Bot]) -> tuple[str, ...]:
    """The built-in bots are shown in the reader's language. Their `names` stay, for programs."""
    labels = {name: name for name, bot in players.items() if bot not in built_in.BUILT_IN.values()}
    for name, bot in players.items():
        if name not in labels:
            labels[name] = unique_name(t(f"rivals.{bot.__name__}.name").lower(), labels.values())
    return tuple(map(labels.__getitem__, players))


def tournament(
    *bots: Bot,
    rounds: int = 1000,
    seed: int | None = None,
    hand_size: int = 10,
    variant: str = "classic",
    table: int | None = None,
) -> "Results":
    """Each bot plays that many rounds. The same seed gives the same results.

    `table` is the number of seats at a table: all the bots if they fit, or else 4. Each bot plays each hand of a
    deal once, so that nobody has better cards. Interrupting it gives the results of the rounds played so far.

    >>> results = tournament(bots.greedy, bots.random, rounds=200, seed=1)
    >>> results.mean_heads[0] < results.mean_heads[1]
    True
    """
    for bot in bots:
        if not callable(bot):
            raise GameError(t("strategy.not_a_bot", value=shown(bot)))

    from sqp_widgets.jupyter.progress_bar import ProgressBar, show

    with needing("numpy"):
        from workshop.strategy.engine import Tournament, seats_for

    seats_for(len(bots), 1, None)  # refuses a crowd before it is named
    keys_in_use: set[str] = set()
    players = {bot_name(bot, keys_in_use): bot for bot in bots}
    run = Tournament(players, rounds, seed, hand_size, variant, table)
    notes = []
    luck = nullcontext() if seed is None else seeded(run.dealer.seed)
    try:
        with luck, ProgressBar(run.results.asked) as progress, redirect_stdout(FirstLines(sys.stdout)):
            for _ in run.batches():
                progress.update(run.results.rounds, t("strategy.progress", n=run.results.rounds, total=rounds))
    except KeyboardInterrupt as stop:
        if run.thinking and players[run.thinking] not in built_in.BUILT_IN.values():
            notes.append(t("strategy.stopped_in", name=run.thinking, cause=explain(stop)))
        if not run.results.rounds:
            raise Stopped(notes[0] if notes else t("strategy.stopped_early")) from None
    except BotError as error:
        show(error.view)
        error.args = (t("strategy.position", error=error, view=error.view),)
        raise
    return replace(run.results, notes=tuple(notes), labels=labels_of(players))
