"""A question in a teacher's own words. It is never drawn, so it is not among `levels.KINDS`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from numbers import Real
from typing import cast

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.game.board import Board
from workshop.game.cards import Cards
from workshop.support.drawing import Marks, Notes
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.support.names import name_key
from workshop.teaching import answers
from workshop.teaching.kind import Position
from workshop.teaching.mistakes import Slips
from workshop.teaching.question import Keys, Question, on_felt

LONGEST_TEXT, LONGEST_ANSWER, MOST_CHOICES = 200, 40, 6


def as_text(value: object, name: str, longest: int) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if not 0 < len(text) <= longest:
        raise GameError(t(f"exercises.worded.{name}", value=shown(value), most=longest))
    return text


def spelt(value: object) -> object:
    """A number as it is written in this language. Anything else stays as it is."""
    if isinstance(value, bool) or not isinstance(value, Real) or not abs(cast(float, value)) < 10**12:
        return value
    return t("exercises.worded.number", n=float(value))


def meaning(text: str) -> object:
    """Equal for "0,5" and "0.50", for "171" and "171 heads", and whatever the case or the spaces."""
    plain = name_key(text).replace("’", "'").replace("−", "-").rstrip(" .!")
    if t("words.decimal_mark") == ".":
        plain = re.sub(r"(?<=\d),(?=\d{3}\b)", " ", plain)  # 1,000
    if re.fullmatch(r"-?\d+( \d{3})*([.,]\d+)?", plain):
        return float(plain.replace(" ", "").replace(",", "."))
    return plain if (number := answers.number(plain)) is None or "<" in plain else number


@dataclass(frozen=True, kw_only=True)
class Worded(Question):
    form = "worded"
    text: str
    expected: str
    board: Board | None = None
    choices: tuple[str, ...] = ()
    tip: str = ""

    @property
    def answered_by(self) -> str:  # type: ignore[override]
        return "tap" if self.choices else "number" if self.expected.isdecimal() and len(self.expected) <= 3 else "text"

    @property
    def answer(self) -> str:
        return self.expected

    def read(self, typed: object) -> str | None:
        if not isinstance(text := spelt(typed), str) or not (text := text.strip()[: 2 * LONGEST_ANSWER]):
            return None
        known = {meaning(choice): choice for choice in self.choices or [self.expected]}
        is_readable = not self.choices and isinstance(meaning(text), str) <= isinstance(meaning(self.expected), str)
        return known.get(meaning(text), text if is_readable else None)

    def slips(self) -> Slips:
        return iter(())

    def table(self) -> Board | None:
        return self.board

    def hint_cards(self) -> Cards:
        return ()

    def keys(self) -> dict[object, str]:
        return {choice: choice for choice in self.choices}

    def view(self, marks: Marks, notes: Notes | None, keys: Keys) -> Scene:
        if self.board:
            return super().view(marks, notes, keys)
        main = on_felt(self.lines(marks)[0]) if self.cards else parts.Poster(self.text)
        return Scene(self.text, [main], list(keys.values()))

    def explain(self, answer: object) -> list[Scene]:
        return [replace(self.view({}, None, {}), say=self.solution(), side=[parts.Text(self.expected, "huge")])]

    def case(self) -> str:
        return "_choice" if self.choices else "" if isinstance(meaning(self.expected), str) else "_number"

    def blank(self) -> str:
        return "     ".join(f"□ {choice}" for choice in self.choices) or super().blank()

    def values(self) -> dict[str, object]:
        tip = self.tip or t("questions.worded.read_again")
        return {"text": self.text, "tip": tip, "expected": self.expected, "choices": self.choices}


def worded(given: Position, text: object, answer: object, choices: object, hint: object) -> Question:
    if given.others:
        raise GameError(t("exercises.worded.others"))
    text, expected = as_text(text, "text", LONGEST_TEXT), as_text(spelt(answer), "answer", LONGEST_ANSWER)
    tip = "" if hint is None else as_text(hint, "hint", LONGEST_TEXT)
    items = choices if isinstance(choices, Iterable) and not isinstance(choices, str) else ()
    listed = [as_text(spelt(item), "answer", LONGEST_ANSWER) for item in islice(items, MOST_CHOICES + 1)]
    offered = {meaning(choice): choice for choice in listed}
    if choices is not None and not 2 <= len(offered) == len(listed) <= MOST_CHOICES:
        raise GameError(t("exercises.worded.choices", most=MOST_CHOICES))
    if offered and meaning(expected) not in offered:
        raise GameError(t("exercises.worded.not_offered", value=shown(answer)))
    expected = offered.get(meaning(expected), expected)
    return Worded(text=text, expected=expected, board=given.board, cards=given.cards, choices=tuple(listed), tip=tip)
