"""Calling a pupil's function, reading its source, and quoting its lines."""

import ast
import dis
import inspect
import linecache
import sys
import traceback
from collections.abc import Callable, Collection, Iterator
from contextlib import redirect_stdout, suppress
from io import StringIO
from textwrap import dedent
from types import CodeType, FrameType, TracebackType

from workshop.support import pupil_code
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.time_limit import in_time
from workshop.support.tracebacks import explain


def silence() -> redirect_stdout[pupil_code.FirstLines]:
    """A print would otherwise run hundreds of times."""
    return redirect_stdout(pupil_code.FirstLines(StringIO()))


def names_in(compiled: CodeType) -> Iterator[str]:
    yield from compiled.co_names
    for inner in filter(inspect.iscode, compiled.co_consts):
        yield from names_in(inner)


def sources(function: Callable[..., object]) -> dict[str, str]:
    """By name: the source of this function, then of the pupil's other functions that it uses."""
    if not inspect.isfunction(function):
        return {}
    found = {}
    functions = [function]
    for current in functions:  # the list grows as more are found
        with suppress(OSError):  # a function made by `exec` has no source
            found[current.__name__] = dedent(inspect.getsource(current))
        for name in names_in(current.__code__):
            used = current.__globals__.get(name)
            if inspect.isfunction(used) and used.__globals__ is current.__globals__ and used not in functions:
                functions.append(used)
    return found


def has_dots(source: str) -> bool:
    """Whether `...` stands on a line of its own."""
    with suppress(SyntaxError):  # the source of a lambda is a piece of a statement
        statements = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Expr))
        return any(isinstance(value, ast.Constant) and value.value is ... for value in statements)
    return False


def does_nothing(instruction: dis.Instruction) -> bool:
    if "CONST" in instruction.opname:
        return instruction.argval in (None, ...)
    return instruction.opname in ("RESUME", "NOP", "RETURN_VALUE")


def is_blank(function: object) -> bool:
    """Whether there is no function yet, or its body is `...`, `pass` or `return ...`."""
    if function is ... or function is None:
        return True
    return inspect.isfunction(function) and all(map(does_nothing, dis.get_instructions(function)))


def takes_arguments(function: Callable[..., object], arguments: tuple[object, ...]) -> bool:
    try:
        with suppress(ValueError):  # a built-in function may have no signature
            inspect.signature(function).bind(*arguments)
    except TypeError:
        return False
    return True


class Call:
    """Calls a pupil's function, and notes the lines on which it printed and returned.

    `given_lines` are those that the page wrote for the pupil. They are right, so they are never quoted as the fault.
    """

    def __init__(self, function: Callable[..., object], given_lines: Collection[str]) -> None:
        self.function = function
        self.given_lines = given_lines
        self.compiled: CodeType | None = getattr(function, "__code__", None)
        self.printed_at = 0
        self.returned_at = 0

    def __call__(self, *arguments: object) -> object:
        self.printed_at = 0
        previous = sys.getprofile()
        with silence():
            sys.setprofile(self._note_line)
            try:
                return in_time(lambda: pupil_code.call(self.function, *arguments))
            finally:
                sys.setprofile(previous)

    def quote(self, cause: str, number: int = 0) -> str:
        """The sentence, then the pupil's line of that number; by default, the `def`."""
        if self.compiled is None:
            return cause
        number = number or self.compiled.co_firstlineno
        line = linecache.getline(self.compiled.co_filename, number)
        if not line.strip() or self._is_given(line):
            return cause
        return t("game.python.line", cause=cause, number=number, line=line.strip(), detail="").strip()

    def explain(self, error: BaseException) -> str:
        """What the function raised, with the pupil's own line that led to it."""
        own_steps = None
        stopped_in_given_line = False
        for frame, number in reversed(list(traceback.walk_tb(error.__traceback__))):
            if self._is_given(linecache.getline(frame.f_code.co_filename, number or 0)):
                stopped_in_given_line = True
            else:
                own_steps = TracebackType(own_steps, frame, frame.f_lasti, number or 0)
        said = explain(error.with_traceback(own_steps))
        names_a_line = "\n" in said
        if names_a_line or not stopped_in_given_line:
            return said
        if not isinstance(error, GameError):
            said = traceback.format_exception_only(error)[-1].strip()
        return f"{t('code.in_given_line')}\n{said}"

    def _is_given(self, line: str) -> bool:
        """The spaces count: a given line that was moved in or out may well be the fault."""
        return line.rstrip() in self.given_lines

    def _note_line(self, frame: FrameType, event: str, argument: object) -> None:
        if frame.f_code is not self.compiled:
            return
        if event == "return":
            self.returned_at = frame.f_lineno
        elif argument is print:
            self.printed_at = frame.f_lineno
