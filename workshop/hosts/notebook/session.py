"""What a kernel hands to the screens of its cells."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from workshop.game.view import Bot
from workshop.hosts.notebook.class_link import ClassLink, Target, hub_service
from workshop.school.ids import GUEST
from workshop.school.pupil import Pupil
from workshop.school.roll import Roll
from workshop.storage import folder as stores
from workshop.storage.games import GameShelf
from workshop.storage.old_folder import upgrade
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.watched import LOCK

if TYPE_CHECKING:
    from workshop.hosts.notebook.remote import Remote


class Session:
    def __init__(self, folder: Path) -> None:
        self.folder, self.device = folder, os.urandom(16).hex()
        self.remotes: dict[str, Remote] = {}  # by role
        self.roll = Roll(stores.FolderStore(stores.mounted or stores.DiskFiles(folder)))
        upgrade(self.roll, stores.DiskFiles(folder), GUEST)
        self.link = ClassLink(self.roll, self.class_server)
        self.games = GameShelf(self.pupil.record)
        if stores.mounted:
            stores.mounted.watchers.add(self)

    @property
    def pupil(self) -> Pupil:
        """On the site, the child of its first page. Elsewhere a folder is one person's, and holds no name."""
        id = os.environ.get("SQP_PUPIL", "")
        return pupil if id in self.roll.everyone and self.roll.has(pupil := self.roll.root(id)) else self.roll.guest

    def refresh(self) -> None:
        """Before a cell opens a screen: another notebook, or the teacher, may have changed something."""
        with LOCK:
            self.roll.reload()
        if target := hub_service():
            self.link.catch_up(target)

    def is_with_class(self) -> bool:
        return bool(self.class_server())

    def class_server(self) -> Target | None:
        """The one that `join()` has reached, or else the Hub's."""
        remote = self.remotes.get("pupil")
        return remote.server if remote and remote.latest else hub_service()

    def notice(self) -> None:
        """Another tab has written, or the pupil may just have joined the class."""
        if stores.mounted:
            self.roll.reload()
        self.link.flush()

    def connect(self, role: str, address: str | None, bot: Bot | None = None) -> "Remote":
        """A cell that runs again takes over the connection, and its address."""
        if sys.platform == "emscripten":  # a browser's Python has no threads and no sockets
            raise GameError(t("web.join_needs_kit"))
        from workshop.hosts.notebook.remote import Remote

        earlier = self.remotes.get(role)
        self.remotes[role] = Remote(
            self.folder, self.device, role, address or (earlier.address if earlier else None), bot
        )
        self.remotes[role].watchers.add(self)
        if earlier:
            earlier.leave("replaced")
        return self.remotes[role]
