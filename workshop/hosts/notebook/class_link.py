"""Carries a notebook's work to the class server, and brings back what the teacher has set."""

import json
import os
from collections.abc import Callable
from threading import Thread
from time import sleep
from typing import Any

from workshop.school.roll import Roll
from workshop.school.store import as_json
from workshop.school.work import Stretch, Work
from workshop.support.records import decode
from workshop.support.watched import LOCK

Target = tuple[str, dict[str, str]]  # the class server's address, and the headers that tell it who we are
REFUSED_FOR_GOOD = 400
TIMEOUT, RETRY = 3, 2  # seconds


def hub_service() -> Target | None:
    url, token = os.environ.get("SQP_CLASS_URL"), os.environ.get("JUPYTERHUB_API_TOKEN")
    return (url, {"Authorization": f"token {token}"}) if url and token else None


def ask(target: Target, stretch: Stretch | None) -> Any:
    """The server's reply, or None if it is worth trying again."""
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import ProxyHandler, Request, build_opener

    request = Request(f"{target[0]}record", as_json(stretch).encode() if stretch else None)
    for name, value in target[1].items():
        request.add_unredirected_header(name, value)
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=TIMEOUT) as reply:
            return json.load(reply)
    except (OSError, HTTPException, ValueError) as error:
        return {} if isinstance(error, HTTPError) and error.code == REFUSED_FOR_GOOD else None


class ClassLink:
    """What cannot be delivered is tried again until it is. The server joins copies, so order does not matter."""

    def __init__(self, roll: Roll, target: Callable[[], Target | None]) -> None:
        self.roll, self.pupil, self.target = roll, roll.guest, target
        self.waiting: dict[str, Stretch | None] = {}  # by id; None asks what the server holds
        self.sending = False
        roll.logbook.tell = self.add

    def add(self, work: Work) -> None:
        if isinstance(work, Stretch):
            self.waiting[work.id] = work
            self.flush()

    def catch_up(self, target: Target) -> None:
        """On a Hub, where the whole folder is one pupil's."""
        if (reply := None if "" in self.waiting else ask(target, None)) is None:
            self.waiting[""] = None
        self.hear(reply or {})
        self.flush()

    def hear(self, reply: Any) -> None:
        with LOCK:
            record, profile = self.pupil.record, self.pupil.profile
            if "up_to" in reply and (reply["up_to"], reply["aloud"]) != (profile.up_to, profile.aloud):
                self.roll.edit([self.pupil], up_to=reply["up_to"], aloud=reply["aloud"])
            if "held" in reply:
                record.elsewhere = decode(list[Stretch], reply["elsewhere"])
                record.forget()
                self.waiting |= {s.id: s for s in record.read(Stretch) if reply["held"].get(s.id, 0) < len(s.entries)}

    def flush(self) -> None:
        with LOCK:
            if self.waiting and not self.sending and self.target():
                self.sending = True
                Thread(target=self._send, daemon=True).start()

    def _send(self) -> None:
        while True:
            with LOCK:
                if not (self.waiting and (target := self.target())):
                    self.sending = False
                    return
                id, stretch = next(iter(self.waiting.items()))
            if (reply := ask(target, stretch)) is None:
                sleep(RETRY)
                continue
            with LOCK:
                if self.waiting.get(id) is stretch:
                    self.waiting.pop(id, None)
                self.hear(reply)
