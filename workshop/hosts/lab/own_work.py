"""What a kernel answers when its server asks whether it may end."""

import json
import sys
from typing import Any

from IPython.core.getipython import get_ipython

from sqp_widgets import art


def holds_work() -> bool:
    """The kit's own cells run again as their page opens, and games and stars are on disk, but for the guided game."""
    shell: Any = get_ipython()
    shipped = {cell.strip() for cell in json.loads(art.read("jupyter/lab/six-qui-prend/static/cells.json"))}
    if {cell.strip() for cell in shell.history_manager.input_hist_raw} - shipped - {""}:
        return True
    widgets, guided = map(sys.modules.get, ("sqp_widgets.jupyter.widget", "workshop.screens.learn.first_game"))
    if widgets is None or guided is None:
        return False
    return any(isinstance(widget.screen.child, guided.Guided) for cell in widgets._shown.values() for widget, _ in cell)
