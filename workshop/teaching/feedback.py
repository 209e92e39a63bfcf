"""What a pupil is told about an answer."""

from dataclasses import dataclass, field

from sqp_widgets.parts import Part
from workshop.game.cards import Cards
from workshop.support.drawing import Drawn, Picture


class Sentence(str, Drawn):
    """Text that shows in a notebook without quotes."""

    def picture(self) -> Picture:
        return [(self, [])]


@dataclass(frozen=True)
class Feedback(Drawn):
    """`mistake` is the code of the wrong rule that gives this answer, if exactly one does.

    An answer that is allowed but costly is correct, and has a mistake too.
    """

    correct: bool
    mistake: str | None
    text: str = field(repr=False)
    tried: bool = field(default=True, repr=False)  # False for a blank, or for what is no answer at all
    cards: Cards = field(default=(), repr=False)  # those to point at
    notes: dict[str, str] = field(default_factory=dict, repr=False)  # by row
    parts: list[Part] = field(default_factory=list, repr=False)

    @property
    def is_best(self) -> bool:
        return self.correct and not self.mistake

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return self.correct

    def picture(self) -> Picture:
        return [(self.text, self.parts)]
