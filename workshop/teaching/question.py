"""What all questions share: from an answer to its diagnosis."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple

from sqp_widgets.parts import Button, Group, Part
from sqp_widgets.parts import Cards as CardsPart
from sqp_widgets.scene import Scene
from workshop.game.board import Board, Turn
from workshop.game.cards import Cards, draw
from workshop.support.drawing import Marks, Notes, colour_of
from workshop.support.errors import shown
from workshop.support.locales import catalogue, language, t
from workshop.teaching.answers import NONE
from workshop.teaching.feedback import Feedback, Sentence
from workshop.teaching.mistakes import CATCH_ALLS, CODES, Slip, Slips

Keys = Mapping[object, Button]  # by the answer that each gives


class Replay(NamedTuple):
    """A turn to watch. With `players` it stops short of a taking, as what that costs is the next question."""

    turn: Turn
    players: Mapping[str, int] | None = None


def on_felt(cards: CardsPart, *under: Part) -> Part:
    return Group([replace(cards, look="big"), *under], "felt")


@dataclass(frozen=True, kw_only=True)
class Question:
    """Its sentences are under `questions.<form>` in the catalogues, or else `questions.any`, and take `values()`."""

    form: ClassVar[str]
    answered_by: ClassVar[str] = "tap"  # names a `by_` method of `AnswerForm`
    rules: ClassVar[tuple[str, ...]] = ()  # those to recall beside it, from `lessons.rules`
    shows_its_prompt: ClassVar[bool] = False  # in its `view`, and not only in the bull's words
    cards: Cards = ()  # in play, or to count
    names: tuple[str, ...] = ()  # of those who played `cards`
    piles: Mapping[str, Cards] = field(default_factory=dict)

    @property
    def answer(self) -> object:
        raise NotImplementedError

    @property
    def options(self) -> int:
        """How many different answers a child who guesses picks from. A typed number counts as ten."""
        return len(self.targets()) + len(self.keys()) or 10

    def read(self, typed: object) -> object:
        """The answer in the form of `answer`, or None if it is not one."""
        raise NotImplementedError

    def slips(self) -> Slips:
        raise NotImplementedError

    def values(self) -> dict[str, object]:
        raise NotImplementedError

    def table(self) -> Board | None:
        return None

    def case(self) -> str:
        """A suffix to the keys of the prompt and solution, where the form has several."""
        return ""

    def is_right(self, answer: object) -> bool:
        return answer == self.answer

    def is_allowed(self, answer: object) -> bool:
        return self.is_right(answer)

    def targets(self) -> Sequence[object]:
        """The cards, rows, seats or piles of `view` that a child may tap: by number, letter or name."""
        return ()

    def keys(self) -> dict[object, str]:
        """The answers that have a button, each with its text."""
        return {}

    def focus(self) -> Cards:
        """The cards that the question is about."""
        return ()

    def view(self, marks: Marks, notes: Notes | None, keys: Keys) -> Scene:
        """The question on screen. The form adds what can be pressed."""
        *board, line = self.parts(marks, notes)
        return Scene(self.prompt(), board, list(keys.values()), [line])

    def explain(self, answer: object) -> list[Scene] | Replay:
        """What shows why this answer is right."""
        raise NotImplementedError

    def follow_up(self) -> "Question | None":
        return None

    def hint_cards(self) -> Cards:
        board = self.table()
        return tuple(row[-1] for row in board) if board else ()

    def hint_notes(self) -> Notes | None:
        return None

    def drawn_hint(self) -> Part | None:
        return None

    @property
    def every_card(self) -> Cards:
        """In reading order: the rows, then what lies under them."""
        board = self.table()
        return (board.cards if board else ()) + sum(self.piles.values(), self.cards)

    def say(self, what: str, **values: object) -> Sentence:
        known = catalogue(language(), "questions")[self.form]
        key = next((f"{self.form}.{key}" for key in (what + self.case(), what) if key in known), f"any.{what}")
        return Sentence(t(f"questions.{key}", **self.values() | values))

    def prompt(self) -> Sentence:
        return self.say("prompt")

    def hint(self) -> Sentence:
        return self.say("hint")

    def solution(self) -> Sentence:
        return self.say("solution")

    def solution_for(self, answer: object) -> str:
        """Where several answers are right, why this one is."""
        return self.solution()

    def why_not(self, answer: object) -> str:
        """For an answer that no wrong rule gives."""
        return self.say("wrong")

    def confirm(self, answer: object) -> str:
        """What the main button says once this answer is tapped."""
        return t("exercises.check") if answer == NONE else self.say("confirm", answer=self.written(answer))

    def blank(self) -> str:
        """Where the answer is written, on paper."""
        return t("paper.worksheets.answer")

    def written(self, answer: object) -> str:
        if answer == NONE:
            return t("exercises.nobody" if self.names else "paper.answers.no_row")
        return ", ".join(map(str, answer)) if isinstance(answer, tuple) else str(answer)

    def answer_key(self) -> str:
        """Every right answer."""
        tapped = [*self.targets(), *self.keys()] if self.answered_by == "tap" else []
        return t("questions.either", answers=map(self.written, [*filter(self.is_right, tapped)] or [self.answer]))

    def slips_to(self, answer: object) -> list[Slip]:
        """The wrong rules that give this answer. A catch-all counts only if no specific rule does."""
        matches = [] if self.is_right(answer) else [slip for slip in self.slips() if slip.answer == answer]
        matches = [slip for slip in matches if slip.code not in CATCH_ALLS] or matches
        return sorted(matches, key=lambda slip: CODES.index(slip.code))

    def diagnose(self, answer: object) -> str | None:
        """The code of the one wrong rule that gives this answer."""
        codes = {slip.code for slip in self.slips_to(answer)}
        return codes.pop() if len(codes) == 1 else None

    def check(self, typed: object) -> Feedback:
        answer = None if typed is ... else self.read(typed)
        if answer is None:
            blank = typed is ... or typed is None or (isinstance(typed, str) and not typed.strip())
            start = t("questions.not_tried") if blank else t("questions.unreadable", value=shown(typed))
            return Feedback(False, None, f"{start} {self.say('expected')}", tried=False)
        if self.is_right(answer):
            return Feedback(True, None, t("questions.right", why=self.solution_for(answer)))
        slip = next(iter(self.slips_to(answer)), None)
        if slip is None:
            cards = self.hint_cards()
            return Feedback(self.is_allowed(answer), None, self.why_not(answer), cards=cards, parts=self.parts())
        sentences = catalogue(language(), "mistakes")[slip.code]
        text = t(f"mistakes.{slip.code}.{self.form if self.form in sentences else 'say'}", **slip.values)
        drawn = self.parts(dict.fromkeys(slip.cards, "focus"), slip.notes)
        return Feedback(self.is_allowed(answer), self.diagnose(answer), text, True, slip.cards, slip.notes, drawn)

    def lines(self, marks: Marks | None = None) -> list[CardsPart]:
        """The cards that are not on the board: one line, or one for each pile."""
        cards = draw.cards(self.cards, marks)
        for card, name in zip(cards.cards, self.names, strict=False):
            card.badge, card.colour, card.label = name, colour_of(name), f"{name}, {card.label}"
        return [draw.cards(pile, marks, name) for name, pile in self.piles.items()] or [cards]

    def parts(self, marks: Marks | None = None, notes: Notes | None = None) -> list[Part]:
        """The position, to draw."""
        board = self.table()
        return [*([draw.board(board, marks, notes)] if board else []), *self.lines(marks)]
