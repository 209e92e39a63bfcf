"""Comparing what a pupil's function returns with a teacher's answer."""

import math
import reprlib
from collections.abc import Mapping, Set
from contextlib import suppress
from decimal import Decimal
from numbers import Real
from typing import Any

from workshop.game.cards import DECK
from workshop.support.locales import t

WHOLE = reprlib.Repr()  # long enough for any hand
WHOLE.maxlist = WHOLE.maxtuple = WHOLE.maxset = WHOLE.maxdict = len(DECK)
WHOLE.maxstring = WHOLE.maxother = 300
MOST_CHARACTERS = 1000


def plain(value: Any) -> Any:
    """NumPy's and pandas' values, and any mapping, as Python's own."""
    for method in ("tolist", "to_dict"):
        if hasattr(type(value), method):
            return getattr(value, method)()
    return dict(value) if isinstance(value, Mapping) else value


def cut_short(text: str, longest: int) -> str:
    if len(text) <= longest:
        return text
    return f"{text[: longest - 1]}…"


def in_full(value: object) -> str:
    with suppress(ValueError):  # an integer of thousands of digits
        return cut_short(WHOLE.repr(plain(value)), MOST_CHARACTERS)
    return "…"


def sort_of(value: object) -> type:
    """All numbers are of one sort. True and False are not numbers."""
    value = plain(value)
    if isinstance(value, Real | Decimal) and not isinstance(value, bool):
        return float
    return next((sort for sort in (str, list, tuple, Set) if isinstance(value, sort)), type(value))


def same_sort(answer: object, expected: object) -> bool:
    """An array may stand for a list or for a tuple."""
    sorts = {sort_of(answer), sort_of(expected)}
    if sorts == {list, tuple}:
        return hasattr(answer, "shape") or hasattr(expected, "shape")
    return len(sorts) == 1


def difference(answer: Any, expected: Any, place: str = "") -> str | None:
    """Where they differ; "" if they differ as a whole; None if they are the same, as 0.1 + 0.2 and 0.3."""
    if same_sort(answer, expected):
        if sort_of(expected) in (list, tuple):
            return _in_items(dict(enumerate(answer)), dict(enumerate(expected)), place)
        answer = plain(answer)
        expected = plain(expected)
        if isinstance(expected, dict):
            return _in_items(answer, expected, place)
        if answer == expected or (float in (type(answer), type(expected)) and _close(answer, expected)):
            return None
    if not place:
        return ""
    return t("code.code.differs", place=place, expected=in_full(expected), value=in_full(answer))


def _close(one: float, other: float) -> bool:
    return math.isclose(one, other, abs_tol=1e-12) or (math.isnan(one) and math.isnan(other))


def _in_items(answer: dict[Any, Any], expected: dict[Any, Any], place: str) -> str | None:
    for key in expected | answer:
        inner = f"{place}[{in_full(key)}]"
        if key not in answer:
            return t("code.code.lacks", place=inner, expected=in_full(expected[key]))
        if key not in expected:
            return t("code.code.extra", place=inner, value=in_full(answer[key]))
        if found := difference(answer[key], expected[key], inner):
            return found
    return None
