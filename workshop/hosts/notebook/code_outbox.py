"""Tells the teacher's dashboard of the functions that were checked in this kernel."""

import json
from collections.abc import Callable
from threading import Lock, Thread

from workshop.teaching.code_work import CodeWork

Target = tuple[str, dict[str, str]]  # the class server's address, and the headers that tell it who we are
NO_NAME_YET = 409


class CodeOutbox:
    """What cannot be delivered waits for the next `flush`: the pupil may not have joined the class yet."""

    def __init__(self, target: Callable[[], Target | None]) -> None:
        self.target, self.sending = target, Lock()
        self.checked: dict[str, CodeWork] = {}
        self.delivered: dict[str, CodeWork] = {}

    def add(self, key: str, work: CodeWork) -> None:
        self.checked[key] = work
        self.flush()

    def flush(self) -> None:
        if self.checked != self.delivered and (target := self.target()):
            Thread(target=self._send, args=target, daemon=True).start()

    def _send(self, base: str, headers: dict[str, str]) -> None:
        from http.client import HTTPException
        from urllib.error import HTTPError
        from urllib.request import ProxyHandler, Request, build_opener

        with self.sending:
            for key, work in self.checked.copy().items():
                if self.delivered.get(key) == work:
                    continue
                request = Request(f"{base}code/{key}", json.dumps(vars(work)).encode())
                for name, value in headers.items():
                    request.add_unredirected_header(name, value)
                try:
                    build_opener(ProxyHandler({})).open(request, timeout=5).close()
                except HTTPError as refusal:
                    if refusal.code == NO_NAME_YET or refusal.code >= 500:
                        return
                except (OSError, HTTPException):
                    return
                self.delivered[key] = work
