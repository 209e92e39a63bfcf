"""Where a school keeps its records. `workshop.storage` has the two kinds: SQLite, and a folder."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.records import decode
from workshop.support.watched import Watched

T = TypeVar("T")
VERSION = 3
Records = Mapping[str, object]  # by key, such as "pupil:3fa2"; None removes one
Rows = dict[str, Any]  # the same, as JSON


def as_json(record: object) -> str:
    return json.dumps(record, separators=(",", ":"), default=vars)


class Store(Watched):
    """It announces each change, for the leader's screens."""

    def __init__(self) -> None:
        super().__init__()
        self.pending: Rows = {}  # what the disk has not taken yet
        self.trouble = ""  # why
        self.damaged: set[str] = set()  # the keys that could not be read

    def stored_keys(self, prefix: str) -> Iterable[str]:
        raise NotImplementedError

    def stored(self, prefix: str) -> Rows:
        """Those whose key starts so."""
        raise NotImplementedError

    def put(self, rows: Rows) -> None:
        """Or raise a GameError that says why not."""
        raise NotImplementedError

    def settle(self, after_erasing: bool = False) -> None:
        """Try again to write what is pending."""
        self.write({})

    def keys(self, prefix: str) -> list[str]:
        present = dict.fromkeys(self.stored_keys(prefix), "") | self.pending
        return [key for key, data in present.items() if key.startswith(prefix) and data is not None]

    def read(self, prefix: str, kind: type[T], take: Callable[[str, T], object]) -> None:
        """Hand over each record, with the rest of its key. One that is damaged, or that `take` refuses, is noted."""
        rows = self.stored(prefix) | {key: data for key, data in self.pending.items() if key.startswith(prefix)}
        for key, data in rows.items():
            try:
                if key not in self.pending or data is not None:
                    take(key.removeprefix(prefix), decode(kind, json.loads(data)))
            except (ValueError, LookupError, TypeError, RecursionError):
                self.damaged.add(key)

    def write(self, records: Records, announce: bool = True) -> None:
        """On disk when it returns. If not, `trouble` says why, and the next write tries again."""
        before = self.trouble
        self.damaged.difference_update(records)
        self.pending |= {key: None if record is None else as_json(record) for key, record in records.items()}
        try:
            if self.pending:
                self.put(self.pending)
            self.pending, self.trouble = {}, ""
        except GameError as error:
            self.trouble = self.trouble or str(error)
        if announce and (records or self.trouble != before):
            self.announce()

    def erase(self, records: Records) -> None:
        """Write these, and leave no trace of what they replace; or raise, and change nothing."""
        try:
            self.put({key: None if record is None else as_json(record) for key, record in records.items()})
        except GameError as error:
            raise GameError(t("dashboard.not_erased", cause=error)) from None
        self.pending = {key: data for key, data in self.pending.items() if key not in records}
        self.damaged.difference_update(records)
        self.settle(after_erasing=True)
