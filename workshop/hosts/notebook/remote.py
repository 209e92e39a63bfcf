"""The class server's screens in a notebook. The kernel holds the connection, and runs a pupil's own bot."""

import json
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from threading import Event, Thread
from typing import Any, Literal
from urllib.parse import urlencode

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.game.cards import ONE_OF_EACH_FAMILY, draw
from workshop.game.view import Bot
from workshop.hosts.notebook.class_server import ClassServer, hub_service
from workshop.hosts.notebook.own_bot import OwnBot
from workshop.hosts.page_marker import is_page_closed
from workshop.school.bot_link import BotQuestion
from workshop.school.store import as_json
from workshop.school.wire import BEAT, BEAT_WHILE_CLOSED
from workshop.screens import controls
from workshop.screens.screen import WIRE_VERSION, Screen
from workshop.support.drawing import Picture
from workshop.support.locales import t
from workshop.support.missing import needing
from workshop.support.watched import LOCK

RETRY_SECONDS = 2
CONNECTING_SECONDS = 10
SILENCE_SECONDS = 60  # the server sends a beat far more often
State = Literal["address", "connecting", "refused", "replaced", "other_version"]


class Remote(Screen):
    """It shows the server's snapshots while it is connected, and scenes of its own until then."""

    def __init__(
        self, role: str, address: str | None, server_at: Callable[[str], ClassServer], bot: Bot | None = None
    ) -> None:
        super().__init__()
        self.role = role
        self.address = address
        self.server_at = server_at
        self.bot = bot
        self.state: State = "address"
        self.socket: Any = None
        self.latest: dict[str, Any] | None = None  # the server's last snapshot, while it is connected
        self.stop = Event()
        self.server = server_at(address) if address else hub_service()
        if self.server:
            self.connect(self.server)

    def connect(self, server: ClassServer) -> None:
        with needing("websocket-client"):
            import_module("websocket")
        self.server = server
        self.state = "connecting"
        self.stop = Event()
        Thread(target=self.listen, args=(server, self.stop), daemon=True).start()

    def connect_typed(self) -> None:
        address = self.fields.get("address", "")
        self.connect(self.server_at(address))
        self.address = address

    def leave(self, state: State = "address") -> None:
        with LOCK:
            self.stop.set()
            if self.socket:
                self.socket.abort()
            self.state = state
            self.latest = None
            self.announce()

    # On the listener's thread

    def listen(self, server: ClassServer, stop: Event) -> None:
        """It tries again even when it is refused: the teacher may bring the pupil back from the bin."""
        import websocket

        own_bot = OwnBot(self.bot, self.send, self.language) if self.bot else None
        while not stop.is_set():
            socket: Any = websocket.WebSocket(skip_utf8_validation=True)  # it is slow, and `recv` decodes anyway
            state: State = "connecting"
            try:
                self.open_socket(socket, server)
                while not stop.is_set():
                    self.receive(socket.recv(), own_bot, stop)
            except (websocket.WebSocketException, OSError, ValueError) as error:
                if getattr(error, "status_code", None) == 403:
                    state = "refused"
            finally:
                socket.shutdown()
            self.show(None, state, stop)
            stop.wait(RETRY_SECONDS)
        if own_bot:
            own_bot.stop()

    def open_socket(self, socket: Any, server: ClassServer) -> None:
        query = {
            "as": self.role,
            "lang": self.language,
            "code": server.code,
            "kernel": "closed" if is_page_closed() else "open",
            "bot": "1" if self.bot else "0",
        }
        socket.connect(
            f"ws{server.url.removeprefix('http')}socket?{urlencode(query)}",
            header=server.headers,
            timeout=CONNECTING_SECONDS,
            http_no_proxy=["*"],
            redirect_limit=0,  # the headers say who we are, and are for this server alone
            suppress_origin=True,
        )
        socket.settimeout(SILENCE_SECONDS)
        self.socket = socket

    def receive(self, text: str, own_bot: OwnBot | None, stop: Event) -> None:
        if text == BEAT:
            self.socket.send(BEAT_WHILE_CLOSED if is_page_closed() else BEAT)
            return
        message = json.loads(text)
        if own_bot and isinstance(message, dict) and "number" in message:
            own_bot.ask(BotQuestion.read(message))
        elif isinstance(message, dict) and message.get("v") == WIRE_VERSION:
            self.show(message, "connecting", stop)
        elif not stop.is_set():
            self.leave("other_version")

    def show(self, snapshot: dict[str, Any] | None, state: State, stop: Event) -> None:
        """`state` shows when there is no snapshot."""
        with LOCK:
            if not stop.is_set():
                self.latest = snapshot
                self.state = state
                self.announce()

    # As a screen

    def send(self, message: object) -> None:
        import websocket

        with suppress(OSError, websocket.WebSocketException):  # the listener is about to notice, and reconnect
            self.socket.send(as_json(message))

    def snapshot(self) -> dict[str, Any]:
        return self.latest or super().snapshot()

    def act(self, action: object) -> None:
        if self.latest is None:
            super().act(action)
        else:
            self.send(action)

    @property
    def title(self) -> str:
        return t("room.dashboard" if self.role == "leader" else "room.with_the_class")

    def scene(self) -> Scene:
        say = t(f"room.remote.{self.state}.{self.role}")
        poster = [parts.Poster(self.title)]
        if self.state == "address":
            field = parts.Field("address", t("room.remote.field"), look="wide", do=self.connect_typed, longest=200)
            return Scene(say, poster, [], [field], [controls.next_button(self.connect_typed)], title=self.title)
        if self.state == "replaced" or hub_service():
            return Scene(say, poster, title=self.title)
        return Scene(say, poster, buttons=[controls.button(t("room.remote.another"), self.leave)], title=self.title)

    def picture(self) -> Picture:
        return [(self.title, [draw.cards(ONE_OF_EACH_FAMILY)])]

    def __repr__(self) -> str:
        return f"<Remote {self.role}>"
