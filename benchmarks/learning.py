"""What the expert gains by learning whom it faces: its lead with and without learning, on the same deals.

For one part, or a longer trial: `python -m benchmarks.learning ROUNDS SEED SEATS RIVAL...`, such as `600 1 2,4 greedy`.
"""

import sys
from collections.abc import Callable, Sequence

import numpy as np

from benchmarks.baselines import flat_monte_carlo, timed_expert
from workshop import bots, tournament
from workshop.game.board import FULL
from workshop.game.view import Bot, View
from workshop.strategy.batch import Array
from workshop.strategy.expert import expected_heads, expected_heads_by_row
from workshop.strategy.results import student


def unlearning(view: View) -> int:
    """It takes every rival for a good player."""
    expected = expected_heads(view)
    return min(expected, key=expected.__getitem__)


def best_row(view: View, card: int) -> str:
    expected = expected_heads_by_row(view, card)
    return min(expected, key=expected.__getitem__)


vars(unlearning).update(take=best_row)


def taking_nothing(score: Callable[[View, int, int, int], float]) -> Bot:
    """Of the cards that take nothing now, the lowest score, from the card, its gap and its row's length."""

    def bot(view: View) -> int:
        scores = {}
        for card in view.hand:
            row = max((row for row in view.board or () if row[-1] < card), key=lambda row: row[-1], default=())
            if 0 < len(row) < FULL:
                scores[card] = score(view, card, card - row[-1], len(row))
        return min(scores, key=scores.__getitem__) if scores else bots.greedy(view)

    return bot


MODELLED: dict[str, Bot] = {
    "greedy": bots.greedy,
    "careful": bots.careful,
    "random": bots.random,
    "lowest": lambda view: view.hand[0],
}
UNMODELLED = {
    "any_free": taking_nothing(lambda view, card, gap, length: view.rng.random()),
    "highest_free": taking_nothing(lambda view, card, gap, length: -card),
    "longest_row": taking_nothing(lambda view, card, gap, length: gap / 100 - length),
    "weighed_gap": taking_nothing(lambda view, card, gap, length: gap * length - card),
}
RIVALS = MODELLED | UNMODELLED | {"monte_carlo": flat_monte_carlo, "unlearning": unlearning}


def leads(expert: Bot, rival: Bot, seats: int, deals: int, seed: int) -> Array:
    """For each deal, the heads a round that the rivals take more than the expert."""
    results = tournament(expert, *[rival] * (seats - 1), rounds=deals * seats, seed=seed)
    heads = np.array([row["heads"] for row in results.rows]).reshape(deals, seats, seats).mean(axis=1)
    found: Array = heads[:, 1:].mean(axis=1) - heads[:, 0]
    return found


def main(rounds: int = 112, seed: int = 1, tables: Sequence[int] = (2, 4, 7), rivals: Sequence[str] = ()) -> None:
    seconds: list[float] = []
    expert = timed_expert(seconds)
    print("Targets: 1.5 against three greedy, 0.5 over the unmodelled, no loss against the last two, 50 ms a move")
    unmodelled = []
    for seats in tables:
        for name in rivals or RIVALS:
            trial = RIVALS[name], seats, rounds // seats, 1000 * seed + 100 * seats + list(RIVALS).index(name)
            seconds.clear()
            after = leads(expert, *trial)
            before = 0 * after if name == "unlearning" else leads(unlearning, *trial)  # among its like, it has no lead
            gain = (after - before).mean()
            margin = student(0.05, len(after) - 1) * (after - before).std(ddof=1) / len(after) ** 0.5
            unmodelled += [(gain, margin)] * (name in UNMODELLED)
            lead = f"lead {before.mean():.1f}, then {after.mean():.1f}: {gain:+.2f} ± {margin:.2f}"
            print(f"{seats} seats, {name}: {lead}; {1000 * np.mean(seconds):.0f} ms a move", flush=True)
    if unmodelled:
        gains, margins = np.array(unmodelled).T
        print(f"Over the unmodelled: {gains.mean():+.2f} ± {np.linalg.norm(margins) / len(margins):.2f}")


if __name__ == "__main__":
    rounds, seed, seats, *rivals = [*sys.argv[1:], *["112", "1", "2,4,7"][len(sys.argv) - 1 :]]
    main(int(rounds), int(seed), list(map(int, seats.split(","))), rivals)
