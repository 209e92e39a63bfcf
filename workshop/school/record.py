"""One child's record: everything is computed from their stretches of work, which are read when first needed."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property

from workshop.school.ids import new_id, now, now_after
from workshop.school.logbook import Logbook
from workshop.school.work import StoredGame, Stretch, Work
from workshop.support.locales import t
from workshop.teaching.code_work import CodeWork
from workshop.teaching.entries import Entry
from workshop.teaching.progress import Progress

MOST_ENTRIES = 40  # in a stretch, so that an answer always costs the same to store
PAUSE = 5 * 60_000  # milliseconds, after which another child may have picked the device up


class Record:
    def __init__(self, logbook: Logbook, owner: str) -> None:
        self.logbook = logbook
        self.store = logbook.store
        self.owner = owner
        self.elsewhere: list[Stretch] = []  # on a Hub, what a notebook knows of the work done with the class
        self.current = ""  # the id of the stretch that this device is adding to
        self.last_move = 0  # the order of her latest move, in any game
        self.homework_under_way: Callable[[], str] = lambda: ""  # its address, while the child is doing it
        self.progress_by_topic: dict[str, Progress] = {}

    @property
    def warning(self) -> str:
        if self.store.trouble:
            return t("files.not_saved", cause=self.store.trouble)
        if any(f":{self.owner}:" in key for key in self.store.damaged):
            return t("files.part_damaged")
        return ""

    # What is stored

    @cached_property
    def topics(self) -> defaultdict[str, dict[str, Stretch]]:
        topics = defaultdict[str, dict[str, Stretch]](dict)
        for stretch in (*self.logbook.work_of(self.owner, Stretch), *self.elsewhere):
            topics[stretch.topic][stretch.id] = stretch
        return topics

    @cached_property
    def games(self) -> dict[str, StoredGame]:
        return {game.id: game for game in self.logbook.work_of(self.owner, StoredGame)}

    def clear_cache(self) -> None:
        self.progress_by_topic = {}
        for cached in ("topics", "games"):
            vars(self).pop(cached, None)

    def update_cache(self, work: Work) -> None:
        """This work, which counts for her, is new or has grown."""
        if isinstance(work, StoredGame) and "games" in vars(self):
            self.games[work.id] = work
        if isinstance(work, Stretch) and "topics" in vars(self):
            before = self.topics[work.topic].get(work.id)
            self.topics[work.topic][work.id] = work
            self._update_progress(work, before.entries if before else [])

    def _update_progress(self, stretch: Stretch, counted: list[Entry]) -> None:
        """Entries that come after all the others are added to the progress. Any others make it start again."""
        progress = self.progress_by_topic.get(stretch.topic)
        if not progress:
            return
        new = stretch.entries[len(counted) :]
        if stretch.entries[: len(counted)] != counted or any(entry.at <= progress.at for entry in new):
            del self.progress_by_topic[stretch.topic]
            return
        for entry in new:
            progress.note(entry)

    # Adding to it

    def save(self, work: Work) -> None:
        if homework := self.homework_under_way():
            work = replace(work, homework=homework)
        self.update_cache(work)
        self.logbook.save(work)

    def add(self, topic: str, entry: Entry) -> None:
        """The entry is given its id, its day, and its place after all that this device has seen of the topic."""
        stretch = self.topics[topic].get(self.current)
        if not (stretch and self._can_extend(stretch)):
            stretch = Stretch(new_id(), self.owner, topic, [])
        self.current = stretch.id
        entry = entry._replace(id=str(len(stretch.entries)), at=now_after(self._last_order(topic)), made_at=now())
        self.save(replace(stretch, entries=[*stretch.entries, entry]))

    def _can_extend(self, stretch: Stretch) -> bool:
        is_recent = abs(now() - stretch.made_at) <= PAUSE
        return is_recent and len(stretch.entries) < MOST_ENTRIES and stretch.homework == self.homework_under_way()

    def _last_order(self, topic: str) -> int:
        if topic in self.progress_by_topic:
            return self.progress_by_topic[topic].at
        return max((stretch.at for stretch in self.topics[topic].values()), default=0)

    # What is computed

    def stretches(self) -> list[Stretch]:
        return [stretch for by_id in self.topics.values() for stretch in by_id.values()]

    def all_work(self) -> list[Stretch | StoredGame]:
        return [*self.stretches(), *self.games.values()]

    def begun(self, origin: str) -> Iterable[str]:
        """The names of the topics of one origin: "exercise", "code", "series" or "paper"."""
        prefix = f"{origin}:"
        begun = [topic for topic, stretches in self.topics.items() if stretches]
        return [topic.removeprefix(prefix) for topic in begun if topic.startswith(prefix)]

    def _entries_by_stretch(self, topic: str) -> list[list[Entry]]:
        """In an order that is the same on every device."""
        return [self.topics[topic][id].entries for id in sorted(self.topics[topic])]

    def entries(self, topic: str) -> list[Entry]:
        """Oldest first."""
        found = (entry for entries in self._entries_by_stretch(topic) for entry in entries)
        return sorted(found, key=lambda entry: entry.at)

    def progress(self, kind: str) -> Progress:
        topic = f"exercise:{kind}"
        if topic not in self.progress_by_topic:
            self.progress_by_topic[topic] = Progress(kind, self._entries_by_stretch(topic))
        return self.progress_by_topic[topic]

    def code_work(self, key: str) -> CodeWork:
        return CodeWork.of(self.entries(f"code:{key}"))

    @property
    def is_empty(self) -> bool:
        return not any(stretch.entries for stretch in self.stretches())
