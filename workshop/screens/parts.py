"""The controls that scenes are made of. `sqp_widgets/static/parts.js` draws them."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from workshop.game.cards import DECK
from workshop.game.drawing import Marks, Part, cards_part
from workshop.screens.screen import Action
from workshop.support.locales import t


def button(text: str, do: Action | None, icon: str | None = None, **more: object) -> Part:
    return {"kind": "button", "text": text, "do": do, "icon": icon, **more}


def primary(text: str, do: Action | None, icon: str | None = None, **more: object) -> Part:
    """The one obvious thing to do next."""
    return button(text, do, icon, look="primary", **more)


def tool(text: str, do: Action | None, icon: str | None = None, **more: object) -> Part:
    return button(text, do, icon, look="tool", **more)


def next_button(do: Action, text: str = "") -> Part:
    return primary(text or t("screens.next"), do, "next", keys="ArrowRight PageDown")


def back_button(do: Action | None) -> Part:
    return button("", do, "back", label=t("screens.back"), look="icon-only", keys="ArrowLeft PageUp")


def confirm_button(until_then: str) -> Part:
    """It takes the `confirm` text and the action of whatever was tapped."""
    return primary(until_then, None, confirms=True)


def field(name: str, label: str, value: object = "", **more: object) -> Part:
    return {"kind": "field", "name": name, "label": label, "value": str(value), **more}


def number_field(name: str, label: str, value: object = "", **more: object) -> Part:
    return field(name, label, value, **{"numeric": "numeric", "longest": 5} | more)


def group(items: Iterable[Part], look: str = "", title: str = "") -> Part:
    return {"kind": "group", "items": list(items), "look": look, "title": title}


def text(words: str, look: str = "") -> Part:
    return {"kind": "text", "text": words, "look": look}


def poster(words: str) -> Part:
    return {"kind": "mascot", "text": words}


def grid(marks: Marks | None = None, cards: Iterable[int] = DECK) -> Part:
    return cards_part(cards, marks) | {"kind": "grid"}


def dots(done: int, total: int) -> list[Part]:
    return [{"on": step < done, "label": t("screens.step", n=step + 1, total=total)} for step in range(total)]


def offer_cards(part: Part, do: Callable[[int], object], confirm: str = "", only: Iterable[int] | None = None) -> Part:
    """Let the cards of a part be pressed. With a `confirm` message, a tap selects and a second button acts."""
    allowed = set(DECK if only is None else only)
    for card in part["cards"]:
        if card["n"] in allowed:
            card |= {"do": partial(do, card["n"]), "confirm": t(confirm, card=card["n"]) if confirm else None}
    return part


def offer_rows(part: Part, do: Callable[[str], object], confirm: str = "") -> Part:
    for row in part["rows"]:
        letter = row["letter"]
        row |= {"do": partial(do, letter), "confirm": t(confirm, row=letter) if confirm else None}
    return part


def focus_rows(part: Part, letters: Iterable[str]) -> Part:
    for row in part["rows"]:
        row["mark"] = "focus" if row["letter"] in letters else None
    return part


def whole_number(typed: str) -> int | str:
    """The number that was typed; or the text as it is, for the game to refuse by name."""
    typed = typed.strip()
    return int(typed) if typed.isdecimal() and len(typed) < 20 else typed


def whole_numbers(typed: str) -> list[int | str]:
    return [whole_number(word) for word in re.split(r"[\s,;]+", typed) if word]


def on_felt(cards: Part) -> Part:
    return group([cards | {"look": "big"}], "felt")


def position(shown: list[Part]) -> tuple[list[Part], list[Part]]:
    """The table and what is under it: a board above its cards, or the cards alone and large."""
    *board, cards = shown
    return (board, [cards]) if board else ([on_felt(cards)], [])
