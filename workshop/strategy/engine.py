"""A tournament, for players in this process or anywhere else. `tournament()` and the class league both run this.

A player whose bot is `None` lives elsewhere. `batches()` plays many tables side by side, and stops whenever such
players must decide. It yields what all of them must decide, at all the tables, and goes on when the loop comes round:

    run = Tournament({"Léa": None, "Tom": None, "greedy": bots.greedy}, rounds=200, fresh_deals=True)
    for batch in run.batches(step=20):
        for name, decisions in batch.items():    # send them all, then wait once: the loop may `await`
            for decision, answer in zip(decisions, answers_of(name)):
                decision.accept(answer)          # BotError if it is not legal
        show(run.results)                        # an empty batch says that `results` has just grown

Where the bot lives, `Decision(kind, view, card).ask(bot)` finds the answer. A decision that is left without one, as
its bot is late or broken, is played by `bots.random`. A round takes one batch for each turn, and one more if a low
card takes a row somewhere. `step` is the number of rounds that each player has in play at once.

With `fresh_deals`, each table gets a deal of its own, so a bot that remembers never meets cards that it has seen from
another seat, and no view gives the seed away. Otherwise deals are shared, which leaves less to luck.
"""

import random
from collections.abc import Iterator, Mapping
from time import monotonic

from workshop.game.cards import as_count, as_seed, whole
from workshop.game.setup import DEALABLE, Dealer
from workshop.game.view import Bot
from workshop.strategy import batch, bots
from workshop.strategy.decisions import Batch
from workshop.strategy.results import Results
from workshop.strategy.schedule import Deals, schedule
from workshop.strategy.tables import Asking, Tables, built_in_play, policy_of
from workshop.support.errors import GameError, shown
from workshop.support.locales import t

MOST_BOTS, MOST_ROUNDS = 200, 10_000_000
TABLE = 4  # seats, when the players do not fit at one table
STEP = 0.3  # seconds: about as much as an interrupt loses
MOST_TABLES = 256  # at a time, unless `step` is given or all the bots have a policy


def seats_for(players: int, hand_size: int, table: object) -> int:
    if not 2 <= players <= MOST_BOTS:
        raise GameError(t("strategy.bot_count", n=players, most=MOST_BOTS))
    if table is None:
        fit = DEALABLE // hand_size
        return players if players <= fit else max(2, min(TABLE, fit))
    seats = whole(table)
    if seats is None or not 2 <= seats <= players:
        raise GameError(t("strategy.bad_table", value=shown(table), most=players))
    return seats


class Tournament:
    """Each player plays `rounds` rounds. The same seed and the same answers give the same results, at any `step`."""

    def __init__(
        self,
        players: Mapping[str, Bot | None],
        rounds: int,
        seed: int | None = None,
        hand_size: int = 10,
        variant: str = "classic",
        table: int | None = None,
        fresh_deals: bool = False,
    ) -> None:
        size = as_count(hand_size, "hand_size", DEALABLE)
        self.players, self.fresh_deals = dict(players), fresh_deals
        self.dealer = Dealer(seats_for(len(players), size, table), size, variant, as_seed(seed))
        self.results = Results.empty(tuple(players), as_count(rounds, "rounds", MOST_ROUNDS), self.dealer.seats)
        self.thinking: str | None = None  # the player of this process who is being asked
        self.unseeded: set[str] = set()  # those who drew from the `random` module, which our seed does not set

    def batches(self, step: int | None = None) -> Iterator[Batch]:
        count, seats = len(self.players), self.dealer.seats
        at_once = all(map(policy_of, self.players.values())) and self.dealer.variant != "draft"
        width = count * max(1, (step or 0) // seats)  # tables, in whole deals
        for deals in schedule(count, self.dealer, self.results.asked, self.fresh_deals):
            first = 0
            while first < len(deals):
                began, now = monotonic(), deals if at_once else deals[first : first + width]
                heads = self._play_at_once(now) if at_once else (yield from self._play_by_asking(now))
                self.results = self.results.plus(heads, now.players)
                first += len(now)
                if not step and monotonic() - began < STEP / 2 and 2 * width <= MOST_TABLES:
                    width *= 2
                yield {}

    def _play_at_once(self, deals: Deals) -> batch.Array:
        policy = built_in_play(self.players, deals.players)
        return batch.play_out(*batch.lay_out(deals.cards, self.dealer.seats), policy)

    def _play_by_asking(self, deals: Deals) -> Asking[batch.Array]:
        tables = Tables(self.players, self.dealer, deals)
        for decisions in tables.play_out():
            self._ask_here(decisions)
            if elsewhere := {name: decisions[name] for name in decisions if self.players[name] is None}:
                yield dict(elsewhere)
                for decision in (d for asked in elsewhere.values() for d in asked if d.answer is None):
                    decision.ask(bots.random)
        return tables.heads

    def _ask_here(self, decisions: Batch) -> None:
        for name, bot in self.players.items():
            if bot is not None and name in decisions:
                self.thinking, before = name, random.getstate()
                for decision in decisions[name]:
                    decision.ask(bot)
                self.thinking = None
                if random.getstate() != before:
                    self.unseeded.add(name)
