"""The expert against three flat Monte Carlo bots. For a longer trial: `python -m benchmarks.strength ROUNDS SEED`."""

import random
import sys

import numpy as np

from benchmarks.baselines import flat_monte_carlo, timed_expert
from workshop import tournament


def main(rounds: int = 400, seed: int = 1) -> None:
    seconds: list[float] = []
    expert = timed_expert(seconds)
    random.seed(seed)  # the baseline draws from it
    results = tournament(expert, *[flat_monte_carlo] * 3, rounds=rounds, seed=seed)
    gain, margin = results.estimate(np.array([-1, 1 / 3, 1 / 3, 1 / 3]))
    print(results)
    print(f"Heads a round fewer than the baselines: {gain:.2f} ± {margin:.2f} (target: 1.0)")
    print(f"A move: {1000 * np.mean(seconds):.1f} ms (target: 50 at most)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
