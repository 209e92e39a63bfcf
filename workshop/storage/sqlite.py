"""A school on disk: one SQLite table of JSON records, which its owner alone can read."""

import sqlite3
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from workshop.school.store import VERSION, Rows, Store
from workshop.storage.old_class import upgrade
from workshop.support.errors import GameError
from workshop.support.files import reason
from workshop.support.locales import t

CAUSES = {"FULL": "files.full", "IOERR": "room.disk_fails", "READONLY": "files.denied", "CANTOPEN": "room.disk_fails"}
STARTING_WITH = "FROM records WHERE key >= ?1 AND key < ?1 || char(127) ORDER BY rowid"
UPSERT = "INSERT INTO records VALUES (?1, ?2) ON CONFLICT DO UPDATE SET data = ?2 WHERE data IS NOT ?2"


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)
            self.db = sqlite3.connect(path, timeout=1)
            with ExitStack() as unless_ready:
                unless_ready.callback(self.db.close)
                self._prepare()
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
                rows = upgrade(self.stored(""), version)
                self.db.execute("DELETE FROM records")
                self.db.executemany(UPSERT, rows.items())
                self.db.execute(f"PRAGMA user_version = {VERSION}")

    def _explained(self, error: sqlite3.Error) -> str:
        code = error.sqlite_errorname.split("_")[1]
        if code in CAUSES:
            return t("files.cannot_write", path=self.path, reason=t(CAUSES[code]))
        return t("room.in_use" if code == "BUSY" else "files.cut_short", path=self.path)

    def stored_keys(self, prefix: str) -> Iterable[str]:
        return (key for [key] in self.db.execute(f"SELECT key {STARTING_WITH}", [prefix]))

    def stored(self, prefix: str) -> Rows:
        return dict(self.db.execute(f"SELECT key, data {STARTING_WITH}", [prefix]))

    def put(self, rows: Rows) -> None:
        """All or nothing."""
        try:
            with self.db:
                self.db.executemany("DELETE FROM records WHERE key = ?", [[k] for k in rows if rows[k] is None])
                self.db.executemany(UPSERT, [row for row in rows.items() if row[1] is not None])
        except sqlite3.Error as error:
            raise GameError(self._explained(error)) from None

    def settle(self, after_erasing: bool = False) -> None:
        """Also empties SQLite's log into the file, which is then a whole copy by itself."""
        super().settle()
        for statement in ["VACUUM"] * after_erasing + ["PRAGMA wal_checkpoint(TRUNCATE)"]:
            with suppress(sqlite3.Error):  # erased records are already overwritten, and the log keeps the rest
                self.db.execute(statement)

    def close(self) -> None:
        self.settle()
        self.db.close()
