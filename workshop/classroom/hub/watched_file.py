"""A file that another process may write again."""

from pathlib import Path


class WatchedFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.written_at = 0

    def has_changed(self) -> bool:
        """Since the last time that this was asked. A file that is not there has not."""
        before = self.written_at
        if self.path.exists():
            self.written_at = self.path.stat().st_mtime_ns
        return self.written_at != before
