"""One question on screen: answer, be told why, take a hint, try again, see the solution."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene, Tone
from workshop.screens import controls
from workshop.screens.learn.answer_form import AnswerForm
from workshop.screens.learn.play_out import PlayOut
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.support.drawing import Notes
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching import hints
from workshop.teaching.entries import Answer
from workshop.teaching.feedback import Feedback
from workshop.teaching.kinds.plan import PlayedOut
from workshop.teaching.levels import RANGES
from workshop.teaching.mistakes import ORDER_MISTAKES
from workshop.teaching.progress import answer_to
from workshop.teaching.question import Question


class Recorder(Protocol):
    def answered(self, answer: Answer) -> None:
        """The recorder adds what it knows: the recipe and the range, or which of a teacher's questions it is."""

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
        self.question = question
        is_played = isinstance(question, PlayedOut)
        self.form = (PlayOut if is_played else AnswerForm)(question, self.give, lambda: self.fields)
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
            self.recorder.answered(self.entry_for(typed, feedback))
        if not feedback.correct:
            self.remark, self.misses = feedback, self.misses + 1
            self.form.retry()
            if feedback.mistake in ORDER_MISTAKES:
                self.drawing = hints.tens_and_units(feedback.cards)
        elif feedback.mistake:
            self.conclude(self.question.read(typed), feedback.text, "plain")
        else:
            self.conclude(self.question.read(typed), t("exercises.yes"), "good")

    def entry_for(self, typed: object, feedback: Feedback) -> Answer:
        answer = answer_to(self.question, typed, feedback, "", RANGES[-1])
        star = self.unaided and not self.question.follow_up()
        return answer._replace(first=self.tries == 1, hinted=self.hinted, star=star)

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
        first, *others = self.form.outcome(answer)
        stands_alone = not self.question.is_right(answer)  # allowed, and the opening says what it costs
        self.playback.start(
            [replace(first, say=opening if stands_alone else f"{opening} {first.say}", tone=tone), *others]
        )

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
