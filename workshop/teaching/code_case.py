"""One case on which a pupil's function is tried, and the cases that a teacher writes."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqp_widgets.parts import Part
from workshop.game.board import Board
from workshop.game.cards import draw
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.teaching.code_compare import difference, in_full, same_sort

MOST_OWN_CASES = 1000


@dataclass(frozen=True)
class Case:
    arguments: tuple[object, ...]
    parts: list[Part]
    is_of_type: Callable[[object], bool]
    complaint: Callable[[Any], str]  # about an answer of the right type; empty if it is right
    opening: str = ""  # says what was asked, where `parts` cannot show it


class Example(NamedTuple):
    """Arguments, with the one result that is right for them."""

    arguments: tuple[object, ...]
    result: object

    def case(self) -> Case:
        return Case(
            arguments=deepcopy(self.arguments),  # the function may change a list that it is given
            parts=[draw.board(argument) for argument in self.arguments if isinstance(argument, Board)],
            is_of_type=self._is_of_type,
            complaint=self._complaint,
            opening=t("code.code.case", arguments=self._written_arguments(), value=in_full(self.result)),
        )

    def as_call(self) -> str:
        """Such as "(38, 42) → 4", to follow the name of a function."""
        return f"({', '.join(self._written_arguments())}) → {in_full(self.result)}"

    def _written_arguments(self) -> list[str]:
        return [in_full(argument) for argument in self.arguments]

    def _is_of_type(self, answer: object) -> bool:
        return self.result is None or same_sort(answer, self.result)

    def _complaint(self, answer: object) -> str:
        where = difference(answer, self.result)
        if where is None:
            return ""
        return f"{t('code.code.gives', value=in_full(answer))} {where}"


def as_example(case: object) -> Example:
    """One argument may come without its tuple, unless it is a list, which could mean several."""
    if not isinstance(case, list | tuple) or len(case) != 2 or isinstance(case[0], list):
        raise GameError(t("code.code.bad_case", value=shown(case)))
    arguments, result = case
    if not isinstance(arguments, tuple):
        arguments = (arguments,)
    return Example(arguments, result)


def as_examples(cases: object) -> list[Example]:
    """A teacher's `cases=`, checked."""
    if not isinstance(cases, list | tuple) or not 1 <= len(cases) <= MOST_OWN_CASES:
        raise GameError(t("code.code.no_cases", most=MOST_OWN_CASES))
    examples = [as_example(case) for case in cases]
    count = len(examples[0].arguments)
    for case, example in zip(cases, examples, strict=True):
        if len(example.arguments) != count:
            raise GameError(t("code.code.uneven", value=shown(case), n=count))
    return examples
