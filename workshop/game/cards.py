"""The 104 cards and their bull heads."""

import operator
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random
from typing import Any, TypeVar

from workshop.support.drawing import Painter
from workshop.support.errors import GameError, InvalidCard, shown
from workshop.support.locales import t

DECK = range(1, 105)
FAMILIES = (1, 2, 3, 5, 7)  # the numbers of heads that a card can have
ONE_OF_EACH_FAMILY = (7, 25, 40, 55, 66)
MOST_CARDS = 1_000_000  # given at once: more must be a list with no end
Cards = tuple[int, ...]
T = TypeVar("T")


def heads(cards: int | Iterable[int]) -> int:
    """The bull heads on one card, or on several.

    >>> heads(55)
    7
    >>> heads([38, 42, 64, 67])
    4
    """
    return sum(map(heads_on, each_card(cards)))


def heads_on(card: int) -> int:
    if card == 55:
        return 7
    if card % 11 == 0:
        return 5
    if card % 10 == 0:
        return 3
    if card % 5 == 0:
        return 2
    return 1


draw = Painter(heads_on)


def whole(value: Any) -> int | None:
    """A plain int for any kind of integer, NumPy's too; None for anything else, True and False included."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def as_card(value: object) -> int:
    card = whole(value)
    if card is None or card not in DECK:
        in_quotes = type(value) is str and value.isdecimal()
        raise InvalidCard(t("game.card_in_quotes" if in_quotes else "game.not_a_card", value=shown(value)))
    return card


def as_count(value: object, what: str, most: int) -> int:
    """A whole number from 1 to `most`; `what` names it in the refusal."""
    count = whole(value)
    if count is None or not 1 <= count <= most:
        raise GameError(t("game.not_a_count", what=t(f"game.counts.{what}"), value=shown(value), most=most))
    return count


def each_card(cards: Any) -> Iterator[int]:
    """One card or several, checked one by one."""
    try:
        given = iter([cards] if isinstance(cards, str | bytes) else cards)
    except TypeError:
        given = iter([cards])
    yield from map(as_card, islice(given, MOST_CARDS))
    if list(islice(given, 1)):
        raise InvalidCard(t("game.endless", most=MOST_CARDS))


def distinct(cards: object) -> Cards:
    """One card or several, none of them twice."""
    found: list[int] = []
    for card in each_card(cards):
        if card in found:
            raise InvalidCard(t("game.card_twice", card=card))
        found.append(card)
    return tuple(found)


def as_seed(seed: object) -> int:
    number = Random().getrandbits(53) if seed is None else whole(seed)
    if number is None or number.bit_length() > 256:
        raise GameError(t("game.bad_seed", value=shown(seed)))
    return number


def shuffled(items: Iterable[T], seed: str) -> list[T]:
    """The same order for a seed on every Python: of all `Random` does, only `random()` is promised stable."""
    rng = Random(seed)
    return sorted(items, key=lambda _: rng.random())
