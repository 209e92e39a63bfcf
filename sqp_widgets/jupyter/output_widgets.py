"""Keeps `interact` from hanging `jupyter execute` and nbconvert, and leaves its first picture in their file.

nbclient answers each output that an `Output` widget captures, on the socket where it awaits the cell's reply.
That send goes round asyncio: if the reply has just come, its wake-up is used up, and nbclient waits for ever.
"""

from importlib.util import find_spec

from sqp_widgets.jupyter.request import is_run_for_a_file


def leave_outputs_in_cells() -> None:
    """Where a tool runs the notebook, and only there, `Output` widgets capture nothing."""
    if is_run_for_a_file() and find_spec("ipywidgets"):
        from ipywidgets import Output

        Output.__enter__ = lambda _output: None
