"""A pupil's kernels give way to the Hub, and have a limit on their memory."""

import asyncio
import os
import resource
from contextlib import suppress
from pathlib import Path
from typing import Any

from traitlets import Integer

from workshop.hosts.lab.kernels import LeftKernels

NICENESS = 10
UNTOUCHED = 160 * 2**20  # the system's limit also counts stacks and buffers that stay almost empty


class LimitedKernels(LeftKernels):
    memory = Integer(config=True)  # in bytes; 0 for no limit
    spare: tuple[str, asyncio.Task[str]] | None = None  # its folder, and its id

    def start_ahead(self, folder: str) -> None:
        """A server that was started before the lesson then has the first page's kernel ready too."""
        self.spare = folder, asyncio.create_task(super().start_kernel(path=folder, preexec_fn=self.restrain))

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        folder, usual = options.get("path", ""), options.get("kernel_name") in (None, self.default_kernel_name)
        if self.spare and usual and not options.get("kernel_id") and self.spare[0] == str(folder).strip("/"):
            (_, starting), self.spare = self.spare, None
            if (kernel := await starting) in self:
                self.expect_page(kernel)
                return kernel
        return await super().start_kernel(**options, preexec_fn=self.restrain)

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
