"""The class server's screens in a notebook. The kernel holds the connection, and runs a pupil's own bot."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.game.cards import draw
from workshop.game.view import Bot
from workshop.hosts.notebook.class_link import hub_service
from workshop.hosts.notebook.own_bot import OwnBot
from workshop.screens import controls
from workshop.screens.screen import WIRE_VERSION, Screen
from workshop.storage.keys import recall, remember
from workshop.support.drawing import Picture
from workshop.support.errors import GameError, shown
from workshop.support.locales import speaking, t
from workshop.support.missing import needing
from workshop.support.watched import LOCK

RETRY_SECONDS = 2


class Remote(Screen):
    """It shows the server's snapshots while it is connected, and scenes of its own until then."""

    def __init__(self, folder: Path, device: str, role: str, address: str | None, bot: Bot | None = None) -> None:
        """`device` is our key to the class, unless `folder` holds one from an earlier kernel."""
        super().__init__()
        self.folder, self.device, self.role = folder, device, role
        self.bot, self.thinker = OwnBot(bot) if bot else None, ThreadPoolExecutor(1)
        self.state = "address"  # or "connecting", "refused", "replaced"
        self.socket: Any = None
        self.latest: dict[str, Any] | None = None
        self.password = ""  # the class code, or the leader's secret
        self.stop = threading.Event()
        self.address = address or (recall(folder, "leader-link") if role == "leader" and not hub_service() else None)
        if target := self.target(self.address) if self.address else hub_service():
            self.connect(*target)

    def target(self, address: Any) -> tuple[str, dict[str, str]]:
        """From an address as the leader's screen gives it: with the class code, or the leader's secret, at its end."""
        try:
            url = urlsplit(address.strip() if "//" in address else f"http://{address.strip()}")
            usable = url.scheme in ("http", "https") and url.hostname and url.port != 0 and url.geturl().isascii()
        except (ValueError, TypeError, AttributeError):
            usable = False
        if not usable or len(url.geturl().split()) > 1:
            raise GameError(t("room.bad_address", value=shown(address)))
        self.password = url.path.strip("/").rpartition("/")[2]
        device = recall(self.folder, "device") or remember(self.folder, "device", self.device)
        cookie = f"sqp-device={device}"
        cookie += f"; sqp-leader={self.password}" if self.role == "leader" else ""
        return f"{url.scheme}://{url.netloc}/", {"Cookie": cookie}

    def connect(self, base: str, headers: dict[str, str]) -> None:
        with needing("websocket-client"):
            import_module("websocket")
        code = self.password if self.role == "pupil" else ""
        query = urlencode({"as": self.role, "lang": self.language, "bot": int(bool(self.bot)), "code": code})
        self.state, self.stop, self.server = "connecting", threading.Event(), (base, headers)
        arguments = (f"ws{base.removeprefix('http')}socket?{query}", headers, self.stop)
        threading.Thread(target=self.listen, args=arguments, daemon=True).start()

    def connect_typed(self) -> None:
        self.connect(*self.target(self.fields.get("address", "")))
        self.address = self.fields["address"]

    def leave(self, state: str = "address") -> None:
        with LOCK:
            self.stop.set()
            if self.socket:
                self.socket.abort()
            self.state, self.latest = state, None
            self.announce()

    def listen(self, url: str, headers: dict[str, str], stop: threading.Event) -> None:
        import websocket

        while not stop.is_set():
            socket: Any = websocket.WebSocket(skip_utf8_validation=True)  # it is slow, and `recv` decodes anyway
            try:
                # No redirect: the headers say who we are, and are for this server alone.
                socket.connect(
                    url, header=headers, timeout=10, http_no_proxy=["*"], redirect_limit=0, suppress_origin=True
                )
                socket.settimeout(60)  # the server pings more often than that
                self.socket = socket
                while not stop.is_set():
                    self.receive(json.loads(socket.recv()), stop)
            except (websocket.WebSocketException, OSError, ValueError) as error:
                if getattr(error, "status_code", None) == 403 and not stop.is_set():
                    self.leave("refused")
            finally:
                socket.shutdown()
            self.receive(None, stop)
            stop.wait(RETRY_SECONDS)

    def receive(self, message: Any, stop: threading.Event) -> None:
        """A snapshot, a batch of the league, or None when the connection is lost."""
        with LOCK:
            if stop.is_set():
                return
            if self.bot and isinstance(message, dict) and "batch" in message:
                self.thinker.submit(self.answer, self.bot, message)
            elif message is not None and (not isinstance(message, dict) or message.get("v") != WIRE_VERSION):
                self.leave("other_version")
            else:
                self.latest = message
                self.announce()
                if self.bot and message and message.get("for_bot"):
                    self.thinker.submit(self.answer, self.bot, message)

    def answer(self, bot: OwnBot, message: dict[str, Any]) -> None:
        complaint = bot.complaint
        with speaking(self.language):
            if "batch" in message:
                self.send(bot.reply(message))
            elif message is self.latest:
                self.send({"at": message["at"], "do": bot.move(message["for_bot"])})
        if bot.complaint != complaint:
            with LOCK:
                self.announce()

    def send(self, message: object) -> None:
        import websocket

        with suppress(OSError, websocket.WebSocketException):  # the listener is about to notice, and reconnect
            self.socket.send(json.dumps(message))

    def snapshot(self) -> dict[str, Any]:
        latest, complaint = self.latest, self.bot and self.bot.complaint
        return super().snapshot() if latest is None else latest | {"warning": complaint or latest["warning"]}

    def act(self, action: object) -> None:
        if self.latest is None:
            super().act(action)
        else:
            self.send(action)

    def scene(self) -> Scene:
        title = t("room.dashboard" if self.role == "leader" else "room.with_the_class")
        say, poster = t(f"room.remote.{self.state}.{self.role}"), [parts.Poster(title)]
        if self.state == "address":
            typed = parts.Field("address", t("room.remote.field"), look="wide", do=self.connect_typed, longest=200)
            return Scene(say, poster, [], [typed], [controls.next_button(self.connect_typed)], title=title)
        can_leave = self.state != "replaced" and not hub_service()
        return Scene(
            say, poster, buttons=[controls.button(t("room.remote.another"), self.leave)] * can_leave, title=title
        )

    def picture(self) -> Picture:
        return [(t("room.dashboard" if self.role == "leader" else "room.with_the_class"), [draw.cards(controls.FAN)])]

    def __repr__(self) -> str:
        return f"<Remote {self.role}>"
