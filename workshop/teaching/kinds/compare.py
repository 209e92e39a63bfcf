"""Smaller or larger?"""

from functools import partial
from random import Random

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.cards import distinct, draw
from workshop.support.drawing import Highlights, Notes
from workshop.teaching import answers, hints, mistakes
from workshop.teaching.kind import LARGE, Kind, Position, Recipe
from workshop.teaching.mistakes import Slips, mirror
from workshop.teaching.question import Keys, Question
from workshop.teaching.sketches import two_digits


class Compare(Question):
    """< or >?"""

    form = "compare"
    rules = ("compare",)

    @property
    def answer(self) -> str:
        return "<" if self.cards[0] < self.cards[1] else ">"

    def read(self, typed: object) -> str | None:
        return answers.sign(typed)

    def slips(self) -> Slips:
        return mistakes.in_comparing(*self.cards)

    def drawn_hint(self) -> Part:
        return hints.tens_and_units(self.cards)

    def values(self) -> dict[str, object]:
        left, right = self.cards
        return {"left": left, "right": right, "sign": self.answer, "small": min(self.cards), "big": max(self.cards)}

    def keys(self) -> dict[object, str]:
        return {"<": "<", ">": ">"}

    def equation(self, sign: Part) -> Part:
        return parts.Group([draw.card(self.cards[0]), sign, draw.card(self.cards[1])], "felt equation")

    def view(self, highlights: Highlights, notes: Notes | None, keys: Keys) -> Scene:
        for key in keys.values():
            key.look = "sign-key"
        return Scene(self.prompt(), [self.equation(parts.Group(list(keys.values()), "column"))])

    def explain(self, answer: object) -> list[Scene]:
        return [Scene(self.solution(), [self.equation(parts.Text(self.answer))], foot=[self.drawn_hint()])]


def either_way(rng: Random, one: int, other: int) -> Question:
    return Compare(cards=distinct(rng.sample([one, other], 2)))


def two_cards(rng: Random, top: int, widest: int = 99) -> Question:
    small = rng.choice(two_digits(top))
    return either_way(rng, small, small + rng.randint(1, min(widest, top)))


def twins(rng: Random, top: int) -> Question:
    card = rng.choice(two_digits(top))
    return either_way(rng, card, mirror(card))


def one_more_digit(rng: Random, top: int) -> Question:
    if top > 100:
        return either_way(rng, rng.randrange(80, 100), rng.randrange(100, 105))
    return either_way(rng, rng.randrange(3, 10), rng.randrange(10, top))


def own(given: Position) -> Question | None:
    return Compare(cards=given.cards) if len(given.cards) == 2 else None


KIND = Kind(
    [
        Recipe("far_apart", 1, two_cards, ("turns_sign_round",)),
        Recipe("twins", 2, twins, ("swapped_digits", "turns_sign_round"), LARGE),
        Recipe("larger_units", 2, two_cards, ("swapped_digits", "turns_sign_round")),
        Recipe("one_more_digit", 3, one_more_digit, ("first_digit", "turns_sign_round")),
        Recipe("neighbours", 3, partial(two_cards, widest=4), ("swapped_digits", "turns_sign_round")),
    ],
    own,
    Position((17, 71)),
)
