"""Choosing how large the numbers are."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from sqp_widgets.class_parts import Select
from sqp_widgets.parts import Action
from workshop.screens.leader.pieces import picked
from workshop.support.locales import t
from workshop.teaching.levels import RANGES

Range = TypeVar("Range", int, int | None)
OWN_OR_FIXED: Sequence[int | None] = (None, *RANGES)  # with None, each pupil has her own


def range_select(offered: Sequence[Range], chosen: Range, do: Action) -> Select:
    options = [t("teach.range.up_to", n=up_to) if up_to else t("teach.range.own") for up_to in offered]
    return Select("range", t("teach.range.label"), options, offered.index(chosen), do)


def picked_range(fields: Mapping[str, str], offered: Sequence[Range], before: Range) -> Range:
    return offered[picked(fields, "range", offered, offered.index(before))]
