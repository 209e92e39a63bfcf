"""`sqp class`."""

import asyncio
import logging
import signal
import webbrowser
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from workshop.classroom.server.routes import application
from workshop.classroom.server.server import TICK, Server
from workshop.hosts import network
from workshop.school.enrolment import enrol, group_for, groups_like
from workshop.school.host import with_tablets
from workshop.school.school import School
from workshop.storage.keys import save_key
from workshop.storage.sqlite import SqliteStore
from workshop.support import files
from workshop.support.errors import GameError
from workshop.support.locales import t

if TYPE_CHECKING:  # its libraries may be missing beside a Hub
    from workshop.school.lists.class_list import Reading

LARGEST_REQUEST = 1_000_000  # bytes
READING_TIME = 3  # seconds after the warning, in which a second Ctrl+C is taken for a slip


async def listen(server: Server, ip: str, port: int, page: str = "") -> None:
    """Until Ctrl+C or SIGTERM. If a full disk has kept some work out, it says so, and waits to be asked again."""
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    loop = asyncio.get_running_loop()
    store = server.school.store
    stop_requests = asyncio.Queue[int]()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: loop.call_soon_threadsafe(stop_requests.put_nowait, number))
    application(server).listen(port, ip, max_body_size=LARGEST_REQUEST, idle_connection_timeout=60)
    if page:
        webbrowser.open(page)
    warned_at = 0.0
    while not warned_at or store.trouble:
        try:
            await asyncio.wait_for(stop_requests.get(), TICK)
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


def chosen_group(school: School, listed: "Reading | None", name: str | None) -> str:
    """The id of the group that the command names, or that its list is of. It is made if need be."""
    roll = school.roll
    if name is not None:
        if found := roll.find_group(name):
            return found.id
        return school.office.name_group(name, school.current.id if roll.is_blank else "")
    if not listed:
        return school.current.id
    alike = groups_like(roll, listed.pupils)
    if len(alike) > 1:
        raise GameError(t("room.which_group", names=[roll.groups[id].name for id in alike]))
    return alike[0] if alike else group_for(school.office, listed.class_name)


def open_group(school: School, listed: "Reading | None", name: str | None) -> Iterator[str]:
    """Gives the sentences that say which group it is, and what the list changed.

    A list for another group does not end a lesson that is running.
    """
    stored_groups = [] if school.roll.is_blank else list(school.roll.groups)
    group = chosen_group(school, listed, name)
    if not (listed and school.current.is_at_work):
        school.switch(group)
    changes = enrol(school.office, listed.pupils, group) if listed else None
    room = school.rooms[group]
    yield t("room.same_group" if group in stored_groups else "room.new_group", name=room, n=len(room.pupils))
    if changes and changes.new and group in stored_groups:
        yield t("room.added", names=changes.new)
    if changes and changes.gone:
        yield t("room.left_out", names=changes.gone)
    if room is not school.current:
        yield t("room.lesson_goes_on", name=school.current, other=room)
    elif others := [other for other in school.rooms.values() if other is not room]:
        yield t("room.other_groups", names=others)
    if school.store.damaged:
        yield t("room.damaged", n=len(school.store.damaged))
    if school.store.trouble:
        yield school.store.trouble


def run(folder: Path, listed: "Reading | None", group: str | None, ip: str, port: int, browser: bool) -> None:
    addresses = network.reachable_at(ip)
    hidden = folder / files.HIDDEN_FOLDER
    store = SqliteStore(hidden / "class.db")
    school = School(store, with_tablets(network.address(addresses[0], port)))
    print(*open_group(school, listed, group), sep="\n")
    link = f"{network.address(ip, port)}/leader/{school.settings.secret}"
    save_key(hidden, "leader-link", link)  # for dashboard() in a notebook
    is_local = addresses[0].startswith(("127.", "::1", "localhost"))
    reach = t("room.this_machine_only" if is_local else "room.whole_network")
    urls = [network.address(address, port) for address in addresses]
    print(t("room.serving", link=link, urls=urls, code=school.settings.code, reach=reach), flush=True)
    with closing(store):
        asyncio.run(listen(Server(school), ip, port, page=link if browser else ""))
