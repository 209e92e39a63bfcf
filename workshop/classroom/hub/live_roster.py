"""The Hub of `sqp hub` takes in a list that is added while it runs, so that no lesson has to end."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from jupyterhub import orm, roles

from workshop.classroom.hub.additions import leader_role
from workshop.classroom.hub.roster import Roster
from workshop.classroom.hub.watched_file import WatchedFile
from workshop.support.errors import GameError

LOOK_EVERY = 1  # seconds


def user_named(hub: Any, login: str) -> Any:
    user = orm.User.find(hub.db, login)
    if user is None:
        user = orm.User(name=login)
        hub.db.add(user)
    roles.assign_default_roles(hub.db, user)
    return user


def group_named(hub: Any, name: str) -> Any:
    group = orm.Group.find(hub.db, name)
    if group is None:
        group = orm.Group(name=name)
        hub.db.add(group)
    return group


def take_in(hub: Any, roster: Roster) -> None:
    """What `settings` does at a start. One who has left the list cannot log in again, but is not thrown out."""
    for number, (name, leaders) in enumerate(roster.leaders.items(), 1):
        group = group_named(hub, name)
        for login in roster.logins(name, leader=False):
            user = user_named(hub, login)
            if user not in group.users:
                group.users.append(user)
        role = roles.create_role(hub.db, leader_role(number, name))
        for login in leaders:
            roles.grant_role(hub.db, user_named(hub, login), role)
    hub.db.commit()
    hub.template_vars["sqp_names"].update(roster.names)
    hub.authenticator.allowed_users |= set(roster.listed)
    hub.authenticator.blocked_users -= set(roster.listed)
    hub.authenticator.blocked_users |= roster.members.keys() - roster.listed


async def follow_roster(hub: Any, path: Path) -> NoReturn:
    file = WatchedFile(path)
    while True:
        await asyncio.sleep(LOOK_EVERY)
        if file.has_changed():
            with suppress(GameError):  # a roster that cannot be read leaves the Hub as it is
                take_in(hub, Roster.load(path))
