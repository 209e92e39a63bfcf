"""The choices that make a game: its variant, and whatever that variant lets a form set."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from sqp_widgets import parts
from sqp_widgets.parts import Part
from workshop.game.junior import COUNTS
from workshop.game.variants import VARIANTS, Arguments, Variant
from workshop.screens import controls
from workshop.screens.screen import Fields
from workshop.storage.last_form import ENDINGS, Options
from workshop.support.locales import t


def choices(key: str, options: Iterable[str], do: Callable[[str], None], chosen: str) -> list[Part]:
    return [controls.button(t(f"form.{key}.{name}"), partial(do, name), on=name == chosen) for name in options]


class GameOptions(Options):
    @property
    def chosen_variant(self) -> Variant:
        return VARIANTS[self.variant]

    def save_typing(self, fields: Fields) -> None:
        self.hand_size = fields.get("hand_size", self.hand_size)
        self.limit = fields.get("limit", self.limit)

    def choose_variant(self, variant: str) -> None:
        self.variant = variant

    def end_by(self, kind: str) -> None:
        self.ending = kind
        self.limit = str(ENDINGS[kind])

    def count_by(self, count: str) -> None:
        self.count = count

    def arguments(self) -> Arguments:
        """For `new_game`."""
        settings = self.chosen_variant.settings
        arguments: dict[str, Any] = {"variant": self.variant}
        if "hand_size" in settings:
            arguments["hand_size"] = controls.whole_number(self.hand_size)
        if "ending" in settings:
            arguments[self.ending] = controls.whole_number(self.limit)
        if "count" in settings:
            arguments["count"] = self.count
        return arguments

    def boxes(self, variants: Iterable[str] = VARIANTS) -> list[Part]:
        """The choice among `variants`, if there are any, then the settings of the one that is chosen."""
        settings = self.chosen_variant.settings
        boxes: list[Part] = []
        if buttons := choices("variants", variants, self.choose_variant, self.variant):
            boxes.append(parts.Group(buttons, "box"))
        if "ending" in settings:
            endings = choices("endings", ENDINGS, self.end_by, self.ending)
            limit = controls.number_field("limit", t(f"form.limits.{self.ending}"), self.limit)
            boxes.append(parts.Group([*endings, limit], "box", t("form.ending")))
        if "count" in settings:
            boxes.append(parts.Group(choices("counts", COUNTS, self.count_by, self.count), "box", t("form.count")))
        return boxes

    def hand_field(self) -> list[Part]:
        if "hand_size" not in self.chosen_variant.settings:
            return []
        return [controls.number_field("hand_size", t("form.hand_size"), self.hand_size)]
