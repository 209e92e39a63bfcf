"""What a pupil is told about an answer."""

from dataclasses import dataclass, field

from sqp_widgets.parts import Part
from workshop.game.cards import Cards
from workshop.support.drawing import Drawn, Picture
from workshop.support.locales import t

# Each verdict has its sign, its colour and its shape, so that colour is never the only clue.
BADGES = {
    "right": ("✓", "#15733b", "1em"),
    "allowed": ("!", "#8a5a00", "1em"),
    "wrong": ("✕", "#b4321f", "0"),
    "not_tried": ("…", "#625a75", "0.3em"),
}


class Sentence(str, Drawn):
    """Text that shows in a notebook without quotes."""

    def picture(self) -> Picture:
        return [(self, [])]


@dataclass(frozen=True)
class Feedback(Drawn):
    """`mistake` is the name of the wrong rule that gives this answer, if exactly one does.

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

    @property
    def verdict(self) -> str:
        if not self.tried:
            return "not_tried"
        if not self.correct:
            return "wrong"
        return "allowed" if self.mistake else "right"

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return self.correct

    def picture(self) -> Picture:
        return [(self.text, self.parts)]

    def _repr_html_(self) -> str:
        """Its styles are inline, as Jupyter allows no others in a notebook that is not trusted."""
        sign, colour, rounding = BADGES[self.verdict]
        style = f"display: inline-block; padding: 0.2em 0.8em; border-radius: {rounding}; font-size: 1.25em"
        words = t(f"questions.verdicts.{self.verdict}")
        badge = f'<b style="{style}; color: #ffffff; background-color: {colour}">{sign} {words}</b>'
        frame = f"border-left: 6px solid {colour}; padding-left: 12px"
        return f'<div class="sqp-verdict" style="{frame}"><p>{badge}</p>{super()._repr_html_()}</div>'
