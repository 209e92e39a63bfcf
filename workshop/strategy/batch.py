"""Thousands of rounds at once. A test holds this copy of the rules to `Board`.

Every array holds bytes, and its last axis runs over the rounds: `hands[place, seat, round]`, `last[row, round]`.
A choice is a product with 0 or 1, which NumPy works out many times faster than `where` or an index.
A low card marks its row as full and ending with 0, and is then placed like a sixth card.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from workshop.game.board import FULL, ROWS, Board
from workshop.game.cards import DECK, heads, heads_on

Array = NDArray[Any]
HEADS = bytes(map(heads_on, range(256)))
ROW_NUMBERS = np.arange(len(ROWS), dtype=np.uint8)[:, None]
BATCH = 16_384  # rounds at a time: enough to keep NumPy busy, few enough to stay in the processor's cache


def ones(condition: Array) -> Array:
    """1 where it is true, 0 elsewhere."""
    return condition.view(np.uint8)


def heads_of(cards: Array) -> Array:
    return np.frombuffer(bytearray(cards.tobytes()).translate(HEADS), np.uint8).reshape(cards.shape)


@dataclass
class Boards:
    """For each row of each round: its last card, its number of cards and its heads."""

    last: Array
    size: Array
    cost: Array

    @classmethod
    def starting(cls, cards: Array) -> Self:
        return cls(cards.copy(), np.ones_like(cards), heads_of(cards))

    @classmethod
    def copies(cls, board: Board, rounds: int) -> Self:
        facts = np.array([(row[-1], len(row), heads(row)) for row in board], np.uint8)
        return cls(*facts.T[:, :, None].repeat(rounds, axis=2))

    def cheapest(self) -> Array:
        """The number of the row with the fewest heads; the first, if several tie."""
        rows: Array = (self.cost * 4 + ROW_NUMBERS).min(axis=0) & 3
        return rows

    def place(self, card: Array) -> Array:
        """Place one card that is not a low card. Gives the heads that it takes."""
        gaps = card - self.last  # below zero, a byte wraps round to more than any real gap
        here = ones(gaps == gaps.min(axis=0))
        sixth = here & ones(self.size == FULL)
        taken = sixth * self.cost
        self.last += here * gaps
        self.size += here - sixth * FULL
        self.cost += here * heads_of(card) - taken
        most: Array = taken.max(axis=0)
        return most

    def play(self, cards: Array, take: Array | None = None) -> Array:
        """Place one turn and give the heads taken, by seat. A low card takes row `take`, or else the cheapest."""
        low = ones(cards.min(axis=0) < self.last.min(axis=0))
        chosen = low & ones((self.cheapest() if take is None else take) == ROW_NUMBERS)
        self.last -= chosen * self.last  # that row now counts as full, and as ending with 0
        self.size += chosen * (FULL - self.size)
        waiting, taken = cards.copy(), np.zeros_like(cards)
        for _ in cards:
            card = waiting.min(axis=0)
            player = ones(waiting == card)
            taken += player * self.place(card)
            waiting += player * 128
        return taken

    def landing(self, hands: Array) -> tuple[Array, Array, Array]:
        """Where each card would go now: its gap, the free places in that row, and that row's heads.

        A low card has the cheapest row, no free place, and a gap counted from 0.
        """
        gap, room, cost = hands.copy(), np.zeros_like(hands), np.zeros_like(hands) + self.cost.min(axis=0)
        for last, size, row_cost in zip(self.last, self.size, self.cost, strict=True):
            closer = ones(hands - last < gap)
            gap = np.minimum(gap, hands - last)
            room += closer * (FULL - size - room)
            cost += closer * (row_cost - cost)
        return gap, room, cost


Policy = Callable[[Boards, Array], Array]  # a bot for many rounds: from the hands, the cards to play


def best(hands: Array, scores: Array) -> Array:
    """In each hand the card with the lowest score; the lowest card, if several tie."""
    cards: Array = (scores.astype(np.uint32) << 8 | hands).min(axis=0).astype(np.uint8)
    return cards


def random(boards: Boards, hands: Array) -> Array:
    """Hands are dealt in random order, so the first card is any card."""
    cards: Array = hands[0]
    return cards


def greedy_scores(hands: Array, gap: Array, room: Array, cost: Array) -> Array:
    scores: Array = (ones(room == 0) * cost).astype(np.uint16) << 8 | gap + ones(gap == hands) * (len(DECK) - gap)
    return scores


def careful_scores(hands: Array, gap: Array, room: Array, cost: Array) -> Array:
    """`hands - gap` is the end of the card's row, or 0 for a low card."""
    last_resort = ones((room < 2) & (cost > 2))
    rank = (last_resort * (1 + ones(room == 0) * cost)).astype(np.uint16)
    scores: Array = rank << 8 | len(DECK) - hands + (1 - last_resort) * gap
    return scores


def greedy(boards: Boards, hands: Array) -> Array:
    """`bots.greedy`."""
    return best(hands, greedy_scores(hands, *boards.landing(hands)))


def careful(boards: Boards, hands: Array) -> Array:
    """`bots.careful`."""
    return best(hands, careful_scores(hands, *boards.landing(hands)))


def by_seat(policies: Sequence[Policy]) -> Policy:
    return lambda boards, hands: np.stack([policy(boards, hands[:, seat]) for seat, policy in enumerate(policies)])


def without(hands: Array, cards: Array) -> Array:
    """The hands once these cards are played: the first card of each fills the hole."""
    rest: Array = hands[1:]
    return rest if np.array_equal(hands[0], cards) else rest + ones(rest == cards) * (hands[0] - cards)


def turns(boards: Boards, hands: Array, policy: Policy) -> Iterator[tuple[Array, Array]]:
    """Play the hands to the end. For each turn: the cards played and the heads taken, by seat."""
    while len(hands):
        cards = policy(boards, hands)
        yield cards, boards.play(cards)
        hands = without(hands, cards)


def play_out(boards: Boards, hands: Array, policy: Policy) -> Array:
    """The heads that each seat takes from here to the end of the round."""
    return sum((taken for _, taken in turns(boards, hands, policy)), np.zeros(hands.shape[1:], np.uint8))


def draw(rng: np.random.Generator, count: int, among: int, rounds: int) -> Array:
    """For each round, `count` different numbers below `among`, in random order."""
    drawn = np.empty((count, rounds), np.uint8)
    for i in reversed(range(count)):
        drawn[i] = rng.integers(among - i, size=rounds, dtype=np.uint16)
        drawn[i + 1 :] += ones(drawn[i + 1 :] >= drawn[i])  # the later ones step over this one
    return drawn


def shuffle(rng: np.random.Generator, hands: Array) -> Array:
    """The same hands, each in a new random order."""
    mixed = np.empty_like(hands)
    for card in mixed:
        places = np.arange(len(hands), dtype=np.uint8)[:, None, None]
        drawn = rng.integers(len(hands), size=card.shape, dtype=np.uint16).astype(np.uint8)
        card[:] = (hands * ones(places == drawn)).max(axis=0)
        hands = without(hands, card)
    return mixed


def lay_out(cards: Array, seats: int) -> tuple[Boards, Array]:
    """Four cards start the rows, and the others make the hands."""
    return Boards.starting(cards[: len(ROWS)]), cards[len(ROWS) :].reshape(-1, seats, cards.shape[-1])


def deal(rng: np.random.Generator, seats: int, size: int, rounds: int) -> tuple[Boards, Array]:
    return lay_out(draw(rng, len(ROWS) + seats * size, len(DECK), rounds) + 1, seats)
