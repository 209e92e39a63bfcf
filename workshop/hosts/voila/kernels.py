"""The kernels of `sqp show`: one for each page, up to a limit, and a spare, as starting one is half of the wait.

Voilà's own preheating would run every notebook in advance: a kernel for each, and saved games out of date.
"""

import asyncio
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from tornado.web import HTTPError
from traitlets import Integer

from workshop.hosts.marking_kernels import MarkingKernels
from workshop.support.locales import t

WARM_UP = "import workshop, sqp_widgets.jupyter.widget, matplotlib.pyplot"
LOADING = timedelta(minutes=1)  # after that, a kernel with no page may give its place to another
PAGE_SECONDS = 3  # the spare waits until the page has had the processor


class Spare(NamedTuple):
    folder: object
    kernel: str


class PageKernels(MarkingKernels):
    most = Integer(config=True)
    spare: Spare | None = None
    starting = 0  # not yet counted among the kernels
    warming: asyncio.Task[None] | None = None

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        if self.spare and self.spare.folder == options.get("path") and self.spare.kernel in self:
            kernel = self.spare.kernel
            self.spare = None
        else:
            await self._make_room()
            kernel = await self._start(**options)
        if self.warming is None or self.warming.done():
            self.warming = asyncio.create_task(self._warm(options))
        return kernel

    @property
    def full(self) -> bool:
        return len(self) + self.starting >= self.most

    async def _make_room(self) -> None:
        for kernel in self.list_kernel_ids():
            if self.full and kernel in self and not self._kernel_connections.get(kernel):
                last: Any = getattr(self.get_kernel(kernel), "last_activity", None)
                if last and datetime.now(UTC) - last > LOADING:
                    await self.shutdown_kernel(kernel, now=True)  # type: ignore[no-untyped-call]
        if self.full:
            raise HTTPError(503, t("show.full"))

    async def _start(self, **options: Any) -> str:
        self.starting += 1
        try:
            return str(await super().start_kernel(**options))
        finally:
            self.starting -= 1

    async def _warm(self, options: dict[str, Any]) -> None:
        await asyncio.sleep(PAGE_SECONDS)
        if not self.full and (self.spare is None or self.spare.kernel not in self):
            warm_up = [f"--IPKernelApp.exec_lines={WARM_UP}"]
            self.spare = Spare(options.get("path"), await self._start(**options, extra_arguments=warm_up))

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if self.spare is None or kernel_id != self.spare.kernel:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]
