"""A histogram of a pupil's numbers, which needs no library."""

from collections import Counter
from collections.abc import Collection
from math import ceil, floor
from numbers import Real

from sqp_widgets.pictures.histogram import Histogram
from workshop.support.errors import GameError, shown
from workshop.support.locales import t

MOST_BARS = 80
LARGEST = 10**6


def can_be_drawn(number: float) -> bool:
    return isinstance(number, int | float | Real) and -LARGEST <= number <= LARGEST


def histogram(values: Collection[float], title: str = "", up_to: float = 0) -> Histogram:
    """A bar for each whole number from 0, to `up_to` at least. Values that are far apart get wider bars.

    >>> histogram([3, 0, 12, 3], "Heads in a round")
    <Histogram Heads in a round>
    """
    numbers = list(values) if isinstance(values, Collection) else []
    if not numbers or not all(map(can_be_drawn, [*numbers, up_to])):
        raise GameError(t("pages.histogram.bad_values", value=shown(values)))
    low = floor(min(0, *numbers))
    high = floor(max(up_to, *numbers))
    width = ceil((high - low + 1) / MOST_BARS)
    counts = Counter(floor(number / width) for number in numbers)
    bars = {index * width: counts[index] for index in range(low // width, high // width + 1)}
    return Histogram(bars, str(title), t("pages.histogram.axis"))
