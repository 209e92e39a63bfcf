"""The records of everybody in a store."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from workshop.school.record import Record
from workshop.school.store import Store
from workshop.school.work import KeptGame, Stretch, Work


class Logbook:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.records: dict[str, Record] = {}  # by owner; a name that was merged shares the other's
        self.tell: Callable[[Work], None] = lambda work: None  # of what is added on this device

    def record(self, owner: str) -> Record:
        if owner not in self.records:
            self.records[owner] = Record(self.store, owner, self.add)
        return self.records[owner]

    def forget(self) -> None:
        """The store has changed in more than one record."""
        vars(self).pop("places", None)
        for record in self.records.values():
            record.forget()

    def add(self, work: Work) -> None:
        """New work, or a later state of some, under the same owner."""
        self.record(work.owner).take(work)
        if "places" in vars(self):
            self.places[work.id] = work.key
        self.store.write({work.key: work})
        self.tell(work)

    @cached_property
    def places(self) -> dict[str, str]:
        """The key of each stretch, by its id."""
        return {key.rpartition(":")[2]: key for key in self.store.keys("work:")}

    def receive(self, stretch: Stretch) -> None:
        """From a pupil's notebook. It stays with whoever the teacher has given it to."""
        copies: list[Stretch] = []
        if key := self.places.get(stretch.id):
            self.store.read(key, Stretch, lambda _, copy: copies.append(copy))
        self.add(copies[0].joined(replace(stretch, owner=copies[0].owner)) if copies else stretch)

    def stretch_ids(self, prefix: str) -> set[str]:
        return {id for id in self.places if id.startswith(prefix)}

    def stored(self, owner: str = "") -> list[Work]:
        """One owner's, or everybody's."""
        found: list[Work] = []
        for kind in (Stretch, KeptGame):
            self.store.read(f"{kind.folder}:{owner and f'{owner}:'}", kind, lambda _, work: found.append(work))
        return found


def joined(works: Iterable[Work]) -> list[Work]:
    """One copy of each."""
    found: dict[tuple[str, str], Work] = {}
    for work in works:
        found[work.folder, work.id] = (
            found[work.folder, work.id].joined(work) if (work.folder, work.id) in found else work
        )
    return list(found.values())


def changes(before: Sequence[Work], after: Iterable[Work]) -> dict[str, Work | None]:
    """What to store. Work that has changed hands has another key."""
    old, new = {work.key: work for work in before}, {work.key: work for work in after}
    return {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
