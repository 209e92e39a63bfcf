"""`sqp class`."""

import asyncio
import logging
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from workshop.classroom.room import Room
from workshop.hosts import network
from workshop.hosts.server.sockets import LARGEST_MESSAGE, Host, application
from workshop.storage.class_store import Store
from workshop.storage.keys import remember
from workshop.support import files
from workshop.support.locales import t

if TYPE_CHECKING:  # its libraries may be missing beside a Hub
    from workshop.classroom.class_list import Reading


async def listen(host: Host, ip: str, port: int, page: str = "") -> None:
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    application(host).listen(port, ip, max_body_size=LARGEST_MESSAGE, idle_connection_timeout=60)
    if page:
        webbrowser.open(page)
    await asyncio.Event().wait()


def run(folder: Path, listed: "Reading | None", group: str | None, ip: str, port: int, browser: bool) -> None:
    serve(folder, listed.names if listed else [], ip, port, browser)


def serve(folder: Path, names: Sequence[str], ip: str, port: int, browser: bool) -> None:
    addresses = network.reachable_at(ip)
    hidden = folder / files.HIDDEN_FOLDER
    room = Room(Store(hidden / "class.db"), network.address(addresses[0], port))
    if names:
        room.enrol(names)
    link = f"{network.address(ip, port)}/leader/{room.settings.secret}"
    remember(hidden, "leader-link", link)  # for dashboard() in a notebook
    reach = t(
        "room.this_machine_only" if addresses[0].startswith(("127.", "::1", "localhost")) else "room.whole_network"
    )
    urls = [network.address(address, port) for address in addresses]
    print(t("room.serving", link=link, urls=urls, code=room.settings.code, reach=reach), flush=True)
    asyncio.run(listen(Host(room), ip, port, page=link if browser else ""))
