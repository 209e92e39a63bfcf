"""Somebody on a Hub, with no browser: the login form, a kernel, and the screen that a cell shows."""

import json
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar
from uuid import uuid4

import requests
import websocket

PATIENCE = 180  # seconds
T = TypeVar("T")


def until(condition: Callable[[], T], what: object = "", pause: float = 0.05) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}")
        time.sleep(pause)
    return result


class Visitor:
    def __init__(self, url: str, login: str) -> None:
        self.url, self.login, self.web = url, login, requests.Session()
        self.web.trust_env = False

    def ask(self, method: str, path: str, **more: Any) -> requests.Response:
        token = next((c.value for c in self.web.cookies if c.name == "_xsrf" and path.startswith(c.path)), None) or ""
        return self.web.request(method, self.url + path, headers={"X-XSRFToken": token}, timeout=PATIENCE, **more)

    def log_in(self, password: str) -> "Visitor":
        """As far as the first page of the pupil's server."""
        self.ask("GET", "/hub/login")
        page = self.ask("POST", "/hub/login", data={"username": self.login, "password": password})
        if "spawn-pending" in page.url:
            self.ask("GET", f"/hub/api/users/{self.login}/server/progress")
            page = self.ask("GET", f"/user/{self.login}/")
        if f"/user/{self.login}/" not in page.url or not page.ok:
            raise RuntimeError(f"{self.login} got {page.status_code} from {page.url}")
        return self

    def servers(self) -> dict[str, Any]:
        """Those that a leader sees, by login."""
        return {user["name"]: user["servers"].get("", {}) for user in self.ask("GET", "/hub/api/users").json()}

    def start_class(self) -> None:
        """What the leader's button does."""
        self.ask("GET", "/hub/home")
        for login, server in self.servers().items():
            if not server:
                self.ask("POST", f"/hub/api/users/{login}/server").raise_for_status()
        until(lambda: all(server.get("ready") for server in self.servers().values()), "servers", 1)

    def kernels(self) -> set[str]:
        return {kernel["id"] for kernel in self.ask("GET", f"/user/{self.login}/api/kernels").json()}

    def open(self, path: str) -> "Page":
        session = {"path": path, "type": "notebook", "kernel": {"name": "python3"}}
        kernel = self.ask("POST", f"/user/{self.login}/api/sessions", json=session).json()["kernel"]["id"]
        url = f"{self.url}/user/{self.login}/api/kernels/{kernel}/channels?session_id={uuid4()}"
        cookie = requests.cookies.get_cookie_header(self.web.cookies, requests.Request("GET", url).prepare())
        options: dict[str, Any] = {"cookie": cookie, "timeout": PATIENCE, "http_no_proxy": ["*"]}
        return Page(kernel, websocket.create_connection(url.replace("http", "ws", 1), **options))


class Page:
    """A notebook's connection to its kernel. It follows the last screen that was shown."""

    def __init__(self, kernel: str, socket: Any) -> None:
        self.kernel, self.socket = kernel, socket
        self.widget = self.frame = self.output = ""
        self.done: set[str] = set()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        with suppress(websocket.WebSocketException, OSError, ValueError):
            while True:
                message = json.loads(self.socket.recv())
                content = message["content"]
                if frame := content.get("data", {}).get("state", {}).get("snapshot"):
                    self.widget, self.frame = content["comm_id"], frame
                if message["channel"] == "iopub":
                    self.output += content.get("text", "") + "\n".join(content.get("traceback", []))
                if content.get("execution_state") == "idle":
                    self.done.add(message["parent_header"].get("msg_id"))

    def send(self, kind: str, **content: object) -> str:
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": self.kernel, "username": "", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content, "channel": "shell"}
        self.socket.send(json.dumps(message))
        return header["msg_id"]

    def start(self, source: str, typed: bool = True) -> str:
        """A cell that is not `typed` runs as the kit's own do, when their page opens."""
        return self.send("execute_request", code=source, silent=False, store_history=typed, stop_on_error=False)

    def run(self, source: str, typed: bool = True) -> str:
        """What it printed or raised."""
        self.output = ""
        request = self.start(source, typed)
        until(lambda: request in self.done, source)
        return self.output

    def offer(self, *starts: str) -> str:
        offers = re.findall(r'"do": ?"([^"]*)"', self.frame)
        return next((name for start in starts for name in offers if name.startswith(start)), "")

    def send_action(self, action: str, **fields: str) -> str:
        """Gives the scene that it answers."""
        at: str = json.loads(self.frame)["at"]
        content = {"at": at, "do": action, "fields": fields}
        self.send("comm_msg", comm_id=self.widget, data={"method": "custom", "content": content})
        return at

    def press(self, *starts: str, **fields: str) -> None:
        """The first of them that is offered, once there is one."""
        action = until(lambda: self.offer(*starts), (starts, self.frame))
        at = self.send_action(action, **fields)
        until(lambda: json.loads(self.frame)["at"] != at, f"an answer to {action}")

    def close(self) -> None:
        self.socket.abort()
        self.socket.shutdown()
