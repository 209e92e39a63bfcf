"""The server's side of `page_marker.py`."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from workshop.hosts.page_marker import closed_marker


class MarkingKernels(AsyncMappingKernelManager):
    def marker(self, kernel_id: str) -> Path:
        return closed_marker(self.get_kernel(kernel_id).connection_file)

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self:
            self.marker(kernel_id).unlink(missing_ok=True)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self and not self._kernel_connections.get(kernel_id):
            with suppress(OSError):  # a full disk
                self.marker(kernel_id).touch()

    def remove_kernel(self, kernel_id: str) -> Any:
        if kernel_id in self:
            self.marker(kernel_id).unlink(missing_ok=True)
        return super().remove_kernel(kernel_id)
