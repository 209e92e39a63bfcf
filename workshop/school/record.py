"""One child's record: everything is computed from their stretches of work, which are read when first needed."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from workshop.school.ids import new_id, now_after
from workshop.school.store import Store
from workshop.school.work import KeptGame, Stretch, Work
from workshop.support.locales import t
from workshop.teaching.code_work import CodeWork
from workshop.teaching.entries import Entry
from workshop.teaching.progress import Progress

W = TypeVar("W", bound=Work)
MOST_ENTRIES = 40  # in a stretch, so that an answer always costs the same to store
PAUSE = 5 * 60_000  # milliseconds, after which another child may have picked the device up


class Record:
    def __init__(self, store: Store, owner: str, keep: Callable[[Work], None]) -> None:
        self.store, self.owner, self.keep = store, owner, keep
        self.merged: list[str] = []  # the other owners who are this child
        self.elsewhere: list[Stretch] = []  # on a Hub, what a notebook knows of the work done with the class
        self.current = ""  # the stretch that this device is adding to
        self.last_move = 0  # in any game
        self.computed: dict[str, Progress] = {}

    @property
    def warning(self) -> str:
        if self.store.trouble:
            return t("files.not_saved", cause=self.store.trouble)
        return t("files.part_damaged") * any(f":{self.owner}:" in key for key in self.store.damaged)

    def forget(self) -> None:
        """The store has changed under it."""
        self.computed = {}
        for cached in ("topics", "games"):
            vars(self).pop(cached, None)

    def save(self, work: Work) -> None:
        self.keep(work)

    def clear_cache(self) -> None:
        self.forget()

    def read(self, kind: type[W]) -> list[W]:
        found: list[W] = []
        for owner in (self.owner, *self.merged):
            self.store.read(f"{kind.folder}:{owner}:", kind, lambda _, work: found.append(work))
        return [work for work in found if work.owner in (self.owner, *self.merged)]

    @cached_property
    def topics(self) -> defaultdict[str, dict[str, Stretch]]:
        topics = defaultdict[str, dict[str, Stretch]](dict)
        for stretch in (*self.read(Stretch), *self.elsewhere):
            topics[stretch.topic][stretch.id] = stretch
        return topics

    @cached_property
    def games(self) -> dict[str, KeptGame]:
        return {game.id: game for game in self.read(KeptGame)}

    def take(self, work: Work) -> None:
        """It has just been stored. Entries that are later than all the others are added to what was computed."""
        if isinstance(work, KeptGame) and "games" in vars(self):
            self.games[work.id] = work
        if isinstance(work, Stretch) and "topics" in vars(self):
            before, self.topics[work.topic][work.id] = self.topics[work.topic].get(work.id), work
            if progress := self.computed.pop(work.topic, None):
                known = before.entries if before else []
                new = work.entries[len(known) :]
                if work.entries[: len(known)] == known and all(entry.at > progress.at for entry in new):
                    for entry in new:
                        progress.note(entry)
                    self.computed[work.topic] = progress

    def add(self, topic: str, entry: Entry) -> None:
        """The entry is given its id and its time here."""
        last = self.topics[topic].get(self.current)
        at = now_after(self.computed[topic].at if topic in self.computed else last.at if last else 0)
        if not last or len(last.entries) >= MOST_ENTRIES or at - last.at > PAUSE:
            last = Stretch(new_id(), self.owner, 0, topic, [])
        self.current = last.id
        self.keep(replace(last, entries=[*last.entries, entry._replace(id=str(len(last.entries)), at=at)]))

    # What is computed

    def stretches(self) -> list[Stretch]:
        return [stretch for by_id in self.topics.values() for stretch in by_id.values()]

    def begun(self, source: str) -> Iterable[str]:
        """The names of the topics of one source: "exercise", "code", "series" or "paper"."""
        found = (topic.partition(":") for topic, stretches in self.topics.items() if stretches)
        return [name for kind, _, name in found if kind == source]

    def entries(self, topic: str) -> list[Entry]:
        """Oldest first."""
        found = (entry for stretch in self.topics[topic].values() for entry in stretch.entries)
        return sorted(found, key=lambda entry: entry.at)

    def progress(self, kind: str) -> Progress:
        if (topic := f"exercise:{kind}") not in self.computed:
            stretches = sorted(self.topics[topic].values(), key=lambda stretch: stretch.id)
            self.computed[topic] = Progress(kind, (stretch.entries for stretch in stretches))
        return self.computed[topic]

    def code(self, key: str) -> CodeWork:
        return CodeWork.of(self.entries(f"code:{key}"))

    @property
    def is_empty(self) -> bool:
        return not any(stretch.entries for by_id in self.topics.values() for stretch in by_id.values())
