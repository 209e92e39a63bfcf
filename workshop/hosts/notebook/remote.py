"""The class server's screens in a notebook. The kernel holds the connection, and runs a pupil's own bot."""

import json
import os
import secrets
import threading
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import urlencode, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from workshop.game.board import Board
from workshop.game.cards import DECK
from workshop.game.drawing import Picture, cards_part
from workshop.game.view import Bot, View, ask_card, ask_pick, ask_row
from workshop.screens import parts
from workshop.screens.play.form import FAN
from workshop.screens.screen import WIRE_VERSION, Scene, Screen
from workshop.support import files
from workshop.support.errors import GameError, shown
from workshop.support.locales import speaking, t
from workshop.support.watched import LOCK
from workshop.teaching.progress import Progress

RETRY_SECONDS = 2
DEVICE = secrets.token_urlsafe(24)  # kept in a file where it can be, so that a new kernel finds the same seat


def hub_service() -> tuple[str, dict[str, str]] | None:
    """The address of the class service, and the header that tells it who we are."""
    url, token = os.environ.get("SQP_CLASS_URL"), os.environ.get("JUPYTERHUB_API_TOKEN")
    return (url, {"Authorization": f"token {token}"}) if url and token else None


def report(kind: str, progress: Progress) -> None:
    """On a Hub, tell the dashboard. If the service is down, the exercise goes on all the same."""

    def post(request: Request) -> None:
        with suppress(OSError):
            build_opener(ProxyHandler({})).open(request, timeout=5).close()

    if service := hub_service():
        request = Request(f"{service[0]}progress/{kind}", json.dumps(asdict(progress)).encode(), service[1])
        threading.Thread(target=post, args=[request], daemon=True).start()


def _recall(name: str) -> str:
    """From a private file beside the notebooks; empty if there is none that can be read."""
    with suppress(GameError):
        return str(files.read(files.data_folder() / f"{name}.json", "key", 1).get("key", ""))
    return ""


def remember(folder: Path, name: str, key: str) -> str:
    with suppress(GameError):
        files.write(folder / f"{name}.json", "key", 1, {"key": key}, private=True)
    return key


def bots_move(bot: Bot, asked: dict[str, Any]) -> str:
    data: dict[str, Any] = {
        key: tuple(value) if isinstance(value, list) else value for key, value in asked["view"].items()
    }
    data["board"] = Board(*data["board"]) if "board" in data else None
    data["picks"] = {name: tuple(cards) for name, cards in data["picks"].items()}
    data["deck"] = DECK[: data["deck"]]
    view = View(**data, salt=secrets.randbits(64))
    if asked["phase"] == "take":
        return f"take {ask_row(bot, view, view.history[-1][view.me])}"
    return f"pick {ask_pick(bot, view)}" if asked["phase"] == "draft" else f"play {ask_card(bot, view)}"


class Remote(Screen):
    """It shows the server's snapshots while it is connected, and scenes of its own until then."""

    current: ClassVar[dict[str, "Remote"]] = {}  # by role: running the cell again leaves one connection

    def __init__(self, role: str, address: str | None, bot: Bot | None = None) -> None:
        super().__init__()
        self.role, self.bot = role, bot
        self.state = "address"  # or "connecting", "refused", "replaced"
        self.socket: Any = None
        self.latest: dict[str, Any] | None = None
        self.last_word = ""  # of the address: the class code, or the leader's secret
        self.complaint = ""  # about the bot
        self.stop = threading.Event()
        earlier = self.current.get(role)
        self.address: str | None = address or (earlier.address if earlier else None)
        if not self.address and role == "leader" and not hub_service():
            self.address = _recall("leader-link")
        target = self.target(self.address) if self.address else hub_service()
        if earlier:
            earlier.leave("replaced")
        self.current[role] = self
        if target:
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
        self.last_word = url.path.strip("/").rpartition("/")[2]
        cookie = f"sqp-device={_recall('device') or remember(files.data_folder(), 'device', DEVICE)}"
        cookie += f"; sqp-leader={self.last_word}" if self.role == "leader" else ""
        return f"{url.scheme}://{url.netloc}/", {"Cookie": cookie}

    def connect(self, base: str, headers: dict[str, str]) -> None:
        code = self.last_word if self.role == "pupil" else ""
        query = urlencode({"as": self.role, "lang": self.language, "bot": int(bool(self.bot)), "code": code})
        self.state, self.stop = "connecting", threading.Event()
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
            socket: Any = websocket.WebSocket()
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

    def receive(self, snapshot: Any, stop: threading.Event) -> None:
        with LOCK:
            if stop.is_set():
                return
            if snapshot is not None and (not isinstance(snapshot, dict) or snapshot.get("v") != WIRE_VERSION):
                self.leave("other_version")
                return
            self.latest = snapshot
            self.announce()
        if self.bot and snapshot and snapshot.get("for_bot") and not self.complaint:
            try:
                with speaking(self.language):
                    self.socket.send(json.dumps({"at": snapshot["at"], "do": bots_move(self.bot, snapshot["for_bot"])}))
            except GameError as error:
                self.complaint = f"{error}\n{t('room.play_by_hand')}"
                self.announce()

    def snapshot(self) -> dict[str, Any]:
        latest = self.latest
        return super().snapshot() if latest is None else latest | {"warning": self.complaint or latest["warning"]}

    def act(self, action: object) -> None:
        import websocket

        if self.latest is None:
            super().act(action)
            return
        with suppress(OSError, websocket.WebSocketException):  # the listener is about to notice, and reconnect
            self.socket.send(json.dumps(action))

    def scene(self) -> Scene:
        title = t("room.dashboard" if self.role == "leader" else "room.with_the_class")
        scene = Scene(t(f"room.remote.{self.state}.{self.role}"), [parts.poster(title)], title=title)
        if self.state == "address":
            scene.foot = [
                parts.field("address", t("room.remote.field"), look="wide", longest=200, do=self.connect_typed)
            ]
            scene.buttons = [parts.next_button(self.connect_typed)]
        elif self.state != "replaced" and not hub_service():
            scene.buttons = [parts.button(t("room.remote.another"), self.leave)]
        return scene

    def picture(self) -> Picture:
        return [(t("room.dashboard" if self.role == "leader" else "room.with_the_class"), [cards_part(FAN)])]

    def __repr__(self) -> str:
        return f"<Remote {self.role}>"


def join(address: str | None = None, bot: Bot | None = None) -> Screen:
    """Join the class: at the address on the leader's screen, or on a Hub with none. `bot` plays your seat."""
    if callable(address) and bot is None:  # join(my_bot)
        address, bot = None, address
    if bot is not None and not callable(bot):
        raise GameError(t("room.not_a_bot", value=shown(bot)))
    return Remote("pupil", address, bot)


def dashboard(link: str | None = None) -> Screen:
    """The leader's dashboard. It needs no link on a Hub, nor beside the folder of a running `sqp class`."""
    return Remote("leader", link)
