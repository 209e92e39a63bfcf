"""`sqp class`."""

import asyncio
import logging
import signal
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from workshop.classroom.server.sockets import LARGEST_STRETCH, TICK, Server, application
from workshop.hosts import network
from workshop.school.enrolment import enrol, group_for, groups_like
from workshop.school.school import Host, School
from workshop.storage.keys import remember
from workshop.storage.sqlite import SqliteStore
from workshop.support import files
from workshop.support.errors import GameError
from workshop.support.locales import t

if TYPE_CHECKING:  # its libraries may be missing beside a Hub
    from workshop.school.lists.class_list import Reading

READING_TIME = 3  # seconds after the warning, in which a second Ctrl+C is taken for a slip


async def listen(server: Server, ip: str, port: int, page: str = "") -> None:
    """Until Ctrl+C or SIGTERM. If a full disk has kept some work out, it says so, and waits to be asked again."""
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    loop, store, asked = asyncio.get_running_loop(), server.school.store, asyncio.Queue[int]()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: loop.call_soon_threadsafe(asked.put_nowait, number))
    application(server).listen(port, ip, max_body_size=LARGEST_STRETCH, idle_connection_timeout=60)
    if page:
        webbrowser.open(page)
    warned_at = 0.0
    while not warned_at or store.trouble:
        try:
            await asyncio.wait_for(asked.get(), TICK)
        except TimeoutError:
            server.tick()
            continue
        store.settle()
        if not store.trouble or (warned_at and loop.time() - warned_at > READING_TIME):
            return
        if not warned_at:
            with suppress(OSError):  # a log on that same disk
                print(t("room.not_stopping", cause=store.trouble), flush=True)
            warned_at = loop.time()


def open_group(school: School, listed: "Reading | None", name: str | None) -> list[str]:
    """Gives the sentences that say which group it is, and what the list changed."""
    roll = school.roll
    stored = [] if roll.is_blank else list(roll.groups)
    if name is not None:
        found = roll.find_group(name)
        group = found.id if found else roll.name_group(name, school.current.id if roll.is_blank else "")
    elif not listed:
        group = school.current.id
    elif len(alike := groups_like(roll, listed.pupils)) > 1:
        raise GameError(t("room.which_group", names=[roll.groups[id].name for id in alike]))
    else:
        group = alike[0] if alike else group_for(roll, listed.class_name)
    school.switch(group)
    _, new, gone = enrol(roll, listed.pupils, group) if listed else ({}, [], [])
    room, others = school.current, [other for other in school.rooms.values() if other.id != group]
    return [
        t("room.same_group" if group in stored else "room.new_group", name=room, n=len(room.pupils)),
        t("room.added", names=new) if new and group in stored else "",
        t("room.left_out", names=gone) if gone else "",
        t("room.other_groups", names=others) if others else "",
        t("dashboard.next.damaged.say", n=len(school.store.damaged)) if school.store.damaged else "",
        school.store.trouble,
    ]


def run(folder: Path, listed: "Reading | None", group: str | None, ip: str, port: int, browser: bool) -> None:
    addresses = network.reachable_at(ip)
    hidden = folder / files.HIDDEN_FOLDER
    store = SqliteStore(hidden / "class.db")
    school = School(store, Host(shared=True, address=network.address(addresses[0], port)))
    print(*filter(None, open_group(school, listed, group)), sep="\n")
    link = f"{network.address(ip, port)}/leader/{school.settings.secret}"
    remember(hidden, "leader-link", link)  # for dashboard() in a notebook
    reach = t(
        "room.this_machine_only" if addresses[0].startswith(("127.", "::1", "localhost")) else "room.whole_network"
    )
    urls = [network.address(address, port) for address in addresses]
    print(t("room.serving", link=link, urls=urls, code=school.settings.code, reach=reach), flush=True)
    with closing(store):
        asyncio.run(listen(Server(school), ip, port, page=link if browser else ""))
