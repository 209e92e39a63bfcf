"""What every exercise offers to a cell."""

from typing import Protocol

from workshop.screens.screen import Screen
from workshop.support.locales import speaking
from workshop.teaching.feedback import Feedback, Sentence


class Checkable(Protocol):
    def check(self, answer: object, /) -> Feedback: ...
    def hint(self) -> Sentence: ...
    def solution(self) -> Sentence: ...


class Checked(Screen):
    """`check`, `hint` and `solution` are about the question on screen, and change nothing."""

    @property
    def question(self) -> Checkable:
        raise NotImplementedError

    def check(self, answer: object = ...) -> Feedback:
        with speaking(self.language):
            return self.question.check(answer)

    def hint(self) -> Sentence:
        with speaking(self.language):
            return self.question.hint()

    def solution(self) -> Sentence:
        with speaking(self.language):
            return self.question.solution()
