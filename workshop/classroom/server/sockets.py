"""Each WebSocket hosts one screen. Who is acting is settled when it opens, never by a message."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from time import monotonic

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from workshop.classroom.server.pages import edition
from workshop.classroom.server.server import FREE_GUESSES, Handler, Window
from workshop.school.bot_link import BotAnswer, BotLink
from workshop.school.ids import digest
from workshop.school.league import League
from workshop.school.wire import BEAT, BEAT_WHILE_CLOSED
from workshop.screens.leader.dashboard import Dashboard
from workshop.screens.pupil.device import Device
from workshop.storage.backup import LARGEST_BACKUP
from workshop.support.locales import language_of, speaking
from workshop.support.records import decode

LARGEST_MESSAGE = 64_000  # bytes; a leader's may also hold a backup
BURST = 200  # messages on one connection
MESSAGES_A_SECOND = 50  # after that
MOST_CONNECTIONS = 1000
MOST_PER_DEVICE = 8
MOST_WITHOUT_CODE = 150  # from one address
GUESS_MEMORY = 300  # seconds for which a wrong code counts
GUESS_DELAY = 3  # seconds that each try waits, once the free ones are used up
MOST_MISSED_BEATS = 5
CROWD = 60  # pupils, above which a dashboard follows them only at each tick
POLICY_VIOLATION = 1008  # the WebSocket close code
RELOAD = '{"reload":true}'  # a page of any release reloads at a message that is no snapshot


class Socket(Handler, WebSocketHandler):
    """Tornado refuses a page of another origin before `open`.

    Its address may hold `as=leader`, `lang` and the class's `code`. A page adds `beat=1` and its `edition`, and a
    leader's its `window`. A kernel adds `kernel=open` or `closed`, for its notebook, and `bot=1` if it has one.
    """

    screen: Device | Dashboard | None = None
    bot: tuple[League, BotLink] | None = None
    leads = False
    is_in_view = False

    @property
    def max_message_size(self) -> int:
        return LARGEST_MESSAGE + 2 * LARGEST_BACKUP if self.leads else LARGEST_MESSAGE

    @property
    def needs_code(self) -> bool:
        return isinstance(self.screen, Device) and not self.screen.is_admitted

    def argument(self, name: str) -> str:
        return self.get_query_argument(name, "")

    # Opening and closing

    async def prepare(self) -> None:
        server = self.server
        self.caller = await self.identify()
        self.address = self.request.remote_ip or ""
        self.leads = self.argument("as") == "leader"
        self.language = language_of(self.argument("lang")) or server.school.language
        if self.leads and (not self.caller.is_leader or self.caller.groups == ()):
            raise HTTPError(403)
        if len(server.connections) >= MOST_CONNECTIONS:
            raise HTTPError(429)
        if server.connections_by_device[self.caller.device] >= MOST_PER_DEVICE:
            raise HTTPError(429)
        if not self.leads and not server.pupil(self.caller, self.language):
            at_the_door = [other for other in server.connections if other.address == self.address and other.needs_code]
            if len(at_the_door) >= MOST_WITHOUT_CODE:
                raise HTTPError(429)

    async def open(self, *_: str, **__: str) -> None:
        if self.argument("beat") and self.argument("edition") != edition():  # the page was left open across an upgrade
            self.send(RELOAD)
            self.close()
            return
        self.set_nodelay(True)
        self.allowance = float(BURST)
        self.heard_at = monotonic()
        self.missed_beats = 0
        self.is_stale = False  # the screen has changed since the last frame
        self.frame_due = asyncio.Event()
        with speaking(self.language):
            screen = self.dashboard() if self.leads else self.server.device(self.caller, self.language)
        self.screen = screen
        self.server.connections.add(self)
        self.server.connections_by_device[self.caller.device] += 1
        self.set_in_view(self.argument("kernel") != "closed")
        if self.needs_code and (code := self.argument("code")):
            await self.guess({"at": screen.snapshot()["at"], "do": "try_code", "fields": {"code": code}})
        screen.watchers.add(self)
        self.sender = asyncio.create_task(self.send_frames(screen))
        self.frame_due.set()

    def dashboard(self) -> Dashboard:
        """Each window has its own. One that was reloaded names the one that it was."""
        key = self.window_key("window")
        window = (key if self.argument("window") else self, self.caller.groups)
        if window not in self.server.windows:
            dashboard = Dashboard(self.server.school, self.caller.groups, key, self.window_key("was"))
            self.server.windows[window] = Window(dashboard, monotonic())
        return self.server.windows[window].dashboard

    def window_key(self, argument: str) -> str:
        return digest(f"{self.caller.device} {self.argument(argument)}")[:16]

    def set_in_view(self, is_in_view: bool) -> None:
        """A kernel stays connected after its tab is closed, but its pupil is no longer there."""
        if isinstance(self.screen, Device) and is_in_view != self.is_in_view:
            self.is_in_view = is_in_view
            self.server.school.devices.connect(self.caller.device, 1 if is_in_view else -1)

    def on_close(self) -> None:
        if self.screen is None or self not in self.server.connections:
            return
        self.server.connections.discard(self)
        self.server.connections_by_device -= Counter([self.caller.device])
        self.frame_due.set()
        self.screen.watchers.discard(self)
        self.set_in_view(False)
        if self.bot:
            self.withdraw_bot()
            self.screen.notice()

    # The pupil's own bot

    def enter_bot(self, device: Device) -> None:
        """In the league of the device's group, under the name that it holds now."""
        league = device.room.league
        author = device.pupils[0] if device.pupils else None
        if self.bot and (self.bot[0] is not league or self.bot[1].author is not author):
            self.withdraw_bot()
        if author and not self.bot:
            self.bot = league, BotLink(author, self.send)
            league.enter(self.bot[1])
            device.notice()

    def withdraw_bot(self) -> None:
        assert self.bot
        league, link = self.bot
        self.bot = None
        league.withdraw(link)

    def hear_bot(self, link: BotLink, message: object) -> None:
        with suppress(ValueError):  # the question then goes unanswered
            if link.hear(decode(BotAnswer, message)):
                self.allowance += 1  # an answer that was asked for is free

    # Sending

    def send(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            sending = self.write_message(text)
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())  # or asyncio would log it

    def notice(self) -> None:
        self.is_stale = True
        can_wait_for_the_tick = isinstance(self.screen, Dashboard) and self.screen.lists_over(CROWD)
        if not can_wait_for_the_tick:
            self.frame_due.set()

    def tick(self) -> None:
        if self.is_stale:
            self.frame_due.set()
        if self.argument("beat") or self.argument("kernel"):
            self.missed_beats += 1
            self.send(BEAT)
        if self.missed_beats > MOST_MISSED_BEATS:
            self.close()
            self.on_close()

    async def send_frames(self, screen: Device | Dashboard) -> None:
        """One at a time, and only the latest, so that a slow client falls behind alone.

        A frame is made after the action that caused it has returned, so after it was stored.
        """
        last_frame = ""
        with suppress(WebSocketClosedError):
            while await self.frame_due.wait() and self in self.server.connections:
                if isinstance(screen, Device) and self.argument("bot") == "1":
                    self.enter_bot(screen)
                self.frame_due.clear()
                self.is_stale = False
                if work := screen.slow_work():
                    await asyncio.to_thread(work)
                frame = json.dumps(screen.snapshot(), separators=(",", ":"))
                if frame != last_frame:
                    last_frame = frame
                    await self.write_message(frame)

    # Receiving

    async def on_message(self, text: str | bytes) -> None:
        if self.screen is None or not self.is_within_rate():
            self.close(POLICY_VIOLATION)
            return
        if self not in self.server.connections:  # it was given up for silent
            return
        self.missed_beats = 0
        if text in (BEAT, BEAT_WHILE_CLOSED):
            self.set_in_view(text == BEAT)
            return
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            self.close(POLICY_VIOLATION)
            return
        if self.bot and isinstance(message, dict) and "number" in message:
            self.hear_bot(self.bot[1], message)
        elif self.needs_code:
            await self.guess(message)
        else:
            self.screen.act(message)
        if self.is_stale:
            self.frame_due.set()

    def is_within_rate(self) -> bool:
        """Counts one more message against the allowance, which grows back with time."""
        now = monotonic()
        self.allowance = min(BURST, self.allowance + (now - self.heard_at) * MESSAGES_A_SECOND) - 1
        self.heard_at = now
        return self.allowance >= 0

    async def guess(self, action: object) -> None:
        """After many wrong codes from an address, its tries are slow, but a right one still gets in."""
        assert isinstance(self.screen, Device)
        times = self.server.wrong_code_times[self.address]
        if len(times) == FREE_GUESSES and monotonic() - times[0] < GUESS_MEMORY:
            await asyncio.sleep(GUESS_DELAY)
        wrong_before = self.screen.wrong_codes
        self.screen.act(action)
        if self.screen.wrong_codes > wrong_before:
            times.append(monotonic())
