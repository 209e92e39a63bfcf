"""What a kernel hands to the screens of its cells."""

import sys
from os import urandom
from pathlib import Path
from typing import TYPE_CHECKING

from workshop.game.view import Bot
from workshop.hosts.notebook.code_outbox import CodeOutbox, Target
from workshop.hosts.notebook.hub_link import hub_service, report
from workshop.storage.code import CodeFolder
from workshop.storage.games import GameFolder
from workshop.storage.progress import ProgressFolder
from workshop.support.errors import GameError
from workshop.support.locales import t

if TYPE_CHECKING:
    from workshop.hosts.notebook.remote import Remote


class Session:
    def __init__(self, folder: Path) -> None:
        self.folder, self.device = folder, urandom(16).hex()
        self.games = GameFolder(folder / "games")
        self.progress = ProgressFolder(folder / "progress", tell=report)
        self.remotes: dict[str, Remote] = {}  # by role
        self.outbox = CodeOutbox(self.class_server)
        self.code = CodeFolder(folder / "code", self.outbox.add, lambda: bool(self.class_server()))

    def class_server(self) -> Target | None:
        """The one that `join()` has reached, or else the Hub's."""
        remote = self.remotes.get("pupil")
        return remote.server if remote and remote.latest else hub_service()

    def notice(self) -> None:
        """The pupil may just have given their name."""
        self.outbox.flush()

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
