"""A school as JSON files, one for each record: beside the notebooks, or in a browser's storage."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from time import time
from typing import Any, Protocol

from workshop.school.store import VERSION, Rows, Store
from workshop.support.errors import GameError
from workshop.support.files import reason, write_bytes
from workshop.support.locales import t
from workshop.support.watched import Watched

ROOT = f"school-{VERSION}/"  # a later version takes another folder, which this one never touches
Stamped = dict[str, Any]  # by path: [text, when it changed], or None for a file that is gone


class Files(Protocol):
    def paths(self, start: str) -> Iterable[str]: ...
    def read(self, path: str) -> tuple[str, float]: ...
    def write(self, path: str, text: str | None) -> None: ...


class DiskFiles:
    def __init__(self, root: Path) -> None:
        self.root = root

    def paths(self, start: str) -> Iterable[str]:
        found = (
            path.relative_to(self.root).as_posix() for path in (self.root / start.rpartition("/")[0]).rglob("*.json")
        )
        return sorted(path for path in found if path.startswith(start))

    def read(self, path: str) -> tuple[str, float]:
        with suppress(OSError):
            return (self.root / path).read_text("utf-8", "replace"), (self.root / path).stat().st_mtime
        return "", 0

    def write(self, path: str, text: str | None) -> None:
        if text is not None:
            return write_bytes(self.root / path, text.encode())
        try:
            return (self.root / path).unlink(missing_ok=True)
        except OSError as error:
            raise GameError(t("files.cannot_write", path=path, reason=reason(error))) from None


class BrowserFiles(Watched):
    """A copy in memory of what storage.js keeps in IndexedDB. It announces what other tabs have written."""

    def __init__(self) -> None:
        super().__init__()
        self.on_write: Callable[[], object] = lambda: None
        self.files: Stamped = {}
        self.owed: Stamped = {}

    def load(self, files: Stamped) -> None:
        self.files = {path: file for path, file in (files | self.owed).items() if file}
        self.announce()

    def changes(self) -> Stamped:
        """Since the last call."""
        changes, self.owed = self.owed, {}
        return changes

    def paths(self, start: str) -> Iterable[str]:
        return [path for path in self.files if path.startswith(start)]

    def read(self, path: str) -> tuple[str, float]:
        text, changed = self.files[path]
        return text, changed

    def write(self, path: str, text: str | None) -> None:
        self.owed[path] = None if text is None else [text, time()]
        self.files.pop(path, None) if text is None else self.files.update({path: self.owed[path]})
        self.on_write()


mounted: BrowserFiles | None = None  # set by the site's kernels, whose notebooks share the first page's storage


class FolderStore(Store):
    """The key "work:3fa2:91" is the file `school-3/work/3fa2/91.json`."""

    def __init__(self, files: Files) -> None:
        super().__init__()
        self.files = files

    def stored_keys(self, prefix: str) -> Iterable[str]:
        paths = self.files.paths(ROOT + prefix.replace(":", "/"))
        return [path.removeprefix(ROOT).removesuffix(".json").replace("/", ":") for path in paths]

    def stored(self, prefix: str) -> Rows:
        return {key: self.files.read(path_of(key))[0] for key in self.stored_keys(prefix)}

    def put(self, rows: Rows) -> None:
        """What is new comes first, so that a crash in between loses nothing."""
        for key in sorted(rows, key=lambda key: rows[key] is None):
            self.files.write(path_of(key), rows[key])


def path_of(key: str) -> str:
    return f"{ROOT}{key.replace(':', '/')}.json"
