"""What a long computation shows on the way. In a plain script it loads no part of Jupyter."""

import sys
from html import escape
from time import monotonic
from typing import Any, Self

PATIENCE, PAUSE = 1.0, 0.2  # seconds before the first news, and between two


def show(value: object, **options: object) -> Any:
    """Display a value, if someone is at a notebook. Tools that run notebooks say that nobody can answer `input`."""
    ipython: Any = sys.modules.get("IPython")
    request = getattr(ipython and ipython.get_ipython(), "parent_header", {})
    return ipython.display.display(value, **options) if request.get("content", {}).get("allow_stdin") else None


class Progress:
    """A bar in a notebook, a line in a terminal. It appears only if the wait is long, and goes at the end."""

    def __init__(self, total: int) -> None:
        self.total, self.due, self.line = total, monotonic() + PATIENCE, ""
        self.output: Any = None

    def update(self, done: int, words: str) -> None:
        if monotonic() < self.due:
            return
        self.due = monotonic() + PAUSE
        self.output = self.output or show({}, raw=True, display_id=True)
        if self.output:
            bar = f'<progress value="{done}" max="{self.total}"></progress> {escape(words)}'
            self.output.update({"text/html": bar, "text/plain": words}, raw=True)
        elif sys.stderr.isatty():
            self.line = words
            print(words, end="\r", file=sys.stderr, flush=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.output:
            self.output.update({}, raw=True)
        elif self.line:
            print(" " * len(self.line), end="\r", file=sys.stderr, flush=True)
