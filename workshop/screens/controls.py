"""The kit's usual buttons and fields, and ways to make cards and rows pressable."""

import re
from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import TypeVar

from sqp_widgets import parts
from sqp_widgets.art import data_url
from sqp_widgets.parts import Action, Part
from sqp_widgets.pictures.emblems import emblem
from sqp_widgets.scene import Chip
from workshop.game.cards import DECK
from workshop.support.errors import GameError, Typed
from workshop.support.locales import t
from workshop.support.naming import Label
from workshop.support.spreadsheet import to_csv
from workshop.teaching.question import on_felt

WithCards = TypeVar("WithCards", parts.Cards, parts.Grid, parts.Row)
WithRows = TypeVar("WithRows", parts.Rows, parts.Stables)


def button(text: str, do: Action | None, icon: str | None = None, on: bool | None = None) -> parts.Button:
    return parts.Button(text, icon, do=do, on=on)


def primary(text: str, do: Action | None, icon: str | None = None) -> parts.Button:
    """The one obvious thing to do next."""
    return parts.Button(text, icon, "primary", do=do)


def tool(text: str, do: Action | None, icon: str | None = None, on: bool | None = None) -> parts.Button:
    return parts.Button(text, icon, "tool", do=do, on=on)


def icon_tool(label: str, do: Action | None, icon: str) -> parts.Button:
    return parts.Button("", icon, "tool", do=do, label=label)


def next_button(do: Action | None, text: str = "", confirms: bool = False) -> parts.Button:
    return parts.Button(
        text or t("screens.next"), "next", "primary", do=do, keys="ArrowRight PageDown", confirms=confirms
    )


def back_button(do: Action | None) -> parts.Button:
    return parts.Button("", "back", "icon-only", do=do, label=t("screens.back"), keys="ArrowLeft PageUp", repeats=True)


def confirm_button(until_then: str, icon: str | None = None) -> parts.Button:
    return parts.Button(until_then, icon, "primary", keys="ArrowRight PageDown", confirms=True)


def export_button(name: str, table: parts.Table) -> parts.Download:
    rows = [table.columns, *([row.name, *row.cells] for row in table.rows)]
    return parts.Download(t("screens.export"), name, data_url(to_csv(rows), "text/csv"))


def number_field(name: str, label: str, value: str) -> parts.Field:
    return parts.Field(name, label, value, numeric="numeric", longest=5)


def dots(done: int, total: int) -> list[Chip]:
    return [Chip(step < done, label=t("screens.step", n=step + 1, total=total)) for step in range(total)]


def offer_cards(
    part: WithCards, do: Callable[[int], object], confirm: str = "", only: Container[int] = DECK
) -> WithCards:
    """Let the cards of a part be pressed. With a `confirm` message, a tap selects and a second button acts."""
    for card in part.cards:
        if card.n in only:
            card.do = partial(do, card.n)
            card.confirm = t(confirm, card=card.n) if confirm else None
    return part


def offer_rows(part: WithRows, do: Callable[[str], object], confirm: str = "") -> WithRows:
    for row in part.rows:
        row.do = partial(do, row.letter)
        row.confirm = t(confirm, row=row.letter) if confirm else None
    return part


def whole_number(typed: str) -> int | str:
    """The number that was typed; or the text as it is, for the game to refuse by name."""
    if not (typed := typed.strip()):
        raise GameError(t("screens.empty_box"))
    return int(typed) if typed.isdecimal() and len(typed) < 20 else Typed(typed)


def whole_numbers(typed: str) -> list[int | str]:
    return [whole_number(word) for word in re.split(r"[\s,;]+", typed) if word]


def face(name: str) -> str | None:
    """The picture of a built-in bot."""
    return emblem(name.bot) if isinstance(name, Label) and name.bot else None


def position(drawn: Sequence[Part]) -> tuple[Sequence[Part], Sequence[Part]]:
    """The table and what is under it: a board above its cards, or the cards alone and large."""
    first = drawn[0]
    return ([on_felt(first)], []) if len(drawn) == 1 and isinstance(first, parts.Cards) else (drawn[:-1], drawn[-1:])
