"""A pupil's Jupyter tells the class server which notebook is open, so that the teacher sees who is at work."""

import asyncio
import re
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any, NoReturn

from workshop.hosts.notebook.class_server import ClassServer, Unreachable
from workshop.school.wire import PageReport

REPORT_EVERY = 4  # seconds


def page_name(path: str) -> str:
    """The number of one of the kit's pages, such as "5" or "7b"; or else the notebook's name."""
    stem = PurePosixPath(path).stem
    numbered = re.match(r"(\d\d?b?)-", stem)
    return numbered[1] if numbered else stem


async def open_page(jupyter: Any) -> str:
    """Of the notebooks that a browser shows, the last whose kernel was active. Empty if there is none."""
    kernels = jupyter.kernel_manager
    sessions = await jupyter.session_manager.list_sessions()
    paths = kernels.voila_paths | {session["kernel"]["id"]: session["path"] for session in sessions}
    shown = [kernel for kernel in kernels.list_kernels() if kernel["connections"] and kernel["id"] in paths]
    if not shown:
        return ""
    latest = max(shown, key=lambda kernel: kernel["last_activity"])
    return page_name(paths[latest["id"]])


async def report_pages(jupyter: Any, class_server: ClassServer) -> NoReturn:
    """Again and again while a page is open: the class server takes silence for a server that has stopped."""
    reported = ""
    while True:
        name = await open_page(jupyter)
        if name or reported:
            with suppress(Unreachable):
                await asyncio.to_thread(class_server.ask, "open-page", PageReport(name))
        reported = name
        await asyncio.sleep(REPORT_EVERY)
