"""A tournament, for players in this process or anywhere else. `tournament()` and the class league both run this.

Each player meets one round at a time, from start to end. A player whose bot is `None` lives elsewhere. `batches()`
yields the next decision of each such player who is at a table, and goes on when the loop comes round:

    run = Tournament({"Léa": None, "Tom": None, "greedy": bots.greedy}, rounds=200, fresh_deals=True)
    for batch in run.batches(step=20):
        for name, decision in batch.items():     # send them all, then wait once: the loop may `await`
            decision.accept(answer_of(name))     # BotError if it is not legal
        show(run.results)                        # an empty batch says that `results` has just grown

Where the bot lives, `Decision(kind, view, card).ask(bot)` finds the answer. A decision that is left without one, as
its bot is late or broken, is played by `bots.random`. `results` grows every `step` rounds.

With `fresh_deals`, each table gets a deal of its own, so a bot that remembers never meets cards that it has seen from
another seat, and no view gives the seed away. Otherwise deals are shared, which leaves less to luck.
"""

from collections.abc import Generator, Iterator, Mapping
from time import monotonic

import numpy as np

from workshop.game.cards import as_count, as_seed, whole
from workshop.game.dealers import dealer_for
from workshop.game.seated import DEALABLE
from workshop.game.view import Bot
from workshop.strategy import batch, bots
from workshop.strategy.batch import Array, Boards, Policy
from workshop.strategy.decisions import Batch, Decision
from workshop.strategy.draft import DraftRound, whole_decks
from workshop.strategy.one_round import Asking, OneRound
from workshop.strategy.results import Results
from workshop.strategy.schedule import Deals, DrawCards, dealt_hands, schedule
from workshop.support.errors import GameError, shown
from workshop.support.locales import t

MOST_BOTS = 200
MOST_ROUNDS = 10_000_000
TABLE = 4  # seats, when the players do not fit at one table
STEP = 0.3  # seconds: about as much as an interrupt loses
MOST_TABLES = 256  # at a time, unless `step` is given or all the bots have a policy
POLICIES: dict[Bot, Policy] = {bots.random: batch.random, bots.greedy: batch.greedy, bots.careful: batch.careful}


def policy_of(bot: Bot | None) -> Policy | None:
    """When they are among themselves, the simple built-in bots play all their rounds at once."""
    return next((policy for known, policy in POLICIES.items() if bot is known), None)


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
        self.players = dict(players)
        self.fresh_deals = fresh_deals
        self.dealer = dealer_for(variant, seats_for(len(players), size, table), size, as_seed(seed))
        self.results = Results.empty(tuple(players), as_count(rounds, "rounds", MOST_ROUNDS), self.dealer.seats)
        self.tables: list[OneRound] = []  # of the step in progress
        self.round_class: type[OneRound] = OneRound
        self.draw_cards: DrawCards = dealt_hands
        self.plays_at_once = all(map(policy_of, self.players.values()))
        if self.dealer.hands_are_picked:
            self.round_class = DraftRound
            self.draw_cards = whole_decks
            self.plays_at_once = False

    @property
    def thinking(self) -> str | None:
        """The player of this process who is being asked."""
        return next((table.thinking for table in self.tables if table.thinking), None)

    def batches(self, step: int | None = None) -> Iterator[Batch]:
        count = len(self.players)
        width = count * max(1, (step or 0) // self.dealer.seats)  # tables in a step, in whole deals
        for deals in schedule(count, self.dealer, self.results.asked, self.fresh_deals, self.draw_cards):
            first = 0
            while first < len(deals):
                began = monotonic()
                if self.plays_at_once:
                    some = deals
                    heads = self._play_at_once(some)
                else:
                    some = deals[first : first + width]
                    heads = yield from self._play_by_asking(some)
                self.results = self.results.plus(heads, some.players)
                first += len(some)
                if not step and monotonic() - began < STEP / 2 and 2 * width <= MOST_TABLES:
                    width *= 2
                yield {}

    def _play_at_once(self, deals: Deals) -> Array:
        policies = list(map(policy_of, self.players.values()))
        plan: list[tuple[Policy, int, Array]] = []  # a policy, a seat, and a 1 for each table where it has that seat
        for policy in POLICIES.values():
            follows_it = np.array([own is policy for own in policies], np.uint8)
            plan += [(policy, seat, mask) for seat, mask in enumerate(follows_it[deals.players]) if mask.any()]

        def play(boards: Boards, hands: Array) -> Array:
            cards: Array = np.zeros_like(hands[0])
            for policy, seat, mask in plan:
                cards[seat] += mask * policy(boards, hands[:, seat])
            return cards

        return batch.play_out(*batch.lay_out(deals.cards, self.dealer.seats), play)

    def _play_by_asking(self, deals: Deals) -> Generator[Batch, None, Array]:
        players = list(self.players.items())
        columns = zip(deals.players.T.tolist(), deals.cards.T.tolist(), deals.first_pickers.tolist(), strict=True)
        self.tables = [
            self.round_class(dict(map(players.__getitem__, seated)), self.dealer, cards, picker, salt)
            for salt, (seated, cards, picker) in enumerate(columns, deals.salt)
        ]
        yield from side_by_side(self.tables)
        return np.array([table.heads for table in self.tables], np.uint8).T


def side_by_side(tables: list[OneRound]) -> Iterator[Batch]:
    """A table starts once its players elsewhere are free. One that has none is played through, before the next."""
    waiting = tables
    busy: set[str] = set()
    playing: dict[OneRound, Asking[None]] = {}
    while waiting or playing:
        for table in waiting:
            if busy.isdisjoint(table.elsewhere):
                playing[table] = table.play()
                busy |= table.elsewhere
        waiting = [table for table in waiting if table not in playing]
        asked: list[Decision] = []
        for table, steps in list(playing.items()):
            if decisions := next(steps, None):
                asked += decisions
            else:
                del playing[table]
                busy -= table.elsewhere
        if asked:
            yield {decision.view.me: decision for decision in asked}
