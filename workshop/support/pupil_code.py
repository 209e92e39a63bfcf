"""Running a pupil's function, which may call `exit()`, draw at random or print at every move."""

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from io import TextIOBase
from typing import Any, TextIO

from workshop.support.locales import t

MOST_LINES = 20
MOST_CHARACTERS = 4000


def call(function: Callable[..., Any], *arguments: object) -> Any:
    """IPython's own `exit()` returns quietly and then ends the kernel. During this call it raises, as in a script."""
    names = getattr(function, "__globals__", {})
    if "get_ipython" not in names:
        return function(*arguments)
    exits = {name: names[name] for name in ("exit", "quit") if type(names.get(name)).__name__.endswith("ExitAutocall")}
    names.update(dict.fromkeys(exits, sys.exit))
    try:
        return function(*arguments)
    finally:
        names.update(exits)


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Meanwhile `random` and `numpy.random` follow the seed. Afterwards they go on from where they were."""
    with ExitStack() as later:
        later.callback(random.setstate, random.getstate())
        random.seed(f"{seed} bots")
        if numpy := sys.modules.get("numpy"):
            later.callback(numpy.random.set_state, numpy.random.get_state())
            numpy.random.seed(random.getrandbits(32))
        yield


class FirstLines(TextIOBase):
    """For `redirect_stdout`: lets the first lines through, then says once that the rest is left out."""

    def __init__(self, output: TextIO) -> None:
        self.output = output
        self.written = ""
        self.is_full = False

    def write(self, text: str) -> int:
        if self.is_full:
            return len(text)
        printed = self.written + text
        allowed = "".join(printed[:MOST_CHARACTERS].splitlines(keepends=True)[:MOST_LINES])
        self.output.write(allowed[len(self.written) :])
        self.written = allowed
        if allowed != printed:
            self.is_full = True
            self.output.write(f"\n{t('code.prints_a_lot')}\n")
        return len(text)
