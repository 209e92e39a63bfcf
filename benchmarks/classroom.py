"""From a table's last choice to the update of all its screens, against a bare Tornado broadcast to as many clients;
and the time of a join in a large group, against a small one.

The clients are scripts on loopback. All tables play at once, and each client acts within half a second.
"""

import asyncio
import json
import random
import re
import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from string import ascii_lowercase
from time import perf_counter
from typing import Any

from tornado.httpclient import HTTPRequest
from tornado.websocket import WebSocketClientConnection, websocket_connect

from benchmarks.report import ratio
from scripts.browsing import Server, serving, sqp

TABLE, TURNS = 6, 20
BARE = """
import asyncio, tornado.netutil, tornado.httpserver, tornado.web, tornado.websocket
class Socket(tornado.websocket.WebSocketHandler):
    everyone = []
    def open(self): self.set_nodelay(True); self.everyone.append(self)
    def on_message(self, message):
        for socket in self.everyone: socket.write_message(message)
async def main():
    sockets = tornado.netutil.bind_sockets(0, "127.0.0.1")
    tornado.httpserver.HTTPServer(tornado.web.Application([("/socket", Socket)])).add_sockets(sockets)
    print(f"http://127.0.0.1:{sockets[0].getsockname()[1]}/", flush=True)
    await asyncio.sleep(600)
asyncio.run(main())
"""


class Client:
    socket: WebSocketClientConnection

    def __init__(self) -> None:
        self.frame, self.heard_at, self.news = "", 0.0, asyncio.Event()

    async def connect(self, server: Server, query: str = "", cookie: str = "") -> "Client":
        headers = {"Cookie": f"sqp-device={secrets.token_hex(16)}; {cookie}"}
        request = HTTPRequest(f"{server.origin.replace('http', 'ws')}/socket?{query}", headers=headers)
        self.socket = await websocket_connect(request, on_message_callback=self.hear)
        return self

    def hear(self, frame: Any) -> None:
        self.frame, self.heard_at = frame or "", perf_counter()
        self.news.set()

    @property
    def at(self) -> str:
        return self.find(r'"at":"([^"]*)"')

    def find(self, pattern: str) -> str:
        return found[1] if (found := re.search(pattern, self.frame)) else ""

    def offer(self, start: str) -> str:
        return self.find(rf'"do":"({start}[^"]*)"')

    async def past(self, at: str) -> float:
        while self.at == at:
            self.news.clear()
            await asyncio.wait_for(self.news.wait(), 60)
        return self.heard_at

    async def press(self, action: str, **fields: str) -> None:
        await self.past("")
        at = self.at
        self.socket.write_message(json.dumps({"at": at, "do": action, "fields": fields}))
        await self.past(at)

    async def think_and_press(self, *starts: str) -> bool:
        await asyncio.sleep(random.uniform(0.1, 0.5))
        action = next(filter(None, map(self.offer, starts)), "")
        if action:
            await self.press(action)
        return bool(action)

    async def reach_next_choice(self) -> None:
        async with asyncio.timeout(120):
            while not self.offer("play "):
                await self.think_and_press("forward", "take ", "next_round", "read_sheet")


async def play(table: list[Client]) -> list[float]:
    delays = []
    for _ in range(TURNS):
        await asyncio.gather(*(client.reach_next_choice() for client in table))
        await asyncio.gather(*(client.think_and_press("play ") for client in table[1:]))
        await asyncio.sleep(random.uniform(0.1, 0.5))
        updates, start = [client.past(client.at) for client in table], perf_counter()
        _, *heard = await asyncio.gather(table[0].press(table[0].offer("play ")), *updates)
        delays.append(max(filter(None, heard)) - start)
    return delays


async def ours(server: Server, names: list[str]) -> tuple[list[float], str]:
    leader = await Client().connect(server, "as=leader", f"sqp-leader={server.url.rpartition('/')[2]}")
    code = re.findall(r"code (\w+)", server.output)[0]
    clients = [await Client().connect(server, f"code={code}") for _ in names]
    for client, name in zip(clients, names, strict=True):
        await client.press(f"claim {name}")
    await leader.press("show teach")
    await leader.press("show tables")
    await leader.press("seat tables", limit="1000")
    tables = await asyncio.gather(*(play(clients[start : start + TABLE]) for start in range(0, len(names), TABLE)))
    return [delay for delays in tables for delay in delays], clients[0].frame


async def bare(server: Server, count: int, frame: str) -> list[float]:
    clients, delays = [await Client().connect(server) for _ in range(count)], []
    for number in range(100):
        await asyncio.sleep(0.05)
        updates, start = [client.past(client.at) for client in clients], perf_counter()
        clients[0].socket.write_message(f'"at":"{number}"{frame}')
        delays.append(max(await asyncio.gather(*updates)) - start)
    return delays


async def joins(server: Server, names: list[str]) -> float:
    """Every tablet is at the list of names, and the dashboard is open. Gives the median, in milliseconds."""
    await Client().connect(server, "as=leader", f"sqp-leader={server.url.rpartition('/')[2]}")
    code, clients, delays = re.findall(r"code (\w+)", server.output)[0], [], []
    for _ in names:
        clients.append(await Client().connect(server, f"code={code}"))
        await clients[-1].past("")
    for client, name in zip(clients, names, strict=True):
        start = perf_counter()
        await client.press(f"claim {name}")
        delays.append(perf_counter() - start)
    return 1000 * median(delays)


@contextmanager
def class_of(count: int) -> Iterator[tuple[Server, list[str]]]:
    names = [f"A{first}{second}" for first in ascii_lowercase for second in ascii_lowercase][:count]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "list.txt").write_text("\n".join(names))
        with sqp("class", Path(folder, "list.txt"), "--dir", folder, "--lang", "en") as server:
            yield server, names


def join_time(count: int) -> float:
    with class_of(count) as (server, names):
        return asyncio.run(asyncio.wait_for(joins(server, names), 300))


def p95(delays: list[float]) -> float:
    return 1000 * quantiles(delays, n=20)[-1]


def main() -> None:
    ratio("A join at 300 pupils, against 30", join_time(300), join_time(30), "ms", "about the same")
    for count in (12, 120):
        with class_of(count) as (server, names):
            delays, frame = asyncio.run(asyncio.wait_for(ours(server, names), 300))
            memory = server.process.memory_info().rss / 1e6
        with serving(sys.executable, "-c", BARE) as server:
            baseline = asyncio.run(asyncio.wait_for(bare(server, count, frame), 120))
        ratio(f"{count} clients, 95th percentile", p95(delays), p95(baseline), "ms", "at most 5x, or under 50 ms")
        print(f"{count} clients, server: {memory:.0f} MB (target: under 150 MB)")
