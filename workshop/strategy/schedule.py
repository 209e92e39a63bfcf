"""Who sits where in a tournament, and with which cards.

The unit is the deal: with `n` players at tables of `k` seats, it is played at `n` tables, and each player has each
of its `k` hands once. When all sit at one table, they keep their seats and the hands move on. Otherwise the hands
stay, and the players move.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

import numpy as np

from workshop.game.board import ROWS
from workshop.game.dealer import Dealer
from workshop.strategy import batch
from workshop.strategy.batch import Array


@dataclass(frozen=True)
class Deals:
    """Some rounds to play. The last axis of each array runs over the tables."""

    cards: Array  # as `lay_out` reads them; for a draft, whole decks
    players: Array  # by seat
    first_pickers: Array
    salt: int  # of the views at the first table

    def __getitem__(self, part: slice) -> "Deals":
        return Deals(self.cards[:, part], self.players[:, part], self.first_pickers[part], self.salt + part.start)

    def __len__(self) -> int:
        return len(self.first_pickers)


def schedule(players: int, dealer: Dealer, rounds: int, fresh_deals: bool) -> Iterator[Deals]:
    """All the tables, some thousands at a time. If the last one has seats to spare, others play there for nothing."""
    secret, seats = Random(f"{dealer.seed} tournament").getrandbits(64), dealer.seats
    # A bot could work the deals out from `secret`, so those who must not know them get another salt.
    salt = Random(f"{dealer.seed} views").getrandbits(64) if fresh_deals else secret
    rng, patterns = np.random.default_rng(secret), meetings(players, seats, Random(f"{dealer.seed} seats"))
    block = batch.BATCH // players * seats
    for first in range(0, rounds, block):
        who = seating(patterns, players, seats, min(block, rounds - first))
        tables, start = who.shape[1], salt + first * players // seats
        cards = dealt(rng, dealer, tables, 1 if fresh_deals else players, passed=players == seats)
        pickers = (start % seats + np.arange(tables)) % seats if players == seats else np.zeros(tables, int)
        yield Deals(cards, who, pickers, start)


def meetings(players: int, seats: int, rng: Random) -> Iterator[Array]:
    """For each deal, the players by seat and table, so that all pairs meet about as often.

    The players stand in a circle. A table is a few distances along it, and each player starts one. So two players
    meet as often as their distance was used, and the next distances are the least used.
    """
    while True:
        circle, used = np.array(rng.sample(range(players), players), np.uint8), [0] * players
        for _ in range(players - 1):
            places = [0]
            while len(places) < seats:
                free = [place for place in rng.sample(range(players), players) if place not in places]
                place = min(free, key=lambda place: sum(used[place - other] for other in places))
                for other in places:
                    used[place - other] += 1
                    used[other - place] += 1
                places.append(place)
            yield circle[(np.array(places)[:, None] + np.arange(players)) % players]


def seating(patterns: Iterator[Array], players: int, seats: int, rounds: int) -> Array:
    """The players by seat and table, for that many rounds each."""
    if players == seats:
        return np.arange(seats, dtype=np.uint8)[:, None].repeat(rounds, axis=1)
    deals, left = divmod(rounds, seats)
    tables = list(islice(patterns, deals))
    if left:  # part of a deal: go round the circle that many times, each time one seat further
        circle = next(patterns)[0]
        for first in range(0, left * players, seats):
            tables.append(np.roll(circle[(first + np.arange(seats)) % players], first // players)[:, None])
    return np.concatenate(tables, axis=1)


def dealt(rng: np.random.Generator, dealer: Dealer, tables: int, uses: int, passed: bool) -> Array:
    """Each deal serves `uses` tables in a row. If `passed`, its hands move on by one seat each time."""
    seats, deals = dealer.seats, -(-tables // uses)
    if dealer.variant == "draft":
        return batch.draw(rng, len(dealer.deck), len(dealer.deck), deals).repeat(uses, axis=1)[:, :tables] + 1
    cards = batch.draw(rng, len(ROWS) + seats * dealer.size, len(dealer.deck), deals) + 1
    starts, hands = cards[: len(ROWS)], cards[len(ROWS) :].reshape(-1, seats, deals)
    copies = np.stack([np.roll(hands, use * passed, axis=1) for use in range(uses)], axis=-1)
    mixed = batch.shuffle(rng, copies.reshape(dealer.size, seats, -1))
    return np.concatenate([starts.repeat(uses, axis=1), mixed.reshape(-1, deals * uses)])[:, :tables]
