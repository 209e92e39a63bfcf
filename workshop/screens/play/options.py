"""The choices that make a game: its variant, its ending and the size of a hand."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from sqp_widgets import parts
from sqp_widgets.parts import Part
from workshop.game.junior import COUNTS
from workshop.screens import controls
from workshop.screens.screen import Fields
from workshop.storage.last_form import ENDINGS, Options
from workshop.support.locales import t


def choices(key: str, options: Iterable[str], do: Callable[[str], None], chosen: str) -> list[Part]:
    return [controls.button(t(f"form.{key}.{name}"), partial(do, name), on=name == chosen) for name in options]


class GameOptions(Options):
    def keep_typing(self, fields: Fields) -> None:
        self.hand_size, self.limit = fields.get("hand_size", self.hand_size), fields.get("limit", self.limit)

    def choose_variant(self, variant: str) -> None:
        self.variant = variant

    def end_by(self, kind: str) -> None:
        self.ending, self.limit = kind, str(ENDINGS[kind])

    def count_by(self, count: str) -> None:
        self.count = count

    def arguments(self) -> dict[str, Any]:
        """For `new_game`."""
        if self.variant == "junior":
            return {"variant": self.variant, "count": self.count}
        size, limit = controls.whole_number(self.hand_size), controls.whole_number(self.limit)
        return {"hand_size": size, "variant": self.variant, self.ending: limit}

    def boxes(self, variants: Sequence[str]) -> list[Part]:
        kinds = (
            [parts.Group(choices("variants", variants, self.choose_variant, self.variant), "box")] if variants else []
        )
        if self.variant == "junior":
            return [*kinds, parts.Group(choices("counts", COUNTS, self.count_by, self.count), "box", t("form.count"))]
        limit = controls.number_field("limit", t(f"form.limits.{self.ending}"), self.limit)
        return [
            *kinds,
            parts.Group([*choices("endings", ENDINGS, self.end_by, self.ending), limit], "box", t("form.ending")),
        ]

    def hand_field(self) -> list[Part]:
        return (
            []
            if self.variant == "junior"
            else [controls.number_field("hand_size", t("form.hand_size"), self.hand_size)]
        )
