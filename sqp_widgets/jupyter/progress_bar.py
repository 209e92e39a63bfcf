"""What a long computation shows on the way. In a plain script it loads no part of Jupyter."""

import sys
from html import escape
from time import monotonic
from typing import Any, Self

PATIENCE, PAUSE = 1.0, 0.2  # seconds before the first news, and between two


def _request() -> dict[str, Any]:
    """What the notebook asked of this kernel; nothing, outside a notebook."""
    ipython: Any = sys.modules.get("IPython")
    return dict(getattr(ipython and ipython.get_ipython(), "parent_header", {}).get("content", {}))


def show(value: object, **options: object) -> Any:
    """Display a value, if this is a notebook."""
    return sys.modules["IPython.display"].display(value, **options) if _request() else None


class ProgressBar:
    """A bar in a notebook, a line in a terminal. It appears only if the wait is long, and goes at the end."""

    def __init__(self, total: int) -> None:
        self.total, self.due, self.line = total, monotonic() + PATIENCE, ""
        self.output: Any = None

    def update(self, done: int, words: str) -> None:
        if monotonic() < self.due:
            return
        self.due = monotonic() + PAUSE
        if _request().get("allow_stdin"):  # someone is there: tools that run notebooks do not allow `input`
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
