"""Hosts any screen in a notebook."""

import json
from functools import cache
from typing import Any, Protocol

import traitlets
from anywidget import AnyWidget
from IPython.core.getipython import get_ipython
from IPython.display import JSON

from sqp_widgets.art import script, stylesheet
from sqp_widgets.jupyter.request import current_request, is_run_for_a_file

Bundle = dict[str, Any]
# A screen takes its size from the room that it is given. In an HBox it asks for it all, then yields to its neighbours.
FILLS_ITS_BOX = {"width": "100%", "flex": "1 1000 auto"}


class Showable(Protocol):
    @property
    def watchers(self) -> Any: ...
    def snapshot(self) -> dict[str, Any]: ...
    def act(self, action: object) -> None: ...
    def reopened(self) -> None: ...
    def page_number(self) -> int: ...
    def reloaded_at(self, page: int) -> None: ...


class ScreenWidget(AnyWidget):
    """Snapshots go out in traits that are never read back. Actions come in as messages."""

    _esm = script("jupyter/widget.js")
    _css = stylesheet()
    snapshot = traitlets.Unicode().tag(sync=True)
    page = traitlets.Int().tag(sync=True)

    def __init__(self, screen: Showable) -> None:
        super().__init__(snapshot=json.dumps(screen.snapshot()), page=screen.page_number(), layout=FILLS_ITS_BOX)
        self.screen = screen
        screen.watchers.add(self)
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    def receive(self, message: object) -> None:
        match message:
            case {"page": int(page)} if page >= 0:
                self.screen.reloaded_at(page)
            case _:
                self.screen.act(message)

    def notice(self) -> None:
        self.page = self.screen.page_number()
        self.snapshot = json.dumps(self.screen.snapshot())

    def __repr__(self) -> str:
        return f"{self.screen!r}.widget"


_shown: dict[str, list[tuple[ScreenWidget, Bundle]]] = {}  # by the id of the cell that shows them


def show(screen: Showable, still: Bundle) -> tuple[Bundle, Bundle]:
    """The data and metadata of a screen's output: live where widgets work, and `still` everywhere else."""
    if is_run_for_a_file():  # an exported page would prefer the widget, which needs a kernel and the internet
        return still, {}
    widget = ScreenWidget(screen)
    data, metadata = widget._repr_mimebundle_() or ({}, {})
    bundle: Bundle = data | still
    if cell := current_request().get("metadata", {}).get("cellId"):
        _follow_cells(get_ipython())
        _shown.setdefault(cell, []).append((widget, bundle))
    return bundle, metadata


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
