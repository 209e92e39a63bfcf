"""What a kernel answers when its server asks whether it may end."""

import json
from typing import Any

from IPython.core.getipython import get_ipython

from sqp_widgets import art


def holds_work() -> bool:
    """Whether a cell of the pupil's own has run. The kit's run again as a page opens, and stars are on disk."""
    shell: Any = get_ipython()
    shipped = {cell.strip() for cell in json.loads(art.read("jupyter/lab/six-qui-prend/static/cells.json"))}
    return bool({cell.strip() for cell in shell.history_manager.input_hist_raw} - shipped - {""})
