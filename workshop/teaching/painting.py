"""`paint_deck`: what a pupil's function says of each card, at a glance."""

from collections.abc import Callable
from math import ceil
from numbers import Real
from typing import Any, cast

from sqp_widgets import art
from sqp_widgets.pictures.painted_deck import BRIGHT, GREYED, PALETTE, PLAIN, Paint, PaintedDeck, Swatch, on_ramp
from workshop.game.cards import DECK
from workshop.support import pupil_code
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.teaching.code_calls import takes_arguments
from workshop.teaching.code_compare import in_full, plain

MOST_COLOURS = len(PALETTE)
LARGEST = 10**15  # past this, a number is painted as a word would be
Values = dict[int, Any]  # by card


def painted_deck(function: Callable[[int], object]) -> PaintedDeck:
    if not callable(function) or not takes_arguments(function, (1,)):
        raise GameError(t("pages.paint.not_a_function", value=getattr(function, "__name__", None) or shown(function)))
    values: Values = {}
    refusals: dict[int, GameError] = {}
    for card in DECK:
        try:
            values[card] = plain(pupil_code.call(function, card))
        except GameError as refusal:
            refusals[card] = refusal
    if not values:
        raise refusals[DECK[0]]  # a deck that is all grey would hide the reason

    nothing = {card: value for card, value in values.items() if value is None}
    something = {card: value for card, value in values.items() if value is not None}
    key = swatches(something)
    if nothing:
        key.append(swatch("None", Paint(*art.PAINTS[0]), nothing))
    if refusals:
        key.append(swatch(t("pages.paint.refused"), GREYED, dict.fromkeys(refusals, "–")))
    return PaintedDeck(key, t("pages.paint.title"))


def is_number(value: Any) -> bool:
    if isinstance(value, bool) or not isinstance(value, Real):
        return False
    return -LARGEST < cast(float, value) < LARGEST


def label(value: object) -> str:
    if isinstance(value, str):
        text = value[:100]
    elif isinstance(value, float):
        text = f"{value:.4g}"
    else:
        text = in_full(value)
    return "".join(letter for letter in text if letter.isprintable()) or '""'


def swatch(name: str, paint: Paint, values: Values) -> Swatch:
    labels = {card: label(values[card]) for card in sorted(values)}
    return Swatch(name, paint, labels, t("pages.paint.count", n=len(values)))


def by_label(values: Values) -> dict[str, Values]:
    groups: dict[str, Values] = {}
    for card, value in values.items():
        groups.setdefault(label(value), {})[card] = value
    return groups


def swatches(values: Values) -> list[Swatch]:
    if all(isinstance(value, bool) for value in values.values()):
        return truth_swatches(values)
    if all(is_number(value) for value in values.values()):
        return number_swatches(values)
    return word_swatches(values)


def truth_swatches(values: Values) -> list[Swatch]:
    groups = by_label(values)
    paints = {"True": BRIGHT, "False": PLAIN}
    return [swatch(name, paint, groups[name]) for name, paint in paints.items() if name in groups]


def number_swatches(values: Values) -> list[Swatch]:
    """From pale to dark. Numbers of heads get the colours of their cards."""
    rising = dict(sorted(values.items(), key=lambda item: item[1]))
    if all(value in art.FAMILIES for value in values.values()):
        return [swatch(name, family_paint(group), group) for name, group in by_label(rising).items()]
    groups = in_bands(by_label(rising))
    last = max(1, len(groups) - 1)
    return [swatch(name, on_ramp(rank / last), group) for rank, (name, group) in enumerate(groups.items())]


def family_paint(group: Values) -> Paint:
    return Paint(*art.FAMILIES[min(group.values())])


def in_bands(groups: dict[str, Values]) -> dict[str, Values]:
    """When there are too many numbers for the key, neighbours share a line of it."""
    names = list(groups)
    size = ceil(len(names) / MOST_COLOURS)
    bands = {}
    for start in range(0, len(names), size):
        band = names[start : start + size]
        name = band[0] if len(band) == 1 else f"{band[0]} … {band[-1]}"
        bands[name] = merged([groups[member] for member in band])
    return bands


def word_swatches(values: Values) -> list[Swatch]:
    """In the order of the alphabet. When the colours run out, the rest share one."""
    groups = by_label(values)
    names = sorted(groups)
    key = [swatch(name, paint, groups[name]) for name, paint in zip(names, PALETTE, strict=False)]
    rest = [groups[name] for name in names[MOST_COLOURS:]]
    if rest:
        key.append(swatch(t("pages.paint.others"), PLAIN, merged(rest)))
    return key


def merged(groups: list[Values]) -> Values:
    return {card: value for group in groups for card, value in group.items()}
