"""Stopping a pupil's function that does not end."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context
from threading import Thread
from time import monotonic
from typing import Any, TypeVar

from workshop.support.errors import GameError
from workshop.support.locales import t

T = TypeVar("T")
SECONDS = 5
HAS_THREADS = sys.platform != "emscripten"


class TooSlow(BaseException):
    """Raised inside the function. It is not an Exception, which the function might catch."""


class Late(GameError):
    """Its traceback leads to the line on which the function was."""


def in_time(work: Callable[[], T]) -> T:
    try:
        return _on_a_thread(work) if HAS_THREADS else _line_by_line(work)
    except TooSlow as stop:
        raise Late(t("code.too_slow", seconds=SECONDS)).with_traceback(stop.__traceback__) from None


def _on_a_thread(work: Callable[[], T]) -> T:
    import ctypes  # Python raises in another thread only through its C interface

    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    thread = Thread(target=copy_context().run, args=[run], daemon=True)
    stop: type[BaseException] = TooSlow
    try:
        thread.start()
        wait([outcome], SECONDS)
    except KeyboardInterrupt:
        stop = KeyboardInterrupt
    if outcome.done() and stop is TooSlow:
        return outcome.result()
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(stop))
    wait([outcome], 1)  # a function that sleeps, or waits for input, is left behind
    raise (outcome.done() and outcome.exception()) or stop()


def _line_by_line(work: Callable[[], T]) -> T:
    """In a browser. It slows the function several times over."""
    deadline, previous = monotonic() + SECONDS, sys.gettrace()

    def watch(*_: object) -> Any:
        if monotonic() > deadline:
            raise TooSlow
        return watch

    sys.settrace(watch)
    try:
        return work()
    finally:
        sys.settrace(previous)
