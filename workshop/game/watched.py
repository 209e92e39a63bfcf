"""Something that changes, and tells those who show it."""

from threading import RLock
from typing import Protocol
from weakref import WeakSet

LOCK = RLock()  # clicks and cells may run on different threads; a single lock cannot deadlock


class Watcher(Protocol):
    def notice(self) -> None: ...


class Watched:
    def __init__(self) -> None:
        self.watchers: WeakSet[Watcher] = WeakSet()

    def announce(self) -> None:
        for watcher in list(self.watchers):
            watcher.notice()
