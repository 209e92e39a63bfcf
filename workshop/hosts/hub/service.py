"""The class server as a service of JupyterHub. Besides the Hub's own libraries, it needs only NumPy."""

import asyncio
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jupyterhub.services.auth import HubAuth
from tornado.web import RequestHandler

from workshop.classroom.school import School
from workshop.game.setup import LONGEST_NAME
from workshop.hosts import network
from workshop.hosts.hub.config import SERVICE
from workshop.hosts.server.command import listen
from workshop.hosts.server.sockets import Caller, Host, digest
from workshop.storage.class_store import Store
from workshop.support import locales


def first_names() -> dict[str, str]:
    """By login, beside the Hub of `sqp hub`. Any other Hub knows only logins."""
    if not Path("roster.json").exists():
        return {}
    from workshop.hosts.hub.roster import ROSTER, Roster

    return {login: member.name for login, member in Roster.load(Path(ROSTER)).members.items()}


def serve(code: str, url: str) -> None:
    """The Hub says who is who: its administrators lead, and everyone else is a pupil."""
    locales.choose(code)
    hub: Any = HubAuth(cache_max_age=60)
    names = first_names()
    scopes = {"access:services", f"access:services!service={SERVICE}"}

    async def identify(request: RequestHandler) -> Caller | None:
        scheme, _, token = request.request.headers.get("Authorization", "").partition(" ")
        user = await hub.user_for_token(token, sync=False) if scheme == "token" and token.isalnum() else None
        if not user or user.get("kind") != "user" or not scopes & set(user["scopes"]):
            return None
        name = names.get(user["name"], user["name"])[:LONGEST_NAME]
        return Caller(digest(f"hub {user['name']}"), user.get("admin") is True, name)

    place = urlsplit(url)  # any other name than this machine's own is that of a cluster's service
    ip = network.LOOPBACK if place.hostname in (network.LOOPBACK, "localhost") else network.EVERYWHERE
    asyncio.run(listen(Host(School(Store(Path("six-qui-prend-class.db"))), identify), ip, place.port or 80))


if __name__ == "__main__":
    serve(*sys.argv[1:])
