"""The experiments of the Strategy page, in numbers. Each takes a seed and the settings of its sliders."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from workshop.game.board import ROWS
from workshop.game.cards import heads
from workshop.game.view import View
from workshop.strategy import batch, bots
from workshop.strategy.batch import Array, Policy
from workshop.strategy.expert import expected_heads_by_row
from workshop.strategy.tournament import tournament

ROUNDS = 10_000
HAND = 10
BANDS = {"1–20": 1, "21–40": 21, "41–60": 41, "61–80": 61, "81–104": 81}  # each with its first card
CHOICES = 100  # rows to take, that the expert studies
WORTH = 0.5  # heads: a smaller saving may be an error of the expert's own estimate
MATCHES = 100


class Finding(NamedTuple):
    values: dict[str, float]  # the bars
    answer: str  # the prediction that comes true
    facts: dict[str, object]  # for the sentence that says so


def play(seed: int, policies: list[Policy], size: int = HAND, rounds: int = ROUNDS) -> Array:
    deal = batch.deal(np.random.default_rng(seed), len(policies), size, rounds)
    return batch.play_out(*deal, batch.by_seat(policies))


def costly_cards(seed: int, players: int) -> Finding:
    """The heads that a card takes as it is played, when all play at random."""
    deal = batch.deal(np.random.default_rng(seed), players, HAND, ROUNDS)
    cards, taken = np.stack(list(batch.turns(*deal, batch.random)), axis=1)
    bands = np.digitize(cards, list(BANDS.values())) - 1
    costs = {name: float(taken[bands == band].mean()) for band, name in enumerate(BANDS)}
    worst = max(costs, key=costs.__getitem__)
    return Finding(costs, worst, {"cards": worst, "most": costs[worst], "least": min(costs.values())})


def low_cards(seed: int, players: int, others: str) -> Finding:
    """The same hands, played from the lowest card up, in any order, and from the highest down."""
    orders: dict[str, Policy] = {
        "early": lambda _, hands: hands.min(axis=0),
        "any": batch.random,
        "late": lambda _, hands: hands.max(axis=0),
    }
    rivals = [getattr(batch, others)] * (players - 1)
    taken = {name: play(seed, [order, *rivals])[0].astype(int) for name, order in orders.items()}
    means = {name: float(counts.mean()) for name, counts in taken.items()}
    first, second, _ = sorted(means, key=means.__getitem__)
    gaps = taken[second] - taken[first]
    clear = gaps.mean() > 2 * gaps.std() / ROUNDS**0.5
    return Finding(means, first if clear else "close", {"saved": float(gaps.mean())})


def cheapest_row(seed: int, players: int) -> Finding:
    """Each time a low card must take a row, the expert looks for a better one than the cheapest."""
    savings: list[float] = []

    def take(view: View, card: int) -> str:
        assert view.board
        costs = dict(zip(ROWS, map(heads, view.board), strict=True))
        cheapest = [row for row in ROWS if costs[row] == min(costs.values())]
        if len(savings) < CHOICES:
            expected = expected_heads_by_row(view, card)
            savings.append(min(expected[row] for row in cheapest) - min(expected.values()))
        return cheapest[0]

    def student(view: View) -> int:
        return bots.random(view)

    vars(student).update(take=take)
    while len(savings) < CHOICES:
        seed += 1
        tournament(*[student] * players, rounds=1, seed=seed)
    dearer = sum(saving >= WORTH for saving in savings)
    if not dearer:
        answer = "always"
    elif dearer < CHOICES / 2:
        answer = "often"
    else:
        answer = "seldom"
    values: dict[str, float] = {"cheapest": CHOICES - dearer, "dearer": dearer}
    return Finding(values, answer, {"n": dearer, "total": CHOICES, "saved": max(savings)})


def more_players(seed: int, cards: int, everyone: str) -> Finding:
    """The heads that each player takes in a round, at tables of 2 to 10."""
    means = {str(n): float(play(seed, [getattr(batch, everyone)] * n, cards).mean()) for n in range(2, 11, 2)}
    two = means["2"]
    ten = means["10"]
    if abs(ten - two) < 1:
        answer = "same"
    elif ten > two:
        answer = "more"
    else:
        answer = "fewer"
    return Finding(means, answer, {"two": two, "ten": ten})


def luck(seed: int, players: int) -> Finding:
    """The usual gap between the means of two identical bots, after 10, 100 and 1,000 rounds."""
    taken = play(seed, [batch.random] * players, rounds=MATCHES * 1000).astype(int)
    matches = (taken[0] - taken[1]).reshape(MATCHES, -1)
    gaps = {str(n): float(abs(matches[:, :n].mean(axis=1)).mean()) for n in (10, 100, 1000)}
    short = gaps["10"]
    long = gaps["1000"]
    if long < short / 2:
        answer = "shrinks"
    elif long > short * 2:
        answer = "grows"
    else:
        answer = "stays"
    return Finding(gaps, answer, {"short": short, "long": long})


RUN: dict[str, Callable[..., Finding]] = {
    run.__name__: run for run in (costly_cards, low_cards, cheapest_row, more_players, luck)
}
