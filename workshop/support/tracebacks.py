"""What a pupil's code raised, in a sentence."""

import sysconfig
import traceback
from pathlib import Path

from workshop.support.errors import GameError
from workshop.support.locales import t

_EXPLAINED = (
    NameError,
    IndentationError,
    SyntaxError,
    LookupError,
    TypeError,
    AttributeError,
    ZeroDivisionError,
    RecursionError,
    KeyboardInterrupt,
    BaseException,
)


def explain(error: BaseException, cause: str = "") -> str:
    """What a pupil's function raised, with the pupil's own line and none of ours."""
    libraries = (Path(__file__).parents[1], sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.line and not any(Path(frame.filename).is_relative_to(folder) for folder in libraries)
    ]
    known = (kind.__name__ for kind in type(error).__mro__ if kind in _EXPLAINED)
    plain = cause or isinstance(error, GameError)
    cause = cause or (str(error) if plain else t(f"game.python.{next(known)}"))
    if isinstance(error, SyntaxError) and error.text:  # that line never ran
        frames.append(traceback.FrameSummary("", error.lineno, "", line=error.text))
    if not frames:
        return cause
    line = frames[-1]
    detail = "" if plain else traceback.format_exception_only(error)[-1].strip()
    return t("game.python.line", cause=cause, number=line.lineno, line=line.line, detail=detail).strip()
