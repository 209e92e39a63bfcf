"""What a tournament found, and how much of it may be luck."""

from dataclasses import dataclass, replace
from math import comb, expm1, inf, sqrt
from statistics import NormalDist
from typing import Self

import numpy as np

from sqp_widgets.jupyter.text_table import html_table, text_table
from sqp_widgets.pictures import plots
from workshop.game.cards import DECK, heads
from workshop.strategy.batch import Array
from workshop.support.locales import t

RISK = 0.05  # of an interval that misses the truth, or of taking luck for skill


def student(risk: float, freedom: int) -> float:
    """How many standard errors an interval needs: Student's t, by Wallace's formula, which errs on the wide side."""
    z = NormalDist().inv_cdf(1 - risk / 2) * (8 * freedom + 3) / (8 * freedom + 1)
    return sqrt(freedom * expm1(z * z / freedom))


@dataclass(frozen=True, repr=False, eq=False)
class Results:
    """Running sums, so that a million rounds need no more memory than ten. Tuples follow the order of the bots.

    The rounds of one deal share their luck, so the unit of the statistics is the deal: a list of each bot's heads
    in it, then its number of rounds. `sums` adds those lists up, and `products` their products two by two.
    """

    names: tuple[str, ...]
    asked: int
    sums: Array
    products: Array
    wins: Array

    @classmethod
    def empty(cls, names: tuple[str, ...], asked: int) -> Self:
        n = len(names)
        return cls(names, asked, np.zeros(n + 1, np.int64), np.zeros((n + 1, n + 1), np.int64), np.zeros(n))

    def plus(self, taken: Array) -> Self:
        """With more rounds: heads by bot and round, starting on a new deal."""
        seats, rounds = taken.shape
        lines = np.zeros((seats + 1, rounds + -rounds % seats), np.int64)
        lines[:-1, :rounds], lines[-1, :rounds] = taken, 1
        deals = lines.reshape(seats + 1, -1, seats) @ np.ones(seats, np.int64)
        winners = taken == taken.min(axis=0)
        return replace(
            self,
            sums=self.sums + deals.sum(axis=1),
            products=self.products + deals @ deals.T,
            wins=self.wins + (winners / winners.sum(axis=0)).sum(axis=1),
        )

    @property
    def rounds(self) -> int:
        return int(self.sums[-1])

    @property
    def mean_heads(self) -> tuple[float, ...]:
        """Heads taken in a round, on average."""
        return tuple((self.sums[:-1] / self.rounds).tolist())

    @property
    def win_rates(self) -> tuple[float, ...]:
        """The share of rounds won, from 0 to 1. Bots that tie split the win."""
        return tuple((self.wins / self.rounds).round(9).tolist())

    @property
    def intervals(self) -> tuple[tuple[float, float], ...]:
        """For each mean, the lowest and the highest value of its 95% interval."""
        found = map(self.estimate, np.eye(len(self.names)))
        return tuple((max(mean - margin, 0.0), min(mean + margin, float(heads(DECK)))) for mean, margin in found)

    def estimate(self, weights: Array, risk: float = RISK) -> tuple[float, float]:
        """A weighted sum of the means, and its margin. Weights of 1 and -1 give the gap between two bots."""
        mean, deals = float(weights @ self.mean_heads), -(-self.rounds // len(self.names))
        if deals < 2:
            return mean, inf
        centred = np.append(weights, -mean)
        spread = max(float(centred @ self.products @ centred), 0) * deals / (deals - 1)
        return mean, student(risk, deals - 1) * sqrt(spread) / self.rounds

    def beats(self, one: int, other: int) -> bool:
        """Whether a bot takes fewer heads than another, beyond luck. More pairs of bots give luck more chances."""
        seats = np.eye(len(self.names))
        gap, margin = self.estimate(seats[other] - seats[one], RISK / comb(len(self.names), 2))
        return gap > margin

    def verdict(self) -> str:
        best = int(np.argmin(self.mean_heads))
        close = [name for seat, name in enumerate(self.names) if not self.beats(best, seat)]  # the best too
        return t("strategy.maybe_luck", names=close) if len(close) > 1 else t("strategy.beyond_luck", name=close[0])

    def title(self) -> str:
        return t("strategy.played" if self.rounds == self.asked else "strategy.stopped", n=self.rounds)

    def table(self) -> list[list[str]]:
        lines = [[t(f"strategy.columns.{column}") for column in ("bot", "mean", "interval", "wins")]]
        for name, mean, (low, high), rate in zip(
            self.names, self.mean_heads, self.intervals, self.win_rates, strict=True
        ):
            interval = t("strategy.interval", low=low, high=high)
            lines.append([name, t("strategy.mean", mean=mean), interval, t("strategy.rate", rate=100 * rate)])
        return lines

    def plot(self) -> plots.Plot:
        """A bar for each bot, with its interval."""
        labels = [line[1] for line in self.table()[1:]]
        bars = list(map(plots.Bar, self.names, self.mean_heads, labels, self.intervals))
        return plots.ranking(bars, self.title(), t("strategy.axis"))

    def __repr__(self) -> str:
        return text_table(self.title(), self.table(), self.verdict())

    def _repr_html_(self) -> str:
        return html_table(self.title(), self.table(), self.verdict())
