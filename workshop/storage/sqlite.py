"""A school on disk: one SQLite table of JSON records, which its owner alone can read."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from workshop.school.store import Rows, Store
from workshop.school.version import VERSION
from workshop.storage.old_class import upgrade
from workshop.support.errors import GameError
from workshop.support.files import reason
from workshop.support.locales import t

WRITE_FAILURES = {
    "FULL": "files.full",
    "IOERR": "room.disk_fails",
    "READONLY": "files.denied",
    "CANTOPEN": "room.disk_fails",
}
# Python may be built with an SQLite as old as 3.7.15, so these use nothing newer: no upsert, for one.
SELECT_KEYS = "SELECT key FROM records WHERE key >= ? AND key < ? ORDER BY rowid"
SELECT_ROW = "SELECT coalesce(CAST(data AS TEXT), '') FROM records WHERE key = ?"
UPDATE = "UPDATE records SET data = :data WHERE key = :key AND data IS NOT :data"
INSERT = "INSERT OR IGNORE INTO records VALUES (:key, :data)"
DELETE = "DELETE FROM records WHERE key = :key"
LAST_CHARACTER = chr(0x10FFFF)


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)
            self.db = sqlite3.connect(path, timeout=1)
            try:
                self._prepare()
            except BaseException:
                self.db.close()
                raise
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
            self._upgrade(version)

    def _upgrade(self, version: int) -> None:
        """In one transaction: a crash leaves the earlier version whole. A new file has version 0."""
        with self.db:
            self.db.execute("BEGIN")
            self.db.execute("CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, data TEXT)")
            rows = upgrade({key: self.row(key) for key in self.keys("")}, version)
            self.db.execute("DELETE FROM records")
            self._change(rows)
            self.db.execute(f"PRAGMA user_version = {VERSION}")

    def _explained(self, error: sqlite3.Error) -> str:
        kind = error.sqlite_errorname.split("_")[1]  # of "SQLITE_IOERR_WRITE", for example
        if kind in WRITE_FAILURES:
            return t("files.cannot_write", path=self.path, reason=t(WRITE_FAILURES[kind]))
        if kind == "BUSY":
            return t("room.in_use", path=self.path)
        if kind in ("CORRUPT", "NOTADB"):
            return t("files.cut_short", path=self.path)
        return t("files.cannot_write", path=self.path, reason=f"SQLite {sqlite3.sqlite_version}, {error}")

    def stored_keys(self, prefix: str) -> Iterable[str]:
        return [key for [key] in self.db.execute(SELECT_KEYS, [prefix, prefix + LAST_CHARACTER])]

    def stored_row(self, key: str) -> str | None:
        found = self.db.execute(SELECT_ROW, [key]).fetchone()
        return found[0] if found else None

    def put(self, rows: Rows) -> None:
        """All or nothing."""
        try:
            with self.db:
                self._change(rows)
        except sqlite3.Error as error:
            raise GameError(self._explained(error)) from None

    def _change(self, rows: Rows) -> None:
        """A record that is replaced stays in its place, as keys are listed in the order in which they came."""
        for key, data in rows.items():
            values = {"key": key, "data": data}
            if data is None:
                self.db.execute(DELETE, values)
            else:
                self.db.execute(UPDATE, values)
                self.db.execute(INSERT, values)

    def settle(self, after_erasing: bool = False) -> None:
        """Also empties SQLite's log into the file, which is then a whole copy by itself."""
        super().settle()
        # Either may fail on a full disk, and no harm is done: erased records are already overwritten with zeros,
        # and the others are safe in the log.
        if after_erasing:
            with suppress(sqlite3.Error):
                self.db.execute("VACUUM")
        with suppress(sqlite3.Error):
            self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.settle()
        self.db.close()
