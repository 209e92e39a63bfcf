"""The class server as a service of JupyterHub. Besides the Hub's own libraries, it needs only NumPy."""

import asyncio
import json
import sys
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from jupyterhub.services.auth import HubAuth
from tornado.web import RequestHandler

from workshop.classroom.hub.additions import ACCESS, Leaders
from workshop.classroom.hub.watched_file import WatchedFile
from workshop.classroom.server.command import listen
from workshop.classroom.server.server import Caller, Server
from workshop.hosts import network
from workshop.school.host import on_hub
from workshop.school.ids import digest
from workshop.school.school import School
from workshop.storage.sqlite import SqliteStore
from workshop.support import locales
from workshop.support.errors import GameError
from workshop.support.names import LONGEST_NAME

if TYPE_CHECKING:
    from workshop.classroom.hub.roster import Roster

ROSTER_PATH = Path("roster.json")  # only the Hub of `sqp hub` has one


def device_of(login: str) -> str:
    return digest(f"hub {login}")


def enrol_roster(school: School) -> "Roster":
    from workshop.classroom.hub.roster import Roster  # another Hub may lack its libraries

    roster = Roster.load(ROSTER_PATH)
    for login, member in roster.members.items():
        if member.listed and not member.leader:
            with suppress(GameError):  # the leader has erased them
                school.admit(device_of(login), member.name, roster.groups[member.group], school.language)
    return roster


class Directory:
    """The Hub says who is who. Its administrators lead every class, and pupils who are in none make one together."""

    def __init__(self, school: School, leaders: Leaders) -> None:
        self.school = school
        self.leaders = leaders
        self.hub: Any = HubAuth(cache_max_age=60)
        self.names: dict[str, str] = {}  # first names, by login
        self.class_names: dict[str, str] = {}  # by the Hub's group
        self.roster_file = WatchedFile(ROSTER_PATH)
        self.follow_roster()

    def follow_roster(self) -> None:
        if self.roster_file.has_changed():
            roster = enrol_roster(self.school)
            self.leaders = roster.leaders
            self.names = roster.names
            self.class_names = roster.groups

    async def identify(self, request: RequestHandler) -> Caller | None:
        scheme, _, token = request.request.headers.get("Authorization", "").partition(" ")
        if scheme != "token" or not token.isalnum():
            return None
        user = await self.hub.user_for_token(token, sync=False)
        if not user or user.get("kind") != "user" or not {"access:services", ACCESS} & set(user["scopes"]):
            return None
        self.follow_roster()
        return self.caller(user["name"], user.get("admin") is True, user.get("groups", ()))

    def caller(self, login: str, is_admin: bool, member_of: Collection[str]) -> Caller:
        led = [group for group, logins in self.leaders.items() if is_admin or login.lower() in map(str.lower, logins)]
        groups = led or [group for group in self.leaders if group in member_of][:1]
        classes = [self.class_names.get(group, group) for group in groups]
        if is_admin or not groups:
            classes.append("")  # the class of those who are in none
        name = self.names.get(login, login)[:LONGEST_NAME]
        return Caller(device_of(login), is_admin or bool(led), name, tuple(dict.fromkeys(classes)))


def serve(language: str, url: str, leaders_as_json: str) -> None:
    locales.choose(language)
    place = urlsplit(url)  # any other name than this machine's own is that of a cluster's service
    ip = network.LOOPBACK if place.hostname in (network.LOOPBACK, "localhost") else network.EVERYWHERE
    with closing(SqliteStore(Path("six-qui-prend-class.db"))) as store:
        school = School(store, on_hub())
        directory = Directory(school, json.loads(leaders_as_json))
        asyncio.run(listen(Server(school, directory.identify), ip, place.port or 80))


if __name__ == "__main__":
    serve(*sys.argv[1:])
