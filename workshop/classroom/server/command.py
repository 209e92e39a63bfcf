"""`sqp class`."""

import asyncio
import logging
import signal
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from workshop.classroom.server.sockets import LARGEST_MESSAGE, TICK, Host, application
from workshop.hosts import network
from workshop.school.school import School
from workshop.storage.class_store import Store
from workshop.storage.keys import remember
from workshop.support import files
from workshop.support.errors import GameError
from workshop.support.locales import t

if TYPE_CHECKING:  # its libraries may be missing beside a Hub
    from workshop.school.lists.class_list import Reading


async def listen(host: Host, ip: str, port: int, page: str = "") -> None:
    """Until Ctrl+C or SIGTERM. The store is then closed, after a last try at what a full disk kept out."""
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))
    with closing(host.school.store):
        application(host).listen(port, ip, max_body_size=LARGEST_MESSAGE, idle_connection_timeout=60)
        if page:
            webbrowser.open(page)
        while not stop.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), TICK)
            host.tick()


def open_group(school: School, listed: "Reading | None", group: str | None) -> list[str]:
    """Gives the sentences that say which group it is, and what the list changed."""
    stored = [] if school.is_blank else list(school.rooms.values())
    if group is not None:
        room = school.find(group) or school.make_for(school.checked(group))
    elif not listed:
        room = school.current
    elif len(alike := school.rooms_like(listed.pupils)) > 1:
        raise GameError(t("room.which_group", names=alike))
    else:
        room = alike[0] if alike else school.make_for(listed.class_name)
    school.switch(room)
    is_new, before = room not in stored, len(room.pupils)
    gone = room.enrol(listed.pupils, closes=True) if listed else []
    added = list(room.pupils.values())[before:]
    return [
        t("room.new_group" if is_new else "room.same_group", name=room, n=len(room.pupils)),
        t("room.added", names=added) if added and not is_new else "",
        t("room.left_out", names=gone) if gone else "",
        listed.remark if listed else "",
        t("room.other_groups", names=others)
        if (others := [other for other in school.rooms.values() if other is not room])
        else "",
        t("dashboard.next.damaged.say", n=school.damaged) if school.damaged else "",
        school.store.trouble,
    ]


def run(folder: Path, listed: "Reading | None", group: str | None, ip: str, port: int, browser: bool) -> None:
    addresses = network.reachable_at(ip)
    hidden = folder / files.HIDDEN_FOLDER
    school = School(Store(hidden / "class.db"), network.address(addresses[0], port))
    print(*filter(None, open_group(school, listed, group)), sep="\n")
    link = f"{network.address(ip, port)}/leader/{school.settings.secret}"
    remember(hidden, "leader-link", link)  # for dashboard() in a notebook
    reach = t(
        "room.this_machine_only" if addresses[0].startswith(("127.", "::1", "localhost")) else "room.whole_network"
    )
    urls = [network.address(address, port) for address in addresses]
    print(t("room.serving", link=link, urls=urls, code=school.settings.code, reach=reach), flush=True)
    asyncio.run(listen(Host(school), ip, port, page=link if browser else ""))
