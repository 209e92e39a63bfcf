"""A school as JSON files, one for each record: beside the notebooks, or in a browser's storage."""

import os
from bisect import bisect_left, insort
from collections.abc import Iterable, Mapping
from pathlib import Path
from time import time
from typing import Protocol

from workshop.school.store import Rows, Store
from workshop.school.version import VERSION
from workshop.support.errors import GameError
from workshop.support.files import reason, write_bytes
from workshop.support.locales import t
from workshop.support.watched import Watched

ROOT = f"school-{VERSION}/"  # a later version takes another folder, which this one never touches
LAST_CHARACTER = chr(0x10FFFF)
File = tuple[str, float]  # its text, and when that was written
Changes = Mapping[str, File | None]  # by path; None for a file that was removed


class Files(Protocol):
    def paths(self, start: str) -> Iterable[str]:
        """Those that begin with `start`, in alphabetical order."""

    def exists(self, path: str) -> bool: ...

    def read(self, path: str) -> File:
        """A file that cannot be read is empty."""

    def write(self, path: str, text: str | None) -> None:
        """None removes the file."""


class DiskFiles:
    def __init__(self, root: Path) -> None:
        self.root = root

    def paths(self, start: str) -> Iterable[str]:
        folder = self.root / start.rpartition("/")[0]
        paths = (file.relative_to(self.root).as_posix() for file in folder.rglob("*.json"))
        return sorted(path for path in paths if path.startswith(start))

    def exists(self, path: str) -> bool:
        return os.path.exists(self.root / path)  # noqa: PTH110  # Path.exists may raise before Python 3.14

    def read(self, path: str) -> File:
        file = self.root / path
        try:
            return file.read_text("utf-8", "replace"), file.stat().st_mtime
        except OSError:
            return "", 0

    def write(self, path: str, text: str | None) -> None:
        file = self.root / path
        if text is not None:
            write_bytes(file, text.encode())
            return
        try:
            file.unlink(missing_ok=True)
        except OSError as error:
            raise GameError(t("files.cannot_write", path=path, reason=reason(error))) from None


class BrowserFiles(Watched):
    """A copy in memory of what storage.js saves in IndexedDB. It announces what other tabs have written."""

    def __init__(self) -> None:
        super().__init__()
        self.files: dict[str, File] = {}
        self.sorted_paths: list[str] = []  # so that a folder is found without going through the others
        self.unsaved: dict[str, File | None] = {}  # what storage.js has not been given yet
        self.changed_elsewhere: list[str] = []  # the paths of the last `load`

    def load(self, changes: Changes) -> None:
        """Take in what storage.js has read: every file at first, then what other tabs have changed."""
        self.changed_elsewhere = sorted(path for path in changes if path not in self.unsaved)
        for path in self.changed_elsewhere:
            self._set(path, changes[path])
        self.announce()

    def changes(self) -> Changes:
        """What was written since the last call, for storage.js to save."""
        changes = self.unsaved
        self.unsaved = {}
        return changes

    def paths(self, start: str) -> Iterable[str]:
        first = bisect_left(self.sorted_paths, start)
        end = bisect_left(self.sorted_paths, start + LAST_CHARACTER)
        return self.sorted_paths[first:end]

    def exists(self, path: str) -> bool:
        return path in self.files

    def read(self, path: str) -> File:
        return self.files.get(path, ("", 0))

    def write(self, path: str, text: str | None) -> None:
        file = None if text is None else (text, time())
        self.unsaved[path] = file
        self._set(path, file)

    def _set(self, path: str, file: File | None) -> None:
        if file is not None:
            if path not in self.files:
                insort(self.sorted_paths, path)
            self.files[path] = file
        elif path in self.files:
            del self.files[path]
            del self.sorted_paths[bisect_left(self.sorted_paths, path)]


mounted: BrowserFiles | None = None  # set by the site's kernels, whose notebooks share the first page's storage


class FolderStore(Store):
    """The key "work:3fa2:91" is the file `work/3fa2/91.json`, under `ROOT`."""

    def __init__(self, files: Files) -> None:
        super().__init__()
        self.files = files

    def stored_keys(self, prefix: str) -> Iterable[str]:
        return keys_of(self.files.paths(ROOT + prefix.replace(":", "/")))

    def stored_row(self, key: str) -> str | None:
        path = path_of(key)
        if not self.files.exists(path):
            return None
        text, _ = self.files.read(path)
        return text

    def put(self, rows: Rows) -> None:
        """Files are removed last, so that a crash in between loses nothing."""
        for key in sorted(rows, key=lambda key: rows[key] is None):
            self.files.write(path_of(key), rows[key])


def path_of(key: str) -> str:
    return f"{ROOT}{key.replace(':', '/')}.json"


def keys_of(paths: Iterable[str]) -> list[str]:
    """The keys of the school's records among these files."""
    ours = (path for path in paths if path.startswith(ROOT))
    return [path.removeprefix(ROOT).removesuffix(".json").replace("/", ":") for path in ours]
