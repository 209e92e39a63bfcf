"""The authenticator and the spawner of `sqp hub`."""

import asyncio
import math
import pwd
import time
from collections import Counter
from pathlib import Path
from typing import Any

from jupyterhub.auth import Authenticator
from jupyterhub.spawner import LocalProcessSpawner, set_user_setuid
from tornado.web import HTTPError
from traitlets import Unicode

from workshop.classroom.hub.roster import Roster, as_login
from workshop.support.locales import t

FREE_TRIES = 5
FIRST_WAIT = 15  # seconds
LONGEST_WAIT = 120


class RosterAuthenticator(Authenticator):  # type: ignore[misc]
    """It reads the roster at each login, so that a new password works at once."""

    path = Unicode(config=True)

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        # By password hash, so that a new password also ends the wait.
        self.tries: Counter[str] = Counter()
        self.shut_until: dict[str, float] = {}

    def normalize_username(self, username: str) -> str:
        return as_login(username)

    async def authenticate(self, handler: Any, data: dict[str, str]) -> str | None:
        login = as_login(data.get("username", ""))
        member = Roster.load(Path(self.path)).members.get(login)
        if member is None:
            return None
        if (wait := self.shut_until.get(member.hash, 0) - time.monotonic()) > 0:
            raise HTTPError(429, t("hub.slow_down", seconds=math.ceil(wait)))
        self.tries[member.hash] += 1  # before the check, so that tries sent together all count
        if (extra := self.tries[member.hash] - FREE_TRIES) >= 0:
            self.shut_until[member.hash] = time.monotonic() + min(FIRST_WAIT * 2**extra, LONGEST_WAIT)
        if not await asyncio.to_thread(member.accepts, data.get("password", "")):
            return None
        del self.tries[member.hash]
        self.shut_until.pop(member.hash, None)
        return login


class AccountSpawner(LocalProcessSpawner):  # type: ignore[misc]
    """The account's name has a prefix, so that a pupil called Root is nobody special."""

    prefix = Unicode(config=True)

    def make_preexec_fn(self, name: str) -> Any:
        return set_user_setuid(self.prefix + name)

    def user_env(self, env: dict[str, str]) -> dict[str, str]:
        account = pwd.getpwnam(self.prefix + self.user.name)
        return env | {"USER": account.pw_name, "HOME": account.pw_dir, "SHELL": "/bin/bash"}
