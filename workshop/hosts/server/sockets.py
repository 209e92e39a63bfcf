"""The class server: each WebSocket hosts one screen. Who is acting is settled when it opens, never by a message."""

import asyncio
import hashlib
import hmac
import json
import mimetypes
import secrets
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any

from tornado.web import Application, HTTPError, RequestHandler, StaticFileHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from sqp_widgets import art
from sqp_widgets.older_browsers import without_containers
from workshop.classroom.room import Room
from workshop.screens.classroom.dashboard import Dashboard
from workshop.screens.classroom.device import Device
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import code_of, speaking
from workshop.support.records import decode
from workshop.teaching.levels import RECIPES
from workshop.teaching.progress import Progress

LARGEST_MESSAGE = 64_000  # bytes
BURST, PER_SECOND = 200, 50  # messages on one connection
MOST_CONNECTIONS, MOST_PER_DEVICE, MOST_WITHOUT_CODE = 1000, 8, 150  # the last is for one address
FREE_GUESSES, GUESS_MEMORY, GUESS_DELAY = 10, 300, 3  # then every try from that address waits; in seconds
TOO_MUCH = 1008  # the WebSocket close code


@dataclass(frozen=True)
class Caller:
    device: str  # a digest
    is_leader: bool = False
    name: str | None = None  # given by a Hub, as are the groups
    groups: tuple[str, ...] | None = None  # a pupil's own comes first; a leader sees only these, or all with None


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Host:
    """What all connections share."""

    def __init__(
        self, room: Room, identify: Callable[[RequestHandler], Awaitable[Caller | None]] | None = None
    ) -> None:
        self.room, self.identify = room, identify or self.by_cookie
        self.devices: dict[str, Device] = {}  # kept while they hold a name, so that a reload finds the same step
        self.sockets: set[Socket] = set()
        self.wrong_codes: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=FREE_GUESSES))

    def is_secret(self, text: str) -> bool:
        return hmac.compare_digest(text.encode(), self.room.settings.secret.encode())

    async def by_cookie(self, request: RequestHandler) -> Caller | None:
        device, is_leader = (
            request.get_cookie("sqp-device") or "",
            self.is_secret(request.get_cookie("sqp-leader") or ""),
        )
        return Caller(digest(device), is_leader) if len(device) >= 16 else None

    def device(self, caller: Caller, code: str) -> Device:
        if caller.name and not self.room.holder(caller.device):
            self.room.claim(caller.name, caller.device, code)
        if caller.device not in self.devices:
            self.devices[caller.device] = Device(self.room, caller.device, code)
        return self.devices[caller.device]

    def count_online(self) -> None:
        screens = (socket.screen for socket in self.sockets)
        online = {screen.pupil.id for screen in screens if isinstance(screen, Device) and screen.pupil}
        if online != self.room.online:
            self.room.online = online
            self.room.for_leader.announce()


class Hosted(RequestHandler):
    def initialize(self, host: Host) -> None:
        self.host = host

    async def caller(self) -> Caller:
        if (caller := await self.host.identify(self)) is None:
            raise HTTPError(403)
        return caller


class Page(Hosted):
    def get(self, secret: str = "") -> None:
        """The leader's link trades its secret for a cookie, so that it does not stay in a projected address bar."""
        keep: dict[str, Any] = {"httponly": True, "samesite": "Lax", "expires_days": 365}
        if not self.get_cookie("sqp-device"):
            self.set_cookie("sqp-device", secrets.token_urlsafe(24), **keep)
        if secret and self.host.is_secret(secret):
            self.set_cookie("sqp-leader", secret, **keep)
        if secret:
            self.redirect("/leader" if self.host.is_secret(secret) else "/")
        elif self.request.path == "/leader" and not self.host.is_secret(self.get_cookie("sqp-leader") or ""):
            self.redirect("/")
        else:
            policy = f"default-src 'self' data: ws://{self.request.host}; style-src 'self' 'unsafe-inline'"
            self.set_header("Content-Security-Policy", f"{policy}; frame-ancestors 'none'")
            self.finish(art.read("screen/class.html"))


class Style(Hosted):
    def get(self) -> None:
        self.set_header("Content-Type", "text/css")
        self.finish(without_containers(art.stylesheet()) + art.read("screen/banner.css"))


class Report(Hosted):
    """A notebook on a Hub tells of its pupil's progress."""

    async def post(self, kind: str) -> None:
        caller, room = await self.caller(), self.host.room
        try:
            progress = decode(Progress, json.loads(self.request.body))
            if kind not in RECIPES or not caller.name:
                raise ValueError(kind)
            if not caller.is_leader and (pupil := self.host.device(caller, room.language).pupil):
                room.report(pupil, kind, progress)
        except (ValueError, RecursionError):
            raise HTTPError(400) from None


class Socket(Hosted, WebSocketHandler):
    """Tornado refuses a page of another origin before `open`."""

    screen: Screen | None = None

    async def prepare(self) -> None:
        self.who, self.address = await self.caller(), self.request.remote_ip or ""
        self.leads = self.get_query_argument("as", "") == "leader"
        if self.leads and not self.who.is_leader:
            raise HTTPError(403)
        others = self.host.sockets
        without_code = sum(other.address == self.address and other.needs_code for other in others)
        twins = sum(other.who.device == self.who.device for other in others)
        if len(others) >= MOST_CONNECTIONS or twins >= MOST_PER_DEVICE:
            raise HTTPError(429)
        if without_code >= MOST_WITHOUT_CODE and not (self.leads or self.host.room.holder(self.who.device)):
            raise HTTPError(429)

    @property
    def needs_code(self) -> bool:
        return isinstance(self.screen, Device) and not self.screen.is_admitted

    async def open(self, *_: str, **__: str) -> None:
        host = self.host
        self.set_nodelay(True)
        self.allowance, self.heard_at = float(BURST), monotonic()
        self.changed, self.gone = asyncio.Event(), False
        code = code_of(self.get_query_argument("lang", "")) or host.room.language
        try:
            with speaking(code):
                self.screen = Dashboard(host.room) if self.leads else host.device(self.who, code)
        except GameError:  # the class is full
            self.close(TOO_MUCH)
            return
        host.sockets.add(self)
        if isinstance(screen := self.screen, Device):
            screen.has_bot |= self.get_query_argument("bot", "") == "1"
            if self.needs_code and (given := self.get_query_argument("code", "")):
                await self.guess({"at": screen.snapshot()["at"], "do": "try_code", "fields": {"code": given}})
        screen.watchers.add(self)
        self.sender = asyncio.create_task(self.send_changes())
        self.notice()
        host.count_online()

    def notice(self) -> None:
        self.changed.set()

    async def send_changes(self) -> None:
        """One frame at a time, and only the latest: a slow client falls behind alone. Frames are made after the
        action that caused them has returned, so after it was stored."""
        last = ""
        with suppress(WebSocketClosedError):
            while await self.changed.wait() and self.screen and not self.gone:
                self.changed.clear()
                if work := self.screen.slow_work():
                    await asyncio.to_thread(work)
                if (frame := json.dumps(self.screen.snapshot(), separators=(",", ":"))) != last:
                    last = frame
                    await self.write_message(frame)

    async def guess(self, action: object) -> None:
        """After many wrong codes from an address, its tries are slow, but a right one still gets in."""
        assert isinstance(self.screen, Device)
        wrong, before = self.host.wrong_codes[self.address], self.screen.wrong_codes
        if len(wrong) == FREE_GUESSES and monotonic() - wrong[0] < GUESS_MEMORY:
            await asyncio.sleep(GUESS_DELAY)
        self.screen.act(action)
        wrong.extend([monotonic()] * (self.screen.wrong_codes - before))

    async def on_message(self, message: str | bytes) -> None:
        now = monotonic()
        self.allowance, self.heard_at = min(BURST, self.allowance + (now - self.heard_at) * PER_SECOND) - 1, now
        if self.allowance < 0 or self.screen is None:
            self.close(TOO_MUCH)
            return
        try:
            action = json.loads(message)
        except (ValueError, RecursionError):
            self.close(TOO_MUCH)
            return
        if self.needs_code:
            await self.guess(action)
        else:
            self.screen.act(action)
        self.host.count_online()

    def on_close(self) -> None:
        host = self.host
        if self.screen:
            self.gone = True
            self.changed.set()
            self.screen.watchers.discard(self)
            host.sockets.discard(self)
            if not host.room.holder(self.who.device) and all(s.who.device != self.who.device for s in host.sockets):
                host.devices.pop(self.who.device, None)
            host.count_online()


def application(host: Host) -> Application:
    """Under a Hub there are no pages: notebooks talk to it through their kernels."""
    shared = {"host": host}
    routes: list[Any] = [("/socket", Socket, shared), (r"/progress/(\w+)", Report, shared)]
    if host.room.address:
        mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and browsers then refuse modules
        routes += [
            (r"/static/([\w-]+\.(?:js|svg))", StaticFileHandler, {"path": art.FOLDER / "screen"}),
            (r"/style\.css", Style, shared),
            (r"/leader/([\w-]+)", Page, shared),
            (r"/\w*", Page, shared),
        ]
    limits: dict[str, Any] = {"websocket_max_message_size": LARGEST_MESSAGE, "websocket_ping_interval": 20}
    return Application(routes, log_function=lambda _: None, **limits)  # addresses hold the code and the secret
