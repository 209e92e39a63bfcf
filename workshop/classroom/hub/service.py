"""The class server as a service of JupyterHub. Besides the Hub's own libraries, it needs only NumPy."""

import asyncio
import json
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jupyterhub.services.auth import HubAuth
from tornado.web import RequestHandler

from workshop.classroom.hub.additions import ACCESS
from workshop.classroom.server.command import listen
from workshop.classroom.server.sockets import Caller, Server
from workshop.hosts import network
from workshop.school.ids import digest
from workshop.school.school import Host, School
from workshop.storage.sqlite import SqliteStore
from workshop.support import locales
from workshop.support.errors import GameError
from workshop.support.names import LONGEST_NAME


def device_of(login: str) -> str:
    return digest(f"hub {login}")


def enrol_roster(school: School) -> tuple[dict[str, str], dict[str, str]]:
    """Gives first names by login and classes' names by group, beside the Hub of `sqp hub`. Any other has neither."""
    if not Path("roster.json").exists():
        return {}, {}
    from workshop.classroom.hub.roster import ROSTER, Roster

    roster = Roster.load(Path(ROSTER))
    for login, member in roster.members.items():
        if member.listed and not member.leader:
            with suppress(GameError):  # the leader has erased them
                school.admit(device_of(login), member.name, roster.groups[member.group], school.language)
    return {login: member.name for login, member in roster.members.items()}, roster.groups


def serve(code: str, url: str, leaders_as_json: str) -> None:
    """The Hub says who is who. Its administrators lead every class, and pupils who are in none make one together."""
    locales.choose(code)
    hub: Any = HubAuth(cache_max_age=60)
    school = School(store := SqliteStore(Path("six-qui-prend-class.db")), Host(shared=True, on_hub=True))
    names, classes = enrol_roster(school)
    leaders = {group: {login.lower() for login in logins} for group, logins in json.loads(leaders_as_json).items()}
    scopes = {"access:services", ACCESS}

    async def identify(request: RequestHandler) -> Caller | None:
        scheme, _, token = request.request.headers.get("Authorization", "").partition(" ")
        user = await hub.user_for_token(token, sync=False) if scheme == "token" and token.isalnum() else None
        if not user or user.get("kind") != "user" or not scopes & set(user["scopes"]):
            return None
        name = names.get(user["name"], user["name"])[:LONGEST_NAME]
        is_admin = user.get("admin") is True
        led = [group for group, logins in leaders.items() if is_admin or user["name"].lower() in logins]
        own = led or [group for group in leaders if group in user.get("groups", ())][:1]
        groups = [classes.get(group, group) for group in own] + [""] * (is_admin or not own)
        return Caller(device_of(user["name"]), is_admin or bool(led), name, tuple(dict.fromkeys(groups)))

    place = urlsplit(url)  # any other name than this machine's own is that of a cluster's service
    ip = network.LOOPBACK if place.hostname in (network.LOOPBACK, "localhost") else network.EVERYWHERE
    with closing(store):
        asyncio.run(listen(Server(school, identify), ip, place.port or 80))


if __name__ == "__main__":
    serve(*sys.argv[1:])
