"""Bots play many rounds against each other."""

from typing import TYPE_CHECKING

from workshop.game.cards import as_count, as_seed
from workshop.game.setup import DEALABLE, Dealer, seat_players
from workshop.game.view import Bot, BotError
from workshop.support.errors import GameError, shown
from workshop.support.locales import t

if TYPE_CHECKING:
    from workshop.strategy.results import Results

MOST_ROUNDS = 10_000_000


def tournament(
    *bots: Bot, rounds: int = 1000, seed: int | None = None, hand_size: int = 10, variant: str = "classic"
) -> "Results":
    """Seat the bots at one table for that many rounds. The same seed gives the same results.

    Each deal is played once for each bot, with the hands passed on by one seat, so that nobody has better cards.
    Interrupting it gives the results of the rounds played so far.
    """
    for bot in bots:
        if not callable(bot):
            raise GameError(t("strategy.not_a_bot", value=shown(bot)))
    names = tuple(seat_players(bots))
    rounds = as_count(rounds, "rounds", MOST_ROUNDS)
    dealer = Dealer(len(bots), as_count(hand_size, "hand_size", DEALABLE), variant, as_seed(seed))

    from sqp_widgets.jupyter.progress_bar import ProgressBar, show
    from workshop.strategy.results import Results
    from workshop.strategy.rounds import play_rounds

    results = Results.empty(names, rounds)
    try:
        with ProgressBar(rounds) as progress:
            for heads in play_rounds(dict(zip(names, bots, strict=True)), dealer, rounds):
                results = results.plus(heads)
                progress.update(results.rounds, t("strategy.progress", n=results.rounds, total=rounds))
    except KeyboardInterrupt:
        if not results.rounds:
            raise
    except BotError as error:
        show(error.view)
        error.args = (t("strategy.position", error=error, view=error.view),)
        raise
    return results
