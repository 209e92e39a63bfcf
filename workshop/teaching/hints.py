"""Help that is drawn, for a child who reads poorly."""

from collections.abc import Iterable
from itertools import pairwise

from sqp_widgets.parts import Image
from sqp_widgets.pictures import numbers
from workshop.game.cards import Cards
from workshop.support.locales import t


def tens_and_units(cards: Cards) -> Image:
    label = " ".join(t("exercises.tens_and_units", card=card, tens=card // 10, ones=card % 10) for card in cards)
    return Image(numbers.tens_and_units(cards), label, "hint")


def _line(points: Iterable[int], leaps: list[tuple[int, int]], goal: int | None) -> Image:
    ordered = sorted(points)
    said = [t("exercises.jump", start=start, end=end, n=end - start) for start, end in leaps]
    label = " ".join([t("exercises.number_line", numbers=ordered), *said])
    return Image(numbers.number_line(ordered, leaps, goal), label, "hint")


def jumps(stops: Cards) -> Image:
    return _line(stops, list(pairwise(stops)), stops[-1])


def ends_and_card(ends: Cards, card: int) -> Image:
    """With the jumps to the card from the two nearest ends below it."""
    return _line([*ends, card], [(end, card) for end in sorted(ends) if end < card][-2:], card)


def among(cards: Cards, card: int) -> Image:
    return _line({*cards, card}, [], card)
