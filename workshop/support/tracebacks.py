"""What a pupil's code raised, in a sentence."""

import linecache
import sysconfig
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.python_errors import slip

_EXPLAINED = (
    NameError,
    IndentationError,
    SyntaxError,
    LookupError,
    TypeError,
    AttributeError,
    ZeroDivisionError,
    RecursionError,
    BaseException,
)


class SourceLine(NamedTuple):
    number: int
    text: str
    frame: FrameType | None = None


def _pupils_lines(error: BaseException) -> Iterator[SourceLine]:
    """The lines of the traceback that are neither ours nor a library's, the last one first."""
    if isinstance(error, SyntaxError) and error.lineno:  # that line never ran
        yield SourceLine(error.lineno, error.text or linecache.getline(error.filename or "", error.lineno))
        return
    kit = Path(__file__).parents[1]
    python = [Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib")]
    folders = [kit, kit.with_name("sqp_widgets"), *python]
    libraries = [folder.resolve() for folder in folders]  # Pyodide's start with two slashes
    for frame, number in reversed(list(traceback.walk_tb(error.__traceback__))):
        file = frame.f_code.co_filename
        number = number or frame.f_code.co_firstlineno
        module = Path(frame.f_globals.get("__file__") or file).resolve()  # compiled code does not give its whole path
        if not any(map(module.is_relative_to, libraries)) and (text := linecache.getline(file, number)):
            yield SourceLine(number, text, frame)


def explain(error: BaseException) -> str:
    """The cause, the pupil's own line, and the line that called it: the fault is often in what that one passed.

    Python's English message is given only where we have no better.
    """
    lines = _pupils_lines(error)
    number, text, frame = next(lines, SourceLine(0, ""))
    names = {**frame.f_globals, **frame.f_locals} if frame else {}
    cause = str(error) if isinstance(error, GameError) else slip(error, text, names)
    detail = ""
    if not cause:
        known = next(kind.__name__ for kind in type(error).__mro__ if kind in _EXPLAINED)
        cause = t(f"game.python.{known}")
        detail = traceback.format_exception_only(error)[-1].strip()
    if caller := next((line for line in lines if line.text != text), None):
        detail = f"{t('code.called_by', number=caller.number, line=caller.text.strip())}\n{detail}"
    if not text:
        return cause
    return t("game.python.line", cause=cause, number=number, line=text.strip(), detail=detail).strip()
