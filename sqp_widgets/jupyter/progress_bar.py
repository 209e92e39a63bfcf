"""What a long computation shows on the way. In a plain script it loads no part of Jupyter."""

import sys
from html import escape
from time import monotonic
from typing import Any, Self

from sqp_widgets.jupyter.request import current_request, is_run_by_a_person

PATIENCE = 1.0  # seconds before the bar appears
PAUSE = 0.2  # seconds between two updates


def show(value: object, **options: object) -> Any:
    """Display a value, if this is a notebook."""
    if not current_request():
        return None
    return sys.modules["IPython.display"].display(value, **options)


class ProgressBar:
    """A bar in a notebook, a line in a terminal. It appears only if the wait is long, and goes at the end."""

    def __init__(self, total: int) -> None:
        self.total = total
        self.due = monotonic() + PATIENCE
        self.line = ""
        self.output: Any = None

    def update(self, done: int, words: str) -> None:
        if monotonic() < self.due:
            return
        self.due = monotonic() + PAUSE
        if is_run_by_a_person():
            self.output = self.output or show({}, raw=True, display_id=True)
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
