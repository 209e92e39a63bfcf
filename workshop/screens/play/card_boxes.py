"""A box for each real card, and a keypad that fills them in turn."""

from collections.abc import Sequence

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from workshop.screens import controls
from workshop.screens.narrator import shortened
from workshop.screens.screen import Fields
from workshop.support.locales import t


def box_name(number: int) -> str:
    return f"card{number}"


def boxes(owners: Sequence[str], texts: Sequence[str], do: Action) -> Part:
    """The first that is empty takes the focus. A tablet's own keyboard stays away."""
    fields = [
        parts.Field(box_name(number), owner, text, "card-box", do, longest=3, numeric="none")
        for number, (owner, text) in enumerate(zip(shortened(owners), texts, strict=False))
    ]
    if empty := [field for field in fields if not field.value]:
        empty[0].eager = True
    return parts.Group(fields, "card-boxes")


def keypad() -> Part:
    return parts.Keypad(t("exercises.erase"), t("referee.next_box"))


def typed_cards(fields: Fields, count: int) -> list[int | str]:
    return [controls.whole_number(fields.get(box_name(number), "").rstrip(",;")) for number in range(count)]
