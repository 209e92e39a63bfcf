"""What a pupil's code raised, in a sentence."""

import linecache
import sysconfig
import traceback
from pathlib import Path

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


def _pupils_line(error: BaseException) -> tuple[int, str, dict[str, object]]:
    """The number and text of the last line that is neither ours nor a library's, and the names that it could see."""
    if isinstance(error, SyntaxError) and error.lineno:  # that line never ran
        return error.lineno, error.text or linecache.getline(error.filename or "", error.lineno), {}
    kit = Path(__file__).parents[1]
    libraries = [kit, kit.with_name("sqp_widgets"), *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib"))]
    for frame, number in reversed(list(traceback.walk_tb(error.__traceback__))):
        file, number = frame.f_code.co_filename, number or frame.f_code.co_firstlineno
        module = Path(frame.f_globals.get("__file__") or file)  # compiled code does not give its whole path
        if not any(map(module.is_relative_to, libraries)) and (line := linecache.getline(file, number)):
            return number, line, {**frame.f_globals, **frame.f_locals}
    return 0, "", {}


def explain(error: BaseException, cause: str = "") -> str:
    """The cause, then the pupil's own line. Python's English message follows only where we have no better."""
    number, line, names = _pupils_line(error)
    cause, detail = cause or (str(error) if isinstance(error, GameError) else slip(error, line, names)), ""
    if not cause:
        known = next(kind.__name__ for kind in type(error).__mro__ if kind in _EXPLAINED)
        cause, detail = t(f"game.python.{known}"), traceback.format_exception_only(error)[-1].strip()
    return (
        t("game.python.line", cause=cause, number=number, line=line.strip(), detail=detail).strip() if line else cause
    )
