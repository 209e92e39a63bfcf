"""The class on disk: one SQLite table of JSON records, which its owner alone can read."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from workshop.support.errors import GameError
from workshop.support.files import reason
from workshop.support.locales import t

VERSION = 1


class Store:
    def __init__(self, path: Path) -> None:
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
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            raise GameError(t("room.in_use" if busy else "files.cut_short", path=path)) from None

    def _prepare(self) -> None:
        self.db.execute("PRAGMA locking_mode = EXCLUSIVE")  # one server at a time
        [version] = self.db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise GameError(t("files.newer", path=self.path))
        if not version and self.db.execute("SELECT * FROM sqlite_master").fetchone():
            raise GameError(t("files.edited", path=self.path))
        self.path.chmod(0o600)
        self.db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; BEGIN;"
            "CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, data TEXT);"
            f"PRAGMA user_version = {VERSION}; COMMIT;"
        )

    def read(self, prefix: str) -> dict[str, Any]:
        """The records whose key starts so, oldest first, by the rest of their key."""
        rows = self.db.execute("SELECT key, data FROM records ORDER BY rowid")
        return {key.removeprefix(prefix): json.loads(data) for key, data in rows if key.startswith(prefix)}

    def write(self, records: Mapping[str, object]) -> None:
        """All or nothing, and on disk when it returns. None removes a record."""
        with self.db:
            for key, data in records.items():
                if data is None:
                    self.db.execute("DELETE FROM records WHERE key = ?", [key])
                else:
                    upsert = "INSERT INTO records VALUES (?, ?) ON CONFLICT DO UPDATE SET data = excluded.data"
                    self.db.execute(upsert, [key, json.dumps(data)])

    def scrub(self) -> None:
        """Leave no trace of removed records, in the file or its log."""
        self.db.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")
