"""A page that was left gives back its kernel, unless the pupil's own work is in it."""

from time import monotonic
from typing import Any

from tornado.ioloop import PeriodicCallback

from workshop.hosts.marking_kernels import MarkingKernels

MOST_SPARED = 3  # kernels with no page, that hold work
RELOADING = 8  # the seconds that a page has to come back
OPENING = 120  # the seconds that a page has to connect for the first time
HOLDS_WORK = "__import__('workshop.hosts.lab.own_work', fromlist='_').holds_work()"


class LeftKernels(MarkingKernels):
    """Ends a kernel only once the pupil is on another page: a tablet that sleeps has no connection either."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)  # type: ignore[no-untyped-call]
        self.left_at: dict[str, float] = {}  # when each kernel's page counts as gone
        self.holding_work: set[str] = set()
        self.sweeper = PeriodicCallback(self.sweep, 2000)

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        kernel = str(await super().start_kernel(**options))
        self.expect_page(kernel)
        if not self.sweeper.is_running():
            self.sweeper.start()
        return kernel

    def expect_page(self, kernel: str) -> None:
        self.left_at[kernel] = monotonic() + OPENING

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        self.left_at[kernel_id] = monotonic() + RELOADING
        self.holding_work.discard(kernel_id)

    def is_left(self, kernel: str) -> bool:
        pages = self._kernel_connections
        return kernel in self and any(pages.values()) and not pages.get(kernel) and self.left_at[kernel] < monotonic()

    async def holds_work(self, kernel: str) -> bool:
        """Whether the pupil has run cells of her own in it. One that is busy, or does not answer, counts as yes."""
        manager: Any = self.get_kernel(kernel)
        if manager.execution_state == "busy":
            return True
        client = manager.client()
        client.session.session = f"sweep-{monotonic()}"  # a kernel does not answer two sockets of one name
        try:
            reply = await client.execute("", silent=True, user_expressions={"work": HOLDS_WORK}, reply=True, timeout=20)
            return bool(reply["content"]["user_expressions"]["work"]["data"]["text/plain"] != "False")
        except (TimeoutError, KeyError):
            return True
        finally:
            client.context.destroy(linger=0)

    async def sweep(self) -> None:
        self.left_at = {kernel: when for kernel, when in self.left_at.items() if kernel in self}
        spared = 0
        for kernel in sorted(self.left_at, key=self.left_at.__getitem__, reverse=True):
            if not self.is_left(kernel):
                continue
            if spared < MOST_SPARED and (kernel in self.holding_work or await self.holds_work(kernel)):
                self.holding_work.add(kernel)
                spared += 1
            elif self.is_left(kernel):  # its page may have come back meanwhile
                await self.shutdown_kernel(kernel)  # type: ignore[no-untyped-call]
