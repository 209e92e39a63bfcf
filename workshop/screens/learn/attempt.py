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
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.entries import Answer
from workshop.teaching.feedback import Feedback
from workshop.teaching.kinds.plan import PlayedOut
from workshop.teaching.levels import RANGES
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
        self.on_done = on_done
        self.recorder = recorder
        self.unaided = True
        self.tries = 0
        self.playback = Playback()  # once answered: what follows from the answer
        self.ask(question)

    def ask(self, question: Question) -> None:
        form_class = PlayOut if isinstance(question, PlayedOut) else AnswerForm
        self.question = question
        self.form = form_class(question, self.give, lambda: self.fields)
        self.was_missed = False

    def give(self, typed: object) -> None:
        feedback = self.question.check(typed)
        if not feedback.tried:
            raise GameError(feedback.text)
        self.tries += 1
        self.unaided = self.unaided and feedback.is_best
        if self.recorder:
            self.recorder.answered(self.entry_for(typed, feedback))
        if not feedback.correct:
            self.was_missed = True
            self.form.retry(feedback)
        elif feedback.mistake:
            self.conclude(self.question.read(typed), feedback.text, "plain")
        else:
            self.conclude(self.question.read(typed), t("exercises.yes"), "good")

    def entry_for(self, typed: object, feedback: Feedback) -> Answer:
        answer = answer_to(self.question, typed, feedback, "", RANGES[-1])
        star = self.unaided and not self.question.follow_up()
        return answer._replace(first=self.tries == 1, hinted=self.form.hinted, star=star)

    def hint(self) -> None:
        self.unaided = False
        self.form.show_hint()

    def solve(self) -> None:
        self.conclude(self.question.answer, t("exercises.here_is_how"), "plain")

    def forward(self) -> None:
        self.playback.forward()
        if self.playback:
            return
        if follow_up := self.question.follow_up():
            self.ask(follow_up)
        else:
            self.on_done()

    def conclude(self, answer: object, opening: str, tone: Tone) -> None:
        """For an answer that is allowed but not the best, the `opening` says all: what it costs."""
        first, *others = self.form.outcome(answer)
        say = f"{opening} {first.say}" if self.question.is_right(answer) else opening
        self.playback.start([replace(first, say=say, tone=tone), *others])

    def help_button(self) -> Part:
        """The solution comes after a hint and a miss."""
        if not self.form.hinted:
            return controls.button(t("exercises.hint"), self.hint, "hint")
        return controls.button(t("exercises.solution"), self.solve if self.was_missed else None, "hint")

    def scene(self) -> Scene:
        if self.playback:
            return self.playback.scene(do=self.forward)
        offers = self.recorder.offers() if self.recorder else ()
        return self.form.scene([*offers, self.help_button()])
