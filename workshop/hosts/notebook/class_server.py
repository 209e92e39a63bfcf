"""Where a kernel finds the class server, and how it asks it something."""

import json
import os
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from workshop.school.store import as_json
from workshop.support.errors import GameError, shown
from workshop.support.locales import t

TIMEOUT = 3  # seconds


class Unreachable(Exception):
    def __init__(self, status: int | None) -> None:
        """`status` is that of the server's refusal, or None if there was no answer."""
        super().__init__(status)
        self.status = status


@dataclass(frozen=True)
class ClassServer:
    url: str  # it ends with a slash
    headers: dict[str, str]  # they say who we are
    code: str = ""  # the class's, if a pupil has given it with the address

    def ask(self, path: str, message: object = None) -> Any:
        """Its reply, as plain data. Raises `Unreachable` for anything else."""
        from http.client import HTTPException
        from urllib.error import HTTPError
        from urllib.request import ProxyHandler, Request, build_opener

        request = Request(self.url + path, None if message is None else as_json(message).encode())
        for name, value in self.headers.items():
            request.add_unredirected_header(name, value)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=TIMEOUT) as reply:
                return json.load(reply)
        except HTTPError as refusal:
            raise Unreachable(refusal.code) from None
        except (OSError, HTTPException, ValueError):
            raise Unreachable(None) from None


def hub_service() -> ClassServer | None:
    url = os.environ.get("SQP_CLASS_URL")
    token = os.environ.get("JUPYTERHUB_API_TOKEN")
    if not (url and token):
        return None
    return ClassServer(url, {"Authorization": f"token {token}"})


def server_at(address: Any, device_key: str, role: str) -> ClassServer:
    """From an address as the leader's screen gives it: with the class code, or the leader's secret, at its end."""
    try:
        url = urlsplit(address.strip() if "//" in address else f"http://{address.strip()}")
        is_usable = url.scheme in ("http", "https") and url.hostname and url.port != 0 and url.geturl().isascii()
    except (ValueError, TypeError, AttributeError):
        is_usable = False
    if not is_usable or len(url.geturl().split()) > 1:
        raise GameError(t("room.bad_address", value=shown(address)))
    origin = f"{url.scheme}://{url.netloc}/"
    last_word = url.path.strip("/").rpartition("/")[2]
    if role == "leader":
        return ClassServer(origin, {"Cookie": f"sqp-device={device_key}; sqp-leader={last_word}"})
    return ClassServer(origin, {"Cookie": f"sqp-device={device_key}"}, last_word)
