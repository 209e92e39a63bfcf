"""Where a school saves its records. `workshop.storage` has the two kinds: SQLite, and a folder."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.records import decode
from workshop.support.watched import Watched

T = TypeVar("T")
Records = Mapping[str, object]  # by key, such as "pupil:3fa2"; None removes one
Rows = Mapping[str, str | None]  # the same, as JSON
DAMAGE = (ValueError, LookupError, TypeError, RecursionError)  # what reading a damaged record may raise


def as_json(record: object) -> str:
    return json.dumps(record, separators=(",", ":"), default=vars)


def as_rows(records: Records) -> Rows:
    return {key: None if record is None else as_json(record) for key, record in records.items()}


class Store(Watched):
    """JSON records by key. It caches none, and announces each change for the leader's screens."""

    def __init__(self) -> None:
        super().__init__()
        self.pending: dict[str, str | None] = {}  # rows that the disk has refused so far
        self.trouble = ""  # why it refused them
        self.damaged: set[str] = set()  # the keys whose records could not be read

    # What each kind of store supplies

    def stored_keys(self, prefix: str) -> Iterable[str]:
        """The keys on disk that start with `prefix`, found without going through the others."""
        raise NotImplementedError

    def stored_row(self, key: str) -> str | None:
        """The JSON on disk under this key, or None."""
        raise NotImplementedError

    def put(self, rows: Rows) -> None:
        """Write these rows to disk, or raise a GameError that says why not."""
        raise NotImplementedError

    def settle(self, after_erasing: bool = False) -> None:
        """Try again to write what is pending."""
        self.write({})

    # Reading

    def keys(self, prefix: str) -> list[str]:
        """The keys that start with `prefix`, whether their records are on disk or pending."""
        pending = {key: row for key, row in self.pending.items() if key.startswith(prefix)}
        rows = dict.fromkeys(self.stored_keys(prefix), "") | pending
        return [key for key, row in rows.items() if row is not None]

    def row(self, key: str) -> str | None:
        """One record as JSON, unchecked, or None if there is none."""
        if key in self.pending:
            return self.pending[key]
        return self.stored_row(key)

    def get(self, key: str, kind: type[T]) -> T | None:
        """One record, or None if there is none. A damaged one gives None too, and is noted."""
        row = self.row(key)
        if row is None:
            return None
        try:
            return decode(kind, json.loads(row))
        except DAMAGE:
            self.damaged.add(key)
            return None

    def read(self, prefix: str, kind: type[T], take: Callable[[str, T], object]) -> None:
        """Call `take` with the rest of the key, and the record, one at a time. A record that it refuses is damaged."""
        for key in self.keys(prefix):
            record = self.get(key, kind)
            if record is None:
                continue
            try:
                take(key.removeprefix(prefix), record)
            except DAMAGE:
                self.damaged.add(key)

    # Writing

    def write(self, records: Records, announce: bool = True) -> None:
        """It never raises. If the disk refuses, `trouble` says why, and the next write tries again."""
        self.write_rows(as_rows(records), announce)

    def write_rows(self, rows: Rows, announce: bool = True) -> None:
        """As `write`, for records that are JSON already."""
        trouble_before = self.trouble
        self.damaged.difference_update(rows)
        self.pending.update(rows)
        try:
            if self.pending:
                self.put(self.pending)
        except GameError as error:
            self.trouble = self.trouble or str(error)
        else:
            self.pending = {}
            self.trouble = ""
        if announce and (rows or self.trouble != trouble_before):
            self.announce()

    def erase_rows(self, rows: Rows) -> None:
        """Write these, and leave no trace of what they replace. Unlike `write`, it raises if the disk refuses."""
        try:
            self.put(rows)
        except GameError as error:
            raise GameError(t("dashboard.not_erased", cause=error)) from None
        self.pending = {key: row for key, row in self.pending.items() if key not in rows}
        self.damaged.difference_update(rows)
        self.settle(after_erasing=True)
