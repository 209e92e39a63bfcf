"""What all the connections to a class server share."""

import hmac
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from time import monotonic
from typing import Protocol

from tornado.web import HTTPError, RequestHandler

from workshop.school.ids import digest
from workshop.school.pupil import Pupil
from workshop.school.room import Room
from workshop.school.school import School
from workshop.screens.leader.dashboard import Dashboard
from workshop.screens.pupil.device import Device
from workshop.support.errors import GameError

TICK = 2  # seconds
FREE_GUESSES = 10  # wrong codes from one address
DASHBOARD_MEMORY = 600  # seconds for which a window that was cut off finds its dialog still open
SHORTEST_DEVICE_KEY = 16


@dataclass(frozen=True)
class Caller:
    device: str  # a digest
    is_leader: bool = False
    name: str | None = None  # given by a Hub, as are the groups
    groups: tuple[str, ...] | None = None  # a pupil's own comes first; a leader sees only these, or all with None


@dataclass
class Window:
    dashboard: Dashboard
    connected_at: float  # when it last was


class Connection(Protocol):
    screen: Device | Dashboard | None
    address: str

    @property
    def needs_code(self) -> bool: ...
    def tick(self) -> None: ...


Identify = Callable[[RequestHandler], Awaitable[Caller | None]]


class Server:
    def __init__(self, school: School, identify: Identify | None = None) -> None:
        self.school = school
        self.identify = identify or self.by_cookie
        self.devices: dict[str, Device] = {}  # they stay while they hold a name, so that a reload finds the same step
        self.windows: dict[object, Window] = {}
        self.connections: set[Connection] = set()
        self.connections_by_device = Counter[str]()
        self.wrong_code_times: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=FREE_GUESSES))

    def is_secret(self, text: str | None) -> bool:
        return hmac.compare_digest((text or "").encode(), self.school.settings.secret.encode())

    async def by_cookie(self, request: RequestHandler) -> Caller | None:
        key = request.get_cookie("sqp-device") or ""
        if len(key) < SHORTEST_DEVICE_KEY:
            return None
        return Caller(digest(key), self.is_secret(request.get_cookie("sqp-leader")))

    def pupil(self, caller: Caller, language: str) -> Pupil | None:
        """The first who holds this device. One whom a Hub names is enrolled."""
        if not caller.name:
            return next(iter(self.school.holders(caller.device)), None)
        group = caller.groups[0] if caller.groups else ""
        try:
            return self.school.admit(caller.device, caller.name, group, language)
        except GameError:  # the pupil is in the bin, or the group is full
            raise HTTPError(403) from None

    def rooms_led_by(self, caller: Caller) -> list[Room]:
        """Those in which pupils can be at work now."""
        if caller.groups is None:
            return [self.school.current]
        rooms = [self.school.hub_room(name) for name in caller.groups]
        return [room for room in rooms if room.pupils] or rooms[:1]

    def device(self, caller: Caller, language: str) -> Device:
        if caller.device not in self.devices:
            self.devices[caller.device] = Device(self.school, caller.device, language)
        return self.devices[caller.device]

    def tick(self) -> None:
        self.school.tick()
        self.school.devices.drop_silent_pages()
        for connection in list(self.connections):
            connection.tick()
        for room in self.school.rooms.values():
            room.replace_absentees()
        self._drop_unused_screens()

    def _drop_unused_screens(self) -> None:
        shown = {connection.screen for connection in self.connections}
        self.devices = {key: screen for key, screen in self.devices.items() if screen.pupil or screen in shown}
        now = monotonic()
        for key, window in list(self.windows.items()):
            if window.dashboard in shown:
                window.connected_at = now
            elif now - window.connected_at >= DASHBOARD_MEMORY:
                del self.windows[key]


class Handler(RequestHandler):
    def initialize(self, server: Server) -> None:
        self.server = server

    async def identify(self) -> Caller:
        caller = await self.server.identify(self)
        if caller is None:
            raise HTTPError(403)
        return caller
