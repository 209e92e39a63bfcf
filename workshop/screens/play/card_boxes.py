"""A box for each real card, and a keypad that fills them in turn."""

from collections.abc import Sequence

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from workshop.screens import controls
from workshop.screens.narrator import shortened
from workshop.screens.screen import Fields
from workshop.support.locales import t


def boxes(owners: Sequence[str], cards: Sequence[int | None], do: Action) -> Part:
    """The first that is empty takes the focus. A tablet's own keyboard stays away."""
    first = cards.index(None) if None in cards else None
    fields = [
        parts.Field(f"card{n}", owner, str(card or ""), "card-box", do, 3, numeric="none", eager=n == first or None)
        for n, (owner, card) in enumerate(zip(shortened(owners), cards, strict=False))
    ]
    return parts.Group(fields, "card-boxes")


def keypad() -> Part:
    return parts.Keypad(t("exercises.erase"), t("referee.next_box"))


def typed_cards(fields: Fields, count: int) -> list[int | str]:
    return [controls.whole_number(fields.get(f"card{n}", "").rstrip(",;")) for n in range(count)]
