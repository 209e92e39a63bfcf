"""Exercises answered with a function: the built-in ones, and a teacher's own."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from html import escape
from typing import NamedTuple

from sqp_widgets.parts import Part
from workshop.game.cards import draw
from workshop.support.errors import shown
from workshop.support.locales import t
from workshop.support.pupil_code import seeded
from workshop.teaching import code_cases, code_puzzles
from workshop.teaching.code_calls import Call, has_dots, is_blank, sources, takes_arguments
from workshop.teaching.code_case import Case, Example, as_examples
from workshop.teaching.code_compare import in_full
from workshop.teaching.feedback import Feedback, Sentence
from workshop.teaching.ladder import climb

BUILT_IN: dict[str, Callable[[], Iterator[Case]]] = {
    "code_heads": code_cases.heads_cases,
    "code_row": code_cases.row_cases,
    "code_bot": code_cases.bot_cases,
    "code_gap": code_cases.gap_cases,
    "code_cost": code_cases.cost_cases,
    "code_careful": code_cases.careful_cases,
    "code_ladder": code_cases.bot_cases,
    "code_count": code_puzzles.count_cases,
    "code_total": code_puzzles.total_cases,
    "code_order": code_puzzles.order_cases,
    "code_solver": code_puzzles.solver_cases,
}
KINDS = (*BUILT_IN, "code")


class Solution(Sentence):
    def _repr_html_(self) -> str:
        return f"<pre>{escape(self, quote=False)}</pre>"


class Failure(NamedTuple):
    mistake: str | None
    text: str


def not_tried(advice: str) -> Feedback:
    return Feedback(False, None, f"{t('questions.not_tried')} {advice}", tried=False)


@dataclass(frozen=True)
class CodeQuestion:
    kind: str

    @property
    def key(self) -> str:
        """Under which a pupil's work is saved."""
        return self.kind

    def cases(self) -> Iterator[Case]:
        return BUILT_IN[self.kind]()

    def prompt(self) -> Sentence:
        return Sentence(t(f"code.{self.kind}.prompt"))

    def hint(self) -> Sentence:
        return Sentence(t(f"code.{self.kind}.hint"))

    def solution(self) -> Sentence:
        return Solution(t(f"code.{self.kind}.solution"))

    def wording(self) -> str:
        """For the record, where the kind does not say what was asked."""
        return ""

    def first_line(self) -> str:
        return self.solution().splitlines()[0]

    def given_lines(self) -> list[str]:
        """What the exercise's page has written for the pupil."""
        given = f"{t(f'code.{self.kind}.start')}\n{t('code.play_turn')}"
        return [line for line in given.splitlines() if line]

    def parts(self) -> list[Part]:
        if self.kind == "code_heads":
            return [draw.cards([7, 25, 40, 66, 55])]
        return next(self.cases()).parts

    def check(self, function: object) -> Feedback:
        if is_blank(function):
            return not_tried(t("code.replace_the_dots"))
        if not callable(function):
            return Feedback(False, None, t("code.not_a_function", value=shown(function)), tried=False)
        with seeded(1):
            feedback = self._try_every_case(function)
        unfinished = [name for name, source in sources(function).items() if has_dots(source)]
        if unfinished and not feedback.correct:
            return not_tried(t("code.dots_left", names=unfinished))
        return feedback

    def _try_every_case(self, function: Callable[..., object]) -> Feedback:
        call = Call(function, self.given_lines())
        passed = 0
        for case in self.cases():
            failure = self._failure(call, case)
            if failure is not None:
                return Feedback(False, failure.mistake, f"{case.opening} {failure.text}".strip(), parts=case.parts)
            passed += 1
        if self.kind == "code_ladder":
            return climb(function)
        return Feedback(True, None, t(f"code.{self.kind}.right", n=passed))

    def _failure(self, call: Call, case: Case) -> Failure | None:
        if not takes_arguments(call.function, case.arguments):
            cause = t("code.wrong_arguments", n=len(case.arguments), line=self.first_line())
            return Failure("wrong_arguments", call.quote(cause))
        try:
            answer = call(*case.arguments)
            is_of_type = case.is_of_type(answer)
            complaint = case.complaint(answer) if is_of_type else ""
        except (Exception, KeyboardInterrupt, SystemExit) as error:
            return Failure("raises", call.explain(error))
        if is_of_type and not complaint:
            return None
        if answer is None and call.printed_at:
            return Failure("prints", call.quote(t("code.prints"), call.printed_at))
        if is_of_type:
            return Failure(None, call.quote(complaint.strip(), call.returned_at))
        sentence = "code.returns_nothing" if answer is None else "code.wrong_type"
        cause = t(sentence, value=in_full(answer), wanted=t(f"code.{self.kind}.wanted"))
        return Failure("wrong_type", call.quote(cause, call.returned_at))


@dataclass(frozen=True)
class OwnCodeQuestion(CodeQuestion):
    """A teacher's cases. The kit knows no solution: it shows the first case as an example, and more as the hint."""

    examples: list[Example]

    @property
    def key(self) -> str:
        written = ascii([tuple(example) for example in self.examples])
        return f"code-{sha256(written.encode()).hexdigest()[:8]}"

    def cases(self) -> Iterator[Case]:
        return (example.case() for example in self.examples)

    def prompt(self) -> Sentence:
        return Sentence(f"{t('code.code.prompt')} {next(self.cases()).opening}")

    def hint(self) -> Sentence:
        openings = [example.case().opening for example in self.examples[:3]]
        return Sentence("\n".join([t("code.code.hint"), *openings]))

    def solution(self) -> Sentence:
        return Sentence(t("code.code.solution"))

    def wording(self) -> str:
        """The last case: many exercises start with the same simple one."""
        return self.examples[-1].as_call()

    def first_line(self) -> str:
        count = len(self.examples[0].arguments)
        parameters = [f"x{number}" for number in range(1, count + 1)]
        return f"def f({', '.join(parameters)}):"

    def given_lines(self) -> list[str]:
        return []


def code_question(kind: str, cases: object) -> CodeQuestion:
    if kind == "code":
        return OwnCodeQuestion(kind, as_examples(cases))
    return CodeQuestion(kind)
