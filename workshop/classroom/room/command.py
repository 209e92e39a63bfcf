"""`sqp class`."""

import asyncio
import ipaddress
import logging
import socket
import webbrowser
from collections.abc import Sequence
from pathlib import Path

from workshop.classroom import network
from workshop.classroom.room.client import remember
from workshop.classroom.room.model import Room
from workshop.classroom.room.server import LARGEST_MESSAGE, Host, application
from workshop.classroom.room.store import Store
from workshop.game import storage
from workshop.locales import t

EVERYWHERE = "0.0.0.0"
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "tun", "utun", "tailscale")


def local_addresses() -> list[str]:
    """From this machine's interfaces, the likeliest first. Nothing is contacted."""
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(VIRTUAL), not ip.is_private, ip.is_link_local, str(ip))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and not (ip := ipaddress.ip_address(entry.address)).is_loopback
    ]
    return [address for *_, address in sorted(found)]


async def listen(host: Host, ip: str, port: int, page: str = "") -> None:
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    application(host).listen(port, ip, max_body_size=LARGEST_MESSAGE, idle_connection_timeout=60)
    if page:
        webbrowser.open(page)
    await asyncio.Event().wait()


def serve(folder: Path, names: Sequence[str], ip: str, port: int, browser: bool) -> None:
    addresses = (local_addresses() or [network.LOOPBACK]) if ip == EVERYWHERE else [ip]
    hidden = folder / storage.HIDDEN_FOLDER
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
