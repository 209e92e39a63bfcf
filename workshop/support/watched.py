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
        # Screens come last: they show what other watchers have to say, such as a save that failed.
        for watcher in sorted(self.watchers, key=lambda watcher: isinstance(watcher, Watched)):
            watcher.notice()
