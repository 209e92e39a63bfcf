"""Hosts any screen in a notebook."""

import json
from functools import cache
from typing import Any, Protocol

import traitlets
from anywidget import AnyWidget
from IPython.core.getipython import get_ipython
from IPython.display import JSON

from sqp_widgets.art import script, stylesheet

Bundle = dict[str, Any]


class Showable(Protocol):
    @property
    def watchers(self) -> Any: ...
    def snapshot(self) -> dict[str, Any]: ...
    def act(self, action: object) -> None: ...
    def reopened(self) -> None: ...


class ScreenWidget(AnyWidget):
    """Snapshots go out in a trait that is never read back. Actions come in as messages."""

    _esm = script("jupyter/widget.js")
    _css = stylesheet()
    snapshot = traitlets.Unicode().tag(sync=True)

    def __init__(self, screen: Showable) -> None:
        super().__init__(snapshot=json.dumps(screen.snapshot()))
        self.screen = screen
        screen.watchers.add(self)
        self.on_msg(lambda _widget, action, _buffers: screen.act(action))

    def notice(self) -> None:
        self.snapshot = json.dumps(self.screen.snapshot())


_shown: dict[str, list[tuple[ScreenWidget, Bundle]]] = {}  # by the id of the cell that shows them


def show(screen: Showable, still: Bundle) -> Bundle:
    """The output for a screen: live where widgets work, and `still` everywhere else."""
    widget = ScreenWidget(screen)
    data, _metadata = widget._repr_mimebundle_() or ({}, {})
    bundle: Bundle = data | still
    shell: Any = get_ipython()
    if cell := getattr(shell, "parent_header", {}).get("metadata", {}).get("cellId"):
        _follow_cells(shell)
        _shown.setdefault(cell, []).append((widget, bundle))
    return bundle


@cache
def _follow_cells(shell: Any) -> None:
    """A cell that runs again first closes its screens."""

    def close(run: Any) -> None:
        for widget, _ in _shown.pop(run.cell_id, []):
            widget.screen.watchers.discard(widget)
            widget.close()

    shell.events.register("pre_run_cell", close)


def outputs() -> JSON:
    """For the JupyterLab extension, which puts the live screens back in their cells after a reload."""
    for shown in _shown.values():
        for widget, _ in shown:
            widget.screen.reopened()
    return JSON({cell: [bundle for _, bundle in shown] for cell, shown in _shown.items()})
