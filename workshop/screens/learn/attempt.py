"""One question on screen: answer, be told why, take a hint, try again, see the solution."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene, Tone
from workshop.game.cards import draw, heads
from workshop.game.reasons import comparisons
from workshop.screens import controls
from workshop.screens.learn.answer_form import AnswerForm, equation
from workshop.screens.narrator import TurnNarrator
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.support.drawing import Notes
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching import hints
from workshop.teaching.answers import NONE
from workshop.teaching.feedback import Feedback
from workshop.teaching.mistakes import ORDER_MISTAKES
from workshop.teaching.number_questions import Compare, Difference
from workshop.teaching.question import Question
from workshop.teaching.questions import OnBoard, Order, WhichRow, WhichRows, WhichTake, WhoTakes, Winner
from workshop.teaching.safe_card import SafeCard


class Recorder(Protocol):
    def answered(self, feedback: Feedback) -> None: ...

    def judged(self) -> None:
        """The last answer is known."""

    def offers(self) -> Sequence[Part]:
        """More help, from what the pupil has done so far."""


class Attempt(Screen):
    def __init__(self, question: Question, on_done: Action, recorder: Recorder | None = None) -> None:
        super().__init__()
        self.on_done, self.recorder = on_done, recorder
        self.unaided, self.tries = True, 0
        self.playback = Playback()  # once answered: what follows from the answer
        self.ask(question)

    def ask(self, question: Question) -> None:
        self.question, self.form = question, AnswerForm(question, self.give, lambda: self.fields)
        self.remark: Feedback | None = None
        self.drawing: Part | None = None
        self.misses, self.hinted = 0, False

    def give(self, typed: object) -> None:
        feedback = self.question.check(typed)
        if not feedback.tried:
            raise GameError(feedback.text)
        self.tries += 1
        self.unaided &= feedback.is_best
        if self.recorder:
            self.recorder.answered(feedback)
        if not feedback.correct:
            self.remark, self.misses, self.form.picked = feedback, self.misses + 1, []
            if feedback.mistake in ORDER_MISTAKES:
                self.drawing = hints.tens_and_units(feedback.cards)
        elif feedback.mistake:
            self.conclude(self.question.read(typed), feedback.text, "plain")
        else:
            self.conclude(self.question.read(typed), t("exercises.yes"), "good")

    def hint(self) -> None:
        self.unaided, self.hinted = False, True
        self.drawing = self.drawing or self.question.drawn_hint()
        self.remark = Feedback(False, None, self.question.hint(), tried=False, cards=self.question.hint_cards())

    def solve(self) -> None:
        self.conclude(self.question.answer, t("exercises.here_is_how"), "plain")

    def forward(self) -> None:
        self.playback.forward()
        if not self.playback:
            follow_up = self.question.follow_up()
            self.ask(follow_up) if follow_up else self.on_done()

    def conclude(self, answer: object, opening: str, tone: Tone) -> None:
        first, *others = outcome(self.question, answer)
        stands_alone = isinstance(self.question, WhichTake) and not self.question.is_right(answer)
        self.playback.start(
            [replace(first, say=opening if stands_alone else f"{opening} {first.say}", tone=tone), *others]
        )
        if self.recorder and not self.question.follow_up():
            self.recorder.judged()

    def scene(self) -> Scene:
        if self.playback:
            return self.playback.scene(do=self.forward)
        notes: Notes | None = None if self.remark is None else self.remark.notes
        if self.hinted:
            notes = self.question.hint_notes() or notes
        text, do = (
            ("exercises.solution", self.solve if self.misses else None)
            if self.hinted
            else ("exercises.hint", self.hint)
        )
        offers = self.recorder.offers() if self.recorder else ()
        return self.form.scene(self.remark, notes, [*offers, controls.button(t(text), do, "hint")], self.drawing)


def outcome(question: Question, answer: object) -> list[Scene]:
    """The scenes that show why the answer is right."""
    solution = question.solution_for(answer)
    if isinstance(question, SafeCard):
        assert isinstance(answer, int)
        board = draw.board(question.board, notes=question.hint_notes(), focus=question.board.row_for(answer) or "")
        return [Scene(solution, [board], foot=question.lines({answer: "good"}))]
    if isinstance(question, Compare | Difference):
        return [Scene(solution, [equation(question, answer)], foot=[question.drawn_hint()])]
    if isinstance(question, WhichRows) or (isinstance(question, WhichRow) and answer == NONE):
        rows = question.answer if isinstance(question, WhichRows) else ()
        board = draw.board(question.board, notes=comparisons(question.board, question.card), focus=rows)
        return [Scene(solution, [board], foot=[draw.cards(question.cards)])]
    if isinstance(question, WhoTakes):  # stop short of the taking: how many heads it costs is the next question
        narrator = TurnNarrator(turn := question.turn(), question.players)
        safe = next((index for index, move in enumerate(turn) if move.taken), len(turn))
        steps = [scene for index in range(safe) for scene in narrator.placing(index)]
        if safe < len(turn):
            steps.append(narrator.before(safe, t("exercises.must_take", name=answer, card=turn[safe].card)))
        return steps
    if isinstance(question, OnBoard):
        return TurnNarrator(question.turn(answer)).placements()
    if isinstance(question, Winner):
        piles = question.lines()
        for pile in piles:
            pile.look, pile.note = "pile", t("words.heads", n=heads(question.piles[pile.title]))
            pile.mark = "focus" if question.is_right(pile.title) else None
        return [Scene(solution, [parts.Group(piles, "felt")])]
    cards = sorted(question.cards) if isinstance(question, Order) else question.cards
    return [Scene(solution, [controls.on_felt(draw.cards(cards))])]
