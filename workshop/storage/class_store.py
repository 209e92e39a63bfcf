"""The class on disk: one SQLite table of JSON records, which its owner alone can read."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TypeVar

from workshop.classroom.records import FIRST_GROUP, new_id
from workshop.support.errors import GameError
from workshop.support.files import reason
from workshop.support.locales import t
from workshop.support.records import decode

T = TypeVar("T")
VERSION = 2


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
        )
        with self.db:
            self._put(with_ids(self._rows()) if version == 1 else {})
            self.db.execute(f"PRAGMA user_version = {VERSION}")

    def _rows(self) -> dict[str, Any]:
        return {key: json.loads(data) for key, data in self.db.execute("SELECT key, data FROM records ORDER BY rowid")}

    def read(self, prefix: str, kind: type[T]) -> dict[str, T]:
        """The records whose key starts so, oldest first, by the rest of their key."""
        try:
            return {
                key.removeprefix(prefix): decode(kind, data)
                for key, data in self._rows().items()
                if key.startswith(prefix)
            }
        except (ValueError, sqlite3.Error):
            raise GameError(t("files.edited", path=self.path)) from None

    def _put(self, records: Mapping[str, object]) -> None:
        for key, data in records.items():
            if data is None:
                self.db.execute("DELETE FROM records WHERE key = ?", [key])
            else:
                upsert = "INSERT INTO records VALUES (?, ?) ON CONFLICT DO UPDATE SET data = excluded.data"
                self.db.execute(upsert, [key, json.dumps(data, default=vars)])

    def write(self, records: Mapping[str, object]) -> None:
        """All or nothing, and on disk when it returns. None removes a record."""
        try:
            with self.db:
                self._put(records)
        except sqlite3.Error as error:
            raise GameError(t("files.cannot_write", path=self.path, reason=error)) from None

    def erase(self) -> None:
        """Leave no trace of any record, in the file or its log."""
        self.db.executescript("DELETE FROM records; VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")


def with_ids(old: dict[str, Any]) -> dict[str, object]:
    """Version 1 knew pupils by their names."""
    ids = {data["name"]: new_id() for key, data in old.items() if key.startswith("pupil:")}
    new: dict[str, object] = dict.fromkeys(old)
    for key, data in old.items():
        if key == "settings":
            data |= {"activity": data.pop("sent"), "orders": data.pop("sendings")}
        elif key == "poll":
            data["answers"] = {ids[name]: answer for name, answer in data["answers"].items() if name in ids}
        elif key.startswith("table:"):
            data["seats"] = {seat: [ids[n] for n in names if n in ids] for seat, names in data["seats"].items()}
        else:
            key, data = f"pupil:{ids[data['name']]}", data | {"id": ids[data["name"]], "group": FIRST_GROUP}
        new[key] = data
    return new
