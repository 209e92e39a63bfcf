"""Who asked this kernel to run the current cell. In a plain script it loads no part of Jupyter."""

import os
import sys
from typing import Any


def current_request() -> dict[str, Any]:
    """The message that the kernel is answering. It is empty outside a notebook."""
    ipython: Any = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return dict(getattr(shell, "parent_header", {}))


def _allows_input() -> bool | None:
    allowed: bool | None = current_request().get("content", {}).get("allow_stdin")
    return allowed


def is_run_by_a_person() -> bool:
    """Tools that run a whole notebook do not allow `input`."""
    return _allows_input() is True


def is_run_for_a_file() -> bool:
    """By nbconvert, `jupyter execute` or nbval, whose kernel ends with the last cell. Voilà's stays."""
    return _allows_input() is False and "VOILA_PREHEAT" not in os.environ
