"""Working out the gap between two cards."""

from functools import partial
from random import Random

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.cards import Cards, draw
from workshop.support.drawing import Highlights, Notes
from workshop.teaching import answers, hints, mistakes
from workshop.teaching.kind import Kind, Position, Recipe
from workshop.teaching.mistakes import Slips
from workshop.teaching.question import Keys, Question


class Difference(Question):
    """How wide is the gap?"""

    form = "difference"
    answered_by = "number"

    @property
    def answer(self) -> int:
        return max(self.cards) - min(self.cards)

    def read(self, typed: object) -> int | None:
        return answers.number(typed)

    def slips(self) -> Slips:
        return mistakes.in_subtracting(min(self.cards), max(self.cards))

    @property
    def stops(self) -> Cards:
        """From the lower card to the higher: by the whole tens if there is one on the way, or else one by one."""
        small, big = sorted(self.cards)
        tens = [number for number in range(small + 1, big) if number % 10 == 0]
        if not tens:
            return tuple(range(small, big + 1))
        return tuple(sorted({small, tens[0], tens[-1], big}))

    def drawn_hint(self) -> Part:
        return hints.jumps(self.stops)

    def values(self) -> dict[str, object]:
        return {"small": min(self.cards), "big": max(self.cards), "gap": self.answer}

    def equation(self, gap: object) -> Part:
        small, big = map(draw.card, sorted(self.cards))
        return parts.Group([big, parts.Text("−"), small, parts.Text("="), parts.Text(str(gap))], "felt equation")

    def view(self, highlights: Highlights, notes: Notes | None, keys: Keys) -> Scene:
        return Scene(self.prompt(), [self.equation("?")])

    def explain(self, answer: object) -> list[Scene]:
        return [Scene(self.solution(), [self.equation(answer)], foot=[self.drawn_hint()])]


def gap(narrowest: int, widest: int, borrows: bool, rng: Random, top: int) -> Question | None:
    small = rng.randint(1, top)
    big = small + rng.randint(narrowest, widest)
    return Difference(cards=(small, big)) if (big % 10 < small % 10) == borrows else None


def own(given: Position) -> Question | None:
    return Difference(cards=given.cards) if len(given.cards) == 2 else None


KIND = Kind(
    [
        Recipe("same_ten", 1, partial(gap, 2, 8, False), ("counts_both_ends", "adds_numbers")),
        Recipe("next_ten", 2, partial(gap, 3, 9, True), ("smaller_from_larger", "counts_both_ends")),
        Recipe("wide", 3, partial(gap, 11, 59, True), ("smaller_from_larger", "counts_both_ends")),
    ],
    own,
    Position((38, 42)),
)
