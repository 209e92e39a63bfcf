"""The CPU time that a strategy question takes to draw. It is found by trial, so the slowest draws matter."""

from random import Random
from statistics import median, quantiles
from time import process_time

from workshop.teaching.levels import RANGES, RECIPES, Recipe

SEEDS = 30  # for each recipe and range


def milliseconds(recipe: Recipe, seed: int, up_to: int) -> float:
    start = process_time()
    recipe.draw(Random(seed), up_to)
    return 1000 * (process_time() - start)


def main() -> None:
    for kind in ("best_card", "plan", "chances"):
        times = [milliseconds(recipe, seed, top) for recipe in RECIPES[kind] for top in RANGES for seed in range(SEEDS)]
        print(
            f"{kind}: median {median(times):.0f} ms, 99% within {quantiles(times, n=100)[-1]:.0f} ms,",
            f"slowest of {len(times)} {max(times):.0f} ms",
            flush=True,
        )
