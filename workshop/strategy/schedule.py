"""Who sits where in a tournament, and with which cards.

The unit is the deal: with `n` players at tables of `k` seats, it is played at `n` tables, and each player has each
of its `k` hands once. When all sit at one table, they keep their seats and the hands move on. Otherwise the hands
stay, and the players move.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import ceil
from random import Random

import numpy as np

from workshop.game.board import ROWS
from workshop.game.dealer import Dealer
from workshop.strategy import batch
from workshop.strategy.batch import Array

DrawCards = Callable[[np.random.Generator, Dealer, int, int, bool], Array]  # as `dealt_hands`


@dataclass(frozen=True)
class Deals:
    """Some rounds to play. The last axis of each array runs over the tables."""

    cards: Array  # as `draw_cards` gave them
    players: Array  # by seat
    first_pickers: Array
    salt: int  # of the views at the first table

    def __getitem__(self, part: slice) -> "Deals":
        return Deals(self.cards[:, part], self.players[:, part], self.first_pickers[part], self.salt + part.start)

    def __len__(self) -> int:
        return len(self.first_pickers)


def schedule(players: int, dealer: Dealer, rounds: int, fresh_deals: bool, draw_cards: DrawCards) -> Iterator[Deals]:
    """All the tables, some thousands at a time. If the last one has seats to spare, others play there for nothing."""
    seats = dealer.seats
    at_one_table = players == seats
    secret = Random(f"{dealer.seed} tournament").getrandbits(64)
    # A bot could work the deals out from `secret`, so those who must not know them get another salt.
    salt = Random(f"{dealer.seed} views").getrandbits(64) if fresh_deals else secret
    rng = np.random.default_rng(secret)
    patterns = meetings(players, seats, Random(f"{dealer.seed} seats"))
    uses = 1 if fresh_deals else players  # of each deal
    block = batch.BATCH // players * seats
    for first in range(0, rounds, block):
        seated = seating(patterns, players, seats, min(block, rounds - first))
        tables = seated.shape[1]
        first_salt = salt + first * players // seats
        cards = draw_cards(rng, dealer, ceil(tables / uses), uses, at_one_table)[:, :tables]
        pickers = (first_salt % seats + np.arange(tables)) % seats if at_one_table else np.zeros(tables, int)
        yield Deals(cards, seated, pickers, first_salt)


def meetings(players: int, seats: int, rng: Random) -> Iterator[Array]:
    """For each deal, the players by seat and table, so that all pairs meet about as often.

    The players stand in a circle. A table is a few distances along it, and each player starts one. So two players
    meet as often as their distance was used, and the next distances are the least used.
    """
    while True:
        circle = np.array(rng.sample(range(players), players), np.uint8)
        used = [0] * players  # by distance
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


def dealt_hands(rng: np.random.Generator, dealer: Dealer, deals: int, uses: int, hands_move_on: bool) -> Array:
    """As `lay_out` reads them. Each deal serves `uses` tables in a row; its hands may move on by a seat each time."""
    seats = dealer.seats
    cards = batch.draw(rng, len(ROWS) + seats * dealer.size, len(dealer.deck), deals) + 1
    starts = cards[: len(ROWS)]
    hands = cards[len(ROWS) :].reshape(-1, seats, deals)
    copies = np.stack([np.roll(hands, use if hands_move_on else 0, axis=1) for use in range(uses)], axis=-1)
    mixed = batch.shuffle(rng, copies.reshape(dealer.size, seats, -1))
    return np.concatenate([starts.repeat(uses, axis=1), mixed.reshape(-1, deals * uses)])
