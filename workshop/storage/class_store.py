"""The groups on disk: one SQLite table of JSON records, which its owner alone can read."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

from workshop.school.records import Records
from workshop.storage.class_upgrade import from_version_1
from workshop.support.errors import GameError
from workshop.support.files import reason
from workshop.support.locales import t
from workshop.support.records import decode

T = TypeVar("T")
VERSION = 2
CAUSES = {"FULL": "files.full", "IOERR": "room.disk_fails", "READONLY": "files.denied", "CANTOPEN": "room.disk_fails"}


def written(record: object) -> str | None:
    def by_field(value: Any) -> dict[str, object]:
        return {field.name: getattr(value, field.name) for field in fields(value)}

    return None if record is None else json.dumps(record, default=by_field)


class Store:
    def __init__(self, path: Path) -> None:
        self.path, self.trouble = path, ""
        self.pending: dict[str, str | None] = {}  # what the disk has not taken yet
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)
            self.db = sqlite3.connect(path, timeout=1)
            with ExitStack() as unless_ready:
                unless_ready.callback(self.db.close)
                self._prepare()
                self.unread = set(self._rows())
                unless_ready.pop_all()
        except OSError as error:
            raise GameError(t("files.cannot_write", path=path, reason=reason(error))) from None
        except sqlite3.Error as error:
            raise GameError(self._explained(error)) from None

    def _prepare(self) -> None:
        """A store that is up to date opens with no write, so on a full disk too."""
        self.db.text_factory = lambda text: text.decode(errors="replace")
        self.db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")  # one server at a time
        [version] = self.db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise GameError(t("files.newer", path=self.path))
        if not version and self.db.execute("SELECT * FROM sqlite_master").fetchone():
            raise GameError(t("files.edited", path=self.path))
        self.path.chmod(0o600)
        self.db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")
        if version < VERSION:
            with self.db:
                self.db.execute("BEGIN")
                self.db.execute("CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, data TEXT)")
                self._put({key: written(record) for key, record in from_version_1(self._rows()).items()})
                self.db.execute(f"PRAGMA user_version = {VERSION}")

    def _explained(self, error: sqlite3.Error) -> str:
        code = error.sqlite_errorname.split("_")[1]
        if code in CAUSES:
            return t("files.cannot_write", path=self.path, reason=t(CAUSES[code]))
        return t("room.in_use" if code == "BUSY" else "files.cut_short", path=self.path)

    def _rows(self, prefix: str = "") -> dict[str, Any]:
        query = "SELECT key, data FROM records WHERE substr(key, 1, ?) = ? ORDER BY rowid"
        return {str(key): data for key, data in self.db.execute(query, [len(prefix), prefix])}

    def read(self, prefix: str, kind: type[T], take: Callable[[str, T], object]) -> None:
        """Hand over each record whose key starts so, oldest first, with the rest of its key.

        One that is damaged, or that `take` refuses, stays in `unread`.
        """
        for key, data in self._rows(prefix).items():
            with suppress(ValueError, LookupError, TypeError, RecursionError):
                take(key.removeprefix(prefix), decode(kind, json.loads(data)))
                self.unread.discard(key)

    def _put(self, rows: Mapping[str, str | None]) -> None:
        for key, data in rows.items():
            if data is None:
                self.db.execute("DELETE FROM records WHERE key = ?", [key])
            else:
                upsert = "INSERT INTO records VALUES (?1, ?2) ON CONFLICT DO UPDATE SET data = ?2 WHERE data IS NOT ?2"
                self.db.execute(upsert, [key, data])

    def write(self, records: Records) -> None:
        """All or nothing, and on disk when it returns. If not, `trouble` says why, and the next write tries again."""
        self.unread.difference_update(records)
        self.pending |= {key: written(record) for key, record in records.items()}
        try:
            with self.db:
                self._put(self.pending)
            self.pending, self.trouble = {}, ""
        except sqlite3.Error as error:
            self.trouble = self._explained(error)

    def erase(self, keys: Iterable[str]) -> None:
        """Leave no trace of these records in the file, or raise and change nothing."""
        gone = dict.fromkeys(keys)
        try:
            with self.db:
                self._put(gone)
        except sqlite3.Error as error:
            raise GameError(t("dashboard.not_erased", cause=self._explained(error))) from None
        self.pending = {key: data for key, data in self.pending.items() if key not in gone}
        self.unread = self.unread - gone.keys()
        with suppress(sqlite3.Error):  # the records are already overwritten
            self.db.execute("VACUUM")
        self.settle()

    def settle(self) -> None:
        """Write what is pending, and empty SQLite's log into the file, which is then a whole copy by itself."""
        self.write({})
        with suppress(sqlite3.Error):  # the log keeps what the file cannot take
            self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.settle()
        self.db.close()
