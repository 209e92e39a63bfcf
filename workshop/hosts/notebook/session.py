"""What a kernel hands to the screens of its cells."""

import os
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from workshop.game.view import Bot
from workshop.hosts.notebook.class_link import ClassLink
from workshop.hosts.notebook.class_server import ClassServer, Unreachable, hub_service, server_at
from workshop.school.ids import GUEST
from workshop.school.pupil import Pupil
from workshop.school.roll import Roll
from workshop.school.wire import SeriesOrder, SeriesReceipt
from workshop.storage import folder as stores
from workshop.storage.games import GameShelf
from workshop.storage.keys import load_key, save_key
from workshop.storage.upgrading import upgrade
from workshop.support.errors import GameError, shown
from workshop.support.locales import language, t
from workshop.support.records import decode
from workshop.support.watched import LOCK
from workshop.teaching.question_data import SeriesData

if TYPE_CHECKING:
    from workshop.hosts.notebook.remote import Remote


class Session:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.new_key = os.urandom(16).hex()  # to the class, unless the folder holds one from an earlier kernel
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
        if id in self.roll.everyone and self.roll.has(pupil := self.roll.root(id)):
            return pupil
        return self.roll.guest

    def refresh(self) -> None:
        """Before a cell opens a screen: another notebook, or the teacher, may have changed something."""
        with LOCK:
            self.roll.reload()
        if server := hub_service():
            self.link.catch_up(server)

    def is_with_class(self) -> bool:
        return bool(self.class_server())

    def class_server(self) -> ClassServer | None:
        """The one that `join()` has reached, or else the Hub's."""
        remote = self.remotes.get("pupil")
        return remote.server if remote and remote.latest else hub_service()

    def notice(self) -> None:
        """Another tab has written, or the pupil may just have joined the class."""
        if stores.mounted:
            self.roll.reload(stores.keys_of(stores.mounted.changed_elsewhere))
        self.link.flush()

    def connect(self, role: str, address: str | None, bot: Bot | None = None) -> "Remote":
        """A cell that runs again takes over the connection, and its address."""
        if sys.platform == "emscripten":  # a browser's Python has no threads and no sockets
            raise GameError(t("web.join_needs_kit"))
        from workshop.hosts.notebook.remote import Remote

        remote = Remote(role, address or self.last_address(role), partial(self.server_at, role), bot)
        remote.watchers.add(self)
        earlier = self.remotes.get(role)
        self.remotes[role] = remote
        if earlier:
            earlier.leave("replaced")
        if role == "pupil":
            self.refresh()  # it sends the work that the class has not received
        return remote

    def last_address(self, role: str) -> str | None:
        """That of an earlier cell; or, for the leader, the link that `sqp class` has left in the folder."""
        earlier = self.remotes.get(role)
        if earlier and earlier.address:
            return earlier.address
        if role == "leader" and not hub_service():
            return load_key(self.folder, "leader-link")
        return None

    def server_at(self, role: str, address: str) -> ClassServer:
        key = load_key(self.folder, "device") or save_key(self.folder, "device", self.new_key)
        return server_at(address, key, role)

    def send_series(self, series: SeriesData, group: object) -> str:
        """Gives the sentence that says where it went."""
        if not (group is None or isinstance(group, str)):
            raise GameError(t("room.series.bad_group", value=shown(group)))
        address = self.last_address("leader")
        server = self.server_at("leader", address) if address else self.class_server()
        if server is None:
            raise GameError(t("room.series.no_class"))
        try:
            receipt = decode(SeriesReceipt, server.ask("series", SeriesOrder(series, group, language())))
        except Unreachable as error:
            cause = {None: "no_class", 403: "not_leader"}.get(error.status, "unreadable")
            raise GameError(t(f"room.series.{cause}")) from None
        except ValueError:
            raise GameError(t("room.series.unreadable")) from None
        if not receipt.is_sent:
            raise GameError(receipt.sentence)
        return receipt.sentence
