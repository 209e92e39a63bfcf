"""The batch simulator, tournaments and the expert: speed against the plain Python loop, and memory."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from time import process_time

import numpy as np

from benchmarks.baselines import random_round
from benchmarks.report import ratio
from workshop import Game, bots, tournament
from workshop.game.view import Bot, View
from workshop.strategy import batch


def speed(rounds: int, play: Callable[[int], object]) -> float:
    """Thousands of rounds in a second of processor time: the best of five runs."""

    def seconds() -> float:
        began = process_time()
        play(rounds)
        return process_time() - began

    return rounds / min(seconds() for _ in range(5)) / 1000


def plain(rounds: int) -> None:
    for _ in range(rounds):
        random_round()


def simulate(rounds: int) -> None:
    rng = np.random.default_rng(1)
    for _ in range(rounds // batch.BATCH):
        batch.play_out(*batch.deal(rng, 4, 10, batch.BATCH), batch.random)


def pupil(view: View) -> int:
    return min(view.hand)


def seat(players: list[Bot], rounds: int) -> None:
    tournament(*players, rounds=rounds, seed=1)


def peak(rounds: int) -> float:
    """The most memory that a tournament holds at once, in MiB."""
    tracemalloc.start()
    seat([bots.greedy, *[bots.random] * 3], rounds)
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most / 2**20


def expert_move(seats: int, size: int, variant: str) -> float:
    """Milliseconds for each card of a round of experts, with their picks, their rows and the game's own work."""
    began = process_time()
    Game(*[bots.expert] * seats, hand_size=size, variant=variant, rounds=1, seed=1)
    return 1000 * (process_time() - began) / (seats * size)


def main() -> None:
    loop = speed(5000, plain)
    trials: list[tuple[str, int, Callable[[int], object], str]] = [
        ("Simulator, four random players", 16 * batch.BATCH, simulate, "50x"),
        ("Tournament, four random bots", 250_000, partial(seat, [bots.random] * 4), "50x"),
        ("Tournament, greedy and three random", 250_000, partial(seat, [bots.greedy, *[bots.random] * 3]), "50x"),
        ("Tournament, a function and greedy", 1000, partial(seat, [pupil, bots.greedy]), "0.1x"),
        ("Tournament, a function and three greedy", 1000, partial(seat, [pupil, *[bots.greedy] * 3]), "0.1x"),
        ("Tournament, four functions", 1000, partial(seat, [pupil] * 4), "0.1x"),
    ]
    for what, rounds, play, target in trials:
        ratio(what, speed(rounds, play), loop, "thousand rounds/s", target)
    ratio("Memory, a million rounds and 100,000", peak(1_000_000), peak(100_000), "MiB", "1x")
    tables = [(2, 10), (4, 10), (10, 10), (2, 50), (4, 25), (25, 4), (50, 2), (100, 1)]
    for seats, size, variant in [*((*table, "classic") for table in tables), (4, 10, "known_cards"), (4, 10, "draft")]:
        ratio(f"Expert, {seats} hands of {size}, {variant}", expert_move(seats, size, variant), 50, "ms", "1x at most")
