"""Exercises answered with a function: the built-in ones, and a teacher's own."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from html import escape
from itertools import starmap

from sqp_widgets.parts import Part
from workshop.game.cards import draw
from workshop.support.errors import shown
from workshop.support.locales import t
from workshop.support.pupil_code import seeded
from workshop.support.tracebacks import explain
from workshop.teaching.code_calls import Call, has_dots, sources
from workshop.teaching.code_cases import BUILT_IN, Case, OwnCase, as_own_cases, own_case
from workshop.teaching.code_compare import in_full
from workshop.teaching.feedback import Feedback, Sentence
from workshop.teaching.ladder import climb

KINDS = (*BUILT_IN, "code")


class Solution(Sentence):
    def _repr_html_(self) -> str:
        return f"<pre>{escape(self, quote=False)}</pre>"


@dataclass(frozen=True)
class CodeQuestion:
    kind: str

    @property
    def key(self) -> str:
        """Under which a pupil's work is kept."""
        return self.kind

    def cases(self) -> Iterator[Case]:
        return BUILT_IN[self.kind]()

    def prompt(self) -> Sentence:
        return Sentence(t(f"code.{self.kind}.prompt"))

    def hint(self) -> Sentence:
        return Sentence(t(f"code.{self.kind}.hint"))

    def solution(self) -> Sentence:
        return Solution(t(f"code.{self.kind}.solution"))

    def first_line(self) -> str:
        return self.solution().splitlines()[0]

    def parts(self) -> list[Part]:
        return [draw.cards([7, 25, 40, 66, 55])] if self.kind == "code_heads" else next(self.cases()).parts

    def check(self, function: object) -> Feedback:
        if function is ... or function is None or (callable(function) and Call(function).is_blank()):
            return Feedback(False, None, f"{t('questions.not_tried')} {t('code.replace_the_dots')}", tried=False)
        if not callable(function):
            return Feedback(False, None, t("code.not_a_function", value=shown(function)), tried=False)
        with seeded(1):
            feedback = self._try(function)
        unfinished = [name for name, source in sources(function).items() if has_dots(source)]
        if unfinished and not feedback.correct:
            advice = t("code.dots_left", names=unfinished)
            return Feedback(False, None, f"{t('questions.not_tried')} {advice}", tried=False)
        return feedback

    def _try(self, function: Callable[..., object]) -> Feedback:
        call, count = Call(function), 0
        for case in self.cases():
            if (failure := self._failure(call, case)) is not None:
                return Feedback(False, failure[0], f"{case.opening} {failure[1]}".strip(), parts=case.parts)
            count += 1
        if self.kind == "code_ladder":
            return climb(function)
        return Feedback(True, None, t(f"code.{self.kind}.right", n=count))

    def _failure(self, call: Call, case: Case) -> tuple[str | None, str] | None:
        try:
            with suppress(ValueError):  # a built-in function may have no signature
                inspect.signature(call.function).bind(*case.arguments)
        except TypeError:
            cause = t("code.wrong_arguments", n=len(case.arguments), line=self.first_line())
            return "wrong_arguments", call.quote(cause)
        try:
            answer = call(*case.arguments)
            complaint = case.complaint(answer) if case.is_of_type(answer) else None
        except (Exception, KeyboardInterrupt, SystemExit) as error:
            return "raises", explain(error)
        if complaint == "":
            return None
        if answer is None and call.printed_at:
            return "prints", call.quote(t("code.prints"), call.printed_at)
        if complaint:
            return None, call.quote(complaint.strip(), call.returned_at)
        key = "code.returns_nothing" if answer is None else "code.wrong_type"
        cause = t(key, value=in_full(answer), wanted=t(f"code.{self.kind}.wanted"))
        return "wrong_type", call.quote(cause, call.returned_at)


@dataclass(frozen=True)
class OwnCodeQuestion(CodeQuestion):
    """A teacher's cases. The kit knows no solution: it shows the first case as an example, and more as the hint."""

    own: list[OwnCase]

    @property
    def key(self) -> str:
        return f"code-{sha256(ascii(self.own).encode()).hexdigest()[:8]}"

    def cases(self) -> Iterator[Case]:
        return starmap(own_case, self.own)

    def prompt(self) -> Sentence:
        return Sentence(f"{t('code.code.prompt')} {next(self.cases()).opening}")

    def hint(self) -> Sentence:
        examples = [case.opening for case in starmap(own_case, self.own[:3])]
        return Sentence("\n".join([t("code.code.hint"), *examples]))

    def solution(self) -> Sentence:
        return Sentence(t("code.code.solution"))

    def first_line(self) -> str:
        return f"def f({', '.join(f'x{n + 1}' for n in range(len(self.own[0][0])))}):"


def code_question(kind: str, cases: object) -> CodeQuestion:
    return OwnCodeQuestion(kind, as_own_cases(cases)) if kind == "code" else CodeQuestion(kind)
