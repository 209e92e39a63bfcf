"""The class server: each WebSocket hosts one screen. Who is acting is settled when it opens, never by a message."""

import asyncio
import hmac
import json
import mimetypes
import secrets
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any

from tornado.web import Application, Finish, HTTPError, RequestHandler, StaticFileHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from sqp_widgets import art
from sqp_widgets.older_browsers import without_containers
from workshop.school.ids import digest
from workshop.school.league import BotLink
from workshop.school.pupil import Pupil
from workshop.school.school import School
from workshop.school.store import as_json
from workshop.school.work import Stretch, sender_prefix
from workshop.screens.leader.dashboard import Dashboard
from workshop.screens.pupil.device import Device
from workshop.storage.backup import LARGEST_BACKUP
from workshop.support.errors import GameError
from workshop.support.locales import code_of, speaking
from workshop.support.records import decode

LARGEST_MESSAGE = 64_000  # bytes; a leader's may also hold a backup
LARGEST_STRETCH = 1_000_000  # bytes
MOST_TOPICS, MOST_STRETCHES = 200, 20_000  # that one pupil's notebooks can fill
BURST, PER_SECOND = 200, 50  # messages on one connection
MOST_CONNECTIONS, MOST_PER_DEVICE, MOST_WITHOUT_CODE = 1000, 8, 150  # the last is for one address
FREE_GUESSES, GUESS_MEMORY, GUESS_DELAY = 10, 300, 3  # then every try from that address waits; in seconds
TICK, MISSED_BEATS = 2, 5  # seconds; and how many a page may leave unanswered
BEAT = "0"  # a page cannot see the protocol's own pings, so it gets this at each tick, and sends it back
DASHBOARD_MEMORY = 600  # seconds for which a window that was cut off finds its dialog still open
CROWD = 60  # pupils, above which a dashboard follows them only at each tick
TOO_MUCH = 1008  # the WebSocket close code


@dataclass(frozen=True)
class Caller:
    device: str  # a digest
    is_leader: bool = False
    name: str | None = None  # given by a Hub, as are the groups
    groups: tuple[str, ...] | None = None  # a pupil's own comes first; a leader sees only these, or all with None


class Server:
    """What all connections share."""

    def __init__(
        self, school: School, identify: Callable[[RequestHandler], Awaitable[Caller | None]] | None = None
    ) -> None:
        self.school, self.identify = school, identify or self.by_cookie
        self.devices: dict[str, Device] = {}  # kept while they hold a name, so that a reload finds the same step
        self.dashboards: dict[object, tuple[Dashboard, float]] = {}  # by window, with when it was last connected
        self.sockets: set[Socket] = set()
        self.per_device = Counter[str]()
        self.wrong_codes: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=FREE_GUESSES))

    def is_secret(self, text: str) -> bool:
        return hmac.compare_digest(text.encode(), self.school.settings.secret.encode())

    async def by_cookie(self, request: RequestHandler) -> Caller | None:
        device, is_leader = (
            request.get_cookie("sqp-device") or "",
            self.is_secret(request.get_cookie("sqp-leader") or ""),
        )
        return Caller(digest(device), is_leader) if len(device) >= 16 else None

    def pupil(self, caller: Caller, code: str) -> Pupil | None:
        """The first who holds this device. One whom a Hub names is enrolled."""
        if not caller.name:
            return next(iter(self.school.holders(caller.device)), None)
        try:
            return self.school.admit(caller.device, caller.name, next(iter(caller.groups or ()), ""), code)
        except GameError:  # removed, or the group is full
            raise HTTPError(403) from None

    def device(self, caller: Caller, code: str) -> Device:
        if caller.device not in self.devices:
            self.devices[caller.device] = Device(self.school, caller.device, code)
        return self.devices[caller.device]

    def tick(self) -> None:
        self.school.tick()
        for socket in list(self.sockets):
            socket.tick()
        self.devices = {key: screen for key, screen in self.devices.items() if screen.pupil or self.per_device[key]}
        shown, now = {socket.screen for socket in self.sockets}, monotonic()
        self.dashboards = {
            key: (screen, now if screen in shown else seen)
            for key, (screen, seen) in self.dashboards.items()
            if screen in shown or now - seen < DASHBOARD_MEMORY
        }


class Hosted(RequestHandler):
    def initialize(self, server: Server) -> None:
        self.server = server

    async def caller(self) -> Caller:
        if (caller := await self.server.identify(self)) is None:
            raise HTTPError(403)
        return caller


class Page(Hosted):
    def get(self, secret: str = "") -> None:
        """The leader's link trades its secret for a cookie, so that it does not stay in a projected address bar."""
        keep: dict[str, Any] = {"httponly": True, "samesite": "Lax", "expires_days": 365}
        if not self.get_cookie("sqp-device"):
            self.set_cookie("sqp-device", secrets.token_urlsafe(24), **keep)
        if secret and self.server.is_secret(secret):
            self.set_cookie("sqp-leader", secret, **keep)
        if secret:
            self.redirect("/leader" if self.server.is_secret(secret) else "/")
        elif self.request.path == "/leader" and not self.server.is_secret(self.get_cookie("sqp-leader") or ""):
            self.redirect("/")
        else:
            policy = f"default-src 'self' data: ws://{self.request.host}; style-src 'self' 'unsafe-inline'"
            self.set_header("Content-Security-Policy", f"{policy}; frame-ancestors 'none'")
            self.finish(art.read("screen/class.html"))


class Style(Hosted):
    def get(self) -> None:
        self.set_header("Content-Type", "text/css")
        self.finish(without_containers(art.stylesheet()) + art.read("screen/banner.css"))


class Notebook(Hosted):
    """A pupil's kernel sends each stretch of work as it grows, and hears what the teacher has set."""

    async def prepare(self) -> None:
        self.who = await self.caller()
        if "Origin" in self.request.headers:  # a web page, not a kernel
            raise HTTPError(403)
        if self.who.is_leader:
            raise Finish({})
        if not (pupil := self.server.pupil(self.who, self.server.school.language)):
            raise HTTPError(409)
        self.pupil, self.reply = pupil, {"up_to": pupil.profile.up_to, "aloud": pupil.profile.aloud}

    def get(self) -> None:
        """Also how much has arrived of each stretch, and the work that was done with the class."""
        prefix, stretches = sender_prefix(self.who.device), self.pupil.record.stretches()
        held = {s.id.removeprefix(prefix): len(s.entries) for s in stretches if s.id.startswith(prefix)}
        elsewhere = [s for s in stretches if s.topic.startswith("exercise:") and not s.id.startswith(prefix)]
        self.finish(as_json(self.reply | {"held": held, "elsewhere": elsewhere}))

    def post(self) -> None:
        record = self.pupil.record
        try:
            stretch = decode(Stretch, json.loads(self.request.body)).sent_by(self.who.device, self.pupil.id)
        except (ValueError, RecursionError):
            raise HTTPError(400) from None
        topics = {stretch.topic, *(topic for topic in record.topics if record.topics[topic])}
        is_full = len(topics) > MOST_TOPICS or sum(map(len, record.topics.values())) >= MOST_STRETCHES
        if is_full or stretch.topic.partition(":")[0] not in ("exercise", "code", "series"):
            raise HTTPError(400)
        self.server.school.roll.logbook.receive(stretch)
        if self.server.school.store.trouble:  # the kernel keeps it, and tries again
            raise HTTPError(507)
        self.finish(self.reply)


class Socket(Hosted, WebSocketHandler):
    """Tornado refuses a page of another origin before `open`."""

    screen: Device | Dashboard | None = None
    bot: BotLink | None = None
    leads = False

    @property
    def max_message_size(self) -> int:
        return LARGEST_MESSAGE + self.leads * 2 * LARGEST_BACKUP

    def argument(self, name: str) -> str:
        return self.get_query_argument(name, "")

    async def prepare(self) -> None:
        server = self.server
        self.who, self.address = await self.caller(), self.request.remote_ip or ""
        self.leads, self.code = (
            self.argument("as") == "leader",
            code_of(self.argument("lang")) or server.school.language,
        )
        if self.leads and (not self.who.is_leader or self.who.groups == ()):
            raise HTTPError(403)
        if len(server.sockets) >= MOST_CONNECTIONS or server.per_device[self.who.device] >= MOST_PER_DEVICE:
            raise HTTPError(429)
        if not (self.leads or server.pupil(self.who, self.code)) and self.without_code() >= MOST_WITHOUT_CODE:
            raise HTTPError(429)

    def without_code(self) -> int:
        return sum(other.address == self.address and other.needs_code for other in self.server.sockets)

    @property
    def needs_code(self) -> bool:
        return isinstance(self.screen, Device) and not self.screen.is_admitted

    def dashboard(self) -> Dashboard:
        """Each window has its own. One that was reloaded names the one that it was."""
        key, like = (digest(f"{self.who.device} {self.argument(name)}")[:16] for name in ("window", "was"))
        window = (key if self.argument("window") else self, self.who.groups)
        if window not in self.server.dashboards:
            self.server.dashboards[window] = Dashboard(self.server.school, self.who.groups, key, like), monotonic()
        return self.server.dashboards[window][0]

    async def open(self, *_: str, **__: str) -> None:
        server = self.server
        self.set_nodelay(True)
        self.allowance, self.heard_at = float(BURST), monotonic()
        self.changed, self.stale, self.unanswered = asyncio.Event(), False, 0
        with speaking(self.code):
            self.screen = screen = self.dashboard() if self.leads else server.device(self.who, self.code)
        server.sockets.add(self)
        server.per_device[self.who.device] += 1
        if isinstance(screen, Device):
            server.school.devices.connect(self.who.device)
            if self.needs_code and (given := self.argument("code")):
                await self.guess({"at": screen.snapshot()["at"], "do": "try_code", "fields": {"code": given}})
        screen.watchers.add(self)
        self.sender = asyncio.create_task(self.send_changes())
        self.changed.set()

    def send(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def enter_bot(self, device: Device) -> None:
        """In the league of the device's group, under the name that it holds now."""
        league, pupil = device.room.league, next(iter(device.pupils), None)
        if not (self.bot and self.bot.league is league and self.bot.who() is pupil):
            if self.bot:
                self.bot.close()
            self.bot = league.connect(lambda: pupil, self.send)
            device.notice()

    def notice(self) -> None:
        self.stale = True
        if not (isinstance(self.screen, Dashboard) and self.screen.lists_over(CROWD)):
            self.changed.set()

    def tick(self) -> None:
        if self.stale:
            self.changed.set()
        if self.argument("beat"):
            self.unanswered += 1
            self.send(BEAT)
        if self.unanswered > MISSED_BEATS:
            self.close()
            self.on_close()

    async def send_changes(self) -> None:
        """One frame at a time, and only the latest: a slow client falls behind alone. Frames are made after the
        action that caused them has returned, so after it was stored."""
        last = ""
        with suppress(WebSocketClosedError):
            while await self.changed.wait() and self.screen and self in self.server.sockets:
                if isinstance(self.screen, Device) and self.argument("bot") == "1":
                    self.enter_bot(self.screen)
                self.changed.clear()
                self.stale = False
                if work := self.screen.slow_work():
                    await asyncio.to_thread(work)
                if (frame := json.dumps(self.screen.snapshot(), separators=(",", ":"))) != last:
                    last = frame
                    await self.write_message(frame)

    async def guess(self, action: object) -> None:
        """After many wrong codes from an address, its tries are slow, but a right one still gets in."""
        assert isinstance(self.screen, Device)
        wrong, before = self.server.wrong_codes[self.address], self.screen.wrong_codes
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
        self.unanswered = 0
        if message == BEAT:
            return
        if self.bot and isinstance(action, dict) and "batch" in action:
            self.allowance += self.bot.hear(action)  # an answer that was asked for is free
        elif self.needs_code:
            await self.guess(action)
        else:
            self.screen.act(action)
        if self.stale:
            self.changed.set()

    def on_close(self) -> None:
        server = self.server
        if self.screen and self in server.sockets:
            server.sockets.discard(self)
            server.per_device -= Counter([self.who.device])
            self.changed.set()
            self.screen.watchers.discard(self)
            if isinstance(self.screen, Device):
                server.school.devices.connect(self.who.device, -1)
            if self.bot:
                self.bot.close()
                self.screen.notice()


def application(server: Server) -> Application:
    """Under a Hub there are no pages: notebooks talk to it through their kernels."""
    shared = {"server": server}
    routes: list[Any] = [("/socket", Socket, shared), ("/record", Notebook, shared)]
    if server.school.host.address:
        mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and browsers then refuse modules
        routes += [
            (r"/static/([\w-]+\.(?:js|svg))", StaticFileHandler, {"path": art.FOLDER / "screen"}),
            (r"/style\.css", Style, shared),
            (r"/leader/([\w-]+)", Page, shared),
            (r"/\w*", Page, shared),
        ]
    # Nothing is logged: addresses hold the code and the secret.
    return Application(routes, log_function=lambda _: None, websocket_ping_interval=20)
