"""Calling a pupil's function, and reading its source."""

import ast
import dis
import inspect
import linecache
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout, suppress
from io import StringIO
from textwrap import dedent
from types import CodeType, FrameType

from workshop.support import pupil_code
from workshop.support.locales import t
from workshop.support.time_limit import in_time


def silence() -> redirect_stdout[pupil_code.FirstLines]:
    """A print would otherwise run hundreds of times."""
    return redirect_stdout(pupil_code.FirstLines(StringIO()))


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from names_in(inner)


def sources(function: Callable[..., object]) -> dict[str, str]:
    """By name: the source of this function, then of the pupil's other functions that it uses."""
    functions, found = [function] if inspect.isfunction(function) else [], {}
    for current in functions:
        with suppress(OSError):  # made by `exec`
            found[current.__name__] = dedent(inspect.getsource(current))
        for used in map(current.__globals__.get, names_in(current.__code__)):
            if inspect.isfunction(used) and used.__globals__ is current.__globals__ and used not in functions:
                functions.append(used)
    return found


def has_dots(source: str) -> bool:
    """Whether `...` stands on a line of its own."""
    with suppress(SyntaxError):  # the source of a lambda is a piece of a statement
        statements = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Expr))
        return any(isinstance(value, ast.Constant) and value.value is ... for value in statements)
    return False


class Call:
    """Calls a pupil's function, and notes the lines on which it printed and returned."""

    def __init__(self, function: Callable[..., object]) -> None:
        self.function, self.code = function, getattr(function, "__code__", None)
        self.printed_at = self.returned_at = 0

    def __call__(self, *arguments: object) -> object:
        self.printed_at, previous = 0, sys.getprofile()
        with silence():
            sys.setprofile(self._note)
            try:
                return in_time(lambda: pupil_code.call(self.function, *arguments))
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
