"""Keeps a folder and the browser's storage alike. Whatever a screen writes there as a JSON file is kept."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Files = dict[str, Any]  # by path: [text, when it changed], or None for a file that is gone


class Mirror:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.known: dict[str, tuple[int, ...]] = {}  # what the browser has, by a stamp that each write changes

    def stamps(self, folder: str) -> Iterator[tuple[str, tuple[int, ...]]]:
        """With `os` alone: this runs at each click, where pathlib would cost more than the game."""
        for entry in os.scandir(self.root / folder) if (self.root / folder).is_dir() else ():
            if entry.is_dir():
                yield from self.stamps(f"{folder}{entry.name}/")
            elif entry.name.endswith(".json"):
                found = entry.stat()
                yield folder + entry.name, (found.st_mtime_ns, found.st_size, found.st_ino)

    def load(self, files: Files) -> None:
        """Make the folder hold these files, and no other."""
        for name in self.known.keys() - files.keys():
            (self.root / name).unlink(missing_ok=True)
        for name, (text, changed) in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
            os.utime(path, (changed, changed))
        self.known = dict(self.stamps(""))

    def changes(self, folder: str = "") -> Files:
        """Since the last call, in a folder whose name ends with a slash, or everywhere."""
        now = dict(self.stamps(folder))
        changes: Files = {name: None for name in self.known if name.startswith(folder) and name not in now}
        for name in changes:
            del self.known[name]
        for name, stamp in now.items():
            if self.known.get(name) != stamp:
                changes[name] = [(self.root / name).read_bytes().decode(), stamp[0] / 1e9]
        self.known |= now
        return changes
