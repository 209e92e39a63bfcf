"""A question on screen. `statement.py` has what it asks, `marking.py` its verdicts, and `on_paper.py` its print."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple

from sqp_widgets.parts import Button, Group, Part
from sqp_widgets.parts import Cards as CardsPart
from sqp_widgets.scene import Scene
from workshop.game.board import Turn
from workshop.game.cards import Cards
from workshop.support.drawing import Highlights, Notes
from workshop.support.locales import t
from workshop.teaching.answers import NONE
from workshop.teaching.marking import Marking

Keys = Mapping[object, Button]  # by the answer that each gives
TYPED_OPTIONS = 10  # a guess at a typed answer counts as one among so many


class Replay(NamedTuple):
    """A turn to watch. With `players` it stops short of a taking, as what that costs is the next question."""

    turn: Turn
    players: Mapping[str, int] | None = None


def on_felt(cards: CardsPart, *under: Part) -> Part:
    return Group([replace(cards, look="big"), *under], "felt")


class Question(Marking):
    answered_by: ClassVar[str] = "tap"  # names a `by_` method of `AnswerForm`
    rules: ClassVar[tuple[str, ...]] = ()  # those to recall beside it, from `lessons.rules`
    shows_its_prompt: ClassVar[bool] = False  # in its `view`, and not only in the bull's words

    def targets(self) -> Sequence[object]:
        """The cards, rows, seats or piles of `view` that a child may tap: by number, letter or name."""
        return ()

    def keys(self) -> dict[object, str]:
        """The answers that have a button, each with its text."""
        return {}

    @property
    def options(self) -> int:
        """How many different answers a child who guesses picks from."""
        return len(self.targets()) + len(self.keys()) or TYPED_OPTIONS

    def focus(self) -> Cards:
        """The cards that the question is about."""
        return ()

    def view(self, highlights: Highlights, notes: Notes | None, keys: Keys) -> Scene:
        """The question on screen. The form adds what can be pressed."""
        *board, line = self.parts(highlights, notes)
        return Scene(self.prompt(), board, list(keys.values()), [line])

    def confirm(self, answer: object) -> str:
        """What the main button says once this answer is tapped."""
        return t("exercises.check") if answer == NONE else self.say("confirm", answer=self.written(answer))

    def hint_notes(self) -> Notes | None:
        """What a hint writes at the end of each row."""
        return None

    def drawn_hint(self) -> Part | None:
        return None

    def explain(self, answer: object) -> list[Scene] | Replay:
        """What shows why this answer is right."""
        raise NotImplementedError

    def follow_up(self) -> "Question | None":
        """The second part of the question, if it has one."""
        return None
