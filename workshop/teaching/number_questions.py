"""Questions on two numbers, with no board."""

from sqp_widgets.parts import Part
from workshop.game.cards import Cards
from workshop.teaching import answers, hints, mistakes
from workshop.teaching.mistakes import Slips
from workshop.teaching.question import Question


class Compare(Question):
    """< or >?"""

    form = "compare"

    @property
    def answer(self) -> str:
        return "<" if self.cards[0] < self.cards[1] else ">"

    @property
    def options(self) -> int:
        return 2

    def read(self, typed: object) -> str | None:
        return answers.sign(typed)

    def slips(self) -> Slips:
        return mistakes.in_comparing(*self.cards)

    def drawn_hint(self) -> Part:
        return hints.tens_and_units(self.cards)

    def blank(self) -> str:
        return "{}  ……  {}".format(*self.cards)

    def values(self) -> dict[str, object]:
        left, right = self.cards
        return {"left": left, "right": right, "sign": self.answer, "small": min(self.cards), "big": max(self.cards)}


class Difference(Question):
    """How wide is the gap?"""

    form = "difference"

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
        return tuple(sorted({small, *tens[:1], *tens[-1:], big}) if tens else range(small, big + 1))

    def drawn_hint(self) -> Part:
        return hints.jumps(self.stops)

    def values(self) -> dict[str, object]:
        return {"small": min(self.cards), "big": max(self.cards), "gap": self.answer}
