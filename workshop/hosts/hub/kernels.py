"""A pupil's kernels give way to the Hub, and have a limit on their memory."""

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

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        return await super().start_kernel(**options, preexec_fn=self.restrain)

    def restrain(self) -> None:
        """In the kernel's process. This limit is for what the watch of kernel_startup.py cannot stop in time."""
        os.nice(NICENESS)
        with suppress(OSError):  # where Linux shares the processor by session, that is the niceness that counts
            Path("/proc/self/autogroup").write_text(str(NICENESS))
        if self.memory:
            with suppress(ValueError):  # the system's own limit is lower
                resource.setrlimit(resource.RLIMIT_DATA, (self.memory + UNTOUCHED,) * 2)
