"""Everybody's work in a store. A piece stays under the id that made it, and the register says whose it is."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import TypeVar

from workshop.school.register import Register
from workshop.school.store import Store, as_json
from workshop.school.work import KINDS, Work, folder_of, id_of, parts_of

W = TypeVar("W", bound=Work)
SINCE_BACKUP = "since:backup"  # the store has this key while it holds something that no backup has


class Logbook:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.register = Register()  # the roll replaces it at each change
        self.tell: Callable[[Work], None] = lambda work: None  # called with what is added on this device

    # Finding

    @cached_property
    def places(self) -> dict[str, str]:
        """The key of each piece of work, by its id. It goes through the whole store, so it is made only if needed."""
        return {id_of(key): key for folder in KINDS for key in self.store.keys(f"{folder}:")}

    def note_keys(self, keys: Iterable[str]) -> None:
        """Work was written or removed under these keys."""
        if "places" not in vars(self):
            return
        for key in keys:
            id = id_of(key)
            if self.store.row(key) is None:
                self.places.pop(id, None)
            else:
                self.places[id] = key

    def clear_cache(self) -> None:
        vars(self).pop("places", None)

    def made_by(self, maker: str) -> list[str]:
        """The keys of what was made under this id."""
        return [key for folder in KINDS for key in self.store.keys(f"{folder}:{maker}:")]

    def keys_of(self, owner: str) -> list[str]:
        """The keys of what is this owner's now, in the bin or not."""
        register = self.register
        made = [key for maker in register.ids_of(owner) for key in self.made_by(maker)]
        given = [self.places[id] for id in register.given_to(owner) if id in self.places]
        return [key for key in dict.fromkeys(made + given) if register.owner_of_key(key) == owner]

    def stretch_ids(self, prefix: str) -> set[str]:
        """Of the work that this store has ever had, erased or not, the ids that start with `prefix`."""
        return {id for id in (*self.places, *self.register.filings) if id.startswith(prefix)}

    # Reading and writing

    def get(self, key: str) -> Work | None:
        return self.store.get(key, KINDS[folder_of(key)])

    def work_of(self, owner: str, kind: type[W]) -> Iterator[W]:
        """What counts for this owner."""
        for key in self.keys_of(owner):
            if key.startswith(f"{kind.folder}:") and self.register.counts_for(owner, *parts_of(key)):
                work = self.store.get(key, kind)
                if work and work.key == key:
                    yield work

    def save(self, work: Work) -> None:
        """New work, or a later state of some. A screen that was left open adds nothing to what was erased."""
        register = self.register
        if register.filing(work.id).erased or register.is_erased(register.owner_of(work.id, work.maker)):
            return
        self.store.write_rows({work.key: as_json(work), **self.backup_reminder()})
        self.note_keys([work.key])
        self.tell(work)

    def backup_reminder(self) -> dict[str, str]:
        """The row to write with whatever a backup should hold."""
        return {} if self.store.row(SINCE_BACKUP) else {SINCE_BACKUP: "true"}
