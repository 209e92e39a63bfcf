"""A question in a teacher's own words. It is never drawn, so it is not among `levels.KINDS`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.game.board import Board
from workshop.game.cards import Cards, draw
from workshop.support.drawing import Highlights, Notes
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.teaching.free_answers import is_same, quantity, spelling, spelt
from workshop.teaching.kind import Position
from workshop.teaching.mistakes import Slips
from workshop.teaching.question import Keys, Question

LONGEST_TEXT = 200
LONGEST_ANSWER = 40
MOST_CHOICES = 6
SHORT_TEXT = 70  # a question of this many characters is set in the largest type


def as_text(value: object, name: str, longest: int) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if not 0 < len(text) <= longest:
        raise GameError(t(f"exercises.worded.{name}", value=shown(value), most=longest))
    return text


def choice_for(text: str, choices: tuple[str, ...]) -> str | None:
    """The choice that is spelt so, or else the first that means the same."""
    spelt_alike = [choice for choice in choices if spelling(choice) == spelling(text)]
    meaning_alike = [choice for choice in choices if is_same(text, choice)]
    return next(iter(spelt_alike + meaning_alike), None)


@dataclass(frozen=True, kw_only=True)
class Worded(Question):
    form = "worded"
    shows_its_prompt = True
    text: str
    expected: str
    board: Board | None = None
    choices: tuple[str, ...] = ()
    tip: str = ""

    @property
    def answered_by(self) -> str:  # type: ignore[override]
        if self.choices:
            return "tap"
        fits_the_keypad = self.expected.isdecimal() and len(self.expected) <= 3
        return "number" if fits_the_keypad else "text"

    @property
    def answer(self) -> str:
        return self.expected

    def read(self, typed: object) -> str | None:
        text = spelt(typed)
        if not isinstance(text, str) or not text.strip():
            return None
        text = text.strip()[: 2 * LONGEST_ANSWER]
        if self.choices:
            return choice_for(text, self.choices)
        if is_same(text, self.expected):
            return self.expected
        is_not_a_number = quantity(self.expected) is not None and quantity(text) is None
        return None if is_not_a_number else text

    def slips(self) -> Slips:
        return iter(())

    def table(self) -> Board | None:
        return self.board

    def hint_cards(self) -> Cards:
        return ()

    def keys(self) -> dict[object, str]:
        return {choice: choice for choice in self.choices}

    def view(self, highlights: Highlights, notes: Notes | None, keys: Keys) -> Scene:
        """The question is the main thing on screen, above its cards."""
        items: list[parts.Part] = [parts.Text(self.text, "asked" if len(self.text) > SHORT_TEXT else "asked short")]
        if self.board:
            items.append(draw.board(self.board, highlights, notes))
        if self.cards:
            items.append(draw.cards(self.cards, highlights, look="" if self.board else "big"))
        return Scene(self.text, [parts.Group(items, "felt worded")], list(keys.values()), tone="ask")

    def explain(self, answer: object) -> list[Scene]:
        return [replace(self.view({}, None, {}), say=self.solution(), side=[parts.Text(self.expected, "huge")])]

    def case(self) -> str:
        if self.choices:
            return "_choice"
        return "" if quantity(self.expected) is None else "_number"

    def values(self) -> dict[str, object]:
        tip = self.tip or t("questions.worded.read_again")
        return {"text": self.text, "tip": tip, "expected": self.expected, "choices": self.choices}


def as_choices(choices: object) -> tuple[str, ...]:
    items = choices if isinstance(choices, Iterable) and not isinstance(choices, str) else ()
    texts = tuple(as_text(spelt(item), "answer", LONGEST_ANSWER) for item in islice(items, MOST_CHOICES + 1))
    are_distinct = len(set(map(spelling, texts))) == len(texts)
    if not (are_distinct and 2 <= len(texts) <= MOST_CHOICES):
        raise GameError(t("exercises.worded.choices", most=MOST_CHOICES))
    return texts


def worded(given: Position, text: object, answer: object, choices: object, hint: object) -> Question:
    if given.others:
        raise GameError(t("exercises.worded.others"))
    text = as_text(text, "text", LONGEST_TEXT)
    expected = as_text(spelt(answer), "answer", LONGEST_ANSWER)
    tip = "" if hint is None else as_text(hint, "hint", LONGEST_TEXT)
    offered = () if choices is None else as_choices(choices)
    right = choice_for(expected, offered) if offered else expected
    if right is None:
        raise GameError(t("exercises.worded.not_offered", value=shown(answer)))
    return Worded(text=text, expected=right, board=given.board, cards=given.cards, choices=offered, tip=tip)
