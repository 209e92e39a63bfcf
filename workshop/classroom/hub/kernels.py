"""A pupil's kernels give way to the Hub, and have a limit on their memory."""

import asyncio
import os
import resource
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from traitlets import Integer

from workshop.hosts.lab.kernels import LeftKernels

NICENESS = 10
UNTOUCHED = 160 * 2**20  # the system's limit also counts stacks and buffers that stay almost empty


class LimitedKernels(LeftKernels):
    memory = Integer(config=True)  # in bytes; 0 for no limit
    spare: tuple[str, asyncio.Task[str]] | None = None  # its folder, and its id

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.voila_paths: dict[str, str] = {}  # by kernel: a page with no code has no session to name its notebook

    def start_ahead(self, folder: str) -> None:
        """A server that was started before the lesson then has the first page's kernel ready too."""
        env = os.environ | {"VOILA_PREHEAT": "False"}  # by this, a screen tells Voilà from a tool that exports pages
        self.spare = folder, asyncio.create_task(super().start_kernel(path=folder, env=env, preexec_fn=self.restrain))

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        kernel = await self.take_spare(options) or await super().start_kernel(**options, preexec_fn=self.restrain)
        self.voila_paths = {other: path for other, path in self.voila_paths.items() if other in self}
        if path := options.get("env", {}).get("SCRIPT_NAME"):
            self.voila_paths[kernel] = unquote(path)
        return kernel

    async def take_spare(self, options: dict[str, Any]) -> str | None:
        """Its id, if it is still there and is the kernel that `options` ask for."""
        if self.spare is None or options.get("kernel_id"):
            return None
        folder, starting = self.spare
        is_usual_kind = options.get("kernel_name") in (None, self.default_kernel_name)
        if not is_usual_kind or str(options.get("path", "")).strip("/") != folder:
            return None
        self.spare = None
        kernel = await starting
        if kernel not in self:
            return None
        self.expect_page(kernel)
        return kernel

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if self.spare is None or len(self) > 1:  # alone, the spare waits for the lesson
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]

    def restrain(self) -> None:
        """In the kernel's process. This limit is for what the watch of kernel_startup.py cannot stop in time."""
        os.nice(NICENESS)
        with suppress(OSError):  # where Linux shares the processor by session, that is the niceness that counts
            Path("/proc/self/autogroup").write_text(str(NICENESS))
        if self.memory:
            with suppress(ValueError):  # the system's own limit is lower
                resource.setrlimit(resource.RLIMIT_DATA, (self.memory + UNTOUCHED,) * 2)
