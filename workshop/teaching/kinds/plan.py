"""The others' cards of the next turns are face up: in which order does the hand take the fewest heads?"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import permutations
from math import factorial
from random import Random

from sqp_widgets.parts import Group, Part
from workshop.game.board import Board
from workshop.game.cards import Cards, draw
from workshop.strategy import puzzles
from workshop.strategy.solver import LineOfPlay, Move, Puzzle
from workshop.support.drawing import Highlights
from workshop.support.locales import t
from workshop.teaching import answers
from workshop.teaching.feedback import Sentence
from workshop.teaching.kind import Kind, Position, Recipe
from workshop.teaching.kinds.face_up import MOST_OTHERS, FaceUp, counterexample, rivals_rule
from workshop.teaching.mistakes import Slip, Slips
from workshop.teaching.question import Question

MOST_TURNS = 4


def written_move(move: Move) -> str:
    return t("questions.plan.takes_row", card=move.card, row=move.take) if move.take else str(move.card)


@dataclass(frozen=True, kw_only=True)
class PlayedOut(FaceUp):
    """A puzzle that the child plays card by card. What they played is a `LineOfPlay`, which `read` accepts."""

    rules = ("lowest_first",)

    @property
    def puzzle(self) -> Puzzle:
        raise NotImplementedError

    def line(self, answer: object) -> LineOfPlay:
        """The moves that an answer stands for."""
        raise NotImplementedError

    def assumption(self) -> str:
        return rivals_rule(self.puzzle)

    def is_right(self, answer: object) -> bool:
        return self.line(answer).heads == self.puzzle.best.heads

    def best_with_card(self, played: Sequence[Move], card: int) -> LineOfPlay:
        """The best of the lines that go on from these moves with this card."""
        turn = len(played)
        return next(line for line in self.puzzle.lines if line[:turn] == tuple(played) and line[turn].card == card)

    def is_wrong_row(self, line: LineOfPlay) -> bool:
        """Whether a line first went wrong with the right card, by the row that it took."""
        turn = self.puzzle.first_error(line)
        return self.best_with_card(line[:turn], line[turn].card).heads == self.puzzle.best.heads

    def why_not(self, answer: object) -> str:
        line = self.line(answer)
        turn = self.puzzle.first_error(line)
        sentence = "wrong_row" if self.is_wrong_row(line) else "wrong"
        return self.say(sentence, taken=line.heads, turn=turn + 1, card=line[turn].card, row=line[turn].take)

    def hint_after(self, played: Sequence[Move]) -> Sentence:
        """The hint for the turn that follows these moves."""
        return self.hint()


@dataclass(frozen=True, kw_only=True)
class Plan(PlayedOut):
    form = "plan"
    answered_by = "turns"
    others: tuple[Cards, ...]

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.board, self.cards, self.others)

    @cached_property
    def theme(self) -> str | None:
        return puzzles.theme(self.puzzle) if puzzles.margin(self.puzzle) else None

    @property
    def answer(self) -> LineOfPlay:
        return self.puzzle.best

    @property
    def options(self) -> int:
        return factorial(len(self.cards))

    def read(self, typed: object) -> LineOfPlay | None:
        """An order counts with the best rows for its low cards."""
        if isinstance(typed, LineOfPlay):
            return typed if typed in self.puzzle.lines else None
        order = answers.numbers(typed)
        return self.puzzle.best_with(order) if order and sorted(order) == sorted(self.cards) else None

    def line(self, answer: object) -> LineOfPlay:
        assert isinstance(answer, LineOfPlay)
        return answer

    def slips(self) -> Slips:
        """For each order: with the best rows for its low cards, and with those that are cheapest at the time."""
        for order in permutations(self.cards):
            lines = [line for line in self.puzzle.lines if line.cards == order]
            for line in dict.fromkeys([lines[0], min(lines, key=lambda line: [move.heads for move in line])]):
                if not self.is_right(line):
                    yield from self.slips_of(line)

    def slips_of(self, line: LineOfPlay) -> Slips:
        turn = self.puzzle.first_error(line)
        played = line[turn]
        later = LineOfPlay(line[turn + 1 :]).heads
        best = [other[turn] for other in self.puzzle.lines if other[:turn] == line[:turn] and self.is_right(other)]
        same_card = [move for move in best if move.card == played.card]
        values = {"card": played.card, "turn": turn + 1, "later": later, "row": played.take}
        if played.heads < min(move.heads for move in same_card or best):
            yield Slip("always_cheapest_row" if same_card else "saves_now_pays_later", line, (played.card,), values)
        elif not played.heads:
            yield Slip("spends_safe_card", line, (played.card,), values)
        elif not puzzles.apparent_cost(board := self.puzzle.board_after(line[:turn]), played.card):
            yield counterexample("forgets_the_others", line, board, played.card, self.others[turn])

    def beside(self) -> dict[str, Cards]:
        return {t("questions.plan.turn", n=n): cards for n, cards in enumerate(self.others, 1)}

    def others_part(self, highlights: Highlights | None = None) -> list[Part]:
        turns = [draw.cards(sorted(cards), highlights, title, "turn") for title, cards in self.beside().items()]
        return [Group(turns, "turns", t("questions.plan.others"))]

    def case(self) -> str:
        return f"_{self.theme}" if self.theme else ""

    def written(self, answer: object) -> str:
        return super().written(answer.cards if isinstance(answer, LineOfPlay) else answer)

    def hint(self) -> Sentence:
        return self.hint_after(())

    def hint_after(self, played: Sequence[Move]) -> Sentence:
        """It gives what each card leaves to take later. The child adds what it takes now."""
        turn = len(played)
        lines = []
        for card in self.cards:
            if card not in LineOfPlay(played).cards:
                line = self.best_with_card(played, card)
                later = LineOfPlay(line[turn + 1 :]).heads
                lines.append(t("questions.plan.later", n=later, move=written_move(line[turn])))
        return self.say("hint", lines="\n".join(lines))

    def solution_for(self, answer: object) -> str:
        moves = map(written_move, self.line(answer))
        return f"{self.say('order', moves=', '.join(moves))} {self.say('idea')}".strip()

    def solution(self) -> Sentence:
        return Sentence(self.solution_for(self.answer))

    def values(self) -> dict[str, object]:
        best = self.puzzle.best
        kept = puzzles.kept_card(self.puzzle)
        return {"cards": self.cards, "n": len(self.cards), "fewest": best.heads, "first": best[0].card, "kept": kept}


def plan(size: int, rivals: int, themes: Sequence[str], rng: Random, top: int) -> Question | None:
    found = puzzles.find(rng, top, size, rivals, size, themes)
    return Plan(board=found.board, cards=found.hand, others=found.others) if found else None


def own(given: Position) -> Question | None:
    suits = len(given.cards) == len(given.others) > 1 and max(map(len, given.others)) <= MOST_OTHERS
    return Plan(board=given.rows, cards=given.cards, others=given.others) if suits else None


KIND = Kind(
    [
        Recipe("keep_for_later", 1, partial(plan, 2, 1, ["keep_for_later"]), ("spends_safe_card",)),
        Recipe("low_card_now", 1, partial(plan, 2, 1, ["low_card_now"]), ("saves_now_pays_later",)),
        Recipe("full_row", 2, partial(plan, 2, 2, ["follow_the_taker", "fifth_place"]), ("spends_safe_card",)),
        Recipe("dearer_row", 2, partial(plan, 2, 2, ["dearer_row"]), ("always_cheapest_row",)),
        Recipe("three_turns", 3, partial(plan, 3, 1, list(puzzles.THEMES)), ("spends_safe_card",)),
        Recipe("three_players", 3, partial(plan, 3, 2, list(puzzles.THEMES)), ("spends_safe_card",)),
    ],
    own,
    Position((3, 47, 80), Board(21, [33, 36, 40, 44], [60, 66], 75), ((45, 90), (46, 12), (70, 71))),
    MOST_TURNS,
)
