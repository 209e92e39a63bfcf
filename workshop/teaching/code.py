"""Exercises answered with a function. The cases come smallest first, so the first failure is the plainest."""

import dis
import inspect
import linecache
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from io import StringIO
from random import Random
from types import FrameType
from typing import Any

from sqp_widgets.parts import Part
from workshop.game.cards import DECK, draw, heads, whole
from workshop.game.game import Game
from workshop.game.view import View
from workshop.strategy import bots
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.support.tracebacks import explain
from workshop.teaching import answers
from workshop.teaching.feedback import Feedback, Sentence
from workshop.teaching.lessons import SHEET
from workshop.teaching.levels import board_of, free
from workshop.teaching.questions import WhichRow, family


@dataclass(frozen=True)
class Case:
    arguments: tuple[object, ...]
    parts: list[Part]
    is_of_type: Callable[[object], bool]
    complaint: Callable[[Any], str]  # about an answer of the right type; empty if it is right


def heads_cases() -> Iterator[Case]:
    for card in DECK:

        def complaint(answer: int, card: int = card) -> str:
            return "" if answer == heads(card) else t("code.gives", card=card, value=answer, why=family(card))

        yield Case((card,), [draw.cards([card])], lambda answer: whole(answer) is not None, complaint)


def row_cases() -> Iterator[Case]:
    rng = Random(1)
    positions = [(SHEET, card) for card in (25, 42, 65, 59, 2)]
    for longest in (1, 2, 5):
        for _ in range(200):
            with suppress(GameError):
                board = board_of(rng, longest)
                positions.append((board, free(rng, board, 1)[0]))
    for board, card in sorted(positions, key=lambda position: len(position[0].cards)):
        question = WhichRow(board=board, card=card, cards=(card,))

        def complaint(answer: str | None, question: WhichRow = question) -> str:
            if answers.row(answer) == question.answer:
                return ""
            why = t("code.none_for_low") if question.answer == answers.NONE else ""
            return t("code.gives", card=question.card, value=shown(answer), why=f"{question.solution()} {why}")

        yield Case((board, card), question.parts(), lambda answer: answers.row(answer) is not None, complaint)


def bot_cases() -> Iterator[Case]:
    views: list[View] = []

    def me(view: View) -> int:
        views.append(view)
        return bots.greedy(view)

    for seed in range(20):
        Game(me, *[bots.random] * (1 + seed % 5), seed=seed, rounds=1)
    for view in sorted(views, key=lambda view: len(view.hand)):

        def complaint(answer: int, hand: tuple[int, ...] = view.hand) -> str:
            return "" if answer in hand else t("game.not_in_hand", card=answer, cards=hand)

        parts: list[Part] = [draw.board(view.board or ()), draw.cards(view.hand, title="view.hand")]
        yield Case((view,), parts, lambda answer: whole(answer) is not None, complaint)


KINDS: dict[str, tuple[Callable[[], Iterator[Case]], str, str]] = {  # the cases, the first line, a solution
    "code_heads": (
        heads_cases,
        "def my_heads(card):",
        "    if card == 55:\n        return 7\n    if card % 11 == 0:\n        return 5\n"
        "    if card % 10 == 0:\n        return 3\n    if card % 5 == 0:\n        return 2\n    return 1",
    ),
    "code_row": (
        row_cases,
        "def my_row(board, card):",
        '    best = None\n    for row in "ABCD":\n        end = board[row][-1]\n'
        "        if end < card and (best is None or end > board[best][-1]):\n            best = row\n    return best",
    ),
    "code_bot": (bot_cases, "def my_bot(view):", "    return min(view.hand)"),
}


class Listing(Sentence):
    def _repr_html_(self) -> str:
        return f"<pre>{self.replace('<', '&lt;')}</pre>"


class Call:
    """Calls a pupil's function, and notes the lines on which it printed and returned."""

    def __init__(self, function: Callable[..., object]) -> None:
        self.function, self.code = function, getattr(function, "__code__", None)
        self.printed_at = self.returned_at = 0

    def __call__(self, *arguments: object) -> object:
        self.printed_at, previous = 0, sys.getprofile()
        with redirect_stdout(StringIO()):  # a print would otherwise run hundreds of times
            sys.setprofile(self._note)
            try:
                return self.function(*arguments)
            finally:
                sys.setprofile(previous)

    def _note(self, frame: FrameType, event: str, argument: object) -> None:
        if frame.f_code is self.code and event == "return":
            self.returned_at = frame.f_lineno
        elif frame.f_code is self.code and argument is print:
            self.printed_at = frame.f_lineno

    def quote(self, cause: str, number: int = 0) -> str:
        """The sentence, then the pupil's line: the `def`, unless another is given."""
        number = number or getattr(self.code, "co_firstlineno", 0)
        line = linecache.getline(getattr(self.code, "co_filename", ""), number).strip()
        return t("game.python.line", cause=cause, number=number, line=line, detail="").strip() if line else cause

    def is_blank(self) -> bool:
        """A body of `...`, `pass` or `return ...`."""
        steps = list(dis.get_instructions(self.code)) if self.code else []
        idle = ("RESUME", "NOP", "RETURN_VALUE")
        return bool(steps) and all(s.opname in idle or ("CONST" in s.opname and s.argval in (None, ...)) for s in steps)


@dataclass(frozen=True)
class CodeQuestion:
    kind: str

    def prompt(self) -> Sentence:
        return Sentence(t(f"code.{self.kind}.prompt"))

    def hint(self) -> Sentence:
        return Sentence(t(f"code.{self.kind}.hint"))

    def solution(self) -> Sentence:
        return Listing("\n".join(KINDS[self.kind][1:]))

    def parts(self) -> list[Part]:
        return [draw.cards([7, 25, 40, 66, 55])] if self.kind == "code_heads" else next(KINDS[self.kind][0]()).parts

    def check(self, function: object) -> Feedback:
        cases, first_line, _ = KINDS[self.kind]
        if function is ... or function is None or (callable(function) and Call(function).is_blank()):
            return Feedback(False, None, f"{t('questions.not_tried')} {t('code.replace_the_dots')}", tried=False)
        if not callable(function):
            return Feedback(False, None, t("code.not_a_function", value=shown(function)), tried=False)
        call, count = Call(function), 0
        for case in cases():
            if (failure := self._failure(call, case, first_line)) is not None:
                return Feedback(False, failure[0], failure[1].strip(), parts=case.parts)
            count += 1
        return Feedback(True, None, t(f"code.{self.kind}.right", n=count))

    def _failure(self, call: Call, case: Case, first_line: str) -> tuple[str | None, str] | None:
        try:
            with suppress(ValueError):  # a built-in function may have no signature
                inspect.signature(call.function).bind(*case.arguments)
        except TypeError:
            return "wrong_arguments", call.quote(t("code.wrong_arguments", n=len(case.arguments), line=first_line))
        try:
            answer = call(*case.arguments)
        except (Exception, KeyboardInterrupt, SystemExit) as error:
            return "raises", explain(error)
        complaint = case.complaint(answer) if case.is_of_type(answer) else None
        if complaint == "":
            return None
        if answer is None and call.printed_at:
            return "prints", call.quote(t("code.prints"), call.printed_at)
        if complaint:
            return None, call.quote(complaint.strip(), call.returned_at)
        key = "code.returns_nothing" if answer is None else "code.wrong_type"
        cause = t(key, value=shown(answer), wanted=t(f"code.{self.kind}.wanted"))
        return "wrong_type", call.quote(cause, call.returned_at)
