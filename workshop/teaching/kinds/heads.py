"""Counting bull heads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.cards import DECK, FAMILIES, Cards, draw, heads, heads_on
from workshop.support.drawing import Highlights, Notes
from workshop.support.locales import t
from workshop.teaching import answers, mistakes
from workshop.teaching.feedback import Sentence
from workshop.teaching.kind import LARGE, WHOLE_DECK, Kind, Position, Recipe
from workshop.teaching.mistakes import Slips
from workshop.teaching.players import colours
from workshop.teaching.question import Keys, Question, on_felt


def family(card: int) -> str:
    """Why this card has its heads."""
    return t(f"questions.family.{heads_on(card)}", card=card)


def addition(cards: Cards) -> str:
    total = t("words.heads", n=heads(cards))
    return f"{' + '.join(str(heads_on(card)) for card in cards)} = {total}" if len(cards) > 1 else total


def families() -> Part:
    return parts.Group([parts.Family(t(f"lessons.families.{n}"), n) for n in FAMILIES], "column")


class Count(Question):
    """How many heads? A card alone hides them, so that its number has to tell."""

    form = "count"
    answered_by = "number"

    @property
    def answer(self) -> int:
        return heads(self.cards)

    def read(self, typed: object) -> int | None:
        return answers.number(typed)

    def slips(self) -> Slips:
        return mistakes.in_counting(self.cards, hidden=len(self.cards) == 1)

    def case(self) -> str:
        return "_one" if len(self.cards) == 1 else ""

    def hint(self) -> Sentence:
        return self.say("hint_55" if self.cards == (55,) else "hint")

    def values(self) -> dict[str, object]:
        first = self.cards[0]
        return {"card": first, "heads": heads_on(first), "family": family(first), "sum": addition(self.cards)}

    def lines(self, highlights: Highlights | None = None) -> list[parts.Cards]:
        [line] = super().lines(highlights)
        if len(self.cards) == 1:
            [card] = line.cards
            card.heads = 0
            card.label = str(card.n)
        return [line]

    def view(self, highlights: Highlights, notes: Notes | None, keys: Keys) -> Scene:
        key = [families()] if len(self.cards) == 1 else []
        return Scene(self.prompt(), [on_felt(self.lines(highlights)[0], *key)])

    def explain(self, answer: object) -> list[Scene]:
        return [Scene(self.solution(), [on_felt(draw.cards(self.cards))])]


class Winner(Question):
    """Whose pile wins?"""

    form = "winner"
    rules = ("heads",)

    @property
    def answer(self) -> str:
        return min(self.piles, key=lambda name: heads(self.piles[name]))

    def is_right(self, answer: object) -> bool:
        return answer in self.piles and heads(self.piles[str(answer)]) == heads(self.piles[self.answer])

    def read(self, typed: object) -> str | None:
        name = answers.player(typed, self.piles)
        return name if name in self.piles else None

    def slips(self) -> Slips:
        return mistakes.in_finding_the_winner(self.piles)

    def values(self) -> dict[str, object]:
        scores = [t("game.score", name=name, heads=heads(pile)) for name, pile in self.piles.items()]
        return {
            "names": list(self.piles),
            "scores": scores,
            "winners": list(filter(self.is_right, self.piles)),
        }

    def targets(self) -> Sequence[object]:
        return list(self.piles)

    def view(self, highlights: Highlights, notes: Notes | None, keys: Keys) -> Scene:
        return Scene(
            self.prompt(), [parts.Group([replace(pile, look="pile") for pile in self.lines(highlights)], "felt")]
        )

    def explain(self, answer: object) -> list[Scene]:
        piles = self.lines()
        for pile in piles:
            pile.look = "pile"
            pile.note = t("words.heads", n=heads(self.piles[pile.title]))
            pile.highlight = "focus" if self.is_right(pile.title) else None
        return [Scene(self.solution(), [parts.Group(piles, "felt")])]


def one_card(among: Sequence[int], rng: Random, _top: int) -> Question:
    return Count(cards=(rng.choice(among),))


def some_cards(fewest: int, most: int, rng: Random, top: int) -> Question:
    cards = rng.sample(DECK[:top], rng.randint(fewest, most))
    return Count(cards=tuple(sorted(cards) if most <= 5 else cards))


def winner(rng: Random, top: int) -> Question | None:
    """Many plain cards, a few heavy ones, and a pile in between."""
    plain = rng.sample([card for card in DECK[:top] if heads(card) == 1], 6)
    heavy = rng.sample([card for card in DECK[:top] if heads(card) > 1], rng.randint(3, 4))
    deck = [plain[:3], heavy[:2], plain[3:] + heavy[2:]]
    piles = dict(zip(colours(3), map(tuple, rng.sample(deck, 3)), strict=True))
    untied = all(len({measure(pile) for pile in piles.values()}) == 3 for measure in (heads, len))
    return Winner(piles=piles) if untied else None


def own(given: Position) -> Question:
    return Winner(piles=given.piles) if given.piles else Count(cards=given.cards)


KIND = Kind(
    [
        Recipe("plain", 1, partial(one_card, DECK), ("plain_is_zero",)),
        Recipe("family", 1, partial(one_card, range(5, 105, 5)), ("misses_family", "adds_numbers")),
        Recipe("double", 1, partial(one_card, range(11, 105, 11)), ("misses_family",)),
        Recipe("55", 1, partial(one_card, (55,)), ("55_as_double", "55_as_five"), LARGE),
        Recipe("fifties", 1, partial(one_card, range(51, 60)), ("starts_with_five",), LARGE),
        Recipe("101", 1, partial(one_card, (101,)), ("101_as_double",), WHOLE_DECK),
        Recipe("row", 2, partial(some_cards, 3, 5), ("counts_cards", "adds_numbers")),
        Recipe("pile", 2, partial(some_cards, 6, 8), ("counts_cards", "adds_numbers", "plain_is_zero")),
        Recipe("winner", 3, winner, ("most_heads_wins", "counts_cards")),
    ],
    own,
    Position((55, 10, 7)),
    may_have_piles=True,
)
