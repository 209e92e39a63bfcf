"""What a tournament found, and how much of it may be luck."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import ceil, comb, expm1, sqrt
from os import PathLike
from statistics import NormalDist
from typing import Self

import numpy as np

from sqp_widgets.jupyter.text_table import html_table, text_table
from sqp_widgets.pictures import plots
from workshop.game.cards import DECK, heads
from workshop.strategy.batch import Array
from workshop.support.errors import GameError
from workshop.support.files import as_path, write_bytes
from workshop.support.locales import t
from workshop.support.spreadsheet import to_csv

RISK = 0.05  # of an interval that misses the truth, or of taking luck for skill
MOST_ROWS = 400_000  # bots times rounds; a larger tournament keeps only its sums
COLUMNS = ("round", "bot", "seat", "heads")


def student(risk: float, freedom: int) -> float:
    """How many standard errors an interval needs: Student's t, by Wallace's formula, which errs on the wide side."""
    z = NormalDist().inv_cdf(1 - risk / 2) * (8 * freedom + 3) / (8 * freedom + 1)
    return sqrt(freedom * expm1(z * z / freedom))


def places_by_bot(seated: Array, bots: int, rounds: int) -> Array:
    """For each bot and each of its first rounds, its place among all the seats, counted table after table."""
    order = seated.T.ravel().argsort(kind="stable")
    firsts = np.searchsorted(seated.T.ravel()[order], np.arange(bots))
    places: Array = order[firsts[:, None] + np.arange(rounds)]
    return places


@dataclass(frozen=True, repr=False, eq=False)
class Results:
    """Running sums, so that a million rounds need no more memory than ten. Tuples follow the order of the bots.

    The rounds of one deal share their luck, so the unit of the statistics is the deal: a list of each bot's heads
    in it, then its number of rounds. `sums` adds those lists up, and `products` their products two by two.
    """

    names: tuple[str, ...]
    asked: int
    seats: int
    sums: Array
    products: Array
    wins: Array
    tables: tuple[tuple[Array, Array], ...] = ()  # what `plus` was given, while it fits in `rows`
    notes: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()  # for people to read, where they are not the names

    @classmethod
    def empty(cls, names: tuple[str, ...], asked: int, seats: int) -> Self:
        n = len(names)
        return cls(names, asked, seats, np.zeros(n + 1, np.int64), np.zeros((n + 1, n + 1), np.int64), np.zeros(n))

    def plus(self, taken: Array, seated: Array) -> Self:
        """With more rounds, starting on a new deal: the heads and the bots, each by seat and table."""
        n = len(self.names)
        rounds = taken.size // n
        winners = taken == taken.min(axis=0)
        by_bot = taken
        shares = winners / winners.sum(axis=0)
        if n > self.seats:
            places = places_by_bot(seated, n, rounds)
            by_bot = taken.T.ravel()[places]
            shares = shares.T.ravel()[places]
        rounds_in_whole_deals = ceil(rounds / self.seats) * self.seats
        lines = np.zeros((n + 1, rounds_in_whole_deals), np.int64)
        lines[:-1, :rounds] = by_bot
        lines[-1, :rounds] = 1
        deals = lines.reshape(n + 1, -1, self.seats) @ np.ones(self.seats, np.int64)
        return replace(
            self,
            sums=self.sums + deals.sum(axis=1),
            products=self.products + deals @ deals.T,
            wins=self.wins + shares.sum(axis=1),
            tables=(*self.tables, (taken, seated)) if n * (self.rounds + rounds) <= MOST_ROWS else (),
        )

    @property
    def rounds(self) -> int:
        """The number that each bot has played."""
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
        found = zip(self.mean_heads, self._margins(self._spread.diagonal(), RISK).tolist(), strict=True)
        return tuple((max(mean - margin, 0.0), min(mean + margin, float(heads(DECK)))) for mean, margin in found)

    @property
    def ranking(self) -> list[str]:
        """The bots' names, best first."""
        return [self.names[bot] for bot in self._order]

    @property
    def rows(self) -> list[dict[str, int | str]]:
        """One for each bot in each round that it played. Bots that sat at one table have the same `round`."""
        if not self.tables:
            raise GameError(t("strategy.no_rows", most=MOST_ROWS // len(self.names), n=len(self.names)))
        taken, seated = (np.concatenate(arrays, axis=1) for arrays in zip(*self.tables, strict=True))
        places = np.sort(places_by_bot(seated, len(self.names), self.rounds), axis=None)
        tables, seats = np.divmod(places, self.seats)
        names = [self.names[bot] for bot in seated[seats, tables].tolist()]
        lines = zip((tables + 1).tolist(), names, (seats + 1).tolist(), taken[seats, tables].tolist(), strict=True)
        return [dict(zip(COLUMNS, line, strict=True)) for line in lines]

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write `rows` for a spreadsheet: with semicolons in French, and commas in English."""
        write_bytes(as_path(path), to_csv([COLUMNS, *(row.values() for row in self.rows)]).encode())

    def estimate(self, weights: Array) -> tuple[float, float]:
        """A weighted sum of the means, and half the width of its 95% interval."""
        return float(weights @ self.mean_heads), float(self._margins(np.array(weights @ self._spread @ weights), RISK))

    def margin_between(self, one: int, other: int) -> float:
        """Half the width of the 95% interval of the difference between two bots' means."""
        weights = np.zeros(len(self.names))
        weights[[one, other]] = 1, -1
        return self.estimate(weights)[1]

    def beats(self, one: int, other: int) -> bool:
        """Whether a bot takes fewer heads than another, beyond luck. More pairs of bots give luck more chances."""
        return bool(self._beats[one, other])

    def close_places(self) -> list[range]:
        """The runs of places, counted from 1, that luck may have put in that order.

        A run ends where every bot so far beats every bot below.
        """
        beats = self._beats[np.ix_(self._order, self._order)]
        ends = [place for place in range(len(self.names) + 1) if beats[:place, place:].all()]
        return [range(first + 1, last + 1) for first, last in pairwise(ends) if last - first > 1]

    def verdict(self) -> str:
        close = self.close_places()
        ranking = [self._label(bot) for bot in self._order]
        sentences = []
        if not close or close[0][0] > 1:
            sentences.append(t("strategy.beyond_luck", name=ranking[0]))
        else:
            best = self._order[0]
            last_unbeaten = max(place for place, bot in enumerate(self._order, 1) if not self.beats(best, bot))
            if last_unbeaten < close[0][-1]:
                sentences.append(t("strategy.best_among", last=last_unbeaten))
        if [len(run) for run in close] == [2]:
            sentences.append(t("strategy.maybe_luck", names=[ranking[place - 1] for place in close[0]]))
        elif close:
            runs = [t("strategy.places", first=run[0], last=run[-1]) for run in close]
            sentences.append(t("strategy.close_places", places=runs))
        if close and self.rounds == self.asked:
            sentences.append(t("strategy.more_rounds"))
        return " ".join(sentences)

    def title(self) -> str:
        title = t("strategy.played" if self.rounds == self.asked else "strategy.stopped", n=self.rounds)
        return t("strategy.at_tables", title=title, seats=self.seats) if self.seats < len(self.names) else title

    def table(self) -> list[list[str]]:
        """The headings, then a line for each bot, best first."""
        lines = [[t(f"strategy.columns.{column}") for column in ("bot", "mean", "interval", "wins")]]
        rates = self.win_rates
        for bot, bar in zip(self._order, self._bars(), strict=True):
            low, high = bar.span
            interval = t("strategy.interval", low=low, high=high)
            rate = t("strategy.rate", rate=100 * rates[bot])
            lines.append([bar.name, bar.label, interval, rate])
        return lines

    def plot(self) -> plots.Plot:
        """A bar for each bot, best first, with its interval."""
        return plots.Plot(self._bars(), self.title(), t("strategy.axis"), self.verdict())

    def _label(self, bot: int) -> str:
        return (self.labels or self.names)[bot]

    def _bars(self) -> list[plots.Measure]:
        """Bots with the same mean share a place."""
        means = self.mean_heads
        intervals = self.intervals
        names = [f"{1 + sorted(means).index(mean)}. {self._label(bot)}" for bot, mean in enumerate(means)]
        return [plots.Measure(names[i], means[i], t("strategy.mean", mean=means[i]), intervals[i]) for i in self._order]

    @cached_property
    def _order(self) -> list[int]:
        return sorted(range(len(self.names)), key=self.sums.__getitem__)

    @cached_property
    def _spread(self) -> Array:
        """`products`, for the differences between each bot's heads in a deal and what its mean gives."""
        centred = np.column_stack([np.eye(len(self.names)), np.negative(self.mean_heads)])
        spread: Array = centred @ self.products @ centred.T
        return spread

    @cached_property
    def _beats(self) -> Array:
        means = np.array(self.mean_heads)
        own = self._spread.diagonal()
        margins = self._margins(own + own[:, None] - 2 * self._spread, RISK / comb(len(means), 2))
        beats: Array = means - means[:, None] > margins
        return beats

    def _margins(self, squares: Array, risk: float) -> Array:
        deals = ceil(self.rounds / self.seats)
        if deals < 2:
            return np.full_like(squares, np.inf)
        margins: Array = student(risk, deals - 1) * np.sqrt(squares.clip(0) * deals / (deals - 1)) / self.rounds
        return margins

    def __repr__(self) -> str:
        return text_table(self.title(), self.table(), [self.verdict(), *self.notes])

    def _repr_html_(self) -> str:
        return html_table(self.title(), self.table(), [self.verdict(), *self.notes])
