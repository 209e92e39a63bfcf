"""Starting a kernel is half of the wait for a page, so `sqp show` keeps one started ahead.

Voilà's own preheating would run every notebook in advance: a kernel for each, and saved games out of date.
"""

import asyncio
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

WARM_UP = "import workshop, sqp_widgets.jupyter.widget, matplotlib.pyplot"
PAGE_SECONDS = 3  # the spare waits until the page has had the processor


class SpareKernelManager(AsyncMappingKernelManager):
    spare: tuple[object, str] | None = None  # its folder, and its id
    warming: asyncio.Task[None] | None = None

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        folder, kernel = self.spare or (None, "")
        if folder == options.get("path") and kernel in self:
            self.spare = None
        else:
            kernel = await super().start_kernel(**options)
        if self.warming is None or self.warming.done():
            self.warming = asyncio.create_task(self._warm(options))
        return kernel

    async def _warm(self, options: dict[str, Any]) -> None:
        await asyncio.sleep(PAGE_SECONDS)
        if self.spare is None or self.spare[1] not in self:
            warm_up = [f"--IPKernelApp.exec_lines={WARM_UP}"]
            self.spare = options.get("path"), await super().start_kernel(**options, extra_arguments=warm_up)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if self.spare is None or kernel_id != self.spare[1]:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]
