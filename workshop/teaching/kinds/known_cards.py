"""The last level of `chances`. Late in a round of known cards: which are left, and so which is safe?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, product
from math import comb
from random import Random

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.game.board import FULL, ROWS, Board
from workshop.game.cards import Cards
from workshop.game.reasons import places_left
from workshop.strategy import puzzles
from workshop.strategy.solver import place, row_of
from workshop.support.drawing import Highlights, Notes
from workshop.support.locales import t
from workshop.teaching import answers
from workshop.teaching.feedback import Sentence
from workshop.teaching.kinds.face_up import FaceUp, counterexample
from workshop.teaching.kinds.safe_card import OneOfTheHand, misplaced_trust, safe_card_hint
from workshop.teaching.mistakes import Slip, Slips
from workshop.teaching.question import Keys, Question

HAND = 3  # cards that each player still holds


def deck_for(players: int) -> range:
    return range(1, puzzles.TURNS * players + len(ROWS) + 1)


@dataclass(frozen=True, kw_only=True)
class Known(FaceUp):
    others: Cards  # those that the rivals hold

    @property
    def rivals(self) -> int:
        return len(self.others) // len(self.cards)

    @property
    def deck(self) -> range:
        return deck_for(self.rivals + 1)

    @property
    def gone(self) -> Cards:
        """The cards that were taken earlier in the round."""
        return tuple(card for card in self.deck if card not in self.board.cards + self.cards + self.others)

    def beside(self) -> dict[str, Cards]:
        return {t("questions.known.taken"): self.gone}

    def values(self) -> dict[str, object]:
        return {"players": self.rivals + 1, "top": self.deck[-1], "n": len(self.others), "left": self.others}


class CardsLeft(Known):
    """Which cards does the one rival hold?"""

    form = "left"
    answered_by = "several"

    @property
    def answer(self) -> Cards:
        return self.others

    @property
    def options(self) -> int:
        return comb(len(self.keys()), len(self.others))

    def read(self, typed: object) -> Cards | None:
        found = sorted(set(answers.numbers(typed) or ()))
        is_a_hand = len(found) == len(self.others) and set(found) <= set(self.deck)
        return tuple(found) if is_a_hand else None

    def slips(self) -> Slips:
        for cards in combinations(sorted(self.cards + self.others), len(self.others)):
            if in_hand := [card for card in cards if card in self.cards]:
                yield Slip("forgets_own_hand", cards, (in_hand[0],), {"card": in_hand[0]})

    def why_not(self, answer: object) -> str:
        assert isinstance(answer, tuple)
        return self.say("wrong", card=next(card for card in answer if card not in self.others))

    def keys(self) -> dict[object, str]:
        return {card: str(card) for card in self.deck if card not in self.gone}

    def view(self, highlights: Highlights, notes: Notes | None, keys: Keys) -> Scene:
        """Every number of the deck, with the taken cards crossed out."""
        numbers = [keys.get(card) or parts.Button(str(card), look="crossed") for card in self.deck]
        side = [parts.Group(numbers, "numbers", t("questions.left.crossed"))]
        return replace(super().view(highlights, notes, {}), side=side)

    def explain(self, answer: object) -> list[Scene]:
        return [replace(self.follow_up().view({}, None, {}), say=self.solution())]

    def follow_up(self) -> Question:
        return KnownSafe(board=self.board, cards=self.cards, others=self.others, shown=True)


@dataclass(frozen=True, kw_only=True)
class KnownSafe(OneOfTheHand, Known):
    """Which card cannot take, whatever the rivals play, and whichever row a low card of theirs takes?"""

    form = "known"
    rules = ("sixth_card",)
    shown: bool = False  # the rivals' cards

    def danger(self, card: int, takes: Sequence[str | None] = (None, *ROWS)) -> tuple[Cards, str | None] | None:
        """Cards that the rivals could play, and the row that a low one takes, after which `card` takes."""
        for take, played in product(takes, combinations(self.others, self.rivals)):
            if place(self.board.rows, sorted((card, *played)), card, take)[1]:
                return played, take
        return None

    @cached_property
    def answer(self) -> int:
        return next(card for card in self.cards if not self.danger(card))

    def slips(self) -> Slips:
        for card in self.cards:
            if danger := self.danger(card):
                yield counterexample(misplaced_trust(self.board, card), card, self.board, card, *danger)

    def beside(self) -> dict[str, Cards]:
        return {t("questions.known.left"): self.others} if self.shown else super().beside()

    def case(self) -> str:
        return "_shown" if self.shown else ""

    def hint(self) -> Sentence:
        hint = safe_card_hint(self, self.board, self.others, self.rivals)
        return hint if self.shown else Sentence(f"{self.say('still_to_play')} {hint}")

    def hint_notes(self) -> Notes:
        return places_left(self.board)

    def explain(self, answer: object) -> list[Scene]:
        return [replace(replace(self, shown=True).view({self.answer: "good"}, None, {}), say=self.solution())]

    def values(self) -> dict[str, object]:
        return super().values() | {"card": self.answer, "cards": self.cards}


def late_round(rng: Random, players: int) -> KnownSafe | None:
    """One card alone is safe. It would not be if any card could come, and another card looks as good."""
    boards, turns = puzzles.played_round(rng, deck_for(players)[-1], players)
    rows = boards[-HAND]
    left = sorted(sum(turns[-HAND:], ()))
    for hand in map(sorted, zip(*turns[-HAND:], strict=True)):
        fitting = {
            card: rows[row] for card in hand if (row := row_of(rows, card)) is not None and len(rows[row]) < FULL
        }
        seem_risky = [card for card, row in fitting.items() if len(row) + min(players, card - row[-1]) > FULL]
        if seem_risky and len(fitting) > 1:
            others = tuple(card for card in left if card not in hand)
            question = KnownSafe(board=Board.unchecked(rows), cards=tuple(hand), others=others)
            safe = [card for card in hand if not question.danger(card, [None])]
            if len(safe) == 1 and safe[0] in seem_risky and not question.danger(safe[0]):
                return question
    return None


def cards_left(rng: Random, _top: int) -> Question | None:
    found = late_round(rng, 2)
    if found is None:
        return None
    return CardsLeft(board=found.board, cards=found.cards, others=found.others)


def safe_card(rng: Random, top: int) -> Question | None:
    return late_round(rng, 3 if top >= deck_for(3)[-1] else 2)
