"""Carries a notebook's work to the class server, and brings back what the teacher has set and what still counts."""

from collections.abc import Callable
from dataclasses import replace
from threading import Thread
from time import sleep

from workshop.hosts.notebook.class_server import ClassServer, Unreachable, hub_service
from workshop.school.roll import Roll
from workshop.school.wire import RecordState
from workshop.school.work import Stretch, Work
from workshop.support.records import decode
from workshop.support.watched import LOCK

REFUSED_FOR_GOOD = 400
RETRY = 2  # seconds


def exchange(server: ClassServer, stretch: Stretch | None) -> RecordState | None:
    """None if there is nothing to follow. Raises `Unreachable` if it is worth trying again."""
    try:
        return decode(RecordState, server.ask("record", stretch))
    except ValueError:  # a leader has no record
        return None
    except Unreachable as error:
        if error.status == REFUSED_FOR_GOOD:
            return None
        raise


class ClassLink:
    """What cannot be delivered is tried again until it is. The server joins copies, so order does not matter."""

    def __init__(self, roll: Roll, server: Callable[[], ClassServer | None]) -> None:
        self.roll = roll
        self.server = server
        self.waiting: dict[str, Stretch] = {}  # by id
        self.delivered: dict[str, int] = {}  # how many entries of each stretch the server has counted
        self.must_catch_up = False
        self.is_sending = False
        roll.logbook.tell = self.add

    def add(self, work: Work) -> None:
        if isinstance(work, Stretch):
            self.waiting[work.id] = work
            self.flush()

    def catch_up(self, server: ClassServer) -> None:
        """On a Hub, where the whole folder is one pupil's. A server that is known to be down holds up no cell."""
        if not self.must_catch_up:
            try:
                self._catch_up(server)
            except Unreachable:
                self.must_catch_up = True
        self.flush()

    def flush(self) -> None:
        with LOCK:
            if (self.waiting or self.must_catch_up) and not self.is_sending and self.server():
                self.is_sending = True
                Thread(target=self._send_all, daemon=True).start()

    def _send_all(self) -> None:
        while True:
            with LOCK:
                server = self.server()
                stretch = next(iter(self.waiting.values()), None)
                if not (server and (stretch or self.must_catch_up)):
                    self.is_sending = False
                    return
            try:
                if stretch:
                    self._send(server, stretch)
                else:
                    self._catch_up(server)
            except Unreachable:
                sleep(RETRY)

    def _catch_up(self, server: ClassServer) -> None:
        state = exchange(server, None)
        with LOCK:
            self.must_catch_up = False
            if state is None:
                return
            self.delivered |= state.received
            self._follow(state)
            record = self.roll.guest.record
            record.elsewhere = []
            record.clear_cache()
            for stretch in record.stretches():
                if state.received.get(stretch.id, 0) < len(stretch.entries):
                    self.waiting[stretch.id] = stretch
            record.elsewhere = state.elsewhere
            record.clear_cache()

    def _send(self, server: ClassServer, stretch: Stretch) -> None:
        state = exchange(server, stretch)
        with LOCK:
            if self.waiting.get(stretch.id) is stretch:
                del self.waiting[stretch.id]
            if state is None:
                return
            if stretch.id in state.withdrawn:
                self._move_new_entries(self.waiting.pop(stretch.id, stretch))
            else:
                self.delivered[stretch.id] = len(stretch.entries)
            self._follow(state)

    def _move_new_entries(self, withdrawn: Stretch) -> None:
        """What the pupil has added since the teacher withdrew a stretch still counts, in a new one."""
        delivered = self.delivered.get(withdrawn.id, len(withdrawn.entries))
        record = self.roll.guest.record
        record.save(replace(withdrawn, entries=withdrawn.entries[:delivered]))
        del self.waiting[withdrawn.id]
        record.current = ""
        for entry in withdrawn.entries[delivered:]:
            record.add(withdrawn.topic, entry)

    def _follow(self, state: RecordState) -> None:
        """Off a Hub, a folder may serve several children in turn, so what it shows is left alone."""
        pupil = self.roll.guest
        if (state.up_to, state.aloud) != (pupil.profile.up_to, pupil.profile.aloud):
            self.roll.save(pupil.profile.edited(up_to=state.up_to, aloud=state.aloud))
        if hub_service():
            self.roll.set_withdrawn(set(state.withdrawn))
