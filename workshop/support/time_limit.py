"""Stopping a pupil's function that does not end."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock, Thread, get_ident
from time import monotonic, sleep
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


class Watchdog:
    """One thread watches all the calls in progress: a league makes too many to start a thread for each."""

    def __init__(self) -> None:
        self.calls: set[tuple[int, float]] = set()  # each with its thread and its deadline
        self.lock = Lock()
        self.awake = False

    @contextmanager
    def watching(self, deadline: float) -> Iterator[None]:
        call = get_ident(), deadline
        try:
            with self.lock:
                self.calls.add(call)
                if not self.awake:
                    Thread(target=self.patrol, daemon=True).start()
                    self.awake = True
            yield
        finally:
            with self.lock:
                self.calls.discard(call)

    def patrol(self) -> None:
        from ctypes import c_ulong, py_object, pythonapi  # only Python's C interface raises in another thread

        while True:
            sleep(0.1)
            with self.lock:
                for thread, deadline in list(self.calls):
                    if deadline < monotonic():
                        self.calls.remove((thread, deadline))
                        pythonapi.PyThreadState_SetAsyncExc(c_ulong(thread), py_object(TooSlow))
                if not self.calls:
                    self.awake = False
                    return


@contextmanager
def line_by_line(deadline: float) -> Iterator[None]:
    """In a browser, which has no threads. It slows the function several times over."""

    def watch(*_: object) -> Any:
        if monotonic() > deadline:
            raise TooSlow
        return watch

    previous = sys.gettrace()
    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(previous)


WATCHDOG = Watchdog()


def in_time(work: Callable[[], T]) -> T:
    """A function that sleeps, or waits for input, is stopped only when it wakes."""
    watching = WATCHDOG.watching if HAS_THREADS else line_by_line
    try:
        with watching(monotonic() + SECONDS):
            return work()
    except TooSlow as stop:
        raise Late(t("code.too_slow", seconds=SECONDS)).with_traceback(stop.__traceback__) from None
